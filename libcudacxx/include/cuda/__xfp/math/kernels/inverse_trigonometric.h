// asin, acos and atan, in radians and in half turns.

#ifndef _XFP_MATH_KERNELS_INVERSE_TRIGONOMETRIC_H
#define _XFP_MATH_KERNELS_INVERSE_TRIGONOMETRIC_H

#include <cuda/__xfp/math/estimates.h>
#include <cuda/__xfp/math/series.h>

namespace cuda::__xfp::__math
{
// asin x up to 1/2. Above, where that is too steep for a polynomial, asin(sqrt((1 - x) / 2)), which is acos(x) / 2.
template <class _Fmt, __angle_unit _Unit, class _Polynomial>
[[nodiscard]] _XFP_API __pinned __folded_arcsine(__pinned __x, bool __steep, _Polynomial __p) noexcept
{
  const __pinned __folded = __math::__square_root<_Fmt>(__math::__fused(__x, -0.5F, 0.5F));
  return __math::__odd_series<_Unit>(__math::__select(__steep, __folded, __x), __p);
}

template <__angle_unit _Unit>
struct __arcsine_kernel
{
  static constexpr __symmetry __kind = __symmetry::__odd;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const bool __steep     = __x > 0.5F;
    const __pinned __angle = __math::__folded_arcsine<_Fmt, _Unit>(__x, __steep, __p);
    return __math::__select(__steep, __math::__fused(__angle, -2, __half_turn_v<_Unit> / 2), __angle);
  }
};

template <__angle_unit _Unit>
struct __arccosine_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const bool __steep     = __x.__abs() > 0.5F;
    const __pinned __angle = __math::__folded_arcsine<_Fmt, _Unit>(__x.__abs(), __steep, __p).__xor_sign(__x.__bits());
    const __pinned __start = __math::__select(__x < 0, __half_turn_v<_Unit>, 0);
    return __math::__select(__steep, __math::__fused(__angle, 2, __start), __half_turn_v<_Unit> / 2 - __angle);
  }
};

// atan x = pi/2 - atan(1 / x).
template <__angle_unit _Unit>
struct __arctangent_kernel
{
  static constexpr __symmetry __kind = __symmetry::__odd;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const bool __large      = __x > 1;
    const __pinned __folded = __math::__select(__large, __math::__reciprocal<_Fmt>(__x.__at_most(0x1p30F)), __x);
    const __pinned __angle  = __math::__odd_series<_Unit>(__folded, __p);
    return __math::__select(__large, __half_turn_v<_Unit> / 2 - __angle, __angle);
  }
};

using __asin_kernel   = __arcsine_kernel<__angle_unit::__radians>;
using __acos_kernel   = __arccosine_kernel<__angle_unit::__radians>;
using __atan_kernel   = __arctangent_kernel<__angle_unit::__radians>;
using __asinpi_kernel = __arcsine_kernel<__angle_unit::__half_turns>;
using __acospi_kernel = __arccosine_kernel<__angle_unit::__half_turns>;
using __atanpi_kernel = __arctangent_kernel<__angle_unit::__half_turns>;
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_INVERSE_TRIGONOMETRIC_H
