// cos(x) + i sin(x), each part with a small relative error.

#ifndef _XFP_COMPLEX_CIS_H
#define _XFP_COMPLEX_CIS_H

#include <cuda/__xfp/complex/evaluate.h>
#include <cuda/__xfp/math/pinned_float.h>

#if defined(__MINGW32__)
#  include <cuda/__xfp/math/float/trigonometric.h>
#endif // __MINGW32__

namespace cuda::__xfp::__cplx
{
template <class _Real>
[[nodiscard]] _XFP_API __parts<_Real> __rotate(__parts<_Real> __z, unsigned __quarter_turns) noexcept
{
  const auto __turned = (__quarter_turns & 1) != 0 ? __parts<_Real>{-__z.__im, __z.__re} : __z;
  return (__quarter_turns & 2) != 0 ? __parts<_Real>{-__turned.__re, -__turned.__im} : __turned;
}

[[nodiscard]] _XFP_API __parts<double> __cis(double __x) noexcept
{
#if defined(__MINGW32__)
  // Its library has only 66 bits of pi. That is enough for a computed angle, which has an error of its own.
  if (const auto __given = __xfp::__convert<float>(__x); __given == __x && ::fabs(__x) > 0x1p16)
  {
    return {__math::__evaluate_float<__math::__float_cos>(__given),
            __math::__evaluate_float<__math::__float_sin>(__given)};
  }
#endif // __MINGW32__
  return {::cos(__x), ::sin(__x)};
}

// Not sinf and cosf: --use_fast_math would make their error absolute, and they are slower. Gives up beyond 2^16.
[[nodiscard]] _XFP_API __parts<float> __cis(float __x) noexcept
{
  constexpr auto __quarter_high = static_cast<float>(__pi / 2);
  constexpr auto __quarter_low  = static_cast<float>(__pi / 2 - __quarter_high);

  // The reduction is pinned, because -ffast-math would cancel it out.
  const float __size = ::fabsf(__x) <= 0x1p16F ? ::fabsf(__x) : __math::__pinned::__nan().__value;
  const __math::__nearest_integer __turns(__size, static_cast<float>(2 / __pi));
  const auto __rough = __math::__fused(__turns.__value(), -__quarter_high, __size);
  const float __r    = __math::__fused(__turns.__value(), -__quarter_low, __rough).__value;

  // Taylor's series, good to 2^-21 for |r| <= pi/4.
  const float __s   = __r * __r;
  const float __cos = 1 + __s * (-1.F / 2 + __s * (1.F / 24 + __s * (-1.F / 720 + __s * (1.F / 40320))));
  const float __sin = __r * (1 + __s * (-1.F / 6 + __s * (1.F / 120 + __s * (-1.F / 5040))));

  const auto __unit = __cplx::__rotate(__parts<float>{__cos, __sin}, __turns.__low_bits());
  return {__unit.__re, __xfp::__sign_bit(__x) ? -__unit.__im : __unit.__im};
}
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_CIS_H
