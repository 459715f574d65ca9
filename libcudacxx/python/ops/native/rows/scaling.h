// Powers of two that bring a row's values near 1, where no sum of them or of their squares leaves float's range.

#ifndef XFP_OPS_ROWS_SCALING_H
#define XFP_OPS_ROWS_SCALING_H

#include <cuda/std/bit>

#include "values.h"

namespace xfp_ops::rows
{
// The exponent is from -126 to 127.
XFP_OPS_INLINE float power_of_two(int exponent)
{
  return cuda::std::bit_cast<float>((exponent + 127) << 23);
}

// That of a magnitude's leading bit, within the range in which its power of two and the inverse are normal.
XFP_OPS_INLINE int exponent_of(float magnitude)
{
  const int exponent = (cuda::std::bit_cast<int>(magnitude) >> 23) - 127;
  return exponent < -126 ? -126 : exponent > 126 ? 126 : exponent;
}
} // namespace xfp_ops::rows

#endif // XFP_OPS_ROWS_SCALING_H
