// The directed roundings of double. No compiler flag changes these.

#ifndef _XFP_ISA_DOUBLE_H
#define _XFP_ISA_DOUBLE_H

#include <cuda/__xfp/isa/target.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp::__isa
{
[[nodiscard]] _XFP_INLINE_DEVICE_API double __fma_down(double __x, double __y, double __z) noexcept
{
  return ::__fma_rd(__x, __y, __z);
}

[[nodiscard]] _XFP_INLINE_DEVICE_API double __fma_up(double __x, double __y, double __z) noexcept
{
  return ::__fma_ru(__x, __y, __z);
}
} // namespace cuda::__xfp::__isa

#endif // _XFP_HAS_GPU()

#endif // _XFP_ISA_DOUBLE_H
