// atan2. rounding_test.h has the method.

#ifndef _XFP_MATH_ATAN2_H
#define _XFP_MATH_ATAN2_H

#include <cuda/__xfp/math/kernels/trigonometric.h>
#include <cuda/__xfp/math/rounding_test.h>
#include <cuda/__xfp/math/sign.h>

namespace cuda::__xfp::__math
{
// The angle's magnitude.
template <class _Tp>
[[nodiscard]] _XFP_API __attempt<_Tp> __atan2_in_float(__pinned __y, __pinned __x) noexcept
{
  constexpr auto __p       = __atan_polynomial;
  const __pinned __rise    = __y.__abs();
  const __pinned __run     = __x.__abs();
  const __pinned __longer  = __rise.__at_least(__run);
  const __pinned __inverse = __math::__unless_extreme<_Tp>(__math::__reciprocal_estimate(__longer), __longer);

  __pinned __angle = __math::__odd_series(__run.__at_most(__rise) * __inverse, __p);
  __angle          = __math::__select(__rise > __run, __pi / 2 - __angle, __angle);
  __angle          = __math::__select(__x < 0, __pi - __angle, __angle);
  return __math::__try_rounding<_Tp>(__angle, 0x1.4p-21F);
}

// A tiny angle is all but y / x, which can be a tie. The true angle is a little smaller.
template <class _Tp>
[[nodiscard]] _XFP_COLD_API _Tp __atan2_in_double(_Tp __y, _Tp __x) noexcept
{
  const double __angle = ::atan2(__xfp::__convert<double>(__y), __xfp::__convert<double>(__x));
  return __xfp::__convert<_Tp>(::fabs(__angle) < 0x1p-20 ? __angle * (1 - 0x1p-45) : __angle);
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp atan2(_Tp __y, _Tp __x) noexcept
{
  __attempt<_Tp> __quick{};
  NV_IF_TARGET(NV_IS_DEVICE, (__quick = __math::__atan2_in_float<_Tp>(__pinned::__widen(__y), __pinned::__widen(__x));))
  return __math::copysign(__quick.__settled ? __quick.__result : __math::__atan2_in_double(__y, __x), __y);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_ATAN2_H
