// Multiplies or divides a pack of floats by one number. Each lane has the bits of the operation in arithmetic.h.

#ifndef _XFP_BLOCK_SCALING_H
#define _XFP_BLOCK_SCALING_H

#include <cuda/__xfp/block/arithmetic.h>
#include <cuda/__xfp/pack/convert.h>

namespace cuda::__xfp::__blocks
{
// __operation of each lane. The host first tries __shortcut, which it can vectorize, and which is right if it takes
// zeros to zeros and everything else to normal numbers.
template <int _Np, class _Operation, class _Shortcut>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np>
__map_floats(const fp_pack<float, _Np>& __x, _Operation __operation, [[maybe_unused]] _Shortcut __shortcut) noexcept
{
  if constexpr (!__target_is_gpu)
  {
    auto __array = __lane_array<float, _Np>::__unpack(__x);
    int __misses = 0;
    for (unsigned& __lane : __array.__lanes)
    {
      const auto __operand = __xfp::__from_bits<float>(__lane);
      const float __result = __shortcut(__operand);
      const int __size     = __xfp::__magnitude(__result);
      const int __least    = __xfp::__choose(__xfp::__is_zero(__operand), 0, __binary32::__min_normal);
      __misses |= (__size - __least) | (int{__binary32::__max_finite} - __size);
      __lane = __xfp::__to_bits(__result);
    }
    if (__misses >= 0)
    {
      return __array.__repack();
    }
  }
  return fp_pack<float, _Np>{[&](int __i) { return __operation(__x[__i]); }};
}

template <int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np> __multiply(const fp_pack<float, _Np>& __x, float __factor) noexcept
{
  return __blocks::__map_floats(
    __x,
    [=](float __lane) { return __blocks::__product(__lane, __factor); },
    [=](float __lane) { return __lane * __factor; });
}

template <int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np> __multiply_to_odd(const fp_pack<float, _Np>& __x,
                                                                  float __factor) noexcept
{
  return __blocks::__map_floats(
    __x,
    [=](float __lane) { return __blocks::__odd_product(__lane, __factor); },
    [=](float __lane) {
      constexpr auto __dropped = __binary64::__mantissa_mask >> __binary32::__mantissa_bits;
      const auto __wide        = __xfp::__to_bits(double{__lane} * __factor);
      return static_cast<float>(__xfp::__from_bits<double>((__wide | ((__wide & __dropped) + __dropped)) & ~__dropped));
    });
}

// _InRange says that no quotient overflows, and that one which underflows may be wrong in its last bits. The GPU then
// corrects the product with the reciprocal by its exact remainder (Brisebarre, Muller and Raina, 2004).
template <bool _InRange, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np> __divide(const fp_pack<float, _Np>& __x, float __divisor) noexcept
{
  if constexpr (_InRange && __target_is_gpu)
  {
    const __pinned __reciprocal = __blocks::__quotient(1, __divisor);
    return fp_pack<float, _Np>{[&](int __i) {
      // The remainder is negated, so that a zero keeps its sign.
      const __pinned __estimate = __x[__i] * __reciprocal;
      const __pinned __excess   = __math::__fused(__estimate, __divisor, -__pinned{__x[__i]});
      return __math::__fused(-__excess, __reciprocal, __estimate).__value;
    }};
  }
  else
  {
    // No normal quotient of two floats is as close to a tie as this product's error.
    const double __reciprocal = !__target_is_gpu ? __xfp::__opaque(1 / __blocks::__as_double(__divisor)) : 0;
    return __blocks::__map_floats(
      __x,
      [=](float __lane) { return __blocks::__quotient(__lane, __divisor); },
      [=](float __lane) { return static_cast<float>(__lane * __reciprocal); });
  }
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_SCALING_H
