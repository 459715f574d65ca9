// A barrier against -ffast-math, which lets a compiler regroup sums, split an fma and fold away infinities.

#ifndef _XFP_MATH_OPAQUE_H
#define _XFP_MATH_OPAQUE_H

#include <cuda/__xfp/base/traits.h>

namespace cuda::__xfp
{
#if _XFP_HAS_CUDA_COMPILER()
template <class _Tp>
[[nodiscard]] _XFP_DEVICE_API _Tp __opaque_on_device(_Tp __x) noexcept
{
  if constexpr (::cuda::std::is_same_v<_Tp, float>)
  {
    asm("" : "+f"(__x));
  }
  else if constexpr (::cuda::std::is_same_v<_Tp, double>)
  {
    asm("" : "+d"(__x));
  }
  else
  {
    asm("" : "+r"(__x));
  }
  return __x;
}
#endif // _XFP_HAS_CUDA_COMPILER()

template <class _Tp>
[[nodiscard]] _XFP_API _Tp __opaque_at_run_time(_Tp __x) noexcept
{
  NV_IF_ELSE_TARGET(
    NV_IS_DEVICE, (return __xfp::__opaque_on_device(__x);), (const volatile _Tp __copy = __x; return __copy;))
}

// __x, but the optimizer knows neither its value nor how it was computed. On the device this costs no instruction.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __opaque(_Tp __x) noexcept
{
  return _XFP_IS_CONSTANT_EVALUATED() ? __x : __xfp::__opaque_at_run_time(__x);
}
} // namespace cuda::__xfp

#endif // _XFP_MATH_OPAQUE_H
