// The reciprocal, sqrt and rsqrt of float.
//
// A GPU refines its estimate in the very steps that ptxas emits for rcp.rn and sqrt.rn, from sm_60 to sm_120, so the
// result is the correctly rounded one. That rests on the hardware's estimates: PTX's bound on their error is too loose
// for a few arguments. The two instructions themselves would also test the range and branch, for each lane.

#ifndef _XFP_MATH_FLOAT_ROOTS_H
#define _XFP_MATH_FLOAT_ROOTS_H

#include <cuda/__xfp/math/estimates.h>
#include <cuda/__xfp/math/float/function.h>

namespace cuda::__xfp::__math
{
// The host computes in double, which -ffast-math does not approximate. Under that flag, clang would also skip a
// rounding to float that a widening follows.
template <int = 0>
[[nodiscard]] _XFP_INLINE_API double __in_double(__pinned __x) noexcept
{
  return __xfp::__opaque<double>(__xfp::__opaque(__x.__value));
}

// 1 / __x, where both are normal.
template <int = 0>
[[nodiscard]] _XFP_INLINE_API __pinned __rounded_reciprocal(__pinned __x) noexcept
{
  if constexpr (__target_is_gpu)
  {
    return __math::__reciprocal<__binary32>(__x);
  }
  else
  {
    return static_cast<float>(__xfp::__opaque(1 / __math::__in_double(__x)));
  }
}

// The square root of a finite __x of at least 2^-100.
template <int = 0>
[[nodiscard]] _XFP_INLINE_API __pinned __rounded_root(__pinned __x) noexcept
{
  if constexpr (__target_is_gpu)
  {
    const __pinned __inverse  = __math::__rsqrt_estimate(__x);
    const __pinned __estimate = __x * __inverse;
    return __math::__fused(__math::__fused(-__estimate, __estimate, __x), __inverse * 0.5F, __estimate);
  }
  else
  {
    return static_cast<float>(__xfp::__opaque(::sqrt(__math::__in_double(__x))));
  }
}

// rsqrt x is 1 / sqrt x, with both steps correctly rounded.
template <bool _Inverted>
struct __float_root
{
  [[nodiscard]] _XFP_INLINE_API static bool __is_common(__pinned __x) noexcept
  {
    return __math::__is_finite_from(0x1p-100F, __x);
  }

  [[nodiscard]] _XFP_INLINE_API static __pinned __common(__pinned __x) noexcept
  {
    const __pinned __root = __math::__rounded_root(__x);
    return _Inverted ? __math::__rounded_reciprocal(__root) : __root;
  }

  [[nodiscard]] _XFP_INLINE_API static __pinned __rare(__pinned __x) noexcept
  {
    if (__x < 0)
    {
      return __math::__computed_nan();
    }
    if (__x == 0 || __x > 1) // zero and infinity, which rsqrt exchanges
    {
      return __pinned::__with_bits(__x.__bits() ^ (_Inverted ? __binary32::__infinity : 0));
    }
    return __common(__x * 0x1p64F) * (_Inverted ? 0x1p32F : 0x1p-32F);
  }
};

using __float_sqrt  = __float_root<false>;
using __float_rsqrt = __float_root<true>;
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_FLOAT_ROOTS_H
