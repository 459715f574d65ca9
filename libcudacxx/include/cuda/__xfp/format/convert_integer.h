// Conversion between the formats and the integers.

#ifndef _XFP_FORMAT_CONVERT_INTEGER_H
#define _XFP_FORMAT_CONVERT_INTEGER_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/isa/convert.h>

namespace cuda::__xfp
{
// Holds the magnitude of any _Integer.
template <class _Integer>
using __integer_magnitude_t = ::cuda::std::make_unsigned_t<decltype(_Integer{} + 0)>;

template <class _Integer>
[[nodiscard]] _XFP_API constexpr __exact<__integer_magnitude_t<_Integer>> __decompose_integer(_Integer __n) noexcept
{
  using _Uint           = __integer_magnitude_t<_Integer>;
  const bool __negative = __n != _Integer{} && !(__n > _Integer{});
  return {__negative, __negative ? _Uint{0} - static_cast<_Uint>(__n) : static_cast<_Uint>(__n), 0};
}

// Toward zero, and to the nearer end of _Integer's range from outside it.
template <class _Integer, class _Uint>
[[nodiscard]] _XFP_API constexpr _Integer __truncate(__exact<_Uint> __x) noexcept
{
  using _Unsigned           = ::cuda::std::make_unsigned_t<_Integer>;
  constexpr bool __has_sign = static_cast<_Integer>(-1) < _Integer{1};
  constexpr int __digits    = static_cast<int>(8 * sizeof(_Integer)) - (__has_sign ? 1 : 0);
  constexpr auto __largest  = static_cast<_Integer>(static_cast<_Unsigned>(-1) >> (__has_sign ? 1 : 0));

  if (__x.__significand == 0 || (__x.__negative && !__has_sign) || __xfp::__leading_exponent(__x) < 0)
  {
    return 0;
  }
  if (__xfp::__leading_exponent(__x) >= __digits)
  {
    return __x.__negative ? static_cast<_Integer>(~__largest) : __largest;
  }
  const auto __whole =
    static_cast<_Unsigned>(__x.__exponent < 0 ? __x.__significand >> -__x.__exponent
                                              : static_cast<_Unsigned>(__x.__significand) << __x.__exponent);
  return static_cast<_Integer>(__x.__negative ? 0 - __whole : __whole);
}

#if _XFP_HAS_GPU()
// The GPU's conversion saturates, but only from float to 32 bits does it turn NaN into 0.
template <class _Integer, class _Wide>
[[nodiscard]] _XFP_DEVICE_API _Integer __device_truncate(_Wide __x) noexcept
{
  if constexpr (sizeof(_Integer) < sizeof(int))
  {
    constexpr bool __has_sign = static_cast<_Integer>(-1) < _Integer{1};
    constexpr int __largest   = (1 << (8 * sizeof(_Integer) - (__has_sign ? 1 : 0))) - 1;
    return static_cast<_Integer>(
      (::max) ((::min) (__xfp::__device_truncate<int>(__x), __largest), __has_sign ? ~__largest : 0));
  }
  else
  {
    constexpr bool __zeroes_nan = sizeof(_Integer) == sizeof(int) && ::cuda::std::is_same_v<_Wide, float>;
    return !__zeroes_nan && __xfp::__is_nan(__x) ? 0 : __isa::__truncate_to<_Integer>(__x);
  }
}
#endif // _XFP_HAS_GPU()

template <class _To, fp_overflow _Policy = fp_overflow::standard, class _Integer>
[[nodiscard]] _XFP_API constexpr _To __from_integer(_Integer __n) noexcept
{
  // The GPU rounds an integer to float or double. That is the only rounding if the result is _To's format or exact, or
  // is inexact only where _To overflows anyway.
  using _Fmt = __format_of_t<_To>;
  constexpr bool __by_float =
    __has_format_v<_To, __binary32> || sizeof(_Integer) <= 2 || _Fmt::__max_exponent < __binary32::__digits;
  constexpr bool __by_double = __has_format_v<_To, __binary64> || sizeof(_Integer) <= 4;
  if constexpr ((__by_float || __by_double) && sizeof(_Integer) <= sizeof(long long))
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      using _Wide [[maybe_unused]] = ::cuda::std::conditional_t<__by_float, float, double>;
      NV_IF_TARGET(_XFP_IS_GPU, (return __xfp::__convert<_To, _Policy>(static_cast<_Wide>(__n));))
    }
  }
  return __xfp::__round<_To, _Policy>(__xfp::__decompose_integer(__n));
}

// Truncates and saturates. NaN gives 0.
template <class _Integer, class _From>
[[nodiscard]] _XFP_API constexpr _Integer __to_integer(_From __x) noexcept
{
  if constexpr (sizeof(_Integer) <= sizeof(long long))
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      using _Wide [[maybe_unused]] = ::cuda::std::conditional_t<__has_format_v<_From, __binary64>, double, float>;
      NV_IF_TARGET(_XFP_IS_GPU, (return __xfp::__device_truncate<_Integer>(__xfp::__convert<_Wide>(__x));))
    }
  }
  if (__xfp::__is_finite(__x))
  {
    return __xfp::__truncate<_Integer>(__xfp::__decompose(__x));
  }
  constexpr int __out_of_range = 8 * sizeof(_Integer);
  return __xfp::__truncate<_Integer>(
    __exact<unsigned>{__xfp::__sign_bit(__x), __xfp::__is_inf(__x) ? 1U : 0U, __out_of_range});
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_CONVERT_INTEGER_H
