// Division by a number of any magnitude, through its reciprocal.

#ifndef _XFP_BLOCK_DIVISOR_H
#define _XFP_BLOCK_DIVISOR_H

#include <cuda/__xfp/block/arithmetic.h>

namespace cuda::__xfp::__blocks
{
// __x / __y, given 1 / __y rounded to nearest. The GPU corrects q = x * (1 / y) to q - (q * y - x) * (1 / y), which is
// the rounded quotient unless q overflows or the remainder underflows (Brisebarre, Muller and Raina, 2004).
[[nodiscard]] _XFP_PACK_API float
__quotient_in_range(float __x, float __y, [[maybe_unused]] float __reciprocal) noexcept
{
  if constexpr (__target_is_gpu)
  {
    // The remainder is negated, so that a zero keeps its sign.
    const __pinned __estimate = __pinned{__x} * __reciprocal;
    const __pinned __excess   = __math::__fused(__estimate, __y, -__pinned{__x});
    return __math::__fused(-__excess, __reciprocal, __estimate).__value;
  }
  else
  {
    return __blocks::__quotient(__x, __y);
  }
}

// For the four digits of an e4m3, one Newton step gives the rounded reciprocal, without the branch of a division.
[[nodiscard]] _XFP_PACK_API __pinned __reciprocal_of_scale(float __scale) noexcept
{
  if constexpr (__target_is_gpu)
  {
    const float __estimate = __isa::__reciprocal_estimate(__scale);
    return __math::__fused(__estimate, __math::__fused(-__pinned{__scale}, __estimate, 1), __estimate);
  }
  else
  {
    return __blocks::__quotient(1, __scale);
  }
}

// A positive, finite y as x / y = (x * boost) / (y * boost). The boost is a power of two, 1 for any ordinary y, which
// brings y between 2^-64 and 2^64. There neither a reciprocal nor a remainder that matters leaves float's range.
struct __divisor
{
  float __boost;
  float __value;
  float __reciprocal;

  _XFP_PACK_API explicit __divisor(float __y) noexcept
      : __boost(__blocks::__is_less(__y, 0x1p-64F)  ? 0x1p96F
                : __blocks::__is_less(0x1p64F, __y) ? 0x1p-96F
                                                    : 1.0F)
      , __value(__blocks::__product(__y, __boost))
      , __reciprocal(__blocks::__quotient(1, __value))
  {}

  [[nodiscard]] _XFP_PACK_API bool __is_boosted() const noexcept
  {
    return __xfp::__to_bits(__boost) != __binary32::__one;
  }
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_DIVISOR_H
