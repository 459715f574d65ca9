// Hopper's rounding of a block's quotients to fp4, which would otherwise bound the speed of NVFP4. It is shorter than
// the packs' conversion, since a NaN may become anything.

#ifndef _XFP_BLOCK_ROUND_FP4_H
#define _XFP_BLOCK_ROUND_FP4_H

#include <cuda/__xfp/pack/convert.h>

namespace cuda::__xfp::__blocks
{
template <class _Element, int _Np>
inline constexpr bool __rounds_to_fp4_v = __has_format_v<_Element, __e2m1> && _Np >= 8
                                          && !__has_pair_cvt_v<__e2m1> && __xfp::__target_has(__feature::__min_u16x2);

// The codes of two magnitudes, each in the low byte of its lane. The code of y is min(2 y, y + 2, y / 2 + 4, 7),
// rounded to nearest even. Adding the power of two whose last place is 1 rounds each term, and leaves it in the low
// bits.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __fp4_codes(unsigned __word) noexcept
{
  constexpr unsigned __anchor = __xfp::__splat_power_of_two<_Fmt>(_Fmt::__mantissa_bits);
  const unsigned __size       = __xfp::__word_abs<_Fmt>(__word);
  const auto __term           = [=](int __slope_exponent, unsigned __offset) {
    return __xfp::__word_fma<_Fmt>(
      __size, __xfp::__splat_power_of_two<_Fmt>(__slope_exponent), __anchor + __xfp::__splat<_Fmt>(__offset));
  };
  return __isa::__min_u16x2(__isa::__min_u16x2(__isa::__min_u16x2(__term(1, 0), __term(0, 2)), __term(-1, 4)),
                            __anchor + __xfp::__splat<_Fmt>(7));
}

// To nearest even, with saturation.
template <class _Element, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<_Element, _Np> __round_to_fp4(const fp_pack<_Tp, _Np>& __x) noexcept
{
  if constexpr (sizeof(_Tp) == 4)
  {
    return __blocks::__round_to_fp4<_Element>(__xfp::__map_quads<__encoded<__bfloat16>>(
      [](const __quad<__binary32>& __lanes) { return __xfp::__narrow_to_odd_bfloat16<__binary32>(__lanes); },
      __xfp::__rebind<__encoded<__binary32>>(__x)));
  }
  else
  {
    // Lanes 0, 2, 1 and 3 of two words, a byte each. 0x6240 picks their low bytes, and 0xfbd9 copies of their signs.
    const auto __bytes = [&](int __first) {
      using _Fmt            = __format_of_t<_Tp>;
      const unsigned __low  = __x.__bits.__word(__first);
      const unsigned __high = __x.__bits.__word(__first + 1);
      return __isa::__blend(
        0x08080808,
        __isa::__permute(__low, __high, 0xfbd9),
        __isa::__permute(__blocks::__fp4_codes<_Fmt>(__low), __blocks::__fp4_codes<_Fmt>(__high), 0x6240));
    };
    // Of eight lanes, the even ones become the low nibbles and the odd ones the high.
    return __xfp::__from_words<fp_pack<_Element, _Np>>([&](int __i) {
      const unsigned __low  = __bytes(4 * __i);
      const unsigned __high = __bytes(4 * __i + 2);
      return __isa::__permute(__low, __high, 0x5410) + 16 * __isa::__permute(__low, __high, 0x7632);
    });
  }
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_ROUND_FP4_H
