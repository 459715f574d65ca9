// Two doubles between which an exact sum lies. They nearly always round alike, and then that is the sum's rounding.

#ifndef _XFP_SUM_BOUNDS_H
#define _XFP_SUM_BOUNDS_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/isa/double.h>
#include <cuda/__xfp/math/opaque.h>

namespace cuda::__xfp
{
// Divides sums by a count n. Rounding a quotient to double first does harm only if that lands on a tie t of the result,
// which has at most 25 digits. For n up to 2^28, t * n is a double. Any other double s has
// |s - t * n| > 2^-53 * t * n. So s / n is more than half an ulp from t, and no harm is done.
struct __sum_divisor
{
  double __n;
  double __inverse;

  _XFP_INLINE_API explicit __sum_divisor(unsigned long long __count) noexcept
      : __n(static_cast<double>(__count))
      , __inverse(1 / __n)
  {}

  // The GPU's step of Newton's method is off by 2^-104 before it rounds, which is too little to reach a tie.
  [[nodiscard]] _XFP_INLINE_API double __quotient_of(double __sum) const noexcept
  {
    if constexpr (__target_is_gpu)
    {
      const double __estimate = __sum * __inverse;
      return __xfp::__is_finite(__sum) ? ::fma(::fma(-__estimate, __n, __sum), __inverse, __estimate) : __sum;
    }
    else
    {
      return __sum / __xfp::__opaque(__n);
    }
  }
};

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

  // For a divisor above 2^28, the bounds move outward by more than the division's error.
  _XFP_INLINE_API void __divide(const __sum_divisor& __by) noexcept
  {
    const double __slack = __by.__n > 0x1p28 ? 0x1p-50 : 0;
    __low                = __by.__quotient_of(__low);
    __high               = __by.__quotient_of(__high);
    __low *= __low < 0 ? 1 + __slack : 1 - __slack;
    __high *= __high < 0 ? 1 - __slack : 1 + __slack;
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
