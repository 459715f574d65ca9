// From values to the elements of a block whose scale is known. The pack may be any part of the block.

#ifndef _XFP_BLOCK_ENCODE_H
#define _XFP_BLOCK_ENCODE_H

#include <cuda/__xfp/block/encode_host.h>
#include <cuda/__xfp/block/largest.h>
#include <cuda/__xfp/block/round_fp4.h>
#include <cuda/__xfp/block/scale.h>
#include <cuda/__xfp/block/scaling.h>
#include <cuda/__xfp/pack/convert_rounded.h>

namespace cuda::__xfp::__blocks
{
// Where a scale came from. One that was computed from the values keeps their quotients in range.
enum class __origin
{
  __these_values,
  __anywhere,
};

// 1 / __scale. The exponents of an e8m0 are symmetric about its bias.
template <class _Scale>
[[nodiscard]] _XFP_PACK_API float __mx_reciprocal(_Scale __scale) noexcept
{
  return __blocks::__mx_value(__e8m0::__max_finite - __xfp::__to_bits(__scale));
}

// Whether __scale is positive and finite, and every quotient is below 2^32.
template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API bool __quotients_are_in_range(const fp_pack<_Tp, _Np>& __values, float __scale) noexcept
{
  return __xfp::__to_bits(__scale) <= __binary32::__max_finite
         && __blocks::__is_less(__blocks::__largest_magnitude(__values), __blocks::__product(__scale, 0x1p32F));
}

// The values over the scale, each rounded to float.
template <__origin _Origin, class _Rounding, class _Tp, int _Np, class _Scale, class _Tensor>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np>
__normalize(const fp_pack<_Tp, _Np>& __values, _Scale __scale, [[maybe_unused]] const _Tensor& __t) noexcept
{
  const auto __wide = __xfp::__convert_pack<float>(__values);
  if constexpr (__recipe_of_v<_Scale> == __recipe::__mx)
  {
    return __blocks::__multiply(__wide, __blocks::__mx_reciprocal(__scale));
  }
  else if constexpr (__recipe_of_v<_Scale> == __recipe::__two_level)
  {
    return __t.__normalize(__wide, __xfp::__convert<float>(__scale));
  }
  else
  {
    // Under these roundings a tiny quotient becomes a zero element, whatever its last bits are.
    if constexpr (__target_is_gpu
                  && (!__needs_sticky_bit_v<_Rounding> || ::cuda::std::is_same_v<_Rounding, __nearest_even_t>) )
    {
      if (_Origin == __origin::__these_values || __blocks::__quotients_are_in_range(__values, __scale))
      {
        return __blocks::__divide_in_range(__wide, __divisor{__scale});
      }
    }
    return __blocks::__divide(__wide, __scale);
  }
}

// The same for an e8m0 that was computed from the values, in their own 16-bit type and so two at a time. Only a
// quotient that underflows is inexact. The multiplier may be out of the type's range, so it is applied as two factors.
template <class _Tp, int _Np, class _Scale>
[[nodiscard]] _XFP_PACK_API fp_pack<_Tp, _Np> __normalize_in_pairs(const fp_pack<_Tp, _Np>& __values,
                                                                   _Scale __scale) noexcept
{
  using _Fmt              = __format_of_t<_Tp>;
  constexpr int __most    = 2 * _Fmt::__max_exponent; // only a block of zeros asks for more
  const int __wanted      = __e8m0::__bias - __xfp::__to_bits(__scale);
  const int __exponent    = __wanted < __most ? __wanted : __most;
  const unsigned __first  = __xfp::__splat_power_of_two<_Fmt>(__exponent / 2);
  const unsigned __second = __xfp::__splat_power_of_two<_Fmt>(__exponent - __exponent / 2);
  return __xfp::__map_words(
    [=](unsigned __word) {
      return __xfp::__word_multiply<_Fmt>(__xfp::__word_multiply<_Fmt>(__word, __first), __second);
    },
    __values);
}

// The case that both shortcuts serve: 16-bit values, rounded to nearest under an e8m0 that was computed from them.
template <__origin _Origin, class _Tp, class _Scale, class _Rounding>
inline constexpr bool __is_plain_mx_v = _Origin == __origin::__these_values && __recipe_of_v<_Scale> == __recipe::__mx
                                        && ::cuda::std::is_same_v<_Rounding, __nearest_even_t> && sizeof(_Tp) == 2;

// fp6 and fp4 round to nearest in software at twice the rate from pairs, and take all that underflows for zero.
template <class _Element, __origin _Origin, class _Tp, class _Scale, class _Rounding>
inline constexpr bool __encodes_in_pairs_v =
  __is_plain_mx_v<_Origin, _Tp, _Scale, _Rounding> && __has_fast_words_v<__format_of_t<_Tp>>
  && __format_of_t<_Element>::__width < 8 && !__has_pair_cvt_v<__format_of_t<_Element>>;

template <class _Element, __origin _Origin, class _Tp, int _Np, class _Scale, class _Tensor, class _Rounding>
[[nodiscard]] _XFP_PACK_API fp_pack<_Element, _Np>
__encode(const fp_pack<_Tp, _Np>& __values, _Scale __scale, const _Tensor& __t, const _Rounding& __rounding) noexcept
{
  if constexpr (!__target_is_gpu
                && __is_plain_mx_v<_Origin, _Tp, _Scale, _Rounding> && __format_of_t<_Element>::__width == 8)
  {
    if (fp_pack<_Element, _Np> __elements;
        __blocks::__encode_by_fields(__values, __xfp::__to_bits(__scale), __elements))
    {
      return __elements;
    }
  }
  const auto __quotients = [&] {
    if constexpr (__encodes_in_pairs_v<_Element, _Origin, _Tp, _Scale, _Rounding>)
    {
      return __blocks::__normalize_in_pairs(__values, __scale);
    }
    else
    {
      return __blocks::__normalize<_Origin, _Rounding>(__values, __scale, __t);
    }
  }();
  // Under a scale that was computed from the values, only a NaN scale goes with a NaN quotient.
  const auto __elements = [&] {
    constexpr bool __is_short_fp4 = _Origin == __origin::__these_values && __rounds_to_fp4_v<_Element, _Np>;
    if constexpr (__is_short_fp4 && ::cuda::std::is_same_v<_Rounding, __nearest_even_t>)
    {
      return __blocks::__round_to_nearest_fp4<_Element>(__quotients);
    }
    else if constexpr (__is_short_fp4 && !__is_deterministic_v<_Rounding>)
    {
      return __blocks::__round_randomly_to_fp4<_Element>(__quotients, __rounding);
    }
    else
    {
      return __xfp::__convert_pack_rounded<_Element, fp_overflow::saturate>(__quotients, __rounding);
    }
  }();
  const unsigned __kept = __xfp::__is_nan(__scale) ? 0 : ~0U;
  return __xfp::__from_words<fp_pack<_Element, _Np>>([&](int __i) { return __elements.__bits.__word(__i) & __kept; });
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_ENCODE_H
