// -ffast-math flushes subnormals and assumes finite values. The reductions keep their bits.
// QUICK:
// FLAGS: -ffast-math

#include <cuda/fp_block>
#include <cuda/fp_reduce>
#include <cuda/std/bit>

#include "test.h"

constexpr unsigned one = 0x3f800000, infinity = 0x7f800000, nan_bits = 0x7fffffff, minus = 0x80000000;

float number(unsigned bits)
{
  return cuda::std::bit_cast<float>(test::opaque(bits));
}

cuda::std::array<float, 2> terms(unsigned x, unsigned y)
{
  return {number(x), number(y)};
}

bool has_bits(float x, unsigned bits)
{
  return test::opaque(cuda::std::bit_cast<unsigned>(x)) == bits;
}

int main()
{
  CHECK(has_bits(cuda::reduce_add(terms(3, minus | 1)), 2));
  CHECK(has_bits(cuda::reduce_add(terms(infinity, one)), infinity));
  CHECK(has_bits(cuda::reduce_add(terms(infinity, minus | infinity)), nan_bits));
  CHECK(has_bits(cuda::dot(terms(3, 1), terms(one, one)), 4));
  CHECK(has_bits(cuda::dot(terms(infinity, one), terms(0, one)), nan_bits));
  CHECK(has_bits(cuda::reduce_min(terms(one, minus | (infinity + 1))), nan_bits));
  CHECK(has_bits(cuda::reduce_max(terms(minus | 1, minus | 2)), minus | 1));
  CHECK(has_bits(cuda::reduce_absmax(terms(minus | infinity, one)), infinity));

  // The sums are 2^135, which overflows, and 2^-141.
  using block = cuda::fp8_e4m3_128;
  const decltype(block::elements) twos(2);
  CHECK(has_bits(cuda::dot(block{twos, 0x1p-10F}, cuda::fp_pack<float, 128>(0x1p127F)), (127 + 125) << 23));
  CHECK(has_bits(cuda::dot(block{twos, 0x1p100F}, cuda::fp_pack<float, 128>(number(1))), (127 - 41) << 23));
}
