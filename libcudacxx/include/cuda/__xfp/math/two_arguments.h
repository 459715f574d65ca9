// pow, atan2 and hypot. They have too many inputs for a fit.
//
// The device tries a float estimate with a known error bound first. If all values within the bound round alike, that is
// the answer. Otherwise, and always on the host, double decides: trying all pairs has shown that no result lies so near
// a tie that a C library's error could matter, except the ties that each function provides for.

#ifndef _XFP_MATH_TWO_ARGUMENTS_H
#define _XFP_MATH_TWO_ARGUMENTS_H

#include <cuda/__xfp/math/kernels/trigonometric.h>
#include <cuda/__xfp/math/sign.h>

namespace cuda::__xfp::__math
{
// Whether all values within __relative_error of __estimate, which is not negative, round to the same __result.
template <class _Tp>
[[nodiscard]] _XFP_API bool __settles(__pinned __estimate, __pinned __relative_error, _Tp& __result) noexcept
{
  constexpr float __underflow = 0x1p-147F; // a subnormal float errs by units instead
  const __pinned __low        = __math::__fused(__estimate, 1 - __relative_error, -__underflow).__abs();
  __result                    = __math::__fused(__estimate, 1 + __relative_error, __underflow).__narrow<_Tp>();
  return __estimate >= 0 && __xfp::__to_bits(__low.__narrow<_Tp>()) == __xfp::__to_bits(__result);
}

// Whether the estimates, which flush, can work with __x and its reciprocal. A narrow format never gets near the ends.
template <class _Fmt>
[[nodiscard]] _XFP_API bool __is_moderate(__pinned __x) noexcept
{
  return !__spans_float_v<_Fmt> || (__x > 0x1p-100F && __x < 0x1p100F);
}

// The slow paths are rare, so a kernel should hold one copy of each, however many calls it unrolls.
template <class _Fmt>
[[nodiscard]] _XFP_COLD_API __encoded<_Fmt> __hypot_in_double(__encoded<_Fmt> __x, __encoded<_Fmt> __y) noexcept
{
  // The squares are exact, and at a tie so are the sum and the root.
  const auto __a = __xfp::__convert<double>(__x);
  const auto __b = __xfp::__convert<double>(__y);
  return __xfp::__is_inf(__x) || __xfp::__is_inf(__y)
           ? __xfp::__overflow<__encoded<_Fmt>>(false)
           : __xfp::__convert<__encoded<_Fmt>>(::sqrt(__a * __a + __b * __b));
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp hypot(_Tp __x, _Tp __y) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  NV_IF_TARGET(NV_IS_DEVICE, ({
                 const auto __a       = __pinned::__widen(__x);
                 const auto __b       = __pinned::__widen(__y);
                 const __pinned __sum = __math::__fused(__a, __a, __b * __b);
                 if (_Tp __result{}; __math::__settles(__math::__sqrt_estimate(__sum), 0x1p-22F, __result)
                                     & __math::__is_moderate<_Fmt>(__sum))
                 {
                   return __result;
                 }
               }))
  return __xfp::__convert<_Tp>(__math::__hypot_in_double<_Fmt>({__xfp::__to_bits(__x)}, {__xfp::__to_bits(__y)}));
}

// The angle's magnitude.
template <class _Fmt>
[[nodiscard]] _XFP_COLD_API __encoded<_Fmt> __atan2_in_double(__encoded<_Fmt> __y, __encoded<_Fmt> __x) noexcept
{
  // A tiny angle is all but y / x, which can be a tie. The true angle is a little smaller.
  const double __angle = ::fabs(::atan2(__xfp::__convert<double>(__y), __xfp::__convert<double>(__x)));
  return __xfp::__convert<__encoded<_Fmt>>(__angle < 0x1p-20 ? __angle * (1 - 0x1p-45) : __angle);
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp atan2(_Tp __y, _Tp __x) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  _Tp __size{};
  bool __settled = false;
  NV_IF_TARGET(NV_IS_DEVICE, ({
                 constexpr auto __p       = __atan_polynomial;
                 const __pinned __rise    = __pinned::__widen(__y).__abs();
                 const __pinned __run     = __pinned::__widen(__x).__abs();
                 const __pinned __longer  = __rise.__at_least(__run);
                 const __pinned __tangent = __run.__at_most(__rise) * __math::__reciprocal_estimate(__longer);
                 __pinned __angle         = __math::__odd_series(__tangent, __p);
                 __angle                  = __math::__select(__rise > __run, __pi / 2 - __angle, __angle);
                 __angle                  = __math::__select(__xfp::__sign_bit(__x), __pi - __angle, __angle);
                 __settled = __math::__settles(__angle, 0x1.4p-21F, __size) & __math::__is_moderate<_Fmt>(__longer);
               }))
  if (!__settled)
  {
    __size = __xfp::__convert<_Tp>(__math::__atan2_in_double<_Fmt>({__xfp::__to_bits(__y)}, {__xfp::__to_bits(__x)}));
  }
  return __math::copysign(__size, __y);
}

// |x|^y.
template <class _Fmt>
[[nodiscard]] _XFP_COLD_API __encoded<_Fmt> __pow_in_double(__encoded<_Fmt> __x, __encoded<_Fmt> __y) noexcept
{
  if (__xfp::__magnitude(__x) == _Fmt::__one || __xfp::__is_zero(__y))
  {
    return {_Fmt::__one};
  }
  const double __power = ::exp2(__xfp::__convert<double>(__y) * ::log2(::fabs(__xfp::__convert<double>(__x))));

  // Many powers are exact ties. Rounding off the digits that the C library may have wrong lands on them.
  constexpr auto __unit = 1ULL << (__binary64::__mantissa_bits - _Fmt::__digits - 31);
  const auto __snapped  = (__xfp::__to_bits(__power) + __unit / 2) & ~(__unit - 1);
  return __xfp::__convert<__encoded<_Fmt>>(__xfp::__is_nan(__power) ? __power : __xfp::__from_bits<double>(__snapped));
}

// |x|^y.
template <class _Tp>
[[nodiscard]] _XFP_API _Tp __pow_of_magnitude(_Tp __x, _Tp __y) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  NV_IF_TARGET(NV_IS_DEVICE, ({
                 const __pinned __base     = __pinned::__widen(__x).__abs();
                 const __pinned __exponent = __pinned::__widen(__y);
                 const __pinned __log      = __exponent * __math::__log2_estimate(__base);
                 const __pinned __estimate = __math::__exp2_estimate(__log);

                 // The logarithm's error grows with the exponent. Where the cap applies, the result is 0, 1 or
                 // infinite.
                 const __pinned __size  = __log.__abs().__at_least(__exponent.__abs());
                 const __pinned __error = __math::__fused(__size, 0x1p-22F, 0x1.8p-22F).__at_most(0.25F);
                 const bool __at_floats_ends =
                   __spans_float_v<_Fmt>
                   && (__xfp::__is_subnormal(__x) || (__log.__abs() > 125 && __log.__abs() < 140));
                 if (_Tp __result{}; __math::__settles(__estimate, __error, __result) & !__at_floats_ends)
                 {
                   return __result;
                 }
               }))
  return __xfp::__convert<_Tp>(__math::__pow_in_double<_Fmt>({__xfp::__to_bits(__x)}, {__xfp::__to_bits(__y)}));
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp pow(_Tp __x, _Tp __y) noexcept
{
  const _Tp __size = __math::__pow_of_magnitude(__x, __y);
  if (!__xfp::__sign_bit(__x))
  {
    return __size;
  }
  // From 2^20 up, every value is an even integer. Infinity counts as one.
  const __pinned __exponent = __pinned::__widen(__y).__abs().__at_most(0x1p20F);
  const __nearest_integer __k(__exponent);
  if (__k.__value() == __exponent)
  {
    return __k.__parity() != 0 ? __xfp::__negate(__size) : __size;
  }
  return __xfp::__is_zero(__x) || __xfp::__is_inf(__x) ? __size : __xfp::__quiet_nan<_Tp>();
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_TWO_ARGUMENTS_H
