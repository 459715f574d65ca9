// Multiplies or divides a pack of floats by one number. Each lane has the bits of the operation in arithmetic.h.

#ifndef _XFP_BLOCK_SCALING_H
#define _XFP_BLOCK_SCALING_H

#include <cuda/__xfp/block/divisor.h>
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
      // The low bits of the exact product, plus all ones, carry into float's last place unless they are zero.
      constexpr auto __dropped = __binary64::__mantissa_mask >> __binary32::__mantissa_bits;
      const auto __wide        = __xfp::__to_bits(double{__lane} * __factor);
      return static_cast<float>(__xfp::__from_bits<double>((__wide | ((__wide & __dropped) + __dropped)) & ~__dropped));
    });
}

template <int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np> __divide(const fp_pack<float, _Np>& __x, float __y) noexcept
{
  // No normal quotient of two floats is as close to a tie as this product's error.
  const double __reciprocal = !__target_is_gpu ? __xfp::__opaque(1 / __blocks::__as_double(__y)) : 0;
  return __blocks::__map_floats(
    __x,
    [=](float __lane) { return __blocks::__quotient(__lane, __y); },
    [=](float __lane) { return static_cast<float>(__lane * __reciprocal); });
}

// The dividends that go with __by.__value.
template <int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np> __boost(const fp_pack<float, _Np>& __x, const __divisor& __by) noexcept
{
  return __by.__is_boosted() ? __blocks::__multiply(__x, __by.__boost) : __x;
}

// The GPU's quick division. No quotient may reach 2^32, and one below 2^-32 may be wrong in its last bits.
template <int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np> __divide_in_range(const fp_pack<float, _Np>& __x,
                                                                  const __divisor& __by) noexcept
{
  const auto __boosted = __blocks::__boost(__x, __by);
  return fp_pack<float, _Np>{
    [&](int __i) { return __blocks::__quotient_in_range(__boosted[__i], __by.__value, __by.__reciprocal); }};
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_SCALING_H
