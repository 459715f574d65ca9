// Every thread of every kind of group gets the bits that the manual defines, with no barrier between the calls.
// REQUIRES: cuda
// MODELS: 60 90
// NVCC-FLAGS: --use_fast_math

#include <cuda/fp_reduce>

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include "support/rows.h"

#if defined(TEST_GPU_MODEL)
#  include "gpu_model/cooperative_groups.h"
#else
#  include <cooperative_groups.h>
#endif

namespace cg = cooperative_groups;

// Each way to divide a thread block gives a thread its group, and the group's number.
struct whole_block
{
  static unsigned groups(unsigned)
  {
    return 1;
  }

  template <class Body>
  __device__ static void enter(Body body)
  {
    body(cg::this_thread_block(), 0);
  }
};

template <unsigned Size>
struct tiles
{
  static unsigned groups(unsigned threads)
  {
    return threads / Size;
  }

  template <class Body>
  __device__ static void enter(Body body)
  {
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 800
    __shared__ cg::block_tile_memory<256> memory;
    const auto tile = cg::tiled_partition<Size>(cg::this_thread_block(memory));
#else
    const auto tile = cg::tiled_partition<Size>(cg::this_thread_block());
#endif
    body(tile, tile.meta_group_rank());
  }
};

// Each warp falls into groups of 11 and 21 scattered threads.
struct coalesced
{
  static unsigned groups(unsigned threads)
  {
    return threads / 16;
  }

  template <class Body>
  __device__ static void enter(Body body)
  {
    const auto warp = cg::tiled_partition<32>(cg::this_thread_block());
    const bool side = warp.thread_rank() % 3 == 0;
    body(cg::binary_partition(warp, side), 2 * warp.meta_group_rank() + (side ? 1 : 0));
  }
};

// Each form takes a thread's terms from a row. Beyond the row's end they are `padding`.
struct as_span
{
  template <class T>
  __device__ static auto take(const T* row, unsigned size, unsigned, T)
  {
    return cuda::std::span<const T>(row, size);
  }
};

struct as_transformed
{
  template <class T>
  __device__ static auto take(const T* row, unsigned size, unsigned, T)
  {
    return cuda::transform_terms(cuda::std::span<const T>(row, size), [](auto lanes) { return lanes; });
  }
};

struct as_value
{
  template <class T>
  __device__ static T take(const T* row, unsigned size, unsigned rank, T padding)
  {
    return rank < size ? row[rank] : padding;
  }
};

template <int Packs, int Lanes>
struct as_packs
{
  template <class T>
  __device__ static auto take(const T* row, unsigned size, unsigned rank, T padding)
  {
    cuda::std::array<cuda::fp_pack<T, Lanes>, Packs> packs;
    for (int k = 0; k < Packs; ++k)
    {
      packs[k] = cuda::fp_pack<T, Lanes>(
        [&](int lane) { return as_value::take(row, size, (rank * Packs + k) * Lanes + lane, padding); });
    }
    return packs;
  }
};

template <class Division, class Form, class T>
struct kernel
{
  const T *xs, *ys;
  unsigned size, groups;
  test::reductions* results;
  unsigned* rows;

  __device__ void operator()() const
  {
    Division::enter([&](const auto& group, unsigned number) {
      const unsigned row  = blockIdx.x * groups + number;
      const unsigned rank = group.thread_rank();
      const auto x        = Form::take(xs + row * size, size, rank, test::from_bits<T>(0));
      const auto y        = Form::take(ys + row * size, size, rank, test::from_bits<T>(0));
      const auto repeated = Form::take(xs + row * size, size, rank, xs[row * size]);

      const auto block = cg::this_thread_block();
      const auto index = blockIdx.x * block.num_threads() + block.thread_rank();
      rows[index]      = row;
      auto& result     = results[index];
      result.greatest  = test::bits(cuda::reduce_max(group, repeated));
      result.least     = test::bits(cuda::reduce_min(group, repeated));
      result.sum       = test::bits(cuda::reduce_add(group, x));
      result.product   = test::bits(cuda::dot(group, x, y));
      result.magnitude = test::bits(cuda::reduce_absmax(group, x));
      result.squares   = test::bits(cuda::dot(group, x, x));
    });
  }
};

#if defined(TEST_GPU_MODEL)
constexpr unsigned effort = 1;

template <class Kernel>
void launch(unsigned grid, dim3 block, Kernel body)
{
  gpu_model::launch(dim3(grid), block, body);
}
#else
const unsigned effort = std::getenv("TEST_BRIEFLY") != nullptr ? 1 : 40;

template <class Kernel>
__global__ void __launch_bounds__(1024) call(Kernel body)
{
  body();
}

template <class Kernel>
void launch(unsigned grid, dim3 block, Kernel body)
{
  call<<<grid, block>>>(body);
  test::finish_kernel();
}
#endif

// By default there are a few rows of each kind.
template <class Division, class Form, class T>
void check(dim3 block,
           unsigned size,
           std::vector<T> (*make)(unsigned long long, std::size_t, bool) = test::make_row<T>,
           unsigned least_rows                                           = 0)
{
  static unsigned long long seed = 0;

  const unsigned threads = block.x * block.y * block.z;
  const unsigned groups  = Division::groups(threads);
  const unsigned usual   = effort * (threads > 256 ? 1 : 3) * static_cast<int>(test::row_kind::count);
  const unsigned grid    = (std::max(usual, least_rows) - 1) / groups + 1;

  // Now and then the two operands are aligned differently.
  const unsigned skew = size % 3 == 0 ? 1 : 0;
  const test::buffer<T> xs(std::size_t{grid} * groups * size), ys(xs.size() + skew);
  std::vector<test::reductions> expected;
  for (std::size_t first = 0; first < xs.size(); first += size, ++seed)
  {
    const auto x = make(seed, size, false), y = make(seed, size, true);
    std::copy(x.begin(), x.end(), &xs[first]);
    std::copy(y.begin(), y.end(), &ys[first + skew]);
    expected.push_back(test::expected_reductions(x, y));
  }

  const test::buffer<test::reductions> results(std::size_t{grid} * threads);
  const test::buffer<unsigned> rows(results.size());
  launch(
    grid, block, kernel<Division, Form, T>{xs.data(), ys.data() + skew, size, groups, results.data(), rows.data()});
  for (std::size_t i = 0; i < results.size(); ++i)
  {
    CHECK_AT(1ULL * size << 32 | rows[i], results[i] == expected[rows[i]]);
  }
}

int main()
{
#if !defined(TEST_GPU_MODEL)
  if (!test::has_device())
  {
    return 0;
  }
#endif
  for (const dim3 block : {dim3(1), dim3(7), dim3(32), dim3(33), dim3(5, 7, 3), dim3(16, 8), dim3(257)})
  {
    const unsigned threads = block.x * block.y * block.z;
    check<whole_block, as_packs<2, 8>, __nv_bfloat16>(block, 16 * threads - threads / 2);
    check<whole_block, as_span, float>(block, 300 + threads);
  }
  check<whole_block, as_packs<8, 8>, float>(dim3(1024), 64 * 1024); // the most that two limbs hold
  check<whole_block, as_span, __half>(dim3(64), 5);
  check<whole_block, as_span, __half>(dim3(32), 2003);
  check<whole_block, as_transformed, float>(dim3(64), 1001);
  check<tiles<1>, as_packs<1, 4>, __half>(dim3(64), 3);
  check<tiles<4>, as_packs<1, 8>, __nv_fp8_e4m3>(dim3(64), 32);
  check<tiles<4>, as_packs<1, 2>, float>(dim3(64), 8, test::make_binade_row, test::binade_rows);
  check<tiles<16>, as_value, __nv_bfloat16>(dim3(8, 8), 15);
  check<tiles<32>, as_packs<3, 2>, float>(dim3(96), 190);
  check<tiles<64>, as_value, float>(dim3(32, 3, 2), 64);
  check<coalesced, as_span, __nv_bfloat16>(dim3(64), 203);
}
