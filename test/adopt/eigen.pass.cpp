// Eigen's types, from its own headers.
// REQUIRES: eigen
// FLAGS: -isystem %{eigen}
// NVCC-FLAGS: --expt-relaxed-constexpr

#include <cuda/fp_adopt/eigen>

#include "support/adopted.h"

#include <Eigen/Core>

int main()
{
  test::check_adoption<Eigen::half, __half, cuda::float16>();
  test::check_adoption<Eigen::bfloat16, __nv_bfloat16, cuda::bfloat16>();
}
