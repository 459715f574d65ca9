// The time of a kernel that only moves bytes, and the random tensors that all the kernels read.

#ifndef XFP_BENCH_FUSED_TRAFFIC_CUH
#define XFP_BENCH_FUSED_TRAFFIC_CUH

#include <cuda_bf16.h>

#include "bench.h"

// Each thread block reads 256 * Vectors vectors, and writes the first `written` of as many.
template <int Vectors>
__global__ void move(const uint4* source, uint4* target, unsigned written)
{
  uint4 mixed{};
#pragma unroll
  for (int k = 0; k < Vectors; ++k)
  {
    const uint4 x = source[(std::size_t{blockIdx.x} * Vectors + k) * 256 + threadIdx.x];
    mixed         = {mixed.x ^ x.x, mixed.y ^ x.y, mixed.z ^ x.z, mixed.w ^ x.w};
  }
  for (unsigned i = threadIdx.x; i < written; i += 256)
  {
    target[std::size_t{blockIdx.x} * written + i] = mixed;
  }
  if (mixed.x == 1 && mixed.y == 2 && mixed.z == 3 && mixed.w == 4) // so that no load is dead
  {
    *target = mixed;
  }
}

// Nearly normal, with a deviation of 2.
static __global__ void fill_with_values(__nv_bfloat16* values)
{
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  values[i]           = __float2bfloat16((static_cast<float>(__vsadu4(bench::random(i), 0)) - 510) / 74);
}

// Each is `least` plus the random bits under `mask`.
static __global__ void fill_with_bytes(unsigned char* bytes, unsigned least, unsigned mask)
{
  const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  bytes[i]            = least + (bench::random(i) & mask);
}

// Memory for any kernel's operand: 2^28 bf16, several times an L2 cache.
class tensor
{
public:
  static constexpr std::size_t bytes = std::size_t{1} << 29;

  tensor()
  {
    fill_with_values<<<bytes / 2 / 256, 256>>>(*this);
  }

  tensor(unsigned least, unsigned mask)
  {
    fill_with_bytes<<<bytes / 256, 256>>>(*this, least, mask);
  }

  template <class T>
  operator T*() const
  {
    return static_cast<T*>(memory_.get());
  }

private:
  std::shared_ptr<void> memory_ = bench::device_array<char>(bytes);
};

template <class Launch>
double microseconds(Launch launch)
{
  // A launch that is still running keeps the time that the host takes for the next one out of the measurement.
  return bench::median_microseconds(launch, launch);
}

// The fastest of three shapes.
inline double traffic_microseconds(double read, double written)
{
  static const auto source = bench::device_array<char>(2 * tensor::bytes);
  static const tensor target;
  fill_with_bytes<<<2 * tensor::bytes / 256, 256>>>(reinterpret_cast<unsigned char*>(source.get()), 0, 0xff);
  const auto time = [&](auto kernel, int vectors) {
    const auto thread_blocks = static_cast<unsigned>(read / (4096 * vectors));
    const auto each_writes   = static_cast<unsigned>(std::lround(written / 32 / thread_blocks)) * 2; // whole sectors
    return microseconds(
      [&] { kernel<<<thread_blocks, 256>>>(reinterpret_cast<const uint4*>(source.get()), target, each_writes); });
  };
  return std::min({time(move<1>, 1), time(move<2>, 2), time(move<4>, 4)});
}

#endif // XFP_BENCH_FUSED_TRAFFIC_CUH
