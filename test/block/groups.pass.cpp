// The Hadamard transform against its matrix, and the forms for a group of threads against those for one thread.
// MODELS: 90
// REQUIRES: fp6

#include "support/oracle.h"

#if TEST_HAS_CUDA
#  include <cooperative_groups.h>
#elif defined(TEST_GPU_MODEL)
#  include "gpu_model/cooperative_groups.h"
#endif

using cuda::scale_rule;

constexpr unsigned long long sign_bits = 0x9d3c'51e7'02ba'f468;

template <class T, int N>
void check_definition()
{
  for (unsigned long long block = 0; block < 64; block += 2) // the ordinary kinds
  {
    const cuda::fp_pack<T, N> values{[&](int i) { return test::block_input<T>(block, i); }};
    const auto got = cuda::hadamard(values, cuda::hadamard_signs{sign_bits});
    for (int row = 0; row < N; ++row)
    {
      double sum  = 0;
      double size = 0;
      for (int i = 0; i < N; ++i)
      {
        const double term = test::value(values[i]) / std::sqrt(N);
        sum += (__builtin_popcount(row & i) + (sign_bits >> i % 64)) % 2 == 0 ? term : -term;
        size += std::fabs(term);
      }
      CHECK_AT(block * 256 + row, std::fabs(got[row] - sum) <= size * 0x1p-21);
    }
  }
}

#if TEST_HAS_CUDA || defined(TEST_GPU_MODEL)
constexpr int threads = 64;

template <class Block, scale_rule Rule, int Each, int TileSize>
struct shared_blocks
{
  using pack = cuda::fp_pack<__nv_bfloat16, Each>;

  struct slot
  {
    pack values;
    cuda::fp_block<typename Block::element_type, Each, typename Block::scale_type> part;
    cuda::fp_pack<float, Each> rotated;
  };

  slot* slots;

  // Every third tile stays away, so that the warp is divergent.
  template <class Tile>
  __device__ void operator()(const Tile& tile, unsigned thread) const
  {
    if (thread / TileSize % 3 != 1)
    {
      slot& s   = slots[thread];
      s.part    = cuda::quantize<Block, Rule>(tile, s.values, 0.01F, cuda::fp_round::seeded{7, thread * Each});
      s.rotated = cuda::hadamard(tile, s.values, cuda::hadamard_signs{sign_bits});
    }
  }
};

template <int TileSize, class Body>
__global__ void in_tiles(Body body)
{
  namespace cg = cooperative_groups;
  body(cg::tiled_partition<TileSize>(cg::this_thread_block()), threadIdx.x);
}

template <class Block, scale_rule Rule, int Each, int TileSize>
void check_group()
{
  using body = shared_blocks<Block, Rule, Each, TileSize>;
  const test::buffer<typename body::slot> slots(threads);
  const auto input = [](int i) { return test::block_input<__nv_bfloat16>(i / Block::size(), i % Block::size()); };
  for (int thread = 0; thread < threads; ++thread)
  {
    slots[thread].values = typename body::pack{[&](int i) { return input(thread * Each + i); }};
  }
#  if TEST_HAS_CUDA
  in_tiles<TileSize><<<1, threads>>>(body{slots.data()});
  test::finish_kernel();
#  else
  gpu_model::launch(dim3(1), dim3(threads), [&] { in_tiles<TileSize>(body{slots.data()}); });
#  endif
  for (int i = 0; i < threads * Each; ++i)
  {
    constexpr int length = Each * TileSize;
    const int first      = i / Block::size() * Block::size();
    const cuda::fp_pack<__nv_bfloat16, Block::size()> of_block{[&](int k) { return input(first + k); }};
    const cuda::fp_pack<__nv_bfloat16, length> of_tile{[&](int k) { return input(i / length * length + k); }};
    if (const auto& s = slots[i / Each]; i / length % 3 != 1)
    {
      const Block whole = cuda::quantize<Block, Rule>(of_block, 0.01F, cuda::fp_round::seeded{7, first});
      CHECK_AT(i, test::bits(s.part.scale) == test::bits(whole.scale));
      CHECK_AT(i, test::bits(s.part.elements[i % Each]) == test::bits(whole.elements[i - first]));
      const float rotated = cuda::hadamard(of_tile, cuda::hadamard_signs{sign_bits})[i % length];
      CHECK_AT(i, test::bits(s.rotated[i % Each]) == test::bits(rotated));
    }
  }
}

void check_groups()
{
  check_group<cuda::nvfp4, scale_rule::standard, 8, 2>();
  check_group<cuda::nvfp4, scale_rule::standard, 4, 32>();
  check_group<cuda::fp_block<__nv_fp4_e2m1, 64, __nv_fp8_e4m3>, scale_rule::least_error, 16, 4>();
}
#endif

int main()
{
  check_definition<__half, 1>();
  check_definition<__half, 16>();
  check_definition<__nv_bfloat16, 32>();
  check_definition<float, 128>();
  CHECK(cuda::hadamard(cuda::fp_pack<cuda::float16, 16>(65504))[0] == 4 * 65504);
#if TEST_HAS_CUDA
  if (test::has_device())
  {
    check_groups();
  }
#elif defined(TEST_GPU_MODEL)
  check_groups();
#endif
}
