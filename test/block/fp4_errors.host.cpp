// least_error finds fp4's spacing from a parabola. Its errors are those of the nearest element, above all where the
// spacing changes.

#include <cuda/fp_block>

#include "reference.h"

#include <cmath>

void check(float scale, float from, float to, unsigned stride)
{
  namespace blocks = cuda::__xfp::__blocks;
  for (auto pattern = test::bits(from * scale); pattern < test::bits(to * scale); pattern += stride)
  {
    const auto size = test::from_bits<float>(pattern);
    double least    = size;
    for (const double element : {0.5, 1.0, 1.5, 2.0, 3.0, 4.0, 6.0})
    {
      least = std::min(least, std::fabs(element * scale - size));
    }
    const float got =
      blocks::__rounding_error<cuda::__xfp::__e2m1>(size, {scale, 1 / scale, size > 6.9F * scale}).__value;
    CHECK_AT(pattern, std::fabs(std::fabs(got) - least) <= size * 0x1p-22); // the reciprocal moves a tie that far
  }
}

int main()
{
  for (const float scale : {0x1p-9F, 1.125F, 1.875F, 448.0F})
  {
    check(scale, 0, 0x1p100F, 4099);
    check(scale, 2.1F, 2.16F, 1);
    check(scale, 3.66F, 3.72F, 1);
    check(scale, 5.6F, 5.7F, 1);
  }
}
