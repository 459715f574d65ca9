// A place in the three matrices of a quantization, where a run of values and its elements and scale are read or
// written.

#ifndef _XFP_DEVICE_QUANTIZE_CURSOR_H
#define _XFP_DEVICE_QUANTIZE_CURSOR_H

#include <cuda/__xfp/device/quantize/matrix.h>
#include <cuda/__xfp/format/rounding_modes.h>

namespace cuda::__xfp::__blocks
{
// Short and misaligned runs are rare. Their code is long, so all the kernels call one copy of it.
template <class _Pack, class _Stored>
[[nodiscard]] _XFP_COLD_API _Pack __load_ragged(const _Stored* __source, int __count) noexcept
{
  return _Pack::load(__source, __count);
}

// Writes whole bytes, so that the spare bits of a row's last byte are zero.
template <class _Stored, class _Pack>
_XFP_COLD_API void __store_ragged(_Stored* __target, _Pack __pack, int __count) noexcept
{
  const int __bytes = (__count * __format_of_t<typename _Pack::value_type>::__width + 7) / 8;
  __xfp::__store_prefix<__uint_least_t<8 * sizeof(_Stored)>>(__target, __pack.__bits, 8 * __bytes);
}

// The same _Np columns of _Depth consecutive rows. Finding them takes many instructions, and stepping down takes few.
// The first row is a multiple of _Depth, which is a power of two and divides the rows of a tile of values or scales.
// Beyond the matrix, loads give zeros and stores do nothing.
template <class _Matrices, int _Np, int _Depth = 1>
class __cursor
{
  using __traits    = typename _Matrices::__traits;
  using __scale_t   = typename _Matrices::__scale_t;
  using __values_t  = fp_pack<typename _Matrices::__value_t, _Np>;
  using __encoded_t = fp_pack<typename _Matrices::__element_t, _Np>;
  using __part_t    = fp_block<typename _Matrices::__element_t, _Np, __scale_t>;

public:
  _XFP_PACK_API __cursor(const _Matrices& __job, __place __at) noexcept
      : __job_(__job)
      , __at_(__at)
      , __rows_(__at.__column < __job.__columns ? __left(__job.__rows, __at.__row, _Depth) : 0)
      , __columns_(__left(__job.__columns, __at.__column, _Np))
      , __values_(__at.__row * __job.__value_stride + __at.__column)
      , __elements_(__at.__row * __job.__element_stride + __at.__column / _Np * sizeof(__encoded_t))
      , __scales_(__job.__scale_offset(__at.__row / __traits::__rows, __at.__column / __traits::__columns))
  {}

  [[nodiscard]] _XFP_PACK_API bool __has_row(int __row) const noexcept
  {
    return __row < __rows_;
  }

  [[nodiscard]] _XFP_PACK_API __values_t __load_values(int __row = 0) const noexcept
  {
    return __has_row(__row) ? __load<__values_t>(__value_address(__row)) : __values_t{};
  }

  _XFP_PACK_API void __store_values(const __values_t& __pack, int __row = 0) const noexcept
  {
    if (__has_row(__row))
    {
      __store(__value_address(__row), __pack);
    }
  }

  [[nodiscard]] _XFP_PACK_API __part_t __load_part(int __row = 0) const noexcept
  {
    if (!__has_row(__row))
    {
      return {};
    }
    const auto __scale = __xfp::__load_aligned<__bits_of_t<__scale_t>>(__scale_address(__row));
    return {__load<__encoded_t>(__element_address(__row)), __xfp::__from_bits<__scale_t>(__scale)};
  }

  // Of the parts that share a scale, the first writes it.
  _XFP_PACK_API void __store_part(const __part_t& __part, int __row = 0) const noexcept
  {
    if (__has_row(__row))
    {
      __store(__element_address(__row), __part.elements);
      if (__at_.__column % __traits::__columns == 0 && (__at_.__row + __row) % __traits::__rows == 0)
      {
        __xfp::__store_aligned(__scale_address(__row), __xfp::__to_bits(__part.scale));
      }
    }
  }

  // A seeded rounding counts the values row by row, whatever the strides are.
  template <class _Rounding>
  [[nodiscard]] _XFP_PACK_API _Rounding __here(_Rounding __rounding, [[maybe_unused]] int __row = 0) const noexcept
  {
    if constexpr (__is_seeded_v<_Rounding>)
    {
      __rounding.index += (__at_.__row + __row) * __job_.__columns + __at_.__column;
    }
    return __rounding;
  }

private:
  [[nodiscard]] _XFP_PACK_API static int __left(__index_t __extent, __index_t __index, int __most) noexcept
  {
    return __index + __most <= __extent ? __most : __index < __extent ? static_cast<int>(__extent - __index) : 0;
  }

  template <class _Pack, class _Stored>
  [[nodiscard]] _XFP_PACK_API _Pack __load(const _Stored* __source) const noexcept
  {
    return __columns_ == _Np && __xfp::__is_aligned_for<_Pack>(__source)
             ? _Pack::load(__source)
             : __blocks::__load_ragged<_Pack>(__source, __columns_);
  }

  template <class _Stored, class _Pack>
  _XFP_PACK_API void __store(_Stored* __target, const _Pack& __pack) const noexcept
  {
    if (__columns_ == _Np && __xfp::__is_aligned_for<_Pack>(__target))
    {
      __pack.store(__target);
    }
    else
    {
      __blocks::__store_ragged(__target, __pack, __columns_);
    }
  }

  [[nodiscard]] _XFP_PACK_API auto* __value_address(int __row) const noexcept
  {
    return __job_.__values + __values_ + __row * __job_.__value_stride;
  }

  [[nodiscard]] _XFP_PACK_API auto* __element_address(int __row) const noexcept
  {
    return __job_.__elements + __elements_ + __row * __job_.__element_stride;
  }

  [[nodiscard]] _XFP_PACK_API auto* __scale_address(int __row) const noexcept
  {
    return __job_.__scales + (__scales_ + __row / __traits::__rows * __job_.__scale_strides[0]) * sizeof(__scale_t);
  }

  const _Matrices& __job_;
  __place __at_;
  int __rows_;
  int __columns_;
  __index_t __values_;
  __index_t __elements_;
  __index_t __scales_;
};
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_CURSOR_H
