// A matrix of 2^28 values, and the time of a kernel that only moves its bytes.

#ifndef XFP_BENCH_BLOCKS_TRAFFIC_H
#define XFP_BENCH_BLOCKS_TRAFFIC_H

#include <cuda/fp_block>

#include "table.h"

using cuda::scale_rule;
using cuda::std::mdspan;
using shape = cuda::std::dextents<std::size_t, 2>;

constexpr std::size_t side = 1 << 14;
constexpr std::size_t size = side * side;
constexpr int threads      = 256;
constexpr cuda::fp_round::seeded seeded{12345, 0};

struct buffers
{
  std::shared_ptr<unsigned char> values   = bench::device_array<unsigned char>(4 * size);
  std::shared_ptr<unsigned char> elements = bench::device_array<unsigned char>(2 * size);
  std::shared_ptr<unsigned char> scales   = bench::device_array<unsigned char>(size / 4);
  std::shared_ptr<unsigned char> restored = bench::device_array<unsigned char>(2 * size);
};

template <class Launch>
double time_of(Launch launch)
{
  return bench::median_microseconds([] {}, launch, 11);
}

// Each thread block reads and writes so many 16-byte words, at most four a thread, all of them coalesced.
static __global__ void move(const uint4* source, unsigned reads, uint4* target, unsigned writes)
{
  uint4 sum{};
  for (unsigned k = 0; k < 4; ++k)
  {
    const unsigned i = k * threads + threadIdx.x;
    const uint4 word = i < reads ? source[std::size_t{blockIdx.x} * reads + i] : uint4{};
    sum              = {sum.x ^ word.x, sum.y ^ word.y, sum.z ^ word.z, sum.w ^ word.w};
  }
  for (unsigned i = threadIdx.x; i < writes; i += threads)
  {
    target[std::size_t{blockIdx.x} * writes + i] = sum;
  }
}

// The time to read and write so many bits for each value.
inline double traffic(const buffers& memory, double bits_in, double bits_out)
{
  const auto per_group = static_cast<unsigned>(4 * threads * 128 / std::max(bits_in, bits_out));
  return time_of([&] {
    move<<<size / per_group, threads>>>(reinterpret_cast<const uint4*>(memory.values.get()),
                                        static_cast<unsigned>(per_group * bits_in / 128),
                                        reinterpret_cast<uint4*>(memory.restored.get()),
                                        static_cast<unsigned>(per_group * bits_out / 128));
  });
}

// Bell-shaped, as weights are.
template <class T>
__global__ void fill(T* values)
{
  const std::size_t i = std::size_t{blockIdx.x} * threads + threadIdx.x;
  const unsigned sum  = bench::random(3 * i) / 4 + bench::random(3 * i + 1) / 4 + bench::random(3 * i + 2) / 4;
  values[i]           = cuda::fp_cast<T>(static_cast<float>(sum) * 0x1p-30F - 1.5F);
}

template <class T>
T* filled(const buffers& memory)
{
  T* values = reinterpret_cast<T*>(memory.values.get());
  fill<<<size / threads, threads>>>(values);
  return values;
}

// Calls it with nvfp4's tensor scale, or for another format without one.
template <class Block, class Call>
double time_with_tensor_scale(Call call)
{
  return time_of([&] {
    if constexpr (cuda::std::is_same_v<typename Block::scale_type, __nv_fp8_e4m3>)
    {
      call(1.5F / 2688);
    }
    else
    {
      call();
    }
  });
}

#endif // XFP_BENCH_BLOCKS_TRAFFIC_H
