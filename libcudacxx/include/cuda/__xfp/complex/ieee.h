// Correctly rounded division and square root, which a GPU's compiler flags would otherwise make approximate.

#ifndef _XFP_COMPLEX_IEEE_H
#define _XFP_COMPLEX_IEEE_H

#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/math/arithmetic.h>

namespace cuda::__xfp::__cplx
{
[[nodiscard]] _XFP_API constexpr float __ratio(float __x, float __y) noexcept
{
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(_XFP_IS_GPU, (return __xfp::__gpu_calculate<__operation::__divide>(__x, __y);))
  }
  return __xfp::__convert<float>(static_cast<double>(__x) / static_cast<double>(__y));
}

[[nodiscard]] _XFP_API constexpr double __ratio(double __x, double __y) noexcept
{
  return __x / __y;
}

// __x is zero or between 2^-100 and 2^100. That spares the GPU the branch for the rest of the range.
[[nodiscard]] _XFP_API float __root(float __x) noexcept
{
  NV_IF_ELSE_TARGET(_XFP_IS_GPU,
                    ({
                      const float __reciprocal = __isa::__rsqrt_estimate(::fmaxf(__x, 0x1p-100F));
                      const float __guess      = __x * __reciprocal;
                      return ::fmaf(::fmaf(-__guess, __guess, __x), __reciprocal / 2, __guess);
                    }),
                    (return ::sqrtf(__x);))
}

[[nodiscard]] _XFP_API double __root(double __x) noexcept
{
  return ::sqrt(__x);
}
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_IEEE_H
