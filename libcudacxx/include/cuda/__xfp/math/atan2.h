// atan2 and atan2pi. rounding_test.h has the method.

#ifndef _XFP_MATH_ATAN2_H
#define _XFP_MATH_ATAN2_H

#include <cuda/__xfp/format/cast.h>
#include <cuda/__xfp/math/rounding_test.h>
#include <cuda/__xfp/math/series.h>
#include <cuda/__xfp/math/sign.h>

namespace cuda::__xfp::__math
{
// The angle's magnitude.
template <__angle_unit _Unit, class _Tp>
[[nodiscard]] _XFP_API __rounded_estimate<_Tp> __atan2_in_float(__pinned __y, __pinned __x) noexcept
{
  constexpr auto __p       = __atan_polynomial;
  const __pinned __rise    = __y.__abs();
  const __pinned __run     = __x.__abs();
  const __pinned __longer  = __rise.__at_least(__run);
  const __pinned __inverse = __math::__nan_if_extreme<_Tp>(__math::__reciprocal_estimate(__longer), __longer);

  __pinned __angle = __math::__odd_series(__run.__at_most(__rise) * __inverse, __p);
  __angle          = __math::__select(__rise > __run, __pi / 2 - __angle, __angle);
  __angle          = __math::__select(__x < 0, __pi - __angle, __angle);

  return _Unit == __angle_unit::__radians ? __math::__try_rounding<_Tp>(__angle, 0x1.4p-21F)
                                          : __math::__try_rounding<_Tp>(__angle * __inverse_pi, 0x1.8p-21F);
}

template <__angle_unit _Unit, class _Tp, class _Yp, class _Xp>
[[nodiscard]] _XFP_COLD_API _Tp __atan2_in_double(_Yp __y, _Xp __x) noexcept
{
  const double __angle = ::atan2(__xfp::__cast<double>(__y), __xfp::__cast<double>(__x));
  if constexpr (_Unit == __angle_unit::__half_turns)
  {
    return __xfp::__convert<_Tp>(__angle * __inverse_pi_in_double);
  }
  else
  {
    // A tiny angle comes out as y / x, which can be a tie. The true angle is a little smaller.
    return __xfp::__convert<_Tp>(::fabs(__angle) < 0x1p-20 ? __angle * (1 - 0x1p-45) : __angle);
  }
}

template <__angle_unit _Unit, class _Tp>
[[nodiscard]] _XFP_API _Tp __angle_of(_Tp __y, _Tp __x) noexcept
{
  __rounded_estimate<_Tp> __first_try{};
  NV_IF_TARGET(_XFP_IS_GPU,
               (__first_try = __math::__atan2_in_float<_Unit, _Tp>(__pinned::__widen(__y), __pinned::__widen(__x));))
  _Tp __angle = __math::copysign(__first_try.__result, __y);
  if (!__first_try.__is_certain)
  {
    __angle = __math::__atan2_in_double<_Unit, _Tp>(__y, __x);
  }
  return __angle;
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp atan2(_Tp __y, _Tp __x) noexcept
{
  return __math::__angle_of<__angle_unit::__radians>(__y, __x);
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp atan2pi(_Tp __y, _Tp __x) noexcept
{
  return __math::__angle_of<__angle_unit::__half_turns>(__y, __x);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_ATAN2_H
