// Conversion between any two numbers in any rounding mode.

#ifndef _XFP_FORMAT_CAST_ROUNDED_H
#define _XFP_FORMAT_CAST_ROUNDED_H

#include <cuda/__xfp/format/cast.h>
#include <cuda/__xfp/format/rounding_modes.h>

namespace cuda::__xfp
{
template <class _Uint, class _Rounding>
[[nodiscard]] _XFP_API constexpr __exact<_Uint> __round_to_integer(__exact<_Uint> __x, _Rounding __rounding) noexcept
{
  if (__x.__exponent >= 0)
  {
    return __x;
  }
  return {
    __x.__negative, __xfp::__shift_right_rounded(__x.__significand, -__x.__exponent, __rounding, __x.__negative), 0};
}

template <class _To, class _From, bool = __is_float_v<_To> && __is_float_v<_From>>
inline constexpr bool __is_exact_cast_v = ::cuda::std::is_integral_v<_To> && ::cuda::std::is_integral_v<_From>;

template <class _To, class _From>
inline constexpr bool __is_exact_cast_v<_To, _From, true> = __contains_v<__format_of_t<_To>, __format_of_t<_From>>;

// Whether the conversion that takes no rounding, with its hardware paths, gives the same result.
template <class _To, class _From, class _Rounding>
inline constexpr bool __is_plain_cast_v =
  __is_exact_cast_v<_To, _From>
  || ::cuda::std::is_same_v<
    _Rounding,
    __deterministic<::cuda::std::is_integral_v<_To> ? __direction::__toward_zero : __direction::__nearest_even>>;

// __rounding is deterministic, or stochastic with one lane.
template <class _To, fp_overflow _Policy, class _From, class _Rounding>
[[nodiscard]] _XFP_PACK_API constexpr _To __cast_rounded(_From __x, [[maybe_unused]] _Rounding __rounding) noexcept
{
  if constexpr (__is_plain_cast_v<_To, _From, _Rounding>)
  {
    return __xfp::__cast<_To, _Policy>(__x);
  }
  else if constexpr (__rounds_as_float_v<_To, _From>)
  {
    return __xfp::__round_float<_To, _Policy>(__xfp::__convert<float>(__x), __rounding);
  }
  else if constexpr (::cuda::std::is_integral_v<_From>)
  {
    return __xfp::__round<_To, _Policy>(__xfp::__decompose_integer(__x), __rounding);
  }
  else if constexpr (::cuda::std::is_integral_v<_To>)
  {
    return __xfp::__is_finite(__x)
             ? __xfp::__truncate<_To>(__xfp::__round_to_integer(__xfp::__decompose(__x), __rounding))
             : __xfp::__cast<_To>(__x);
  }
  else
  {
    return __xfp::__is_finite(__x) ? __xfp::__round<_To, _Policy>(__xfp::__decompose(__x), __rounding)
                                   : __xfp::__cast<_To, _Policy>(__x);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_CAST_ROUNDED_H
