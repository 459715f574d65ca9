// Conversion between any two numbers: picks the converter for the two kinds of type.

#ifndef _XFP_FORMAT_CAST_H
#define _XFP_FORMAT_CAST_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/format/convert_integer.h>

namespace cuda::__xfp
{
// nvcc warns wherever a device function spells the type.
template <class _Tp>
inline constexpr bool __is_long_double_v = ::cuda::std::is_same_v<_Tp, long double>;

// The double next to __x whose last bit is set, unless __x is a double. It rounds to a narrow format as __x does.
template <class _LongDouble>
[[nodiscard]] _XFP_API constexpr double __to_odd_double(_LongDouble __x) noexcept
{
  const auto __nearest = static_cast<double>(__x);
  if (!__xfp::__is_finite(__nearest) || __nearest == __x)
  {
    return __nearest;
  }
  const bool __rounded_away = __x < 0 ? __nearest < __x : __nearest > __x;
  return __xfp::__from_bits<double>((__xfp::__to_bits(__nearest) - (__rounded_away ? 1 : 0)) | 1);
}

template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From>
[[nodiscard]] _XFP_API constexpr _To __cast(_From __x) noexcept
{
  if constexpr (::cuda::std::is_same_v<_To, _From> && _Policy != fp_overflow::saturate)
  {
    return __x;
  }
  else if constexpr (__is_long_double_v<_From>)
  {
    static_assert(__is_extended_v<_To>);
    return __xfp::__convert<_To, _Policy>(__xfp::__to_odd_double(__x));
  }
  else if constexpr (__is_long_double_v<_To>)
  {
    return __xfp::__convert<double>(__x);
  }
  else if constexpr (::cuda::std::is_integral_v<_To> && ::cuda::std::is_integral_v<_From>)
  {
    return __xfp::__truncate<_To>(__xfp::__decompose_integer(__x));
  }
  else if constexpr (::cuda::std::is_integral_v<_To>)
  {
    return __xfp::__to_integer<_To>(__x);
  }
  else if constexpr (::cuda::std::is_integral_v<_From>)
  {
    return __xfp::__from_integer<_To, _Policy>(__x);
  }
  else
  {
    return __xfp::__convert<_To, _Policy>(__x);
  }
}

// The exact value of an integer, or of a finite floating-point number.
template <class _Number>
[[nodiscard]] _XFP_API constexpr auto __decompose_number(_Number __x) noexcept
{
  if constexpr (::cuda::std::is_integral_v<_Number>)
  {
    return __xfp::__decompose_integer(__x);
  }
  else
  {
    return __xfp::__decompose(__x);
  }
}

// As __cast to float or double, but an integer with more digits than _Real is rounded to odd.
template <class _Real, class _Number>
[[nodiscard]] _XFP_API constexpr _Real __widen_to_odd(_Number __x) noexcept
{
  constexpr int __digits = sizeof(_Real) == sizeof(float) ? __binary32::__digits : __binary64::__digits;
  if constexpr (::cuda::std::is_integral_v<_Number> && 8 * sizeof(_Number) > __digits)
  {
    auto __n           = __xfp::__decompose_integer(__x);
    const int __excess = __xfp::__leading_exponent(__n) + 1 - __digits;
    if (__excess > 0)
    {
      const auto __kept = __n.__significand >> __excess;
      __n.__significand = (__kept | (__kept << __excess != __n.__significand ? 1 : 0)) << __excess;
    }
    return __xfp::__from_magnitude<_Real>(__n.__negative, __xfp::__to_bits(__xfp::__cast<_Real>(__n.__significand)));
  }
  else
  {
    return __xfp::__cast<_Real>(__x);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_CAST_H
