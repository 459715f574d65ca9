// fdim and midpoint. As in arithmetic.h, rounding a sum to a wider type first does no harm.

#ifndef _XFP_MATH_DIFFERENCE_H
#define _XFP_MATH_DIFFERENCE_H

#include <cuda/__xfp/format/compare.h>
#include <cuda/__xfp/math/arithmetic.h>
#include <cuda/__xfp/math/pinned_float.h>

namespace cuda::__xfp::__math
{
template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp fdim(_Tp __x, _Tp __y) noexcept
{
  const _Tp __difference = __xfp::__subtract(__x, __y);
  return __xfp::__compare<__relation::__less_equal>(__x, __y) ? __xfp::__from_bits<_Tp>(0) : __difference;
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp midpoint(_Tp __x, _Tp __y) noexcept
{
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(_XFP_IS_GPU,
                 (return (__pinned::__widen(__x) * 0.5F + __pinned::__widen(__y) * 0.5F).template __narrow<_Tp>();))
  }
  return __xfp::__is_finite(__x) && __xfp::__is_finite(__y)
           ? __xfp::__convert<_Tp>((__xfp::__convert<double>(__x) + __xfp::__convert<double>(__y)) / 2)
           : __xfp::__add(__x, __y);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_DIFFERENCE_H
