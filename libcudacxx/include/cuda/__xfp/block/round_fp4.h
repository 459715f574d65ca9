// Hopper's rounding of a block's quotients to fp4, which would otherwise bound the speed of NVFP4. It is shorter than
// the packs' conversion, since a NaN may become anything.

#ifndef _XFP_BLOCK_ROUND_FP4_H
#define _XFP_BLOCK_ROUND_FP4_H

#include <cuda/__xfp/pack/convert_rounded.h>

namespace cuda::__xfp::__blocks
{
template <class _Element, int _Np>
inline constexpr bool __rounds_to_fp4_v = __has_format_v<_Element, __e2m1> && _Np >= 8
                                          && !__has_pair_cvt_v<__e2m1> && __xfp::__target_has(__feature::__min_u16x2);

// The codes of two magnitudes, each in the low byte of its lane. The code of y is min(2 y, y + 2, y / 2 + 4, 7),
// rounded to nearest even. Adding the power of two whose last place is 1 rounds each term, and leaves it in the low
// bits.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __fp4_codes(unsigned __size) noexcept
{
  constexpr unsigned __anchor = __xfp::__splat_power_of_two<_Fmt>(_Fmt::__mantissa_bits);
  const auto __term           = [=](int __slope_exponent, unsigned __offset) {
    return __xfp::__word_fma<_Fmt>(
      __size, __xfp::__splat_power_of_two<_Fmt>(__slope_exponent), __anchor + __xfp::__splat<_Fmt>(__offset));
  };
  return __isa::__min_u16x2(__isa::__min_u16x2(__isa::__min_u16x2(__term(1, 0), __term(0, 2)), __term(-1, 4)),
                            __anchor + __xfp::__splat<_Fmt>(7));
}

// Packs the codes of floats. __codes(i, j, high) has those of lanes i and j in its two halves, each plus _Excess, where
// high has the upper halves of those floats. With j = i + 4, the four words of eight lanes need only be shifted and
// added.
template <class _Element, unsigned _Excess, int _Np, class _Codes>
[[nodiscard]] _XFP_PACK_API fp_pack<_Element, _Np> __pack_fp4(const fp_pack<float, _Np>& __x, _Codes __codes) noexcept
{
  return __xfp::__from_words<fp_pack<_Element, _Np>>([&](int __word) {
    unsigned __high[4];
    unsigned __sizes = 0;
    _XFP_UNROLL
    for (int __k = 3; __k >= 0; --__k)
    {
      const int __i = 8 * __word + __k;
      __high[__k]   = __isa::__permute(__x.__bits.__word(__i), __x.__bits.__word(__i + 4), 0x7632);
      __sizes       = 16 * __sizes + __codes(__i, __i + 4, __high[__k]);
    }
    // 0xfbd9 picks copies of the signs, a byte each.
    const unsigned __signs = __isa::__blend(
      0x0f0f0f0f, __isa::__permute(__high[0], __high[2], 0xfbd9), __isa::__permute(__high[1], __high[3], 0xfbd9));
    return __isa::__blend(0x88888888, __signs, __sizes - _Excess * 0x11111111);
  });
}

// Stochastically, with saturation. A position has its code above 16 bits of fraction, to which the random bits are
// added.
template <class _Element, int _Np, class _Rounding>
[[nodiscard]] _XFP_PACK_API fp_pack<_Element, _Np> __round_randomly_to_fp4(const fp_pack<float, _Np>& __x,
                                                                           const _Rounding& __rounding) noexcept
{
  using _Position    = __float_position<__e2m1>;
  const auto __drawn = __xfp::__draw<_Np>(__rounding);
  const auto __sum   = [&](int __i) {
    return (_Position::__truncated(__isa::__abs(__x[__i])) >> (_Position::__shift - 16)) + __drawn.bits[__i];
  };
  return __blocks::__pack_fp4<_Element, 0>(__x, [&](int __i, int __j, unsigned) {
    return __isa::__min_u16x2(__isa::__permute(__sum(__i), __sum(__j), 0x7632), 0x70007);
  });
}

// To nearest even, with saturation.
template <class _Element, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<_Element, _Np> __round_to_nearest_fp4(const fp_pack<_Tp, _Np>& __x) noexcept
{
  if constexpr (sizeof(_Tp) == 4)
  {
    // A float cut to bf16, with the last bit set if any was lost, rounds as the float does.
    constexpr unsigned __anchor = __xfp::__power_of_two_bits<__bfloat16>(__bfloat16::__mantissa_bits);
    return __blocks::__pack_fp4<_Element, __anchor>(__x, [&](int __i, int __j, unsigned __high) {
      const unsigned __lost =
        __isa::__min_u16x2(__isa::__permute(__x.__bits.__word(__i), __x.__bits.__word(__j), 0x5410), 0x10001);
      return __blocks::__fp4_codes<__bfloat16>((__high & 0x7fff7fff) | __lost);
    });
  }
  else
  {
    using _Fmt         = __format_of_t<_Tp>;
    const auto __codes = [](unsigned __word) { return __blocks::__fp4_codes<_Fmt>(__xfp::__word_abs<_Fmt>(__word)); };
    // Lanes 0, 2, 1 and 3 of two words, a byte each. 0x6240 picks their low bytes, and 0xfbd9 copies of their signs.
    const auto __bytes = [&](int __first) {
      const unsigned __low  = __x.__bits.__word(__first);
      const unsigned __high = __x.__bits.__word(__first + 1);
      return __isa::__blend(
        0x08080808, __isa::__permute(__low, __high, 0xfbd9), __isa::__permute(__codes(__low), __codes(__high), 0x6240));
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
