// The algorithms on a stream: they choose a schedule, lay out the scratch memory, and launch. Nothing waits.

#ifndef _XFP_DEVICE_SCATTER_DISPATCH_H
#define _XFP_DEVICE_SCATTER_DISPATCH_H

#include <cuda/__xfp/device/scatter/few_agent.h>
#include <cuda/__xfp/device/scatter/scratch.h>
#include <cuda/__xfp/device/scatter/sizes.h>

namespace cuda::__xfp::__scatter
{
template <int _Lanes, class _Tp>
[[nodiscard]] _XFP_HOST_API bool __has_packs(const __matrix<_Tp>& __rows, __index_t __width) noexcept
{
  return __width % _Lanes == 0 && __rows.__column_stride == 1 && __rows.__row_stride % _Lanes == 0
         && __xfp::__is_aligned_for<fp_pack<::cuda::std::remove_cv_t<_Tp>, _Lanes>>(__rows.__data);
}

class __on_stream
{
public:
  static constexpr bool __is_gpu = true;

  _XFP_HOST_API __on_stream(stream_ref __stream, __allocate_t __callers, fp_status* __status)
      : __stream_(__stream)
      , __on_(__stream)
      , __callers_(static_cast<__allocate_t&&>(__callers))
      , __status_(__status)
  {}

  // __memory receives what the result points to, unless that is the caller's.
  template <int = 0>
  [[nodiscard]] _XFP_HOST_API __groups __plan(const __integers& __indices,
                                              __index_t __rows,
                                              ::std::shared_ptr<void>& __memory) const
  {
    __groups __made{};
    __memory = __arena::__allocate(__on_, __stream_, __callers_, [&](__arena& __from) {
      __made = __lay_out_groups(__from, __indices.__size, __rows);
    });
    __group(__made, __indices);
    return __made;
  }

  template <class _Reduction>
  _XFP_HOST_API void __by_indices(const _Reduction& __reduction, const __integers& __indices) const
  {
    if (__reduce_if_few(__reduction, {__indices, false, __status_}))
    {
      return;
    }
    __groups __made{};
    __reduce<__segments_by::__lists>(
      __reduction,
      [&](__arena& __from) {
        __made = __lay_out_groups(__from, __indices.__size, __reduction.__result_rows);
        return __made;
      },
      [&](const __schedule&) { __group(__made, __indices); });
  }

  // Calls on several streams may share a plan, so its ranks are not theirs to use.
  template <class _Reduction>
  _XFP_HOST_API void __by_plan(const _Reduction& __reduction, __groups __grouped) const
  {
    __grouped.__ranks = nullptr;
    __reduce<__segments_by::__lists>(__reduction, [&](__arena&) { return __grouped; }, [](const __schedule&) {});
  }

  template <class _Reduction>
  _XFP_HOST_API void __by_offsets(const _Reduction& __reduction, const __integers& __offsets) const
  {
    if (__reduce_if_few(__reduction, {__offsets, true, __status_}))
    {
      return;
    }
    __groups __made{__reduction.__terms, __reduction.__result_rows, nullptr, nullptr, nullptr, {}};
    __reduce<__segments_by::__offsets>(
      __reduction,
      [&](__arena& __from) {
        __made.__starts = __from.__take<__index_t>(__offsets.__size);
        static_cast<void>(__from.__take<__long_entry>(__lists::__most_long_entries(__made.__terms, __made.__rows)));
        __lay_out_totals(__from, __made.__listed);
        return __made;
      },
      [&](const __schedule& __work) {
        __on_.__launch(&__list_offsets<>,
                       __one_thread_each(__offsets.__size),
                       __made,
                       __offsets,
                       __work.__short_length,
                       __work.__log_piece);
      });
  }

  template <class _Reduction>
  _XFP_HOST_API void __by_length(const _Reduction& __reduction) const
  {
    __reduce<__segments_by::__length>(__reduction, [](__arena&) { return __groups{}; }, [](const __schedule&) {});
  }

private:
  [[nodiscard]] _XFP_HOST_API static __launch_shape __one_thread_each(__index_t __count,
                                                                      unsigned __threads = __policy::__threads) noexcept
  {
    return {__xfp::__ceil_div(__count, __threads), __threads};
  }

  template <class _Reduction>
  [[nodiscard]] _XFP_HOST_API bool __reduce_if_few(const _Reduction& __reduction, const __few_tasks& __tasks) const
  {
    const __index_t __most = __scatter::__greater(__reduction.__terms, __tasks.__count());
    const __index_t __grid = __tasks.__count() * __xfp::__ceil_div(__reduction.__width, __policy::__few_threads);
    if (__grid == 0 || __most > __policy::__few_terms || __reduction.__width > __policy::__few_elements / __most)
    {
      return false;
    }
    __on_.__launch(&__reduce_few<_Reduction>, {__grid, __policy::__few_threads}, __reduction, __tasks);
    return true;
  }

  // The totals follow the lists' array.
  _XFP_HOST_API static void __lay_out_totals(__arena& __from, __lists& __listed) noexcept
  {
    __listed.__end_of_longs = __from.__take<__long_entry>(0);
    __from.__begin_zeros();
    __listed.__total = __from.__take<__totals>(1);
    __from.__end_zeros();
  }

  [[nodiscard]] _XFP_HOST_API static __groups
  __lay_out_groups(__arena& __from, __index_t __terms, __index_t __rows) noexcept
  {
    constexpr __index_t __ratio = sizeof(__long_entry) / sizeof(__short_segment);
    __groups __made{__terms, __rows, nullptr, __from.__take<__index_t>(__terms), __from.__take<__index_t>(__terms), {}};
    __made.__listed.__shorts = __from.__take<__short_segment>(
      __scatter::__lesser(__terms, __rows + __ratio * __lists::__most_long_entries(__terms, __rows)));
    __lay_out_totals(__from, __made.__listed);
    __made.__starts = __from.__take<__index_t>(__rows);
    __from.__end_zeros();
    return __made;
  }

  template <int _Unused = 0>
  _XFP_HOST_API void __group(const __groups& __into, const __integers& __indices) const
  {
    const __index_t __counters = __xfp::__ceil_div(__into.__terms, __policy::__indices_of_thread);
    __on_.__launch(
      &__count_terms<_Unused>, __one_thread_each(__counters, __policy::__counting_threads), __into, __indices);
    __on_.__launch(&__list_rows<_Unused>, __one_thread_each(__into.__rows, __policy::__listing_threads), __into);
    __on_.__launch(&__place_terms<_Unused>, __one_thread_each(__into.__terms), __into, __indices);
  }

  // Returns the kernel that suits the columns.
  template <__segments_by _Kind, class _Reduction>
  [[nodiscard]] _XFP_HOST_API static auto __choose(const _Reduction& __reduction, __schedule& __work) noexcept
  {
    using _Value          = typename _Reduction::__value_t;
    constexpr int __lanes = __pack_lanes_v<_Value>;
    const auto& __values  = __reduction.__values;
    const auto& __results = __reduction.__results;
    const __index_t __numbers =
      __reduction.__terms | __reduction.__value_rows | __reduction.__result_rows | __reduction.__width
      | __values.__row_stride * sizeof(_Value) | __results.__row_stride
      | (__values.__column_stride | __results.__column_stride) * __policy::__most_threads_across;
    if constexpr (_Kind != __segments_by::__lists && !_Reduction::__is_weighted)
    {
      if (__reduction.__width == 1 && __reduction.__has_runs() && __reduction.__source_rows.__size == 0)
      {
        __scatter::__choose_sizes(__work, __reduction, 1, __run_pack_t<_Value>::size());
        return &__reduce_segments<_Reduction, __run_column>;
      }
    }
    if (__reduction.__width == 1 || __numbers >> 31 != 0)
    {
      __scatter::__choose_sizes(__work, __reduction, 1, 1);
      return &__reduce_segments<_Reduction, __spread_columns<1>>;
    }
    if (__scatter::__has_packs<__lanes>(__values, __reduction.__width)
        && __scatter::__has_packs<__lanes>(__results, __reduction.__width))
    {
      __scatter::__choose_sizes(__work, __reduction, __lanes, 1);
      return &__reduce_segments<_Reduction, __packed_columns<__lanes>>;
    }
    __scatter::__choose_sizes(__work, __reduction, __policy::__spread_lanes, 1);
    return &__reduce_segments<_Reduction, __spread_columns<__policy::__spread_lanes>>;
  }

  // __lay_out(arena) returns the groups, with their zeros last, and __fill_in(schedule) launches what fills them.
  template <__segments_by _Kind, class _Reduction, class _LayOut, class _FillIn>
  _XFP_HOST_API void __reduce(_Reduction __reduction, _LayOut __lay_out, _FillIn __fill_in) const
  {
    __schedule __work{};
    __work.__kind       = _Kind;
    __work.__status     = __status_;
    const auto __kernel = __choose<_Kind>(__reduction, __work);

    const __index_t __terms   = __reduction.__terms;
    const __index_t __lines   = _Kind == __segments_by::__length ? __reduction.__result_rows : 1;
    const bool __may_split    = __terms > __work.__piece_length();
    const bool __has_sources  = __reduction.__source_rows.__size > 0;
    const __index_t __windows = __may_split ? __work.__pieces(__lines * __terms) : 0;
    const bool __may_be_open  = _Reduction::__is_sum && __may_split;

    __groups __grouped{};
    __index_t* __row_at = nullptr;
    const auto __memory = __arena::__allocate(__on_, __stream_, __callers_, [&](__arena& __from) {
      __grouped = __lay_out(__from);
      __from.__begin_zeros();
      __work.__found    = __may_be_open || __has_sources ? __from.__take<__tally>(1) : nullptr;
      __work.__arrivals = __from.__take<unsigned>(__windows * __work.__tiles);
      __from.__end_zeros();
      __work.__states      = __from.__take<typename _Reduction::__state_t>(2 * __windows * __reduction.__width);
      __work.__open_sums   = __from.__take<__open_sum>(__may_be_open ? __windows * __reduction.__width : 0);
      __work.__shared_sums = __from.__take<__shared_sum>(__may_be_open ? __work.__exact_warps / 2 : 0);

      // The ranks are done with by the time that the source rows are placed.
      __row_at =
        __grouped.__ranks != nullptr ? __grouped.__ranks : __from.__take<__index_t>(__has_sources ? __terms : 0);
    });

    __work.__listed      = __grouped.__listed;
    __work.__short_words = _Kind == __segments_by::__lists ? &__grouped.__listed.__shorts->__begin : __grouped.__starts;
    __reduction.__term_at = __grouped.__term_at;
    __reduction.__row_at  = __has_sources ? __row_at : __grouped.__term_at;
    __fill_in(__work);
    if (__has_sources)
    {
      __on_.__launch(&__place_source_rows<>,
                     __one_thread_each(__terms),
                     static_cast<const __shape&>(__reduction),
                     __reduction.__term_at,
                     __work.__listed.__total,
                     __row_at,
                     &__work.__found->__error);
    }

    const __index_t __grid = __scatter::__choose_grid(__work, __reduction);
    __on_.__launch(__kernel, {__grid, __policy::__threads}, __reduction, __work);
    if constexpr (_Reduction::__is_sum)
    {
      __on_.__launch(&__close_sums<_Reduction>,
                     __one_thread_each(__may_be_open ? __work.__exact_warps * __isa::__warp_size : 0),
                     __reduction,
                     __work);
    }
  }

  stream_ref __stream_;
  __launcher __on_;
  __allocate_t __callers_;
  fp_status* __status_;
};
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_DISPATCH_H
