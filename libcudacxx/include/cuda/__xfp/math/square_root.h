// sqrt and rsqrt. They need no table: a root of up to 8 digits lies further from a tie than any estimate errs. Those of
// 11 digits that lie nearer are all on one side of their ties, so a constant bias makes them round correctly.

#ifndef _XFP_MATH_SQUARE_ROOT_H
#define _XFP_MATH_SQUARE_ROOT_H

#include <cuda/__xfp/math/estimates.h>

namespace cuda::__xfp::__math
{
template <class _Tp>
[[nodiscard]] _XFP_API _Tp sqrt(_Tp __x) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  const __normalized<_Fmt> __normal(__pinned::__widen(__x));
  const __pinned __estimate = __math::__sqrt_estimate(__normal.__value);
  const __pinned __root     = __estimates_suffice_v<_Fmt> ? __estimate : __estimate * (1 - 0x1p-23F);
  return __normal.__scale_if_subnormal(__root, -__subnormal_shift / 2).template __narrow<_Tp>();
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp rsqrt(_Tp __x) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  const __normalized<_Fmt> __normal(__pinned::__widen(__x));
  const __pinned __estimate = __math::__rsqrt_estimate(__normal.__value);
  const __pinned __root     = __estimates_suffice_v<_Fmt> ? __estimate : __estimate * (1 + 0x1p-22F);
  return __normal.__scale_if_subnormal(__root, __subnormal_shift / 2).template __narrow<_Tp>();
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_SQUARE_ROOT_H
