// CUB and Thrust reduce values and packs to the bytes of a serial sum, and CUB scans into sums.
// REQUIRES: nvcc

// g++ 13 warns of an empty member in CUB's own scan.
#if !defined(__clang__)
#  pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#include "support/addends.h"

#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <thrust/device_vector.h>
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
      thrust::device_vector<T> vector(values.data(), values.data() + count);
      CHECK(test::same_bytes(thrust::reduce(vector.begin(), vector.end(), Sum{}), expected));
    }
  }
}

// Any two of the terms overflow in half, and all of them overflow the sum.
void check_large_terms()
{
  using Sum           = cuda::exact_sum<__half>;
  constexpr int count = 1 << 22;
  const test::buffer<__half> terms(count);
  std::fill_n(terms.data(), count, test::nearest<__half>(40000));
  const test::buffer<Sum> sums(count);
  const test::buffer<char> scratch(1 << 22);
  std::size_t bytes = scratch.size();

  const __half* const first = terms.data();
  CHECK_CUDA(cub::DeviceScan::InclusiveSum(scratch.data(), bytes, first, sums.data(), count));
  test::finish_kernel();
  CHECK(sums[149].value<double>() == 6e6 && test::is_nan(sums[count - 1].value<double>()));
  CHECK_CUDA(cub::DeviceScan::ExclusiveSum(scratch.data(), bytes, first, sums.data(), count));
  test::finish_kernel();
  CHECK(sums[0].value<double>() == 0 && sums[150].value<double>() == 6e6);
  CHECK_CUDA(cub::DeviceReduce::Sum(scratch.data(), bytes, first, sums.data(), count));
  test::finish_kernel();
  CHECK(test::is_nan(sums[0].value<double>()));
}

int main()
{
  if (test::has_device())
  {
    check_large_terms();
  }
  check<__half>();
  check<float>();
}
