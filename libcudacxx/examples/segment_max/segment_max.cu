// The maximum of each segment of an array of halves: on the GPU if there is one, and on host threads otherwise.

#include <cuda/atomic>
#include <cuda/std/limits>
#include <cuda/xfp>

#include "example.h"

#include <cuda_fp16.h>

#include <algorithm>
#include <random>
#include <thread>
#include <vector>

struct segment_max
{
  const __half* values;
  const int* segment_of;
  cuda::atomic_span<__half, cuda::thread_scope_device> maxima;

  __host__ __device__ void operator()(int i) const
  {
    maxima[segment_of[i]].store_max(values[i], cuda::memory_order_relaxed);
  }
};

__global__ void on_gpu(segment_max update, int size)
{
  const auto i = static_cast<int>(blockIdx.x * blockDim.x + threadIdx.x);
  if (i < size)
  {
    update(i);
  }
}

void on_host_threads(segment_max update, int size)
{
  constexpr int threads = 4;
  std::vector<std::thread> pool;
  pool.reserve(threads);
  for (int first = 0; first < threads; ++first)
  {
    pool.emplace_back([=] {
      for (int i = first; i < size; i += threads)
      {
        update(i);
      }
    });
  }
  for (std::thread& thread : pool)
  {
    thread.join();
  }
}

int main()
{
  constexpr int size     = 1 << 20;
  constexpr int segments = 1001;
  const auto values      = example::shared_array<__half>(size);
  const auto segment_of  = example::shared_array<int>(size);
  const auto maxima      = example::shared_array<__half>(segments);
  std::fill_n(maxima.get(), segments, cuda::std::numeric_limits<__half>::lowest());

  // About half of the segments are all negative, which a comparison of bits would get wrong.
  std::mt19937 random(1);
  std::normal_distribution<float> noise;
  std::vector<float> expected(segments, -65504.0F);
  for (int i = 0; i < size; ++i)
  {
    const auto segment = static_cast<int>(random() % segments);
    segment_of[i]      = segment;
    values[i]          = __float2half(static_cast<float>(segment) - 500 + noise(random));
    expected[segment]  = std::max(expected[segment], __half2float(values[i]));
  }

  const segment_max update{values.get(), segment_of.get(), {maxima.get(), segments}};
  if (example::has_gpu())
  {
    on_gpu<<<(size + 255) / 256, 256>>>(update, size);
    example::wait_for_gpu();
  }
  else
  {
    on_host_threads(update, size);
  }

  for (int segment = 0; segment < segments; ++segment)
  {
    example::require(__half2float(maxima[segment]) == expected[segment], "a segment's maximum is wrong");
  }
  std::printf("The maxima of %d halves in %d segments are right, computed on %s.\n",
              size,
              segments,
              example::has_gpu() ? "the GPU" : "host threads (no GPU: the device half did not run)");
}
