// What the benchmarks of the sums share: their addends, launch shape and output.

#ifndef XFP_BENCH_SUMS_VALUES_H
#define XFP_BENCH_SUMS_VALUES_H

#include <cuda/exact_sum>

#include "table.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

inline constexpr unsigned threads_per_block = 256;

inline unsigned blocks_of(std::size_t threads)
{
  return static_cast<unsigned>((threads + threads_per_block - 1) / threads_per_block);
}

__device__ inline unsigned thread_index()
{
  return blockIdx.x * threads_per_block + threadIdx.x;
}

// Standard normal values, by Box and Muller's method, each times a random power of two from `binades` of them.
template <class T>
__global__ void fill_normal(T* values, unsigned binades)
{
  const unsigned long long seed = (1ULL << 40) + 3ULL * thread_index();
  const float radius            = sqrtf(-2 * logf((static_cast<float>(bench::random(seed)) + 1) * 0x1p-32F));
  const float normal            = radius * cospif(static_cast<float>(bench::random(seed + 1)) * 0x1p-31F);
  const auto exponent           = static_cast<int>(bench::random(seed + 2) % binades) - static_cast<int>(binades / 2);
  values[thread_index()]        = cuda::fp_cast<T>(ldexpf(normal, exponent));
}

// size is a multiple of the block's.
template <class T>
std::shared_ptr<T> normal_values(std::size_t size, unsigned binades = 1)
{
  auto values = bench::device_array<T>(size);
  fill_normal<<<blocks_of(size), threads_per_block>>>(values.get(), binades);
  return values;
}

template <class T>
T read_back(const T* pointer)
{
  T value;
  bench::check(cudaMemcpy(&value, pointer, sizeof(T), cudaMemcpyDeviceToHost));
  return value;
}

// The value of an accumulator of either kind.
template <class To, class Accumulator>
__host__ __device__ To value_of(const Accumulator& total)
{
  if constexpr (cuda::std::is_floating_point_v<Accumulator>)
  {
    return cuda::fp_cast<To>(total);
  }
  else
  {
    return total.template value<To>();
  }
}

// The start of a table's row: a label, and a cell for each value.
inline bench::table::cells row_of(const char* label, const std::vector<double>& values, const char* pattern = "%.0f")
{
  bench::table::cells row{label};
  for (const double value : values)
  {
    row.push_back(bench::format(pattern, value));
  }
  return row;
}

#endif // XFP_BENCH_SUMS_VALUES_H
