// Functions of the C library that oracles rely on. MinGW's own are wrong: sin and cos for huge angles, and fmaf in its
// last bit.

#ifndef XFP_TEST_LIBM_H
#define XFP_TEST_LIBM_H

#include <cmath>

#if defined(__MINGW32__)
// Those of Windows' own library, which MinGW hides.
extern "C" double (*__imp_sin)(double), (*__imp_cos)(double);

namespace test::libm
{
inline const auto &sin = __imp_sin, &cos = __imp_cos;

// The product is exact in double. The sum is rounded to odd, so that rounding it to float acts as one rounding.
inline float fmaf(float x, float y, float z)
{
  const double product = double{x} * y;
  const double sum     = product + z;
  const double of_z    = sum - product;
  const double lost    = (product - (sum - of_z)) + (z - of_z);
  const bool is_even   = __builtin_bit_cast(unsigned long long, sum) % 2 == 0;
  return static_cast<float>(std::fabs(lost) > 0 && is_even ? std::nextafter(sum, lost * HUGE_VAL) : sum);
}
} // namespace test::libm
#else
namespace test::libm
{
using ::cos, ::fmaf, ::sin;
} // namespace test::libm
#endif

#endif // XFP_TEST_LIBM_H
