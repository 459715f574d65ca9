// hypot of two. rounding_test.h has the method.

#ifndef _XFP_MATH_HYPOT_H
#define _XFP_MATH_HYPOT_H

#include <cuda/__xfp/math/rounding_test.h>

namespace cuda::__xfp::__math
{
template <class _Tp>
[[nodiscard]] _XFP_API __rounded_estimate<_Tp> __hypot_in_float(__pinned __x, __pinned __y) noexcept
{
  const __pinned __sum = __math::__fused(__x, __x, __y * __y);
  return __math::__try_rounding<_Tp>(__math::__nan_if_extreme<_Tp>(__math::__sqrt_estimate(__sum), __sum), 0x1p-22F);
}

// The squares are exact, and at a tie so are the sum and the root.
template <class _Tp>
[[nodiscard]] _XFP_COLD_API _Tp __hypot_in_double(_Tp __x, _Tp __y) noexcept
{
  const auto __a = __xfp::__convert<double>(__x);
  const auto __b = __xfp::__convert<double>(__y);
  return __xfp::__is_inf(__x) || __xfp::__is_inf(__y) ? __xfp::__overflow<_Tp>(false)
                                                      : __xfp::__convert<_Tp>(::sqrt(__a * __a + __b * __b));
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp hypot(_Tp __x, _Tp __y) noexcept
{
  __rounded_estimate<_Tp> __first_try{};
  NV_IF_TARGET(_XFP_IS_GPU,
               (__first_try = __math::__hypot_in_float<_Tp>(__pinned::__widen(__x), __pinned::__widen(__y));))
  return __first_try.__is_certain ? __first_try.__result : __math::__hypot_in_double(__x, __y);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_HYPOT_H
