// A reduction, as pointers and strides. All three algorithms come to this, on the GPU and on the host.
//
// The terms stand in a line in which those of one result row are adjacent. A term's place in that line is its position,
// and the positions of one result row are a segment.

#ifndef _XFP_DEVICE_SCATTER_PROBLEM_H
#define _XFP_DEVICE_SCATTER_PROBLEM_H

#include <cuda/__xfp/device/index.h>
#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/pack/memory.h>

namespace cuda::__xfp::__scatter
{
inline constexpr __index_t __no_row = ~__index_t{0};

[[nodiscard]] _XFP_API constexpr __index_t __lesser(__index_t __x, __index_t __y) noexcept
{
  return __x < __y ? __x : __y;
}

[[nodiscard]] _XFP_API constexpr __index_t __greater(__index_t __x, __index_t __y) noexcept
{
  return __x < __y ? __y : __x;
}

// The caller's integers. Their type is data, so that one kernel serves all types.
struct __integers
{
  const char* __data;
  __index_t __size;
  __index_t __step; // in bytes
  int __bytes;
  bool __is_signed;

  // A negative integer comes out above 2^63, and so fails every test of range.
  [[nodiscard]] _XFP_INLINE_API __index_t operator[](__index_t __i) const noexcept
  {
    const char* const __at = __data + __i * __step;
    const __index_t __bits = __bytes == 8   ? __xfp::__load_aligned<__index_t>(__at)
                             : __bytes == 4 ? __xfp::__load_aligned<unsigned>(__at)
                             : __bytes == 2 ? __xfp::__load_aligned<unsigned short>(__at)
                                            : __xfp::__load_aligned<unsigned char>(__at);
    const __index_t __sign = __is_signed ? __index_t{1} << (8 * __bytes - 1) : 0;
    return (__bits ^ __sign) - __sign;
  }
};

template <class _Tp>
struct __matrix
{
  _Tp* __data;
  __index_t __row_stride;
  __index_t __column_stride;

  [[nodiscard]] _XFP_INLINE_API _Tp* __at(__index_t __row, __index_t __column) const noexcept
  {
    return __data + (__row * __row_stride + __column * __column_stride);
  }

  [[nodiscard]] _XFP_INLINE_API auto __get(__index_t __row, __index_t __column) const noexcept
  {
    return __xfp::__load_aligned<::cuda::std::remove_cv_t<_Tp>>(__at(__row, __column));
  }

  _XFP_INLINE_API void __set(__index_t __row, __index_t __column, _Tp __value) const noexcept
  {
    __xfp::__store_aligned(__at(__row, __column), __value);
  }
};

struct __segment
{
  __index_t __row;
  __index_t __begin;
  __index_t __end;

  [[nodiscard]] _XFP_INLINE_API __index_t __length() const noexcept
  {
    return __end - __begin;
  }
};

// What the sizes and the caller's integers say, whatever the formats.
struct __shape
{
  __index_t __terms;
  __index_t __value_rows;
  __index_t __result_rows;
  __index_t __width;
  __integers __source_rows; // with __bytes of 0 if there are none
};

// The parameters are formats. _WeightFormat is void if there are no weights.
template <class _ValueFormat, class _WeightFormat, class _ResultFormat>
struct __problem : __shape
{
  static constexpr bool __is_weighted = !::cuda::std::is_same_v<_WeightFormat, void>;

  using __value_t  = __encoded<_ValueFormat>;
  using __weight_t = __encoded<::cuda::std::conditional_t<__is_weighted, _WeightFormat, __binary32>>;
  using __result_t = __encoded<_ResultFormat>;

  __matrix<const __value_t> __values;
  __matrix<const __weight_t> __weights;
  __matrix<__result_t> __results;
  __matrix<long long> __extreme_rows;
  __index_t __values_of_row; // reduce_along gives each result row its own values, so many elements apart
  const __index_t* __term_at; // by position; null if each term is at its own
  const __index_t* __row_at; // by position, the row of __values; null likewise
  bool __takes_old; // whether a result's old value is a term

  [[nodiscard]] _XFP_INLINE_API const __value_t* __column_of(const __segment& __within,
                                                             __index_t __column) const noexcept
  {
    return __values.__at(0, __column) + __within.__row * __values_of_row;
  }

  [[nodiscard]] _XFP_INLINE_API __index_t __row(__index_t __position) const noexcept
  {
    return __row_at != nullptr ? __row_at[__position] : __position;
  }

  [[nodiscard]] _XFP_INLINE_API __weight_t __weight([[maybe_unused]] __index_t __position) const noexcept
  {
    if constexpr (__is_weighted)
    {
      return __weights.__get(__term_at != nullptr ? __term_at[__position] : __position, 0);
    }
    else
    {
      return {__binary32::__one};
    }
  }

  // Whether a segment's terms are adjacent elements, which can be read as packs.
  [[nodiscard]] _XFP_INLINE_API bool __has_runs() const noexcept
  {
    return !__is_weighted && __row_at == nullptr && __values.__row_stride == 1;
  }
};
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_PROBLEM_H
