// cbrt. With y near x^(-1/3) and d = 1 - x y^3, the root is x y^2 (1 - d)^(-2/3).

#ifndef _XFP_MATH_KERNELS_CUBE_ROOT_H
#define _XFP_MATH_KERNELS_CUBE_ROOT_H

#include <cuda/__xfp/math/polynomial.h>

namespace cuda::__xfp::__math
{
struct __cbrt_kernel
{
  static constexpr __symmetry __kind = __symmetry::__odd;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    // A float's bits are its logarithm plus those of 1, up to 0.086 binades too low. Halving that centres d on zero.
    constexpr unsigned __origin = (__binary32::__one - static_cast<unsigned>(0.043 * 0x1p23)) / 3 * 4;
    const __normalized<_Fmt> __normal(__x);
    const __pinned __y      = __pinned::__with_bits(__origin - __normal.__value.__bits() / 3);
    const __pinned __rough  = __normal.__value * __y * __y;
    const __pinned __d      = __math::__fused(-__rough, __y, 1);
    const __pinned __result = __math::__fused(__rough * __d, __p(__d), __rough);
    return __math::__select(
      __x < __pinned::__infinity(), __normal.__scale_if_subnormal(__result, -__subnormal_shift / 3), __x);
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_CUBE_ROOT_H
