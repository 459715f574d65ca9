// A sum together with its rounding error, and from those the sum rounded to odd.
//
// Rounding to odd truncates, and sets the last bit if anything was lost. A later rounding to at least two digits fewer
// then gives what one rounding of the exact value would.

#ifndef _XFP_MATH_TWO_SUM_H
#define _XFP_MATH_TWO_SUM_H

#include <cuda/__xfp/format/classify.h>
#include <cuda/__xfp/math/opaque.h>

namespace cuda::__xfp::__math
{
// A number rounded to odd, from its nearest _Real and the sign of the number minus that. An error that is not finite
// counts as none.
template <class _Real>
[[nodiscard]] _XFP_API constexpr _Real __to_odd(_Real __nearest, _Real __error) noexcept
{
  const bool __inexact      = __xfp::__is_finite(__error) && !__xfp::__is_zero(__error);
  const bool __rounded_away = __xfp::__sign_bit(__nearest) != __xfp::__sign_bit(__error);
  const auto __truncated    = __xfp::__to_bits(__nearest) - (__rounded_away ? 1 : 0);
  return __inexact ? __xfp::__from_bits<_Real>(__truncated | 1) : __nearest;
}

template <class _Real>
struct __two_sum
{
  _Real __nearest;
  _Real __error; // NaN if the sum is not finite

  // Knuth's algorithm. In algebra the error is zero, so every step is hidden from the optimizer.
  _XFP_API constexpr __two_sum(_Real __a, _Real __b) noexcept
      : __nearest(__sum(__a, __b))
      , __error(0)
  {
    const _Real __from_b = __sum(__nearest, -__a);
    const _Real __from_a = __sum(__nearest, -__from_b);
    __error              = __sum(__sum(__a, -__from_a), __sum(__b, -__from_b));
  }

  [[nodiscard]] _XFP_API static constexpr _Real __sum(_Real __a, _Real __b) noexcept
  {
    return __xfp::__opaque(__a + __b);
  }

  [[nodiscard]] _XFP_API constexpr _Real __to_odd() const noexcept
  {
    return __math::__to_odd(__nearest, __error);
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_TWO_SUM_H
