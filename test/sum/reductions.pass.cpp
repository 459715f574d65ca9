// CUB and Thrust reduce values and packs to the bytes of a serial sum.
// REQUIRES: nvcc

#include "support/addends.h"

#include <cub/device/device_reduce.cuh>
#include <thrust/execution_policy.h>
#include <thrust/reduce.h>

template <class Input, class Sum>
void check_cub(const Input* input, int count, const Sum& expected)
{
  const test::buffer<Sum> result(1);
  std::size_t bytes = 0;
  CHECK_CUDA(cub::DeviceReduce::Sum(nullptr, bytes, input, result.data(), count));
  const test::buffer<char> scratch(bytes);
  CHECK_CUDA(cub::DeviceReduce::Sum(scratch.data(), bytes, input, result.data(), count));
  test::finish_kernel();
  CHECK(test::same_bytes(result[0], expected));
}

template <class T>
void check()
{
  using Sum           = cuda::exact_sum<T>;
  using Pack          = cuda::fp_pack<T, 8>;
  constexpr int count = 8 * 12345;
  const test::buffer<T> values(count);
  Sum expected{};
  for (int i = 0; i < count; ++i)
  {
    values[i] = test::finite_addend<T>(i, i / 64, i % 1024 < 512 ? 8 : 256);
    expected += values[i];
  }
  CHECK(test::same_bytes(thrust::reduce(thrust::host, values.data(), values.data() + count, Sum{}), expected));
  if (test::has_device())
  {
    check_cub(reinterpret_cast<const Pack*>(values.data()), count / 8, expected);
    if constexpr (sizeof(T) == 2)
    {
      check_cub(values.data(), count, expected);
    }
    else
    {
      CHECK(test::same_bytes(thrust::reduce(thrust::device, values.data(), values.data() + count, Sum{}), expected));
    }
  }
}

int main()
{
  check<__half>();
  check<float>();
}
