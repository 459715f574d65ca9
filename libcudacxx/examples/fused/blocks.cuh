// Kernels over whole tensors: activations that quantize, a product with quantized weights, and an optimizer's step.

#ifndef XFP_EXAMPLE_FUSED_BLOCKS_CUH
#define XFP_EXAMPLE_FUSED_BLOCKS_CUH

#include <cuda/fp_block>
#include <cuda/fp_reduce>

#include <cooperative_groups.h>

namespace fused
{
namespace cg = cooperative_groups;
using bf16   = cuda::bfloat16;

// A tensor of blocks, with its elements and its scales in separate arrays. An index counts parts of Lanes values.
template <class Block>
struct quantized
{
  template <int Lanes>
  using part = cuda::fp_block<typename Block::element_type, Lanes, typename Block::scale_type>;

  void* elements;
  typename Block::scale_type* scales;

  template <int Lanes = Block::size()>
  __host__ __device__ part<Lanes> load(std::size_t index) const
  {
    return {static_cast<decltype(part<Lanes>::elements)*>(elements)[index], scales[index / (Block::size() / Lanes)]};
  }

  template <int Lanes>
  __host__ __device__ void store(std::size_t index, part<Lanes> values) const
  {
    static_cast<decltype(values.elements)*>(elements)[index] = values.elements;
    scales[index / (Block::size() / Lanes)]                  = values.scale;
  }
};

// The first of this thread's values.
__device__ inline std::size_t first_value(int lanes)
{
  return (std::size_t{blockIdx.x} * blockDim.x + threadIdx.x) * lanes;
}

template <int Lanes>
__global__ void gelu(const bf16* input, bf16* output, std::ptrdiff_t size)
{
  const std::ptrdiff_t i = first_value(Lanes);
  cuda::gelu(cuda::fp_pack<bf16, Lanes>::load(input + i, size - i)).store(output + i, size - i);
}

// It rounds to bf16 where separate kernels would. The threads of a tile share a block. NVFP4 takes its tensor scale as
// the last argument.
template <int Lanes, class Block, class... TensorScale>
__global__ void
silu_times(const bf16* gate, const bf16* up, quantized<Block> output, std::size_t size, TensorScale... t)
{
  using values    = cuda::fp_pack<bf16, Lanes>;
  const auto tile = cg::tiled_partition<Block::size() / Lanes>(cg::this_thread_block());
  if (const std::size_t i = first_value(Lanes); i < size)
  {
    const auto y = cuda::silu(values::load(gate + i)) * values::load(up + i);
    output.store(i / Lanes, cuda::quantize<Block>(tile, y, t...));
  }
}

// A thread block takes Rows rows, and each of its threads Steps blocks of each. Rows divides the matrix's height.
template <int Rows, int Steps, class Block, class... TensorScale>
__global__ void
matrix_times_vector(quantized<Block> matrix, const bf16* vector, bf16* output, int width, TensorScale... t)
{
  const std::size_t top  = std::size_t{blockIdx.x} * Rows;
  const unsigned columns = width / Block::size();
  const auto column      = [&](int k) { return min(k * blockDim.x + threadIdx.x, columns - 1); };

  Block weights[Rows][Steps]; // all loads are in flight at once
#pragma unroll
  for (int i = 0; i < Rows * Steps; ++i)
  {
    weights[i % Rows][i / Rows] = matrix.load((top + i % Rows) * columns + column(i / Rows));
  }
  cuda::std::array<float, Steps> steps[Rows]{};
#pragma unroll
  for (int k = 0; k < Steps && k * blockDim.x + threadIdx.x < columns; ++k)
  {
    const auto x = cuda::fp_pack<bf16, Block::size()>::load(vector + column(k) * Block::size());
#pragma unroll
    for (int row = 0; row < Rows; ++row)
    {
      steps[row][k] = cuda::dot(weights[row][k], x, t...);
    }
  }
#pragma unroll
  for (int row = 0; row < Rows; ++row)
  {
    output[top + row] = bf16(cuda::reduce_add(cg::this_thread_block(), steps[row]));
  }
}

// The second moment is stored as its root, which halves the range that fp8 must cover.
struct adamw_state
{
  bf16* weights;
  quantized<cuda::fp8_e4m3_128> mean, root;
};

struct adamw_step
{
  float beta1, beta2;
  float rate, epsilon; // with the bias corrections folded in
  float kept; // 1 - learning rate * weight decay
  unsigned long long seed;

  // The arguments become their new values.
  template <class Floats>
  __host__ __device__ void apply(Floats gradient, Floats& weights, Floats& mean, Floats& root) const
  {
    mean    = fma(mean, beta1, gradient * (1 - beta1));
    root    = sqrt(fma(root * beta2, root, gradient * (1 - beta2) * gradient));
    weights = fma(mean / (root + epsilon), -rate, weights * kept);
  }
};

template <int Lanes>
__global__ void adamw(const bf16* gradients, adamw_state state, adamw_step step, std::size_t size)
{
  using values    = cuda::fp_pack<bf16, Lanes>;
  const auto tile = cg::tiled_partition<128 / Lanes>(cg::this_thread_block());
  if (const std::size_t i = first_value(Lanes); i < size)
  {
    const auto old_weights = values::load(state.weights + i), gradient = values::load(gradients + i);
    const auto old_mean = state.mean.load<Lanes>(i / Lanes), old_root = state.root.load<Lanes>(i / Lanes);

    auto weights = cuda::fp_cast<float>(old_weights);
    auto mean = cuda::dequantize<float>(old_mean), root = cuda::dequantize<float>(old_root);
    step.apply(cuda::fp_cast<float>(gradient), weights, mean, root);
    cuda::fp_cast<bf16>(weights, cuda::fp_round::seeded{step.seed, i}).store(state.weights + i);
    state.mean.store(i / Lanes, cuda::quantize<cuda::fp8_e4m3_128>(tile, mean));
    state.root.store(i / Lanes, cuda::quantize<cuda::fp8_e4m3_128>(tile, root));
  }
}
} // namespace fused

#endif // XFP_EXAMPLE_FUSED_BLOCKS_CUH
