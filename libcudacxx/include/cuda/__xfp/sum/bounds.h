// Two doubles between which an exact sum lies. They nearly always round alike, and then that is the sum's rounding.

#ifndef _XFP_SUM_BOUNDS_H
#define _XFP_SUM_BOUNDS_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/isa/double.h>
#include <cuda/__xfp/math/opaque.h>

namespace cuda::__xfp
{
// Both are equal while no addition has rounded. An infinity or a NaN among the terms shows in both.
struct alignas(16) __sum_bounds
{
  double __low;
  double __high; // never -0, so that an exact zero is +0

#if _XFP_HAS_GPU()
  _XFP_INLINE_DEVICE_API void __add(double __x, double __weight = 1) noexcept
  {
    __low  = __isa::__fma_down(__x, __weight, __low);
    __high = __isa::__fma_up(__x, __weight, __high);
  }

  _XFP_INLINE_DEVICE_API void __add(const __sum_bounds& __other) noexcept
  {
    __low  = __isa::__fma_down(__other.__low, 1.0, __low);
    __high = __isa::__fma_up(__other.__high, 1.0, __high);
  }
#endif // _XFP_HAS_GPU()

  // Rounding a quotient to double first does harm only if that lands on a tie t of the result, which has at most 25
  // digits. For n up to 2^28, t * n is a double. Any other double s has |s - t * n| > 2^-53 * t * n, so s / n is more
  // than half an ulp from t. For a larger n, the bounds move outward by more than the division's error.
  _XFP_INLINE_API void __divide(unsigned long long __n) noexcept
  {
    const bool __is_point = __low == __high;
    __high /= __xfp::__opaque(static_cast<double>(__n));
    __low = __is_point ? __high : __low / __xfp::__opaque(static_cast<double>(__n));
    if (__n > 1U << 28)
    {
      __low *= __low < 0 ? 1 + 0x1p-50 : 1 - 0x1p-50;
      __high *= __high < 0 ? 1 - 0x1p-50 : 1 + 0x1p-50;
    }
  }

  // Returns false, and leaves __result alone, if the bounds round differently.
  template <class _Tp>
  [[nodiscard]] _XFP_INLINE_API bool __round_to(_Tp& __result) const noexcept
  {
    const auto __rounded = __xfp::__convert<_Tp>(__high);
    if (__low != __high && __xfp::__to_bits(__xfp::__convert<_Tp>(__low)) != __xfp::__to_bits(__rounded))
    {
      return false;
    }
    __result = __rounded;
    return true;
  }
};
} // namespace cuda::__xfp

#endif // _XFP_SUM_BOUNDS_H
