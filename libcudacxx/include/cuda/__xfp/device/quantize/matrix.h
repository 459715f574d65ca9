// The three matrices of a quantization as pointers and strides, so that one kernel serves every mdspan.

#ifndef _XFP_DEVICE_QUANTIZE_MATRIX_H
#define _XFP_DEVICE_QUANTIZE_MATRIX_H

#include <cuda/__xfp/block/fp_block.h>
#include <cuda/__xfp/block/tiled_layout.h>

namespace cuda::__xfp::__blocks
{
using __index_t = ::cuda::std::size_t;

[[nodiscard]] _XFP_API constexpr __index_t __ceil_div(__index_t __count, __index_t __unit) noexcept
{
  return (__count + __unit - 1) / __unit;
}

// Where a pack starts in the matrix of values.
struct __place
{
  __index_t __row;
  __index_t __column;
};

// Either the values are const and are read, or the bytes are.
template <class _Block, class _Value, class _Byte>
struct __matrices
{
  using __traits    = __block_traits<_Block>;
  using __value_t   = ::cuda::std::remove_cv_t<_Value>;
  using __element_t = typename _Block::element_type;
  using __scale_t   = typename _Block::scale_type;

  static constexpr int __width = __traits::__format::__width;

  __index_t __rows;
  __index_t __columns;
  _Value* __values;
  __index_t __value_stride;
  _Byte* __elements;
  __index_t __element_stride;
  _Byte* __scales;
  __index_t __scale_strides[2]; // if tiled: the step to the next of 32 rows, and the number of tiles in a row
  bool __is_tiled;

  [[nodiscard]] _XFP_API constexpr __index_t __scale_rows() const noexcept
  {
    return __blocks::__ceil_div(__rows, __traits::__rows);
  }

  [[nodiscard]] _XFP_API constexpr __index_t __scale_columns() const noexcept
  {
    return __blocks::__ceil_div(__columns, __traits::__columns);
  }

  // The size of the scales if they have padding, which must be zero. Else 0.
  [[nodiscard]] _XFP_API constexpr __index_t __padded_scale_bytes() const noexcept
  {
    const __index_t __span = __scale_tiles::__span(__scale_rows(), __scale_columns());
    return __is_tiled && __span != __scale_rows() * __scale_columns() ? __span * sizeof(__scale_t) : 0;
  }

  [[nodiscard]] _XFP_PACK_API __index_t __scale_offset(__index_t __row, __index_t __column) const noexcept
  {
    return __is_tiled ? __scale_tiles::__offset(__row, __column, __scale_strides[1])
                      : __row * __scale_strides[0] + __column * __scale_strides[1];
  }
};

template <class _Block, class _Tp>
using __quantization = __matrices<_Block, const _Tp, unsigned char>;

template <class _Block, class _Tp>
using __dequantization = __matrices<_Block, _Tp, const unsigned char>;
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_MATRIX_H
