// sqrt and rsqrt. They need no table: a root of up to 8 digits lies further from a tie than any estimate errs, and one
// of 11 digits needs one step of Newton's method.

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
  const __pinned __square = __normal.__value;
  const __pinned __root =
    __estimates_suffice_v<_Fmt>
      ? __math::__sqrt_estimate(__square)
      : __math::__select(__square < __pinned::__infinity(), __math::__square_root<_Fmt>(__square), __square);
  return __normal.__scale_if_subnormal(__root, -__subnormal_shift / 2).template __narrow<_Tp>();
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp rsqrt(_Tp __x) noexcept
{
  const __normalized<__format_of_t<_Tp>> __normal(__pinned::__widen(__x));
  __pinned __root = __math::__rsqrt_estimate(__normal.__value);
  if constexpr (!__estimates_suffice_v<__format_of_t<_Tp>>)
  {
    const __pinned __error = __math::__fused(__normal.__value * __root, __root * -0.5F, 0.5F); // NaN at the limits
    __root                 = __math::__select(__error < 1, __math::__fused(__root, __error, __root), __root);
  }
  return __normal.__scale_if_subnormal(__root, __subnormal_shift / 2).template __narrow<_Tp>();
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_SQUARE_ROOT_H
