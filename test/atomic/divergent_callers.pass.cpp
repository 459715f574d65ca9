// Threads of one warp that reach the same function by different calls can be merged inside it, while some still wait
// for their group's leader. Each must go on only once its update is done, and with a value that was stored.
// REQUIRES: cuda

#include <cuda/floating_point>

#include "atomics.h"

constexpr unsigned blocks         = 4;
constexpr unsigned block_size     = 128;
constexpr unsigned cells_per_warp = 3;
constexpr unsigned cell_count     = blocks * block_size / 32 * cells_per_warp;
constexpr unsigned rounds         = 4;

// Cells start at 1 and only grow. A thread that reads from an absent one gets 0.
template <class View, test::op Which, bool Fetches, class T>
[[gnu::noinline]] __device__ float grow(typename View::cell* cells, unsigned cell, T x, cuda::memory_order order)
{
  auto&& atomic = View::at(cells, cell_count, cell);
  T old         = cuda::fp_cast<T>(1);
  if constexpr (Fetches)
  {
    old = test::fetch(atomic, Which, x, order);
  }
  else
  {
    test::store(atomic, Which, x, order);
  }
  CHECK(cuda::fp_cast<float>(atomic.load(cuda::memory_order_relaxed)) >= cuda::fp_cast<float>(x));
  return cuda::fp_cast<float>(old);
}

// The threads that skip a round keep the warp from reconverging between rounds.
template <class View, test::op Which, bool Fetches>
__global__ void from_three_calls(typename View::cell* cells, unsigned seed)
{
  const unsigned thread = blockIdx.x * block_size + threadIdx.x;
  for (unsigned round = 0; round < rounds; ++round)
  {
    const auto noise    = test::random((seed * blocks * block_size + thread) * rounds + round);
    const auto x        = cuda::fp_cast<typename View::type>(1 + 64ULL * round + (noise >> 8) % 64);
    const unsigned cell = thread / 32 * cells_per_warp + (noise >> 20) % cells_per_warp;
    const auto order    = test::order(seed % 2 == 0 ? (noise >> 30) % 3 : seed % 3);
    if (noise % 8 == 7)
    {
      continue;
    }
    if (noise % 8 < 3)
    {
      CHECK(grow<View, Which, Fetches>(cells, cell, x, order) >= 1);
    }
    else if (noise % 8 < 5)
    {
      CHECK(grow<View, Which, Fetches>(cells, test::opaque(cell), x, order) >= 1);
    }
    else
    {
      CHECK(grow<View, Which, Fetches>(cells, cell, test::opaque(x), order) >= 1);
    }
  }
}

template <class View>
__global__ void reset(typename View::cell* cells)
{
  test::write_cell(cells[threadIdx.x], cuda::fp_cast<typename View::type>(1));
}

template <class View, test::op Which>
void check()
{
  const test::buffer<typename View::cell> cells(cell_count);
  for (unsigned seed = 0; seed < 200; ++seed)
  {
    for (const auto kernel : {from_three_calls<View, Which, true>, from_three_calls<View, Which, false>})
    {
      reset<View><<<1, cell_count>>>(cells.data());
      kernel<<<blocks, block_size>>>(cells.data(), seed);
    }
  }
  test::finish_kernel();
}

int main()
{
  if (test::has_device())
  {
    constexpr auto scope = cuda::thread_scope_device;
    check<test::as_atomic<float, scope>, test::op::fmaximum>();
    check<test::as_atomic<__nv_bfloat16, scope>, test::op::max>();
    check<test::as_ref<__half, scope>, test::op::max>();
    check<test::as_ref<__half, scope>, test::op::add>();
    check<test::as_ref<double, scope>, test::op::fmaximum>();
    check<test::as_span<__nv_fp8_e4m3, scope>, test::op::max>();
  }
}
