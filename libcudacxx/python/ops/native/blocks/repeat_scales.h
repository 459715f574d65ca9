// A matrix product reads a scale for each row of a block, so NVFP4's tiles are stored with theirs repeated.

#ifndef XFP_OPS_BLOCKS_REPEAT_SCALES_H
#define XFP_OPS_BLOCKS_REPEAT_SCALES_H

#include "for_each.h"
#include "operands.h"

namespace xfp_ops
{
struct repeat_scale
{
  static constexpr int values    = 1;
  static constexpr int tile_rows = format_of<nvfp4_16x16>().rows;

  matrix of_tiles;
  matrix of_blocks; // if tiled, with its padding
  std::size_t matrix_rows;
  bool is_tiled;

  __host__ __device__ void operator()(std::size_t i) const
  {
    const std::size_t row    = i / of_blocks.columns;
    const std::size_t column = i % of_blocks.columns;
    if (is_tiled)
    {
      const cuda::layout_tiled_scales::mapping<shape> offset(shape(of_blocks.rows, of_blocks.columns));
      const bool is_padding               = row >= matrix_rows || column >= of_tiles.columns;
      of_blocks.data[offset(row, column)] = is_padding ? char{} : at(row / tile_rows, column);
    }
    else
    {
      const std::size_t tiles_down = (matrix_rows + tile_rows - 1) / tile_rows;
      of_blocks.data[i]            = at(row / matrix_rows * tiles_down + row % matrix_rows / tile_rows, column);
    }
  }

  __host__ __device__ char at(std::size_t row, std::size_t column) const
  {
    return of_tiles.data[row * of_tiles.columns + column];
  }
};

inline void
repeat_scales(int threads, TensorView of_tiles, TensorView of_blocks, bool is_tiled, std::size_t matrix_rows)
{
  run_where(threads, {of_tiles, of_blocks}, [&](auto where) {
    for_each(
      where, of_blocks.numel(), repeat_scale{matrix::of(of_tiles), matrix::of(of_blocks), matrix_rows, is_tiled});
  });
}
} // namespace xfp_ops

#endif // XFP_OPS_BLOCKS_REPEAT_SCALES_H
