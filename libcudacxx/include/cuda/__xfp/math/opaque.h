// A barrier against -ffast-math, which lets a compiler regroup sums, split an fma and fold away infinities.

#ifndef _XFP_MATH_OPAQUE_H
#define _XFP_MATH_OPAQUE_H

#include <cuda/__xfp/isa/moves.h>

namespace cuda::__xfp
{
// __x, but the optimizer knows neither its value nor how it was computed. On the device this costs no instruction.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __opaque(_Tp __x) noexcept
{
  return _XFP_IS_CONSTANT_EVALUATED() ? __x : __isa::__opaque(__x);
}
} // namespace cuda::__xfp

#endif // _XFP_MATH_OPAQUE_H
