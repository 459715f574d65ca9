// The inverse hyperbolic and trigonometric kernels.
//
// asinh and acosh go through sqrt(z - 1) and sqrt(z + 1), as W. Kahan proposed: every sum then has terms of one sign,
// and the square roots put the branch cuts, with their signed zeros, in the right place.

#ifndef _XFP_COMPLEX_INVERSE_H
#define _XFP_COMPLEX_INVERSE_H

#include <cuda/__xfp/complex/exponential.h>
#include <cuda/__xfp/complex/logarithm.h>

namespace cuda::__xfp::__cplx
{
struct __asinh_kernel
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __finite(__parts<_Real> __z) noexcept
  {
    const auto __u = __sqrt_kernel::__finite(__parts<_Real>{1 + __z.__im, __z.__re});
    const auto __v = __sqrt_kernel::__finite(__parts<_Real>{1 - __z.__im, __z.__re});
    return {::asinh(__u.__re * __v.__im + __u.__im * __v.__re),
            ::atan2(__z.__im, __u.__re * __v.__re + __u.__im * __v.__im)};
  }

  [[nodiscard]] _XFP_API static __parts<double> __nonfinite(__parts<double> __z) noexcept
  {
    const auto __log = __log_kernel::__nonfinite({::fabs(__z.__re), __z.__im});

    // Annex G leaves the sign open beside a NaN. Stock takes the imaginary part's.
    const double __sign = __xfp::__is_nan(__z.__re) ? __z.__im : __z.__re;
    return {__cplx::__with_sign_of(__log.__re, __sign), __xfp::__is_zero(__z.__im) ? __z.__im : __log.__im};
  }
};

struct __acosh_kernel
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __finite(__parts<_Real> __z) noexcept
  {
    const auto __u = __sqrt_kernel::__finite(__parts<_Real>{__z.__re - 1, __z.__im});
    const auto __v = __sqrt_kernel::__finite(__parts<_Real>{__z.__re + 1, __z.__im});
    return {::asinh(__u.__re * __v.__re + __u.__im * __v.__im), 2 * ::atan2(__u.__im, __v.__re)};
  }

  [[nodiscard]] _XFP_API static __parts<double> __nonfinite(__parts<double> __z) noexcept
  {
    const auto __log = __log_kernel::__nonfinite(__z);
    return {__log.__re, __xfp::__is_zero(__z.__re) && __xfp::__is_nan(__z.__im) ? __pi / 2 : __log.__im};
  }
};

// acos z = -i acosh z above the real axis, and i acosh z below it.
struct __acos_kernel
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __finite(__parts<_Real> __z) noexcept
  {
    const auto __w = __acosh_kernel::__finite(__z);
    return {::fabs(__w.__im), -::copysign(__w.__re, __z.__im)};
  }

  [[nodiscard]] _XFP_API static __parts<double> __nonfinite(__parts<double> __z) noexcept
  {
    const auto __w = __acosh_kernel::__nonfinite(__z);
    return {::fabs(__w.__im), -__cplx::__with_sign_of(__w.__re, __z.__im)};
  }
};

struct __atanh_kernel
{
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __finite(__parts<_Real> __z) noexcept
  {
    const _Real __x         = ::fabs(__z.__re);
    const _Real __y_squared = __z.__im * __z.__im;
    return {::copysign(::log1p(4 * __x / ((1 - __x) * (1 - __x) + __y_squared)) / 4, __z.__re),
            ::atan2(2 * __z.__im, __xfp::__opaque(1 - __x * __x) - __y_squared) / 2};
  }

  [[nodiscard]] _XFP_API static __parts<double> __nonfinite(__parts<double> __z) noexcept
  {
    const bool __infinite = __cplx::__either_inf(__z);
    return {__infinite || __xfp::__is_zero(__z.__re) ? __cplx::__with_sign_of(0, __z.__re) : __nan,
            __infinite && !__xfp::__is_nan(__z.__im) ? ::copysign(__pi / 2, __z.__im) : __nan};
  }
};

using __asin_kernel = __circular_kernel<__asinh_kernel>;
using __atan_kernel = __circular_kernel<__atanh_kernel>;
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_INVERSE_H
