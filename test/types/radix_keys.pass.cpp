// An adopted type, fp6 and fp4 as keys of CUB's and Thrust's radix sorts: in both directions, and stable, so that the
// two zeros keep their order.
// REQUIRES: nvcc, fp6

#pragma GCC diagnostic ignored "-Wdeprecated-declarations" // of the traits in CCCL 2.8

#include <cub/block/block_radix_sort.cuh>
#include <cub/device/device_radix_sort.cuh>

#include <thrust/execution_policy.h>
#include <thrust/sort.h>

#include <cuda/floating_point>

#include <algorithm>
#include <vector>

#include "reference.h"

struct adopted
{
  unsigned short bits;
};

template <>
struct cuda::fp_adopt<adopted>
{
  using as = __half;
};

template <>
struct test::spec<adopted> : test::spec<__half>
{};

TEST_FUNC bool operator<(adopted a, adopted b)
{
  return cuda::std::isless(a, b);
}

// What CUB sorts by, on the host.
template <class T>
void check_digits()
{
  using traits     = cub::Traits<T>;
  using bits       = typename traits::UnsignedBits;
  const auto count = test::spec<T>::get().count();
  const auto rank  = [](T x) {
    return cub::BaseDigitExtractor<T>::ProcessFloatMinusZero(traits::TwiddleIn(static_cast<bits>(test::bits(x))));
  };
  for (unsigned long long i = 0; i < 1 << 16; ++i)
  {
    const T x = test::from_bits<T>(i % count);
    const T y = test::from_bits<T>(i % 3 == 0 ? (i % count) ^ (count / 2) : test::random(i) % count);
    CHECK_AT(i, traits::TwiddleOut(traits::TwiddleIn(static_cast<bits>(i % count))) == i % count);
    CHECK_AT(i, test::is_nan(x) || test::is_nan(y) || (rank(x) < rank(y)) == (test::value(x) < test::value(y)));
  }
  CHECK(traits::TwiddleIn(traits::MAX_KEY) == static_cast<bits>(-1) && traits::TwiddleIn(traits::LOWEST_KEY) == 0);
}

constexpr int threads = 64;

template <class T>
__global__ void sort_in_thread_block(T (*keys)[4])
{
  cub::BlockRadixSort<T, threads, 4>().Sort(keys[threadIdx.x]);
}

template <class T, class Sort>
void check_sort(int size, bool descending, Sort sort)
{
  const test::buffer<T> keys(size);
  for (int i = 0; i < size; ++i)
  {
    const auto pattern = test::random(i) % test::spec<T>::get().count();
    const bool is_zero = i % 8 == 0 || test::is_nan(test::from_bits<T>(pattern));
    keys[i]            = test::from_bits<T>(is_zero ? pattern & test::spec<T>::get().sign_bit() : pattern);
  }
  std::vector<T> sorted(keys.data(), keys.data() + size);
  std::stable_sort(sorted.begin(), sorted.end(), [&](T a, T b) {
    return descending ? test::value(a) > test::value(b) : test::value(a) < test::value(b);
  });
  sort(keys.data(), size);
  test::finish_kernel();
  CHECK(std::equal(sorted.begin(), sorted.end(), keys.data(), test::same<T>));
}

template <class T>
void in_thread_block(T* keys, int)
{
  sort_in_thread_block<<<1, threads>>>(reinterpret_cast<T(*)[4]>(keys));
}

template <class T>
void by_thrust(T* keys, int size)
{
  thrust::stable_sort(thrust::device, keys, keys + size);
}

template <class T>
void descending_by_cub(T* keys, int size)
{
  const test::buffer<char> storage(1 << 22);
  const test::buffer<T> input(size);
  std::size_t bytes = storage.size();
  std::copy_n(keys, size, input.data());
  CHECK_CUDA(cub::DeviceRadixSort::SortKeysDescending(storage.data(), bytes, input.data(), keys, size));
  test::finish_kernel();
}

int main()
{
  test::types<adopted, __nv_fp6_e2m3, __nv_fp6_e3m2, __nv_fp4_e2m1>::each(
    [](auto type) { check_digits<typename decltype(type)::type>(); });
  if (test::has_device())
  {
    check_sort<adopted>(4 * threads, false, in_thread_block<adopted>);
    check_sort<__nv_fp6_e3m2>(4 * threads, false, in_thread_block<__nv_fp6_e3m2>);
    for (const int size : {1001, 100001})
    {
      check_sort<adopted>(size, false, by_thrust<adopted>);
      check_sort<__nv_fp4_e2m1>(size, false, by_thrust<__nv_fp4_e2m1>);
      check_sort<__nv_fp4_e2m1>(size, true, descending_by_cub<__nv_fp4_e2m1>);
    }
  }
}
