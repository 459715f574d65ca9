// Conversion of a pack in any rounding mode.

#ifndef _XFP_PACK_CONVERT_ROUNDED_H
#define _XFP_PACK_CONVERT_ROUNDED_H

#include <cuda/__xfp/format/cast_rounded.h>
#include <cuda/__xfp/pack/convert.h>

namespace cuda::__xfp
{
// Whether __round_stochastically serves this format on this target.
template <class _Fmt>
inline constexpr bool __has_stochastic_words_v =
  __target_is_gpu && _Fmt::__width <= 8 && _Fmt::__has_sign && (__has_pair_cvt_v<_Fmt> || !_Fmt::__has_nan);

// The GPU's shortcut for stochastic rounding to fp8, fp6 and fp4. It shares the work on signs, NaNs and packing among
// the lanes.
template <class _Small, fp_overflow _Policy, int _Np, class _Drawn>
[[nodiscard]] _XFP_PACK_API fp_pack<__encoded<_Small>, _Np> __round_stochastically(const fp_pack<float, _Np>& __x,
                                                                                   const _Drawn& __drawn) noexcept
{
  using _Position = __float_position<_Small>;
  using _Words    = fp_pack<__encoded<__binary32>, _Np>;

  const auto __incremented = [&](unsigned __position, int __lane) {
    return __position + __xfp::__increment<_Position::__shift>(__xfp::__of_lane(__drawn, __lane), false, false);
  };
  if constexpr (__has_pair_cvt_v<_Small>)
  {
    // Scaled back, the rounded position is a value of _Small, which the instruction converts exactly. Adding the
    // position itself changes that value too little to matter, and carries a NaN through.
    constexpr unsigned __back = __xfp::__power_of_two_bits<__binary32>(_Position::__rebias);
    return __xfp::__convert_pack<__encoded<_Small>, _Policy>(__xfp::__from_words<_Words>([&](int __i) {
      const unsigned __position = _Position::__truncated(__x[__i]);
      const unsigned __rounded  = __incremented(__position, __i) & ~__xfp::__low_bits(_Position::__shift);
      return __xfp::__word_fma<__binary32>(__rounded, __back, __position);
    }));
  }
  else
  {
    // The position of a NaN is positive and beyond the limit, so it becomes the largest value.
    constexpr unsigned __limit = unsigned{_Small::__max_finite} << _Position::__shift;
    const auto __codes         = __xfp::__from_words<_Words>([&](int __i) {
      const unsigned __position = _Position::__truncated(__x[__i]);
      const unsigned __rounded  = __incremented(__position & __binary32::__magnitude_mask, __i);
      const unsigned __size     = (__rounded < __limit ? __rounded : __limit)
                              << (__binary32::__exponent_bits - _Small::__exponent_bits);
      return __xfp::__blend(__binary32::__sign_mask, __position, __size);
    });
    return __xfp::__map_quads<__encoded<_Small>>(
      [](const __quad<__binary32>& __lanes) {
        return __xfp::__from_top_bytes<_Small>(__xfp::__top_bytes<__binary32>(__lanes));
      },
      __codes);
  }
}

template <class _To, fp_overflow _Policy, class _From, int _Np, class _Rounding>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_To, _Np>
__convert_pack_rounded(const fp_pack<_From, _Np>& __x, [[maybe_unused]] const _Rounding& __rounding) noexcept
{
  if constexpr (__is_plain_cast_v<_To, _From, _Rounding>)
  {
    return __xfp::__convert_pack<_To, _Policy>(__x);
  }
  else
  {
    const auto __wide  = __xfp::__convert_pack<float>(__x);
    const auto __drawn = __xfp::__draw<_Np>(__rounding);
    if constexpr (!__is_deterministic_v<_Rounding> && __has_stochastic_words_v<__format_of_t<_To>>)
    {
      if (!_XFP_IS_CONSTANT_EVALUATED())
      {
        return __xfp::__rebind<_To>(__xfp::__round_stochastically<__format_of_t<_To>, _Policy>(__wide, __drawn));
      }
    }
    return fp_pack<_To, _Np>{
      [&](int __i) { return __xfp::__cast_rounded<_To, _Policy>(__wide[__i], __xfp::__of_lane(__drawn, __i)); }};
  }
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_CONVERT_ROUNDED_H
