// The kernels that take the sine and cosine of the imaginary part: exp, polar, and the hyperbolic and trigonometric
// functions.

#ifndef _XFP_COMPLEX_EXPONENTIAL_H
#define _XFP_COMPLEX_EXPONENTIAL_H

#include <cuda/__xfp/complex/cis.h>

namespace cuda::__xfp::__cplx
{
// Keeps exp(__x) finite in double, so that its product with a zero sine is zero and not NaN. At the limit the result
// still overflows or underflows every small format.
[[nodiscard]] _XFP_API double __clamp_exponent(double __x, double __limit = 300) noexcept
{
  return ::fabs(__x) > __limit ? ::copysign(__limit, __x) : __x;
}

// In float, an exponent that could leave the normal range becomes NaN, and the caller then repeats the work in double.
[[nodiscard]] _XFP_API float __clamp_exponent(float __x) noexcept
{
  return ::fabsf(__x) <= 30 ? __x : __math::__pinned::__nan().__value;
}

// Annex G's rules for exp, sinh and cosh all follow from one: the result is (factors.re * cos y, factors.im * sin y),
// where zero times NaN is zero, and an infinite factor at an unknown angle gives an infinity.
[[nodiscard]] _XFP_API __parts<double> __at_angle(__parts<double> __factors, double __angle) noexcept
{
  const auto __times = [](double __x, double __y) {
    const bool __vanishes = __xfp::__is_zero(__x) || __xfp::__is_zero(__y);
    return __vanishes ? __cplx::__with_sign_of(0, __x) * __cplx::__with_sign_of(1, __y) : __x * __y;
  };
  const auto __unit = __xfp::__is_finite(__angle) ? __cplx::__cis(__angle)
                                                  : __parts<double>{__xfp::__is_inf(__factors.__re) ? 1 : __nan, __nan};
  return {__times(__factors.__re, __unit.__re), __times(__factors.__im, __unit.__im)};
}

template <class _Real>
[[nodiscard]] _XFP_API __parts<_Real> __at_finite_angle(__parts<_Real> __factors, _Real __angle) noexcept
{
  const auto __unit = __cplx::__cis(__angle);
  return {__factors.__re * __unit.__re, __factors.__im * __unit.__im};
}

// _Factors::__of(x) gives the factors of cos y and sin y.
template <class _Factors>
struct __exponential_kernel
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __finite(__parts<_Real> __z) noexcept
  {
    return __cplx::__at_finite_angle(_Factors::__of(__cplx::__clamp_exponent(__z.__re)), __z.__im);
  }

  [[nodiscard]] _XFP_API static __parts<double> __nonfinite(__parts<double> __z) noexcept
  {
    return __cplx::__at_angle(
      _Factors::__of(__xfp::__is_finite(__z.__re) ? __cplx::__clamp_exponent(__z.__re) : __z.__re), __z.__im);
  }
};

struct __exp_factors
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __of(_Real __x) noexcept
  {
    const _Real __factors = ::exp(__x);
    return {__factors, __factors};
  }
};

struct __sinh_factors
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __of(_Real __x) noexcept
  {
    return {::sinh(__x), ::cosh(__x)};
  }
};

struct __cosh_factors
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __of(_Real __x) noexcept
  {
    return {::cosh(__x), ::sinh(__x)};
  }
};

using __exp_kernel  = __exponential_kernel<__exp_factors>;
using __sinh_kernel = __exponential_kernel<__sinh_factors>;
using __cosh_kernel = __exponential_kernel<__cosh_factors>;

struct __tanh_kernel
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __finite(__parts<_Real> __z) noexcept
  {
    const auto __factors = __sinh_factors::__of(__cplx::__clamp_exponent(__z.__re));
    const auto __unit    = __cplx::__cis(__z.__im);
    const _Real __scale  = 1 / (__factors.__re * __factors.__re + __unit.__re * __unit.__re);
    return {__factors.__re * __factors.__im * __scale, __unit.__re * __unit.__im * __scale};
  }

  [[nodiscard]] _XFP_API static __parts<double> __nonfinite(__parts<double> __z) noexcept
  {
    if (__xfp::__is_inf(__z.__re))
    {
      const double __side = __xfp::__is_finite(__z.__im) ? ::sin(2 * __z.__im) : __z.__im;
      return {::copysign(1.0, __z.__re), __cplx::__with_sign_of(0, __side)};
    }
    return {__xfp::__is_zero(__z.__re) ? __z.__re : __nan, __xfp::__is_zero(__z.__im) ? __z.__im : __nan};
  }
};

// The argument is (radius, angle). As in stock, a radius with its sign bit set gives NaN.
struct __polar_kernel
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __finite(__parts<_Real> __z) noexcept
  {
    const _Real __radius = __xfp::__sign_bit(__z.__re) ? static_cast<_Real>(__nan) : __z.__re;
    return __cplx::__at_finite_angle(__parts<_Real>{__radius, __radius}, __z.__im);
  }

  [[nodiscard]] _XFP_API static __parts<double> __nonfinite(__parts<double> __z) noexcept
  {
    return __z.__re == __inf ? __cplx::__at_angle({__inf, __inf}, __z.__im) : __parts<double>{__nan, __nan};
  }
};

// sin z = -i sinh(iz), and likewise tan, asin and atan. cos z = cosh(iz) is not turned back.
template <class _Hyperbolic, bool _TurnBack = true>
struct __circular_kernel
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __finite(__parts<_Real> __z) noexcept
  {
    const auto __result = _Hyperbolic::__finite(__cplx::__times_i(__z));
    return _TurnBack ? __cplx::__over_i(__result) : __result;
  }

  [[nodiscard]] _XFP_API static __parts<double> __nonfinite(__parts<double> __z) noexcept
  {
    const auto __result = _Hyperbolic::__nonfinite(__cplx::__times_i(__z));
    return _TurnBack ? __cplx::__over_i(__result) : __result;
  }
};

using __sin_kernel = __circular_kernel<__sinh_kernel>;
using __cos_kernel = __circular_kernel<__cosh_kernel, false>;
using __tan_kernel = __circular_kernel<__tanh_kernel>;
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_EXPONENTIAL_H
