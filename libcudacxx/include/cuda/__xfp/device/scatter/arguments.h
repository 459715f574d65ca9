// Checks the caller's mdspans and options, and makes a reduction of them.

#ifndef _XFP_DEVICE_SCATTER_ARGUMENTS_H
#define _XFP_DEVICE_SCATTER_ARGUMENTS_H

#include <cuda/std/mdspan>

#include <cuda/__xfp/device/refuse.h>
#include <cuda/__xfp/device/scatter/options.h>
#include <cuda/__xfp/device/scatter/reductions.h>

namespace cuda::__xfp::__scatter
{
template <class _Tp>
inline constexpr bool __is_mdspan_v = false;

template <class... _Parameters>
inline constexpr bool __is_mdspan_v<::cuda::std::mdspan<_Parameters...>> = true;

// An mdspan as rows by columns. Rank 1 is one column, and rank 0 one element.
template <class _Tp>
struct __view : __matrix<_Tp>
{
  using __element_t = _Tp;

  __index_t __rows;
  __index_t __columns;

  [[nodiscard]] _XFP_HOST_API __view __transposed() const noexcept
  {
    return {{this->__data, this->__column_stride, this->__row_stride}, __columns, __rows};
  }

  _XFP_HOST_API void __require(const char* __name, __index_t __wanted_rows, __index_t __wanted_columns) const
  {
    if (__rows != __wanted_rows || __columns != __wanted_columns)
    {
      __xfp::__refuse_formatted("<cuda/fp_algorithm>: the %s must be %llu x %llu, not %llu x %llu",
                                __name,
                                __wanted_rows,
                                __wanted_columns,
                                __rows,
                                __columns);
    }
  }
};

template <class _Tp, class _Span>
[[nodiscard]] _XFP_HOST_API __view<_Tp> __view_as(const _Span& __span) noexcept
{
  using _Stored = typename _Span::element_type;
  static_assert(_Span::rank() <= 2, "The reductions take mdspans of rank 1 or 2. View a tensor as rows by columns.");
  static_assert(_Span::is_always_strided() && ::cuda::std::is_same_v<typename _Span::data_handle_type, _Stored*>
                  && ::cuda::std::is_same_v<typename _Span::reference, _Stored&>,
                "The reductions work on plain memory. Use an mdspan with a strided layout and the default accessor.");
  static_assert(::cuda::std::is_const_v<_Tp> || !::cuda::std::is_const_v<_Stored>,
                "An output is an mdspan of const. The values come first, and the table or the results last.");

  __view<_Tp> __made{
    {static_cast<_Tp*>(const_cast<void*>(static_cast<const void*>(__span.data_handle()))), 0, 1}, 1, 1};
  if constexpr (_Span::rank() >= 1)
  {
    __made.__rows       = __span.extent(0);
    __made.__row_stride = __span.stride(0);
  }
  if constexpr (_Span::rank() >= 2)
  {
    __made.__columns       = __span.extent(1);
    __made.__column_stride = __span.stride(1);
  }
  return __made;
}

template <class _Span>
struct __checked_format
{
  static_assert(__is_mdspan_v<_Span>, "The reductions take each array as a cuda::std::mdspan.");

  using __value_t                  = typename _Span::value_type;
  static constexpr bool __is_float = __is_float_v<__value_t> && sizeof(__value_t) <= sizeof(float);
  using type                       = __format_of_t<::cuda::std::conditional_t<__is_float, __value_t, float>>;
  static_assert(__is_float && type::__has_arithmetic,
                "The values, weights and results of a reduction must be half, bf16, e4m3, e5m2 or float.");
};

template <class _Span>
using __format_in_t = typename __checked_format<_Span>::type;

template <class _Span>
[[nodiscard]] _XFP_HOST_API auto __as_input(const _Span& __span) noexcept
{
  return __scatter::__view_as<const __encoded<__format_in_t<_Span>>>(__span);
}

template <class _Span>
[[nodiscard]] _XFP_HOST_API auto __as_output(const _Span& __span) noexcept
{
  return __scatter::__view_as<__encoded<__format_in_t<_Span>>>(__span);
}

template <class _Span>
[[nodiscard]] _XFP_HOST_API __integers __integers_in(const _Span& __span) noexcept
{
  static_assert(__is_mdspan_v<_Span>, "The reductions take each array as a cuda::std::mdspan.");
  using _Integer = typename _Span::value_type;
  static_assert(_Span::rank() == 1 && ::cuda::std::is_integral_v<_Integer> && sizeof(_Integer) <= 8,
                "Indices, offsets and source rows must be an mdspan of rank 1, of integers of up to 64 bits.");
  const auto __viewed = __scatter::__view_as<const char>(__span);
  return {__viewed.__data,
          __viewed.__rows,
          __viewed.__row_stride * sizeof(_Integer),
          sizeof(_Integer),
          ::cuda::std::is_signed_v<_Integer>};
}

template <class _Tp>
inline constexpr int __kind_of_v = -1;

template <__option_kind _Kind, class _Tp>
inline constexpr int __kind_of_v<__option<_Kind, _Tp>> = static_cast<int>(_Kind);

template <__option_kind _Kind, class... _Options>
inline constexpr int __count_of_v = (0 + ... + (__kind_of_v<_Options> == static_cast<int>(_Kind) ? 1 : 0));

template <__option_kind _Kind, class... _Options>
inline constexpr bool __has_v = __count_of_v<_Kind, _Options...> > 0;

// The value of an option, or else __fallback.
template <__option_kind _Kind, class _Fallback>
[[nodiscard]] _XFP_HOST_API _Fallback __find(_Fallback __fallback)
{
  return __fallback;
}

template <__option_kind _Kind, class _Fallback, class _First, class... _Rest>
[[nodiscard]] _XFP_HOST_API auto __find([[maybe_unused]] _Fallback __fallback,
                                        [[maybe_unused]] const _First& __first,
                                        [[maybe_unused]] const _Rest&... __rest)
{
  static_assert(__kind_of_v<_First> >= 0, "After the operation come only the options of cuda::fp_option.");
  static_assert(__count_of_v<_Kind, _First, _Rest...> <= 1, "An option is given twice.");
  if constexpr (__has_v<_Kind, _First>)
  {
    return __first.__value;
  }
  else
  {
    return __scatter::__find<_Kind>(__fallback, __rest...);
  }
}

template <bool _FindsRows, class _Problem, class _Operation>
[[nodiscard]] _XFP_HOST_API auto __with_operation(_Problem __of, _Operation __operation) noexcept
{
  if constexpr (::cuda::std::is_same_v<_Operation, __sum_or_mean>)
  {
    static_assert(!_FindsRows, "Only cuda::fp_op::min and max have extreme_rows.");
    __of.__takes_old = __of.__takes_old && !__operation.__is_mean;
    return __summation<_Problem>{__of, __operation.__is_mean};
  }
  else
  {
    static_assert(::cuda::std::is_same_v<_Operation, __min_or_max>,
                  "The operation must be cuda::fp_op::sum, mean, min or max.");
    return __selection<_Problem, _FindsRows>{__of, __operation.__is_minimum};
  }
}

// Each row of the results reduces some rows of the values.
template <class _Values, class _Results, class _Operation, class... _Options>
[[nodiscard]] _XFP_HOST_API auto __make_reduction(
  _Values __values, _Results __results, bool __takes_old, _Operation __operation, const _Options&... __options)
{
  using _Kind                  = __option_kind;
  constexpr bool __finds_rows  = __has_v<_Kind::__extreme_rows, _Options...>;
  constexpr bool __is_weighted = __has_v<_Kind::__weights, _Options...>;
  const auto __weights         = __scatter::__as_input(
    __scatter::__find<_Kind::__weights>(::cuda::std::mdspan<float, ::cuda::std::dextents<int, 1>>{}, __options...));
  const auto __format_in = [](auto __viewed) {
    return __format_of_t<::cuda::std::remove_cv_t<typename decltype(__viewed)::__element_t>>{};
  };

  __problem<decltype(__format_in(__values)),
            ::cuda::std::conditional_t<__is_weighted, decltype(__format_in(__weights)), void>,
            decltype(__format_in(__results))>
    __made{};
  __results.__require("results", __results.__rows, __values.__columns);
  __made.__terms       = __values.__rows;
  __made.__value_rows  = __values.__rows;
  __made.__result_rows = __results.__rows;
  __made.__width       = __values.__columns;
  __made.__values      = __values;
  __made.__results     = __results;
  __made.__takes_old   = __takes_old;
  if constexpr (__has_v<_Kind::__source_rows, _Options...>)
  {
    __made.__source_rows = __scatter::__integers_in(__scatter::__find<_Kind::__source_rows>(0, __options...));
    __made.__terms       = __made.__source_rows.__size;
  }
  if constexpr (__is_weighted)
  {
    __weights.__require("weights", __made.__terms, 1);
    __made.__weights = __weights;
  }
  if constexpr (__finds_rows)
  {
    const auto __span = __scatter::__find<_Kind::__extreme_rows>(0, __options...);
    using _Row        = typename decltype(__span)::value_type;
    static_assert(::cuda::std::is_integral_v<_Row> && ::cuda::std::is_signed_v<_Row> && sizeof(_Row) == 8,
                  "The extreme rows must be an mdspan of signed 64-bit integers.");
    const auto __rows = __scatter::__view_as<long long>(__span);
    __rows.__require("extreme rows", __results.__rows, __results.__columns);
    __made.__extreme_rows = __rows;
  }
  return __scatter::__with_operation<__finds_rows>(__made, __operation);
}
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_ARGUMENTS_H
