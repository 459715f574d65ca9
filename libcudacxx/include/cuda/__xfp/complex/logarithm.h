// The kernels that need their argument's magnitude or angle: abs, arg, sqrt and the logarithms.

#ifndef _XFP_COMPLEX_LOGARITHM_H
#define _XFP_COMPLEX_LOGARITHM_H

#include <cuda/__xfp/complex/evaluate.h>
#include <cuda/__xfp/complex/ieee.h>
#include <cuda/__xfp/math/constants.h>
#include <cuda/__xfp/math/estimates.h>

namespace cuda::__xfp::__cplx
{
struct __abs_kernel
{
  template <class _Real>
  [[nodiscard]] _XFP_API static _Real __finite(__parts<_Real> __z) noexcept
  {
    return __cplx::__root(__z.__re * __z.__re + __z.__im * __z.__im);
  }

  [[nodiscard]] _XFP_API static double __nonfinite(__parts<double> __z) noexcept
  {
    return __cplx::__either_inf(__z) ? __inf : __nan;
  }
};

struct __arg_kernel
{
  template <class _Real>
  [[nodiscard]] _XFP_API static _Real __finite(__parts<_Real> __z) noexcept
  {
    return ::atan2(__z.__im, __z.__re);
  }

  [[nodiscard]] _XFP_API static double __nonfinite(__parts<double> __z) noexcept
  {
    return __finite(__z);
  }
};

struct __sqrt_kernel
{
  // The larger part comes from a sum of like signs, and the smaller one from the larger.
  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __finite(__parts<_Real> __z) noexcept
  {
    const _Real __large = __cplx::__root((::fabs(__z.__re) + __abs_kernel::__finite(__z)) / 2);
    const _Real __small = __large == 0 ? 0 : __cplx::__ratio(::fabs(__z.__im), 2 * __large);
    return __z.__re < 0 ? __parts<_Real>{__small, ::copysign(__large, __z.__im)}
                        : __parts<_Real>{__large, ::copysign(__small, __z.__im)};
  }

  [[nodiscard]] _XFP_API static __parts<double> __nonfinite(__parts<double> __z) noexcept
  {
    return __xfp::__is_inf(__z.__im)    ? __parts<double>{__inf, __z.__im}
           : !__xfp::__is_inf(__z.__re) ? __parts<double>{__nan, __nan}
           : __z.__re > 0               ? __parts<double>{__inf, 0 * __z.__im}
                          : __parts<double>{::fabs(0 * __z.__im), __cplx::__with_sign_of(__inf, __z.__im)};
  }
};

// log |z|. Near the unit circle, |z|^2 - 1 is exact up to its last addition.
template <class _Real>
[[nodiscard]] _XFP_API _Real __log_abs(__parts<_Real> __z) noexcept
{
  const _Real __large  = ::fmax(__z.__re * __z.__re, __z.__im * __z.__im);
  const _Real __small  = ::fmin(__z.__re * __z.__re, __z.__im * __z.__im);
  const _Real __norm   = __large + __small;
  const _Real __excess = __xfp::__opaque(__large - 1) + __small;
  if constexpr (::cuda::std::is_same_v<_Real, float>)
  {
    // Five terms of the series on one side of 1/16, and the GPU's estimate on the other, are both right to 18 digits.
    // Computing both is cheaper than a branch that the threads of a warp would split over.
    const float __series = 0.5F + __excess * (-0.25F + __excess * (1.0F / 6 + __excess * (-0.125F + __excess * 0.1F)));
    const float __estimate = __math::__log2_estimate(__norm).__value * (__math::__ln2 / 2);
    return ::fabsf(__excess) < 0.0625F ? __excess * __series : __estimate;
  }
  else
  {
    return (2 * __norm > 1 && __norm < 2 ? ::log1p(__excess) : ::log(__norm)) / 2;
  }
}

template <bool _Decimal>
struct __logarithm_kernel
{
  static constexpr double __scale = _Decimal ? 0x1.bcb7b1526e50ep-2 : 1; // log10(e)

  template <class _Real>
  [[nodiscard]] _XFP_API static __parts<_Real> __finite(__parts<_Real> __z) noexcept
  {
    return {__cplx::__log_abs(__z) * static_cast<_Real>(__scale),
            __arg_kernel::__finite(__z) * static_cast<_Real>(__scale)};
  }

  [[nodiscard]] _XFP_API static __parts<double> __nonfinite(__parts<double> __z) noexcept
  {
    return {__abs_kernel::__nonfinite(__z), __arg_kernel::__nonfinite(__z) * __scale};
  }
};

using __log_kernel   = __logarithm_kernel<false>;
using __log10_kernel = __logarithm_kernel<true>;
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_LOGARITHM_H
