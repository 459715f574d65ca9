// pow. rounding_test.h has the method.

#ifndef _XFP_MATH_POW_H
#define _XFP_MATH_POW_H

#include <cuda/__xfp/math/rounding_test.h>

namespace cuda::__xfp::__math
{
// |x|^y.
template <class _Tp>
[[nodiscard]] _XFP_API __rounded_estimate<_Tp> __pow_in_float(__pinned __x, __pinned __y) noexcept
{
  const __pinned __base = __x.__abs();
  const __pinned __log  = __y * __math::__log2_estimate(__base);
  __pinned __estimate   = __math::__exp2_estimate(__log);
  if constexpr (__has_float_range_v<__format_of_t<_Tp>>)
  {
    // The estimates take a subnormal base for zero, and flush or overflow where the format does not yet.
    const bool __is_tiny = __xfp::__magnitude(__x.__value) - 1 < __binary32::__mantissa_mask;
    const bool __unsafe  = (__log.__abs() - 132).__abs() < 8 || __is_tiny;
    __estimate           = __math::__select(__unsafe, __pinned::__nan(), __estimate);
  }
  // The error grows with y and with the logarithm. Beyond 2^20, the result is 0, 1 or infinite whatever the error.
  const __pinned __size = __log.__abs().__at_least(__y.__abs()).__at_most(0x1p20F);
  return __math::__try_rounding<_Tp>(__estimate, (__size + 1.5F) * 0x1p-22F);
}

// Many powers are exact ties, which the C library may miss by a few units. Rounding off its last digits restores them:
// this keeps 31 digits more than _Tp has, and at most 46.
template <class _Tp>
[[nodiscard]] _XFP_API double __snap_to_tie(double __power) noexcept
{
  constexpr int __kept  = sizeof(_Tp) < sizeof(float) ? __format_of_t<_Tp>::__digits + 31 : 46;
  constexpr auto __unit = 1ULL << (__binary64::__mantissa_bits - __kept);
  const auto __snapped  = (__xfp::__to_bits(__power) + __unit / 2) & ~(__unit - 1);
  return __xfp::__is_nan(__power) ? __power : __xfp::__from_bits<double>(__snapped);
}

// |x|^y.
template <class _Tp>
[[nodiscard]] _XFP_COLD_API _Tp __pow_in_double(_Tp __x, _Tp __y) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if (__xfp::__magnitude(__x) == _Fmt::__one || __xfp::__is_zero(__y))
  {
    return __xfp::__from_bits<_Tp>(_Fmt::__one);
  }
  const double __power = ::exp2(__xfp::__convert<double>(__y) * ::log2(::fabs(__xfp::__convert<double>(__x))));
  return __xfp::__convert<_Tp>(__math::__snap_to_tie<_Tp>(__power));
}

// x^y from |x|^y, for an x from -infinity to -0.
template <class _Tp>
[[nodiscard]] _XFP_API _Tp __pow_of_negative(_Tp __x, _Tp __y, _Tp __size) noexcept
{
  // From 2^20 up, every value is an even integer. Infinity counts as one.
  const __pinned __exponent = __pinned::__widen(__y).__abs().__at_most(0x1p20F);
  const __nearest_integer __k(__exponent);
  if (__k.__value() == __exponent)
  {
    return __k.__parity() != 0 ? __xfp::__negate(__size) : __size;
  }
  return __xfp::__is_zero(__x) || __xfp::__is_inf(__x) ? __size : __xfp::__canonical_nan<_Tp>();
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp pow(_Tp __x, _Tp __y) noexcept
{
  __rounded_estimate<_Tp> __first_try{};
  NV_IF_TARGET(_XFP_IS_GPU,
               (__first_try = __math::__pow_in_float<_Tp>(__pinned::__widen(__x), __pinned::__widen(__y));))
  const _Tp __size = __first_try.__is_certain ? __first_try.__result : __math::__pow_in_double(__x, __y);

  // Read as signed integers, the negative numbers come first, and then the NaNs with their sign bit set.
  using _Signed         = ::cuda::std::conditional_t<sizeof(_Tp) == 1, signed char, short>;
  constexpr auto __last = static_cast<_Signed>(__xfp::__overflow<__encoded<__format_of_t<_Tp>>>(true).__bits);
  return static_cast<_Signed>(__xfp::__to_bits(__x)) <= __last ? __math::__pow_of_negative(__x, __y, __size) : __size;
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_POW_H
