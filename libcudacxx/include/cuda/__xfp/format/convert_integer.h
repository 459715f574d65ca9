// Conversion between the formats and the integers.

#ifndef _XFP_FORMAT_CONVERT_INTEGER_H
#define _XFP_FORMAT_CONVERT_INTEGER_H

#include <cuda/__xfp/format/round.h>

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

template <class _To, fp_overflow _Policy = fp_overflow::standard, class _Integer>
[[nodiscard]] _XFP_API constexpr _To __from_integer(_Integer __n) noexcept
{
  return __xfp::__round<_To, _Policy>(__xfp::__decompose_integer(__n));
}

// Truncates and saturates. NaN gives 0.
template <class _Integer, class _From>
[[nodiscard]] _XFP_API constexpr _Integer __to_integer(_From __x) noexcept
{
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
