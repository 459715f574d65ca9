// erf and erfc.

#ifndef _XFP_MATH_KERNELS_ERROR_FUNCTIONS_H
#define _XFP_MATH_KERNELS_ERROR_FUNCTIONS_H

#include <cuda/__xfp/math/kernels/exponential.h>

namespace cuda::__xfp::__math
{
struct __erf_kernel
{
  static constexpr __symmetry __kind = __symmetry::__odd;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    constexpr float __rounds_to_one = _Fmt::__digits > 8 ? 2.625F : 2.25F;
    __x                             = __x.__at_most(__rounds_to_one);
    return __math::__fused(__x, __p(__x * __x), __x);
  }
};

// erfc x = 2^(x p(x)), and erfc(-x) = 2 - erfc x.
struct __erfc_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    constexpr float __rounds_to_zero = __has_float_range_v<_Fmt> ? 9.625F : 4;
    const __pinned __a               = __x.__abs().__at_most(__rounds_to_zero);
    const __split_power __power      = __math::__exp2_of_product(__a, __p(__a));
    const __pinned __tail            = __math::__scale<_Fmt>(__power.__fraction, __power.__k);
    return __math::__select(__x < 0, 2 - __tail, __tail);
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_ERROR_FUNCTIONS_H
