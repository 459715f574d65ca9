// Division of packs of float on a GPU.
//
// These are the steps that ptxas emits for div.rn, but with one branch for the pack, not one for each lane. Lanes with
// the same divisor share its reciprocal.

#ifndef _XFP_PACK_DIVIDE_H
#define _XFP_PACK_DIVIDE_H

#include <cuda/__xfp/math/float/roots.h>
#include <cuda/__xfp/pack/lanes.h>

namespace cuda::__xfp
{
template <int = 0>
[[nodiscard]] _XFP_COLD_API float __rare_quotient(float __x, float __y) noexcept
{
  return __isa::__divide(__x, __y);
}

template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<_Tp, _Np> __divide_floats(const fp_pack<_Tp, _Np>& __x,
                                                              const fp_pack<_Tp, _Np>& __y) noexcept
{
  using __math::__pinned;

  // From this dividend up, the remainder is exact. A divisor out of the reciprocal's range, or an overflow on the way,
  // leaves a quotient of zero or NaN.
  const auto __is_right = [](unsigned __dividend, unsigned __quotient) {
    const bool __is_large = __pinned::__with_bits(__dividend).__abs() >= 0x1p-100F;
    return __pinned::__with_bits(__quotient).__abs() >= 0x1p-125F && __is_large;
  };

  bool __all_right     = true;
  const auto __attempt = [&](unsigned __a, unsigned __b) {
    const auto __dividend      = __pinned::__with_bits(__a);
    const auto __divisor       = __pinned::__with_bits(__b);
    const __pinned __inverse   = __math::__rounded_reciprocal(__divisor);
    const __pinned __estimate  = __dividend * __inverse;
    const __pinned __remainder = __math::__fused(-__divisor, __estimate, __dividend);
    const unsigned __quotient  = __math::__fused(__remainder, __inverse, __estimate).__bits();
    __all_right &= __is_right(__a, __quotient);
    return __quotient;
  };
  const auto __mend = [&](unsigned __a, unsigned __b, unsigned __quotient) {
    return __is_right(__xfp::__opaque(__a), __xfp::__opaque(__quotient))
             ? __quotient
             : __xfp::__to_bits(__xfp::__rare_quotient(__xfp::__from_bits<float>(__a), __xfp::__from_bits<float>(__b)));
  };
  const auto __quotients = __xfp::__map_words(__attempt, __x, __y);
  return __all_right ? __quotients : __xfp::__map_words(__mend, __x, __y, __quotients);
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_DIVIDE_H
