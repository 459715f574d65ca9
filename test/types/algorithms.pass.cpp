// CUB's and Thrust's reduce, scan and sort on the portable types.
// REQUIRES: nvcc

// GCC sees an uninitialized value in CUB's scan dispatch.
#if !defined(__clang__)
#  pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>

#include <thrust/execution_policy.h>
#include <thrust/reduce.h>
#include <thrust/scan.h>
#include <thrust/sort.h>

#include <cuda/floating_point>

#include <algorithm>
#include <vector>

#include "portable.h"

constexpr int size = 100000;

// Eleven terms of 1 or -1 among zeros, so that every partial sum is exact, in any order and in e4m3.
template <class T>
void fill_summable(T* data)
{
  for (int i = 0; i < size; ++i)
  {
    data[i] = i % 9973 == 0 ? (i / 9973 % 2 == 0 ? 1 : -1) : 0;
  }
}

template <class T>
void check_sums(const T* input, const T* scanned, T total)
{
  double sum = 0;
  for (int i = 0; i < size; ++i)
  {
    sum += test::value(input[i]);
    CHECK_AT(i, test::value(scanned[i]) == sum);
  }
  CHECK(test::value(total) == sum);
}

// Returns the keys in their sorted, stable order.
template <class T>
std::vector<T> fill_keys(T* data)
{
  for (int i = 0; i < size; ++i)
  {
    const T key = test::from_bits<T>(test::random(i));
    data[i]     = test::is_nan(key) ? T(0) : key;
  }
  std::vector<T> sorted(data, data + size);
  std::stable_sort(sorted.begin(), sorted.end(), [](T a, T b) { return test::value(a) < test::value(b); });
  return sorted;
}

template <class T, class Policy>
void check_thrust(Policy policy)
{
  test::buffer<T> input(size);
  test::buffer<T> output(size);
  T* in = input.data();

  fill_summable(in);
  thrust::inclusive_scan(policy, in, in + size, output.data());
  check_sums(in, output.data(), thrust::reduce(policy, in, in + size));

  const std::vector<T> sorted = fill_keys(in);
  thrust::stable_sort(policy, in, in + size);
  CHECK(std::equal(sorted.begin(), sorted.end(), in, test::same<T>));
}

template <class T>
void check_cub()
{
  test::buffer<char> storage(1 << 22);
  test::buffer<T> input(size);
  test::buffer<T> output(size + 1);
  std::size_t bytes = storage.size();
  T* in             = input.data();
  T* out            = output.data();

  fill_summable(in);
  CHECK_CUDA(cub::DeviceScan::InclusiveSum(storage.data(), bytes, in, out, size));
  CHECK_CUDA(cub::DeviceReduce::Sum(storage.data(), bytes, in, out + size, size));
  test::finish_kernel();
  check_sums(in, out, out[size]);

  const std::vector<T> sorted = fill_keys(in);
  CHECK_CUDA(cub::DeviceRadixSort::SortKeys(storage.data(), bytes, in, out, size));
  CHECK_CUDA(cub::DeviceReduce::Max(storage.data(), bytes, in, out + size, size));
  test::finish_kernel();
  CHECK(std::equal(sorted.begin(), sorted.end(), out, test::same<T>) && test::same(out[size], sorted.back()));
}

// One type of each size, because these kernels are slow to compile. The four share all their code.
int main()
{
  test::types<cuda::bfloat16, cuda::float8_e4m3>::each([](auto type) {
    using T = typename decltype(type)::type;
    check_thrust<T>(thrust::host);
    if (test::has_device())
    {
      check_thrust<T>(thrust::device);
      check_cub<T>();
    }
  });
}
