// The three matrices of a quantization as pointers and strides, so that one kernel serves every mdspan.

#ifndef _XFP_DEVICE_QUANTIZE_JOB_H
#define _XFP_DEVICE_QUANTIZE_JOB_H

#include <cuda/__xfp/block/fp_block.h>
#include <cuda/__xfp/block/tiled_layout.h>
#include <cuda/__xfp/device/index.h>
#include <cuda/__xfp/format/rounding_modes.h>

namespace cuda::__xfp::__blocks
{
// A value's place in its matrix.
struct __place
{
  __index_t __row;
  __index_t __column;
};

// A strided matrix. Inputs and outputs share the type, so it drops the const of an input.
template <class _Stored>
struct __plane
{
  _Stored* __data;
  __index_t __row_stride;
  __index_t __column_stride;
  __index_t __span; // from the first entry to just past the last

  // The stride of an extent of 1 is never used, and gets the value that suits the fastest path.
  [[nodiscard]] _XFP_API static __plane
  __of(_Stored* __first, __index_t __rows, __index_t __columns, __index_t __down, __index_t __across) noexcept
  {
    const __index_t __last = (__rows - 1) * __down + (__columns - 1) * __across;
    return {__first, __rows > 1 ? __down : 0, __columns > 1 ? __across : 1, __last + 1};
  }

  [[nodiscard]] _XFP_PACK_API __index_t __offset(__index_t __row, __index_t __column) const noexcept
  {
    return __row * __row_stride + __column * __column_stride;
  }

  [[nodiscard]] _XFP_API __plane __from(__index_t __column) const noexcept
  {
    return {__data + __offset(0, __column), __row_stride, __column_stride, __span - __offset(0, __column)};
  }

  [[nodiscard]] _XFP_PACK_API __plane __transposed() const noexcept
  {
    return {__data, __column_stride, __row_stride, __span};
  }

  [[nodiscard]] _XFP_API bool __is_column_major() const noexcept
  {
    return __row_stride == 1 && __column_stride != 1;
  }
};

template <class _Block, class _Tp>
struct __job
{
  using __block_t   = _Block;
  using __traits    = __block_traits<_Block>;
  using __value_t   = _Tp;
  using __element_t = typename _Block::element_type;
  using __scale_t   = typename _Block::scale_type;

  __index_t __rows;
  __index_t __columns;
  __plane<_Tp> __values;
  __plane<unsigned char> __elements;
  __bits_of_t<__scale_t>* __scales;
  __index_t __scale_strides[2]; // if tiled: the step to the next of 32 rows, and the number of tiles in a row
  bool __is_tiled;

  // The bytes of so many elements, rounded up. The shift does that for a negative count too.
  template <class _Count>
  [[nodiscard]] _XFP_PACK_API static constexpr _Count __bytes(_Count __count) noexcept
  {
    constexpr int __width = __traits::__format::__width;
    return __width == 8 ? __count : (__count * __width + 7) >> 3;
  }

  [[nodiscard]] _XFP_API constexpr __index_t __scale_rows() const noexcept
  {
    return __traits::__spans_all_rows ? 1 : __xfp::__ceil_div(__rows, __traits::__rows);
  }

  [[nodiscard]] _XFP_API constexpr __index_t __scale_columns() const noexcept
  {
    return __traits::__spans_all_columns ? 1 : __xfp::__ceil_div(__columns, __traits::__columns);
  }

  // The size of the scales if they have padding, which must be zero. Else 0.
  [[nodiscard]] _XFP_API constexpr __index_t __padded_scale_bytes() const noexcept
  {
    const __index_t __span = __scale_tiles::__span(__scale_rows(), __scale_columns());
    return __is_tiled && __span != __scale_rows() * __scale_columns() ? __span * sizeof(__scale_t) : 0;
  }

  // Of the scale of this value.
  [[nodiscard]] _XFP_PACK_API __index_t __scale_offset(__place __at) const noexcept
  {
    const __index_t __row    = __traits::__spans_all_rows ? 0 : __at.__row / __traits::__rows;
    const __index_t __column = __traits::__spans_all_columns ? 0 : __at.__column / __traits::__columns;
    return __is_tiled ? __scale_tiles::__offset(__row, __column, __scale_strides[1])
                      : __row * __scale_strides[0] + __column * __scale_strides[1];
  }

  [[nodiscard]] _XFP_PACK_API __scale_t __load_scale(__index_t __offset) const noexcept
  {
    return __xfp::__from_bits<__scale_t>(__xfp::__load_aligned<__bits_of_t<__scale_t>>(__scales + __offset));
  }

  _XFP_PACK_API void __store_scale(__index_t __offset, __scale_t __scale) const noexcept
  {
    __xfp::__store_aligned(__scales + __offset, __xfp::__to_bits(__scale));
  }

  // Whether the scale of any row is that of all.
  [[nodiscard]] _XFP_API bool __has_one_scale() const noexcept
  {
    return __traits::__spans_all_rows || (__traits::__spans_all_columns && __scale_strides[0] == 0);
  }

  // Whether its values could as well stand in more or fewer rows: it has one, or each continues the one before.
  [[nodiscard]] _XFP_API bool __is_flat() const noexcept
  {
    if (__is_tiled || __traits::__rows > 1 || __rows <= 1)
    {
      return !__is_tiled && __traits::__rows == 1;
    }
    const bool __scales_continue =
      __traits::__spans_all_columns ? __has_one_scale() : __scale_strides[0] == __scale_columns() * __scale_strides[1];
    return __scales_continue && __columns % __traits::__columns == 0
           && __values.__row_stride == __columns * __values.__column_stride
           && __elements.__row_stride == __bytes(__columns) * __elements.__column_stride;
  }

  // A part of a single row, from the start of a block on.
  [[nodiscard]] _XFP_API __job __part(__index_t __first, __index_t __count) const noexcept
  {
    __job __result      = *this;
    __result.__columns  = __count;
    __result.__values   = __values.__from(__first);
    __result.__elements = __elements.__from(__bytes(__first));
    __result.__scales += __scale_offset({0, __first});
    return __result;
  }

  // With a multiple of so many rows, if it is flat and they consist of whole blocks. The result has the same bytes.
  [[nodiscard]] _XFP_API __job __folded(__index_t __count) const noexcept
  {
    __job __result           = *this;
    const __index_t __length = __rows * __columns / __count;
    if (__rows % __count != 0 && __is_flat() && __rows * __columns % (__count * __traits::__columns) == 0)
    {
      __result.__rows                  = __count;
      __result.__columns               = __length;
      __result.__values.__row_stride   = __length * __values.__column_stride;
      __result.__elements.__row_stride = __bytes(__length) * __elements.__column_stride;
      __result.__scale_strides[0] = __traits::__spans_all_columns ? 0 : __result.__scale_columns() * __scale_strides[1];
    }
    return __result;
  }

  // A seeded rounding counts the values row by row, whatever the strides are.
  template <class _Rounding>
  [[nodiscard]] _XFP_PACK_API _Rounding __rounding_at([[maybe_unused]] __place __at,
                                                      _Rounding __rounding) const noexcept
  {
    if constexpr (__is_seeded_v<_Rounding>)
    {
      __rounding.index += __at.__row * __columns + __at.__column;
    }
    return __rounding;
  }
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_JOB_H
