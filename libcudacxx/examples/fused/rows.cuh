// RMSNorm, LayerNorm and softmax of rows of any width, for half, bf16 or float. A thread block takes a row.
//
// Each has two kernels, which give the same bits. The first keeps the row in registers, Packs packs to a thread, and
// needs rows and weights that are aligned like a pack. The second takes any row, and reads it from memory in each pass.

#ifndef XFP_EXAMPLE_FUSED_ROWS_CUH
#define XFP_EXAMPLE_FUSED_ROWS_CUH

#include <cuda/fp_block>
#include <cuda/fp_reduce>

#include <cooperative_groups.h>

namespace fused
{
namespace cg = cooperative_groups;
using cuda::fp_cast;
using cuda::std::array;
using cuda::std::span;

template <class T>
using pack = cuda::fp_pack<T, 8>;

template <class T>
__device__ span<T> own_row(T* matrix, int width)
{
  return {matrix + std::size_t{blockIdx.x} * width, static_cast<std::size_t>(width)};
}

// More than four packs need more than the 64 registers that a thread of 1024 can have.
__host__ __device__ constexpr int most_threads(int packs)
{
  return packs > 4 ? 512 : 1024;
}

// The first column of this thread's k-th pack.
__device__ inline int column(int k)
{
  return static_cast<int>(k * blockDim.x + threadIdx.x) * 8;
}

template <int Packs, class T>
__device__ array<pack<T>, Packs> own_packs(const T* row, int width, float padding = 0)
{
  array<pack<T>, Packs> packs;
  for (int k = 0; k < Packs; ++k)
  {
    packs[k] = column(k) < width ? pack<T>::load(row + column(k)) : pack<T>(padding);
  }
  return packs;
}

// Stores values(column, count) for this thread's share of a row. The first pack ends where the row becomes aligned.
template <class T, class Function>
__device__ void write_row(span<T> row, Function values)
{
  const int width = static_cast<int>(row.size());
  const int shift = static_cast<int>(reinterpret_cast<std::uintptr_t>(row.data()) / sizeof(T) % 8);
  for (int k = 0; column(k) - shift < width; ++k)
  {
    const int first = max(column(k) - shift, 0);
    const int count = min(column(k) - shift + 8, width) - first;
    fp_cast<T>(values(first, count)).store(row.data() + first, count);
  }
}

template <class T>
struct norm_weights
{
  const T* gains;
  const T* biases; // for LayerNorm
  float epsilon;
};

// x * scale - offset
struct affine
{
  float scale  = 1;
  float offset = 0;

  template <class Pack>
  __host__ __device__ auto operator()(const Pack& x) const
  {
    return fma(fp_cast<float>(x), scale, -offset);
  }
};

// No sum of values or of their squares overflows after this factor.
inline constexpr float tiny = 0x1p-80F;

template <class T, class... Group>
__host__ __device__ __noinline__ float mean_of_huge(span<T> row, Group... group)
{
  return cuda::reduce_add(group..., cuda::transform_terms(row, affine{tiny})) / static_cast<int>(row.size()) / tiny;
}

// Gives half of a value's distance from the mean, since the whole may overflow. So may the row's sum.
template <class T, class... Group>
__host__ __device__ affine half_deviation(float sum, span<T> row, Group... group)
{
  return {0.5F, 0.5F * (cuda::std::isinf(sum) ? mean_of_huge(row, group...) : sum / static_cast<int>(row.size()))};
}

template <class T, class... Group>
__host__ __device__ __noinline__ float inverse_rms_of_huge(span<T> row, affine map, Group... group)
{
  const auto scaled = cuda::transform_terms(row, affine{map.scale * tiny, map.offset * tiny});
  return tiny * cuda::rsqrt(cuda::dot(group..., scaled, scaled) / static_cast<int>(row.size()));
}

// One over the root mean square of map(row), given the sum of its squares, which may have overflowed.
template <class T, class... Group>
__host__ __device__ float inverse_rms(float squares, span<T> row, affine map, float epsilon, Group... group)
{
  const float mean_square = squares / static_cast<int>(row.size());
  return cuda::std::isinf(squares) ? inverse_rms_of_huge(row, map, group...)
                                   : cuda::rsqrt(fmaf(epsilon, map.scale * map.scale, mean_square));
}

template <int Packs, class T>
__global__ void __launch_bounds__(most_threads(Packs))
  rms_norm(const T* input, T* output, int width, norm_weights<T> weights)
{
  const auto block   = cg::this_thread_block();
  const auto row     = own_row(input, width);
  const auto x       = own_packs<Packs>(row.data(), width);
  const float factor = inverse_rms(cuda::dot(block, x, x), row, {}, weights.epsilon, block);
#pragma unroll
  for (int k = 0; k < Packs && column(k) < width; ++k)
  {
    fp_cast<T>(x[k] * factor * pack<T>::load(weights.gains + column(k))).store(&own_row(output, width)[column(k)]);
  }
}

template <class T>
__global__ void __launch_bounds__(1024) any_rms_norm(const T* input, T* output, int width, norm_weights<T> weights)
{
  const auto block   = cg::this_thread_block();
  const auto row     = own_row(input, width);
  const float factor = inverse_rms(cuda::dot(block, row, row), row, {}, weights.epsilon, block);
  write_row(own_row(output, width), [&](int i, int count) {
    return pack<T>::load(row.data() + i, count) * factor * pack<T>::load(weights.gains + i, count);
  });
}

template <int Packs, class T>
__global__ void __launch_bounds__(most_threads(Packs))
  layer_norm(const T* input, T* output, int width, norm_weights<T> weights)
{
  const auto block  = cg::this_thread_block();
  const auto row    = own_row(input, width);
  const auto x      = own_packs<Packs>(row.data(), width);
  const auto center = half_deviation(cuda::reduce_add(block, x), row, block);

  array<pack<float>, Packs> centered;
  for (int k = 0; k < Packs; ++k)
  {
    centered[k] = affine{center.scale, column(k) < width ? center.offset : 0}(x[k]); // the padding stays zero
  }
  const float factor = inverse_rms(cuda::dot(block, centered, centered), row, center, weights.epsilon, block);
#pragma unroll
  for (int k = 0; k < Packs && column(k) < width; ++k)
  {
    const auto gains = pack<T>::load(weights.gains + column(k)), biases = pack<T>::load(weights.biases + column(k));
    fp_cast<T>(fma(centered[k] * factor, gains, biases)).store(&own_row(output, width)[column(k)]);
  }
}

template <class T>
__global__ void __launch_bounds__(1024) any_layer_norm(const T* input, T* output, int width, norm_weights<T> weights)
{
  const auto block    = cg::this_thread_block();
  const auto row      = own_row(input, width);
  const auto center   = half_deviation(cuda::reduce_add(block, row), row, block);
  const auto centered = cuda::transform_terms(row, center);
  const float factor  = inverse_rms(cuda::dot(block, centered, centered), row, center, weights.epsilon, block);
  write_row(own_row(output, width), [&](int i, int count) {
    const auto gains = pack<T>::load(weights.gains + i, count), biases = pack<T>::load(weights.biases + i, count);
    return fma(center(pack<T>::load(row.data() + i, count)) * factor, gains, biases);
  });
}

template <int Packs, class T>
__global__ void __launch_bounds__(most_threads(Packs)) softmax(const T* input, T* output, int width)
{
  const auto block = cg::this_thread_block();
  const auto x     = own_packs<Packs>(own_row(input, width).data(), width, -INFINITY);
  const auto peak  = fp_cast<float>(cuda::reduce_max(block, x));

  array<pack<float>, Packs> powers;
#pragma unroll
  for (int k = 0; k < Packs; ++k)
  {
    powers[k] = exp(x[k] - peak);
  }
  const float factor = 1 / cuda::reduce_add(block, powers);
#pragma unroll
  for (int k = 0; k < Packs && column(k) < width; ++k)
  {
    fp_cast<T>(powers[k] * factor).store(&own_row(output, width)[column(k)]);
  }
}

template <class T>
__global__ void __launch_bounds__(1024) any_softmax(const T* input, T* output, int width)
{
  const auto block   = cg::this_thread_block();
  const auto row     = own_row(input, width);
  const auto peak    = fp_cast<float>(cuda::reduce_max(block, row));
  const auto power   = [=](auto x) { return exp(x - peak); };
  const float factor = 1 / cuda::reduce_add(block, cuda::transform_terms(row, power));
  write_row(own_row(output, width),
            [&](int i, int count) { return power(pack<T>::load(row.data() + i, count)) * factor; });
}

// Adds the input to the residual in place. Its RMSNorm goes out as fp8, with a scale for each row.
template <int Packs, class T>
__global__ void __launch_bounds__(most_threads(Packs))
  add_rms_norm(const T* input, T* residual, __nv_fp8_e4m3* output, float* scales, int width, norm_weights<T> weights)
{
  const auto block  = cg::this_thread_block();
  const auto row    = own_row(residual, width);
  const auto addend = own_packs<Packs>(own_row(input, width).data(), width);
  const auto gains  = own_packs<Packs>(weights.gains, width);
  auto x            = own_packs<Packs>(row.data(), width);
#pragma unroll
  for (int k = 0; k < Packs && column(k) < width; ++k)
  {
    (x[k] += addend[k]).store(&row[column(k)]);
  }
  const float factor = inverse_rms(cuda::dot(block, x, x), row, {}, weights.epsilon, block);

  array<pack<float>, Packs> y;
  for (int k = 0; k < Packs; ++k)
  {
    y[k] = x[k] * factor * gains[k];
  }
  const float scale = scales[blockIdx.x] = cuda::block_scale<cuda::fp8_e4m3_128>(cuda::reduce_absmax(block, y));
#pragma unroll
  for (int k = 0; k < Packs && column(k) < width; ++k)
  {
    cuda::quantize_elements<cuda::fp8_e4m3_128>(y[k], scale).store(&own_row(output, width)[column(k)]);
  }
}

// The threads that hold a row, in whole warps. The fastest shape has three or four packs, whichever pads less.
constexpr int threads_for(int width, int packs)
{
  return (width + 256 * packs - 1) / (256 * packs) * 32;
}
} // namespace fused

#endif // XFP_EXAMPLE_FUSED_ROWS_CUH
