// The arrays of a call as matrices, and their division into the parts that <cuda/fp_block> gets.
// The types are left out here, so that this code exists once and not for each kernel. Python has checked the shapes.

#ifndef XFP_OPS_BLOCKS_OPERANDS_H
#define XFP_OPS_BLOCKS_OPERANDS_H

#include <tuple>

#include "../devices.h"
#include "formats.h"
#include "seed.h"

namespace xfp_ops
{
using shape = cuda::std::dextents<std::size_t, 2>;

struct matrix
{
  char* data;
  std::size_t entry_size;
  std::size_t rows;
  std::size_t columns;
  std::size_t row_stride;
  std::size_t column_stride;

  // All dimensions but the last count as rows. If there are several, the tensor must be contiguous.
  static matrix of(TensorView tensor)
  {
    const int last = tensor.ndim() - 1;
    matrix result{static_cast<char*>(tensor.data_ptr()) + tensor.byte_offset(), 0, 1, 1, 0, 1};
    result.entry_size = tensor.dtype().bits * tensor.dtype().lanes / 8;
    for (int i = 0; i < last; ++i)
    {
      result.rows *= tensor.shape()[i];
    }
    if (last >= 0)
    {
      result.columns       = tensor.shape()[last];
      result.column_stride = result.columns > 1 ? tensor.strides()[last] : 1;
      result.row_stride    = last == 1 ? tensor.strides()[0] : result.columns;
    }
    return result;
  }

  matrix part(std::size_t row, std::size_t height, std::size_t column, std::size_t width) const
  {
    char* const first = data + (row * row_stride + column * column_stride) * entry_size;
    return {first, entry_size, height, width, row_stride, column_stride};
  }

  template <class T>
  strided<T, 2> view() const
  {
    return {reinterpret_cast<T*>(data), {shape(rows, columns), cuda::std::array{row_stride, column_stride}}};
  }

  // The strides must be those of Layout.
  template <class T, class Layout>
  cuda::std::mdspan<T, shape, Layout> view() const
  {
    return cuda::std::mdspan<T, shape, Layout>(reinterpret_cast<T*>(data), rows, columns);
  }
};

// Where a part lies among the values.
struct region
{
  std::size_t row;
  std::size_t rows;
  std::size_t column;
  std::size_t columns;
};

struct operands
{
  format of;
  matrix values;
  matrix elements;
  matrix scales; // may be padded
  bool is_tiled;
  std::size_t matrix_rows; // Tiles do not cross from one matrix of a stack into the next.
  const float* tensor_scale;
  const std::uint64_t* seed  = nullptr;
  std::uint64_t first_index  = 0;
  cuda::hadamard_signs signs = {};

  // For a product, scales of a byte are tiled, and those of 128 values come transposed.
  operands(format of, TensorView values, TensorView elements, TensorView scales, bool for_product, std::size_t rows)
      : of(of)
      , values(matrix::of(values))
      , elements(matrix::of(elements))
      , scales(matrix::of(scales))
      , is_tiled(for_product && this->scales.entry_size == 1)
      , matrix_rows(of.rows > 1 ? rows : this->values.rows)
      , tensor_scale(nullptr)
  {
    if (for_product && of.rows == 1 && of.columns == 128)
    {
      std::swap(this->scales.row_stride, this->scales.column_stride);
    }
  }

  operands part(region at) const
  {
    operands result = *this;
    result.values   = values.part(at.row, at.rows, at.column, at.columns);
    result.elements = elements.part(at.row, at.rows, at.column * of.bits / 8, ceil_div(at.columns * of.bits, 8));
    result.scales   = scales.part(scale_row(at.row),
                                of.rows == format::all ? 1 : ceil_div(at.rows, of.rows),
                                of.columns == format::all ? 0 : at.column / of.columns,
                                of.columns == format::all ? 1 : ceil_div(at.columns, of.columns));
    result.first_index += at.row * values.columns + at.column;
    return result;
  }

  operands whole() const
  {
    return part({0, values.rows, 0, values.columns});
  }

  // Calls visit with the scales as an mdspan.
  template <class Scale, class Visit>
  void with_scales(Visit visit) const
  {
    if constexpr (sizeof(Scale) == 1)
    {
      if (is_tiled)
      {
        return visit(scales.view<Scale, cuda::layout_tiled_scales>());
      }
    }
    visit(scales.view<Scale>());
  }

private:
  std::size_t scale_row(std::size_t row) const
  {
    return of.rows == format::all || row == 0
             ? 0
             : row / matrix_rows * ceil_div(matrix_rows, of.rows) + row % matrix_rows / of.rows;
  }
};

// Calls task on each region of a stack of matrices, with all cores. A region starts at a multiple of row_unit in its
// matrix. It has whole rows, or if may_split_rows a piece of one long row, since only then its values count in a run.
inline void for_regions(on_cpu cpu,
                        const matrix& values,
                        std::size_t matrix_rows,
                        std::size_t row_unit,
                        bool may_split_rows,
                        const std::function<void(region)>& task)
{
  constexpr std::size_t enough = 1 << 16; // to be worth a thread, and a multiple of each block's length
  if (values.rows == 0)
  {
    return;
  }
  const std::size_t columns = std::max<std::size_t>(values.columns, 1);
  const std::size_t width   = may_split_rows && row_unit == 1 ? std::min(columns, enough) : columns;
  const std::size_t height  = std::min(ceil_div(enough, width * row_unit) * row_unit, matrix_rows);
  const std::size_t across  = ceil_div(columns, width);
  const std::size_t down    = ceil_div(matrix_rows, height);
  cpu.for_ranges(values.rows / matrix_rows * down * across, height * width, [&](std::size_t i, std::size_t end) {
    for (; i < end; ++i)
    {
      const std::size_t row    = i / across % down * height;
      const std::size_t column = i % across * width;
      task({i / across / down * matrix_rows + row,
            std::min(height, matrix_rows - row),
            column,
            std::min(width, values.columns - column)});
    }
  });
}

inline void for_parts(on_cpu cpu, const operands& all, void (*task)(const operands&))
{
  constexpr std::size_t rows_of_scale_tile = 128;
  const std::size_t row_unit               = all.is_tiled ? rows_of_scale_tile : std::max<std::size_t>(all.of.rows, 1);
  const bool spans_a_row                   = all.of.rows == 1 && all.of.columns == format::all;
  for_regions(cpu, all.values, all.matrix_rows, row_unit, !spans_a_row, [&](region at) { task(all.part(at)); });
}

// One launch serves a stack, unless its matrices end inside a tile.
inline void for_parts(on_gpu gpu, const operands& all, void (*task)(const operands&, cuda::stream_ref))
{
  if (all.of.rows <= 1 || all.matrix_rows % all.of.rows == 0)
  {
    return task(all.whole(), gpu.stream);
  }
  for (std::size_t row = 0; row < all.values.rows; row += all.matrix_rows)
  {
    task(all.part({row, all.matrix_rows, 0, all.values.columns}), gpu.stream);
  }
}

// The optional arguments of <cuda/fp_block> are told apart by their types. They are collected in tuples.
template <bool IsPassed, class T>
auto argument_if(T argument)
{
  if constexpr (IsPassed)
  {
    return std::tuple{argument};
  }
  else
  {
    return std::tuple{};
  }
}
} // namespace xfp_ops

#endif // XFP_OPS_BLOCKS_OPERANDS_H
