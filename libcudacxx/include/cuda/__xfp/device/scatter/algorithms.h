// cuda::scatter_reduce with its plan, segmented_reduce and reduce_along. Each runs on the host, or on a stream.

#ifndef _XFP_DEVICE_SCATTER_ALGORITHMS_H
#define _XFP_DEVICE_SCATTER_ALGORITHMS_H

#include <cuda/__xfp/device/scatter/arguments.h>
#include <cuda/__xfp/device/scatter/host_dispatch.h>

#if _XFP_HAS_GPU()
#  include <cuda/__xfp/device/scatter/dispatch.h>
#endif // _XFP_HAS_GPU()

namespace cuda::__xfp::__scatter
{
template <class _Span>
using __if_mdspan = ::cuda::std::enable_if_t<__is_mdspan_v<_Span>, int>;

template <class... _Options>
[[nodiscard]] _XFP_HOST_API __on_host __host(const _Options&... __options)
{
  static_assert(!__has_v<__option_kind::__scratch, _Options...> && !__has_v<__option_kind::__status, _Options...>,
                "The options scratch and status are for the GPU. Pass a stream first, or leave them out.");
  return __on_host{__scatter::__find<__option_kind::__parallel_for>(&__scatter::__in_turn, __options...)};
}

#if _XFP_HAS_GPU()
template <class... _Options>
[[nodiscard]] _XFP_HOST_API __on_stream __gpu(stream_ref __stream, const _Options&... __options)
{
  static_assert(!__has_v<__option_kind::__parallel_for, _Options...>,
                "The option parallel_for is for the host. Leave it out, or the stream.");
  return {__stream,
          __scatter::__find<__option_kind::__scratch>(nullptr, __options...),
          __scatter::__find<__option_kind::__status>(nullptr, __options...)};
}
#endif // _XFP_HAS_GPU()
} // namespace cuda::__xfp::__scatter

_XFP_BEGIN_NAMESPACE_CUDA

// Indices, grouped once for many calls of scatter_reduce. Copies share their memory, which no call changes.
class scatter_plan
{
public:
  template <class _Indices, __xfp::__scatter::__if_mdspan<_Indices> = 0>
  _XFP_HOST_API scatter_plan(const _Indices& __indices, ::std::size_t __table_rows)
      : __groups_(
          __xfp::__scatter::__on_host::__plan(__xfp::__scatter::__integers_in(__indices), __table_rows, __memory_))
  {}

#if _XFP_HAS_GPU()
  // Without the option scratch, the last copy frees the memory on __stream.
  template <class _Indices, class... _Options>
  _XFP_HOST_API
  scatter_plan(stream_ref __stream, const _Indices& __indices, ::std::size_t __table_rows, const _Options&... __options)
      : __groups_(__xfp::__scatter::__gpu(__stream, __options...)
                    .__plan(__xfp::__scatter::__integers_in(__indices), __table_rows, __memory_))
  {
    static_assert((__xfp::__scatter::__has_v<__xfp::__scatter::__option_kind::__scratch, _Options> && ...),
                  "A plan takes only the option scratch. Give the others, the status too, to scatter_reduce.");
  }
#endif // _XFP_HAS_GPU()

  // There is no move, which would leave a plan without memory behind.
  scatter_plan(const scatter_plan&)            = default;
  scatter_plan& operator=(const scatter_plan&) = default;

  [[nodiscard]] _XFP_HOST_API ::std::size_t terms() const noexcept
  {
    return __groups_.__terms;
  }

  [[nodiscard]] _XFP_HOST_API ::std::size_t table_rows() const noexcept
  {
    return __groups_.__rows;
  }

  [[nodiscard]] _XFP_HOST_API const __xfp::__scatter::__groups& __groups_for(bool __is_gpu) const
  {
    if (__is_gpu != (__groups_.__listed.__total != nullptr))
    {
      __xfp::__refuse<::std::invalid_argument>(
        "<cuda/fp_algorithm>: a plan that was made with a stream serves calls with one, and one made without, without");
    }
    return __groups_;
  }

private:
  ::std::shared_ptr<void> __memory_;
  __xfp::__scatter::__groups __groups_;
};

_XFP_END_NAMESPACE_CUDA

namespace cuda::__xfp::__scatter
{
_XFP_HOST_API void __require_count(const char* __what, __index_t __wanted, __index_t __given)
{
  if (__given != __wanted)
  {
    __xfp::__refuse_formatted("<cuda/fp_algorithm>: there must be %llu %s, not %llu", __wanted, __what, __given);
  }
}

template <class... _Options>
_XFP_HOST_API constexpr bool __check_no_overwrite() noexcept
{
  static_assert(!__has_v<__option_kind::__overwrite, _Options...>,
                "Only cuda::scatter_reduce has the option overwrite. The others always overwrite their results.");
  return true;
}

template <class _Where, class _Values, class _Indices, class _Table, class _Operation, class... _Options>
_XFP_HOST_API void __scatter_reduce(const _Where& __where,
                                    const _Values& __values,
                                    const _Indices& __indices,
                                    const _Table& __table,
                                    _Operation __operation,
                                    const _Options&... __options)
{
  const bool __overwrites = __scatter::__find<__option_kind::__overwrite>(false, __options...);
  const auto __reduction  = __scatter::__make_reduction(
    __scatter::__as_input(__values), __scatter::__as_output(__table), !__overwrites, __operation, __options...);
  if constexpr (::cuda::std::is_same_v<_Indices, scatter_plan>)
  {
    __scatter::__require_count("indices in the plan, one for each term", __reduction.__terms, __indices.terms());
    __scatter::__require_count("rows in the table, as in the plan", __indices.table_rows(), __reduction.__result_rows);
    __where.__by_plan(__reduction, __indices.__groups_for(_Where::__is_gpu));
  }
  else
  {
    const __integers __erased = __scatter::__integers_in(__indices);
    __scatter::__require_count("indices, one for each term", __reduction.__terms, __erased.__size);
    __where.__by_indices(__reduction, __erased);
  }
}

template <class _Where, class _Values, class _Offsets, class _Results, class _Operation, class... _Options>
_XFP_HOST_API void __segmented_reduce(const _Where& __where,
                                      const _Values& __values,
                                      const _Offsets& __offsets,
                                      const _Results& __results,
                                      _Operation __operation,
                                      const _Options&... __options)
{
  static_assert(__scatter::__check_no_overwrite<_Options...>());
  const auto __reduction = __scatter::__make_reduction(
    __scatter::__as_input(__values), __scatter::__as_output(__results), false, __operation, __options...);
  const __integers __erased = __scatter::__integers_in(__offsets);
  __scatter::__require_count(
    "offsets, one more than the results' rows", __reduction.__result_rows + 1, __erased.__size);
  __where.__by_offsets(__reduction, __erased);
}

template <::std::size_t _Axis, class _Where, class _Values, class _Results, class _Operation, class... _Options>
_XFP_HOST_API void __reduce_along(const _Where& __where,
                                  const _Values& __values,
                                  const _Results& __results,
                                  _Operation __operation,
                                  const _Options&... __options)
{
  static_assert(__scatter::__check_no_overwrite<_Options...>());
  static_assert(_Axis < _Values::rank(), "The axis of cuda::reduce_along must be below the values' rank.");
  static_assert(_Results::rank() <= 1, "The results of cuda::reduce_along must be an mdspan of rank 1, or 0 for one.");

  // First each result is a row of one element, with a column of the values to itself.
  auto __lines = _Axis == 0 ? __scatter::__as_input(__values) : __scatter::__as_input(__values).__transposed();
  const __index_t __count = __lines.__columns;
  __lines.__columns       = 1;
  auto __reduction =
    __scatter::__make_reduction(__lines, __scatter::__as_output(__results), false, __operation, __options...);
  __scatter::__require_count("results", __count, __reduction.__result_rows);
  __reduction.__values_of_row = __lines.__column_stride;

  // If neighboring results have neighboring terms, all results are better taken as one row.
  if (__count > 1 && (__lines.__column_stride < __lines.__row_stride || __lines.__rows <= 1))
  {
    __reduction.__width        = __count;
    __reduction.__result_rows  = 1;
    __reduction.__results      = {__reduction.__results.__data, 0, __reduction.__results.__row_stride};
    __reduction.__extreme_rows = {__reduction.__extreme_rows.__data, 0, __reduction.__extreme_rows.__row_stride};
  }
  __where.__by_length(__reduction);
}
} // namespace cuda::__xfp::__scatter

_XFP_BEGIN_NAMESPACE_CUDA

// Row r of __values goes to row __indices[r] of __table. A scatter_plan may stand for the indices.
template <class _Values,
          class _Indices,
          class _Table,
          class _Operation,
          class... _Options,
          __xfp::__scatter::__if_mdspan<_Values> = 0>
_XFP_HOST_API void scatter_reduce(const _Values& __values,
                                  const _Indices& __indices,
                                  const _Table& __table,
                                  _Operation __op,
                                  const _Options&... __options)
{
  __xfp::__scatter::__scatter_reduce(
    __xfp::__scatter::__host(__options...), __values, __indices, __table, __op, __options...);
}

// The rows of __values from __offsets[k] up to __offsets[k + 1] give row k of __results.
template <class _Values,
          class _Offsets,
          class _Results,
          class _Operation,
          class... _Options,
          __xfp::__scatter::__if_mdspan<_Values> = 0>
_XFP_HOST_API void segmented_reduce(const _Values& __values,
                                    const _Offsets& __offsets,
                                    const _Results& __results,
                                    _Operation __op,
                                    const _Options&... __options)
{
  __xfp::__scatter::__segmented_reduce(
    __xfp::__scatter::__host(__options...), __values, __offsets, __results, __op, __options...);
}

// _Axis is the one that goes away: 0 gives a result for each column, and 1 for each row.
template <::std::size_t _Axis,
          class _Values,
          class _Results,
          class _Operation,
          class... _Options,
          __xfp::__scatter::__if_mdspan<_Values> = 0>
_XFP_HOST_API void
reduce_along(const _Values& __values, const _Results& __results, _Operation __op, const _Options&... __options)
{
  __xfp::__scatter::__reduce_along<_Axis>(
    __xfp::__scatter::__host(__options...), __values, __results, __op, __options...);
}

#if _XFP_HAS_GPU()
template <class _Values, class _Indices, class _Table, class _Operation, class... _Options>
_XFP_HOST_API void scatter_reduce(stream_ref __stream,
                                  const _Values& __values,
                                  const _Indices& __indices,
                                  const _Table& __table,
                                  _Operation __op,
                                  const _Options&... __options)
{
  __xfp::__scatter::__scatter_reduce(
    __xfp::__scatter::__gpu(__stream, __options...), __values, __indices, __table, __op, __options...);
}

template <class _Values, class _Offsets, class _Results, class _Operation, class... _Options>
_XFP_HOST_API void segmented_reduce(stream_ref __stream,
                                    const _Values& __values,
                                    const _Offsets& __offsets,
                                    const _Results& __results,
                                    _Operation __op,
                                    const _Options&... __options)
{
  __xfp::__scatter::__segmented_reduce(
    __xfp::__scatter::__gpu(__stream, __options...), __values, __offsets, __results, __op, __options...);
}

template <::std::size_t _Axis, class _Values, class _Results, class _Operation, class... _Options>
_XFP_HOST_API void reduce_along(stream_ref __stream,
                                const _Values& __values,
                                const _Results& __results,
                                _Operation __op,
                                const _Options&... __options)
{
  __xfp::__scatter::__reduce_along<_Axis>(
    __xfp::__scatter::__gpu(__stream, __options...), __values, __results, __op, __options...);
}
#endif // _XFP_HAS_GPU()

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_DEVICE_SCATTER_ALGORITHMS_H
