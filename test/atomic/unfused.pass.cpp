// fetch_add(x * y) rounds the product and then the sum, also where the compiler likes to fuse the two.
// CXX-FLAGS: -O2 %{fma} -ffp-contract=fast
// NVCC-FLAGS: -Xcompiler=-O2,-march=native,-ffp-contract=fast

#include <cuda/atomic>

#include "test.h"

struct body
{
  TEST_FUNC void operator()() const
  {
    // The exact square is 1 + 2^-12 + 2^-26, and float drops the last term.
    const float x = test::opaque(0x1.0008p0F);
    cuda::atomic<float> sum{test::opaque(-1.0F)};
    CHECK((sum += x * x) == 0x1p-12F);
    CHECK(sum.load() == 0x1p-12F);
  }
};

int main()
{
  test::run(body{});
}
