// The portable types in shared and constant memory, as kernel arguments, and in __ldg, the shuffles, min and max.
// REQUIRES: cuda

#include <cuda/floating_point>

#include <algorithm>
#include <type_traits>

#include "portable.h"

using namespace cuda::literals;

__constant__ cuda::float16 half_constants[2] = {1.5_f16, -2};
__constant__ cuda::float8_e4m3 fp8_constant  = 448_e4m3;

template <class T>
__device__ T pattern(unsigned lane)
{
  return test::from_bits<T>(test::random(lane));
}

template <class T>
__global__ void kernel(const T* input, T argument, typename test::toolkit<T>::type* output)
{
  constexpr unsigned all = 0xffffffff;
  const unsigned lane    = threadIdx.x;
  const auto x           = __ldg(input + lane);
  static_assert(std::is_same_v<decltype(x), const T> && std::is_same_v<decltype(__shfl_sync(all, x, 0)), T>);

  CHECK(x.bits() == pattern<T>(lane).bits());
  CHECK(__shfl_sync(all, x, 5).bits() == pattern<T>(5).bits());
  CHECK(__shfl_sync(all, x, 1, 8).bits() == pattern<T>(lane / 8 * 8 + 1).bits());
  CHECK(__shfl_up_sync(all, x, 2).bits() == pattern<T>(lane < 2 ? lane : lane - 2).bits());
  CHECK(__shfl_down_sync(all, x, 3).bits() == pattern<T>(lane < 29 ? lane + 3 : lane).bits());
  CHECK(__shfl_xor_sync(all, x, 9).bits() == pattern<T>(lane ^ 9).bits());

  __shared__ volatile T shared[32];
  shared[lane] = x;
  __syncthreads();
  const T mirrored = shared[31 - lane];
  CHECK(mirrored.bits() == pattern<T>(31 - lane).bits());

  // A reduction through shared memory. Each partial sum is exact in every format.
  __syncthreads();
  shared[lane] = lane % 8 == 0;
  for (unsigned distance = 16; distance > 0; distance /= 2)
  {
    __syncthreads();
    if (lane < distance)
    {
      shared[lane] += shared[lane + distance];
    }
  }
  __syncthreads();
  CHECK(float(shared[0]) == 4);

  static_assert(std::is_same_v<decltype(max(x, x)), T> && std::is_same_v<decltype(min(0, x)), T>);
  static_assert(std::is_same_v<decltype(max(x, 1.0F)), float>);
  const T nan = test::nearest<T>(NAN);
  CHECK(max(argument, T(2)) == 3 && min(argument, 2) == 2 && max(nan, argument) == 3 && min(nan, argument) == 3);

  CHECK(half_constants[0] * half_constants[1] == -3 && fp8_constant == 448.0F);
  output[lane] = argument * 2;
}

// std::max keeps the calls that it had.
template <class T>
const T& larger(const T& x, const T& y)
{
  using std::max;
  static_assert(std::is_same_v<decltype(max(x, y)), const T&>);
  return max(x, y);
}

int main()
{
  test::portable_types::each([](auto type) {
    using T = typename decltype(type)::type;
    CHECK(larger<T>(1, 2) == 2);
    if (test::has_device())
    {
      test::buffer<T> input(32);
      test::buffer<typename test::toolkit<T>::type> output(32);
      for (int i = 0; i < 32; ++i)
      {
        input[i] = test::from_bits<T>(test::random(i));
      }
      kernel<T><<<1, 32>>>(input.data(), 3, output.data());
      test::finish_kernel();
      CHECK(test::value(output[31]) == 6);
    }
  });
}
