// log and log2 of float: x = 2^k (1 + f), with 1 + f between sqrt(1/2) and sqrt(2).

#ifndef _XFP_MATH_FLOAT_LOGARITHM_H
#define _XFP_MATH_FLOAT_LOGARITHM_H

#include <cuda/__xfp/math/float/function.h>
#include <cuda/__xfp/math/kernels/logarithm.h>

namespace cuda::__xfp::__math
{
template <__base _Base>
struct __float_logarithm
{
  [[nodiscard]] _XFP_INLINE_API static bool __is_common(__pinned __x) noexcept
  {
    return __math::__is_finite_from(0x1p-126F, __x);
  }

  [[nodiscard]] _XFP_INLINE_API static __pinned __common(__pinned __x) noexcept
  {
    constexpr auto __natural  = __float_log_polynomial;
    constexpr auto __binary   = __float_log2_polynomial;
    const unsigned __exponent = __math::__log_exponent(__x);
    const __pinned __f        = __pinned::__with_bits(__x.__bits() - __exponent) - 1;
    const __pinned __rest     = _Base == __base::__e ? __math::__series_from_zero<_Base>(__f, __natural)
                                                     : __math::__fused(__f, __binary(__f), __f);
    return __math::__add_binades(__exponent, __log_of_two_v<_Base>, __rest);
  }

  [[nodiscard]] _XFP_INLINE_API static __pinned __rare(__pinned __x) noexcept
  {
    if (__x < 0)
    {
      return __math::__computed_nan();
    }
    if (__x == 0 || __x > 1)
    {
      return __x == 0 ? -__pinned::__infinity() : __x;
    }
    return __math::__fused(
      -__subnormal_shift, __log_of_two_v<_Base>, __common(__x * __pinned::__power_of_two(__subnormal_shift)));
  }
};

using __float_log  = __float_logarithm<__base::__e>;
using __float_log2 = __float_logarithm<__base::__two>;
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_FLOAT_LOGARITHM_H
