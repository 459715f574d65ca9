// The GPU's approximate instructions, and division and square root built on them.
//
// PTX gives an estimate only an error bound. No result may depend on where in that bound the estimate fell, which
// the generator and the tests ensure by moving the host's estimates across the bound.

#ifndef _XFP_MATH_ESTIMATES_H
#define _XFP_MATH_ESTIMATES_H

#include <cuda/__xfp/math/pinned_float.h>

// How many units in the last place to add to a host estimate.
#if !defined(_XFP_ESTIMATE_ERROR)
#  define _XFP_ESTIMATE_ERROR() 0
#endif // _XFP_ESTIMATE_ERROR

namespace cuda::__xfp::__math
{
// All estimates take a subnormal operand or result for zero.
template <int = 0>
[[nodiscard]] _XFP_API float __flush(float __x) noexcept
{
  return __xfp::__is_subnormal(__x) ? __xfp::__from_magnitude<float>(__xfp::__sign_bit(__x), 0) : __x;
}

template <int = 0>
[[nodiscard]] _XFP_API __pinned __as_estimate(float __rounded, int __most_ulps) noexcept
{
  if (!__xfp::__is_normal(__rounded))
  {
    return __math::__flush(__rounded);
  }
  const int __error = __most_ulps == 0 ? 0 : _XFP_ESTIMATE_ERROR();
  const int __ulps  = __error < -__most_ulps ? -__most_ulps : __error > __most_ulps ? __most_ulps : __error;
  return __pinned::__with_bits(__xfp::__to_bits(__rounded) + __ulps);
}

// lg2 is within 2^-22 times the result or 1, whichever is more. The tests' errors go up to 3.
template <int = 0>
[[nodiscard]] _XFP_API double __with_log2_error(double __log) noexcept
{
  const int __error = __xfp::__is_finite(__log) ? _XFP_ESTIMATE_ERROR() : 0;
  return __error == 0 ? __log : __log + __error * 0x1p-22 / 3 * ::fmax(::fabs(__log), 1.0);
}

// The host computes in double, where -ffast-math has no estimates of its own to put in. The tests move
// its result by up to _MostUlps.
#define _XFP_DEFINE_ESTIMATE(_Name, _MostUlps, _OnHost)                                                         \
  template <int = 0>                                                                                            \
  [[nodiscard]] _XFP_API __pinned _Name(__pinned __operand) noexcept                                            \
  {                                                                                                             \
    const float __x = __operand.__value;                                                                        \
    NV_IF_ELSE_TARGET(_XFP_IS_GPU,                                                                              \
                      (return __isa::_Name(__x);),                                                              \
                      (const double __wide = __xfp::__opaque<double>(__math::__flush(__x));                     \
                       return __math::__as_estimate(static_cast<float>(__xfp::__opaque(_OnHost)), _MostUlps);)) \
  }
_XFP_DEFINE_ESTIMATE(__reciprocal_estimate, 3, 1 / __wide) // within 1 ulp
_XFP_DEFINE_ESTIMATE(__sqrt_estimate, 2, ::sqrt(__wide)) // within 2^-23, relative
_XFP_DEFINE_ESTIMATE(__rsqrt_estimate, 3, 1 / ::sqrt(__wide)) // within 2^-22.9
_XFP_DEFINE_ESTIMATE(__exp2_estimate, 2, ::exp2(__wide)) // within 2 ulp of the correctly rounded result
_XFP_DEFINE_ESTIMATE(__log2_estimate, 0, __math::__with_log2_error(::log2(__wide)))
#undef _XFP_DEFINE_ESTIMATE

// Whether a format's results lie so far from ties that the estimates need no refining.
template <class _Fmt>
inline constexpr bool __estimates_suffice_v = _Fmt::__digits <= 8;

// Divisors must be normal.
template <class _Fmt>
[[nodiscard]] _XFP_API __pinned __reciprocal(__pinned __divisor) noexcept
{
  const __pinned __estimate = __math::__reciprocal_estimate(__divisor);
  return __estimates_suffice_v<_Fmt>
           ? __estimate
           : __math::__fused(__estimate, __math::__fused(-__divisor, __estimate, 1), __estimate);
}

template <class _Fmt>
[[nodiscard]] _XFP_API __pinned __quotient(__pinned __dividend, __pinned __divisor) noexcept
{
  const __pinned __inverse  = __math::__reciprocal_estimate(__divisor);
  const __pinned __estimate = __dividend * __inverse;
  return __estimates_suffice_v<_Fmt>
           ? __estimate
           : __math::__fused(__math::__fused(-__divisor, __estimate, __dividend), __inverse, __estimate);
}

// __x must be finite, and zero or at least 2^-100 in magnitude.
template <class _Fmt>
[[nodiscard]] _XFP_API __pinned __square_root(__pinned __x) noexcept
{
  if constexpr (__estimates_suffice_v<_Fmt>)
  {
    return __math::__sqrt_estimate(__x);
  }
  else
  {
    const __pinned __inverse  = __math::__rsqrt_estimate(__x + 0x1p-126F); // finite for zero
    const __pinned __estimate = __x * __inverse;
    return __math::__fused(__math::__fused(-__estimate, __estimate, __x), __inverse * 0.5F, __estimate);
  }
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_ESTIMATES_H
