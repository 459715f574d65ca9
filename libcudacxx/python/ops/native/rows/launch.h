// Applies a formula to each row, in the layout that suits the device, the width and the alignment.

#ifndef XFP_OPS_ROWS_LAUNCH_H
#define XFP_OPS_ROWS_LAUNCH_H

#include <cooperative_groups.h>

#include "../devices.h"
#include "cpu_rows.h"
#include "gpu_rows.h"

namespace xfp_ops::rows
{
// A gradient holds two rows, and so needs twice the 64 registers that each of 1024 threads can have.
template <class Formula>
inline constexpr int most_threads = Formula::is_gradient ? 512 : 1024;

// The bits of a wider row's sums depend on this.
template <class Formula>
inline constexpr size_t segment_length = most_threads<Formula> * values_of_thread;

template <class Formula>
void for_each_row(on_cpu cpu, const Formula& formula, size_t rows, bool /*is_aligned*/)
{
  const size_t length = std::min(formula.width, segment_length<Formula>);
  cpu.for_ranges(rows, formula.width, [&](size_t begin, size_t end) {
    const size_t room = ceil_div(length, cpu_segment::lanes) * cpu_segment::lanes;
    std::vector<float> buffers(2 * room);
    const cpu_segment first{buffers.data(), buffers.data() + room, 0, static_cast<int>(length)};
    for (size_t index = begin; index < end; ++index)
    {
      formula(streamed_row<cpu_segments>{{first, formula.width}}, index);
    }
  });
}

inline constexpr int warp_size        = 32;
inline constexpr int threads_of_tiles = 128;
inline constexpr int whole_block      = 0;

template <class Formula>
inline constexpr int lanes_of = 16 / sizeof(typename Formula::value_type);

// Tile is the number of threads that share a row, or whole_block.
template <int Tile, bool IsAligned, bool IsHeld, class Formula>
__global__ void __launch_bounds__(most_threads<Formula>) row_kernel(const Formula formula, size_t begin, size_t end)
{
  const auto run = [&]<class Group>(const Group& group, unsigned rank, size_t index) {
    constexpr int widest = Tile == whole_block ? warp_size : Tile;
    constexpr int side   = IsAligned && Formula::takes_moments ? fold_distance / lanes_of<Formula> : widest;
    using segment        = gpu_segment<Group, lanes_of<Formula>, side, IsAligned>;
    if constexpr (IsHeld)
    {
      prefetch_ahead(formula.input, index * formula.width + rank * values_of_thread, end * formula.width);
      formula(held_row<segment>{{group, rank, 0, static_cast<int>(formula.width)}}, index);
    }
    else
    {
      const segment first{group, rank, 0, static_cast<int>(blockDim.x * values_of_thread)};
      formula(streamed_row<gpu_segments<segment>>{{first, formula.width}}, index);
    }
  };
  const auto block = cooperative_groups::this_thread_block();
  __builtin_assume(blockDim.x % warp_size == 0 && blockDim.y == 1 && blockDim.z == 1);
  __builtin_assume(threadIdx.y == 0 && threadIdx.z == 0);
  if constexpr (Tile == whole_block)
  {
    run(block, threadIdx.x, begin + blockIdx.x);
  }
  else if (const size_t index = begin + blockIdx.x * (threads_of_tiles / Tile) + threadIdx.x / Tile; index < end)
  {
    run(cooperative_groups::tiled_partition<Tile>(block), threadIdx.x % Tile, index);
  }
}

template <int Tile, bool IsAligned, bool IsHeld = true, class Formula>
void launch_rows(on_gpu gpu, const Formula& formula, size_t rows)
{
  constexpr size_t most_rows     = size_t{1} << 30; // of one grid
  constexpr size_t rows_of_block = Tile == whole_block ? 1 : threads_of_tiles / std::max(Tile, 1);
  const size_t warps   = ceil_div(std::min(formula.width, segment_length<Formula>), warp_size * values_of_thread);
  const size_t threads = Tile == whole_block ? warps * warp_size : threads_of_tiles;
  for (size_t begin = 0; begin < rows; begin += most_rows)
  {
    const size_t end = std::min(rows, begin + most_rows);
    row_kernel<Tile, IsAligned, IsHeld>
      <<<ceil_div(end - begin, rows_of_block), threads, 0, gpu.stream.get()>>>(formula, begin, end);
    TVM_FFI_CHECK_CUDA_ERROR(cudaGetLastError());
  }
}

// is_aligned says that all the formula's arrays start at a multiple of 16 bytes.
//
// Each kernel costs a second of compilation for each GPU. So only the results of 16 bits, which have the fewest
// instructions to spare for a byte, get all the layouts.
template <class Formula>
void for_each_row(on_gpu gpu, const Formula& formula, size_t rows, bool is_aligned)
{
  const auto fits = [&](size_t threads) { return formula.width <= threads * values_of_thread; };
  is_aligned &= formula.width % lanes_of<Formula> == 0;
  if constexpr (!Formula::is_gradient && sizeof(typename Formula::value_type) == 2)
  {
    if (is_aligned && fits(4))
    {
      return launch_rows<4, true>(gpu, formula, rows);
    }
    if (is_aligned && !fits(8) && fits(32))
    {
      return fits(16) ? launch_rows<16, true>(gpu, formula, rows) : launch_rows<32, true>(gpu, formula, rows);
    }
    if (!is_aligned && fits(most_threads<Formula>))
    {
      return fits(8) ? launch_rows<8, false>(gpu, formula, rows) : launch_rows<whole_block, false>(gpu, formula, rows);
    }
    if (is_aligned && !fits(most_threads<Formula>))
    {
      return launch_rows<whole_block, true, false>(gpu, formula, rows);
    }
  }
  if (is_aligned && fits(most_threads<Formula>))
  {
    return fits(8) ? launch_rows<8, true>(gpu, formula, rows) : launch_rows<whole_block, true>(gpu, formula, rows);
  }
  launch_rows<whole_block, false, false>(gpu, formula, rows);
}
} // namespace xfp_ops::rows

#endif // XFP_OPS_ROWS_LAUNCH_H
