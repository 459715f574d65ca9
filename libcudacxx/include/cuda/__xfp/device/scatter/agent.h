// What a thread block of a reduction does: first pieces of long segments, then short segments. See schedule.h.

#ifndef _XFP_DEVICE_SCATTER_AGENT_H
#define _XFP_DEVICE_SCATTER_AGENT_H

#include <cuda/__xfp/device/scatter/columns.h>
#include <cuda/__xfp/device/scatter/exact_agent.h>

// NOLINTBEGIN(bugprone-dynamic-static-initializers): shared memory has no initializers
namespace cuda::__xfp::__scatter
{
inline constexpr int __log_warp    = 5;
inline constexpr int __log_threads = 31 - ::cuda::std::countl_zero(unsigned{__policy::__threads});

template <class _Reduction, class _Columns>
struct __agent
{
  using __state_t  = typename _Reduction::__state_t;
  using __result_t = typename _Reduction::__result_t;

  static constexpr int __lanes = _Columns::__lanes;
  static constexpr int __warps = __policy::__threads / __isa::__warp_size;

  const _Reduction& __reduction;
  const __schedule& __work;

  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __long_entries() const noexcept
  {
    if (__work.__kind != __segments_by::__length)
    {
      return __work.__listed.__total->__long_entries;
    }
    return __reduction.__terms > __work.__short_length ? __reduction.__result_rows * __pieces(__reduction.__terms) : 0;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __short_segments() const noexcept
  {
    if (__work.__kind == __segments_by::__lists)
    {
      return __work.__listed.__total->__short_segments;
    }
    return __work.__kind == __segments_by::__offsets || __reduction.__terms <= __work.__short_length
             ? __reduction.__result_rows
             : 0;
  }

  // Each team takes one tile of one segment. The whole warp must call this.
  _XFP_INLINE_DEVICE_API void __reduce_short(__index_t __team, __index_t __segments) const noexcept
  {
    const __index_t __number = __team / __work.__tiles;
    const _Columns __columns = __columns_in(__team - __number * __work.__tiles, threadIdx.x);
    const __share __own      = __share_among(__work.__log_team);

    __segment __whole{};
    bool __has_work = __number < __segments && __columns.__count > 0;
    if (__has_work)
    {
      __whole    = __short_segment_at(__number);
      __has_work = __whole.__length() <= __work.__short_length;
    }
    const bool __stores   = __has_work && __own.__turn == 0;
    const auto& __results = __reduction.__results;
    typename _Columns::template __lanes_t<__result_t> __values{};
    if (__stores && __reduction.__takes_old)
    {
      __values = __columns.__load(__results.__at(__whole.__row, __columns[0]), __results.__column_stride);
    }

    __state_t __states[__lanes];
    __take_terms(__has_work, __whole, __own, __columns, __states);
    __merge_in_warp(__states, __work.__log_team);
    if (!__stores)
    {
      return;
    }

    unsigned __open = 0;
    _XFP_UNROLL
    for (int __lane = 0; __lane < __lanes; ++__lane)
    {
      __result_t __value = __values[__lane];
      if (__lane < __columns.__count && !__reduction.__finish(__states[__lane], __whole, __columns[__lane], __value))
      {
        __open |= 1U << __lane;
      }
      __values.set(__lane, __value);
    }
    __columns.__store(__results.__at(__whole.__row, __columns[0]), __results.__column_stride, __values);
    if constexpr (_Reduction::__is_sum)
    {
      for (int __lane = 0; __open != 0; ++__lane, __open >>= 1)
      {
        if ((__open & 1) != 0)
        {
          __reduction.__redo_exactly(__whole, __columns[__lane]);
        }
      }
    }
  }

  // The thread block takes one tile of one piece. If the segment has several, the last to finish merges them.
  _XFP_INLINE_DEVICE_API void __reduce_long(__index_t __task) const noexcept
  {
    __shared__ bool __is_last;

    const __index_t __tile     = __task % __work.__tiles;
    const __long_entry __entry = __long_entry_at(__task / __work.__tiles);
    if (__entry.__skipped % __work.__piece_length != 0)
    {
      return;
    }
    const __segment& __whole = __entry.__whole;
    const __index_t __begin  = __whole.__begin + __entry.__skipped;
    const __segment __piece{
      __whole.__row, __begin, __scatter::__lesser(__begin + __work.__piece_length, __whole.__end)};
    const _Columns __columns = __columns_in(__tile, threadIdx.x);
    const __share __own      = __share_among(__log_threads);

    __state_t __states[__lanes];
    __take_terms(__columns.__count > 0, __piece, __own, __columns, __states);
    __state_t __state = __merge_in_thread_block(__states);

    // From here on a thread has one column.
    const auto __lane        = static_cast<int>(threadIdx.x >> __work.__log_across);
    const bool __has_column  = __lane < __columns.__count;
    const __index_t __column = __columns[__lane];
    const bool __is_split    = __whole.__length() > __work.__piece_length;
    if (__is_split)
    {
      const __index_t __window = __work.__window(__whole);
      const __index_t __count  = __pieces(__whole.__length());
      if (__has_column)
      {
        __states_of(__window, __entry.__skipped / __work.__piece_length)[__column] = __state;
      }
      __isa::__synchronize_thread_block();
      if (threadIdx.x == 0)
      {
        __is_last =
          __isa::__arrives_last(__work.__arrivals[__window * __work.__tiles + __tile], static_cast<unsigned>(__count));
      }
      __isa::__synchronize_thread_block();
      if (!__is_last)
      {
        return;
      }
      __take_pieces(__window, __count, __own, __columns, __states);
      __state = __merge_in_thread_block(__states);
    }
    __finish_long(__has_column, __state, {__whole, __column}, __is_split);
  }

private:
  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __pieces(__index_t __length) const noexcept
  {
    return __scatter::__ceil_div(__length, __work.__piece_length);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __segment __short_segment_at(__index_t __i) const noexcept
  {
    if (__work.__kind == __segments_by::__lists)
    {
      const __short_segment __listed = __work.__listed.__shorts[__i];
      const __index_t __begin        = __listed.__begin_and_length >> 8;
      return {__listed.__row, __begin, __begin + __listed.__begin_and_length % 256};
    }
    return __work.__kind == __segments_by::__offsets ? __segment{__i, __work.__offsets[__i], __work.__offsets[__i + 1]}
                                                     : __segment{__i, 0, __reduction.__terms};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __long_entry __long_entry_at(__index_t __i) const noexcept
  {
    if (__work.__kind != __segments_by::__length)
    {
      return __work.__listed.__long(__i);
    }
    const __index_t __each = __pieces(__reduction.__terms);
    return {{__i / __each, 0, __reduction.__terms}, __i % __each * __work.__piece_length};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Columns __columns_in(__index_t __tile, unsigned __place) const noexcept
  {
    return {__tile, __place & ((1U << __work.__log_across) - 1), __work.__log_across, __reduction.__width};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __share __share_among(int __log_size) const noexcept
  {
    return {(threadIdx.x & ((1U << __log_size) - 1)) >> __work.__log_across, __log_size - __work.__log_across};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __state_t* __states_of(__index_t __window, __index_t __piece) const noexcept
  {
    return static_cast<__state_t*>(__work.__states) + __schedule::__slot(__window, __piece) * __reduction.__width;
  }

  _XFP_INLINE_DEVICE_API static void __start(__state_t (&__states)[__lanes]) noexcept
  {
    _XFP_UNROLL
    for (__state_t& __state : __states)
    {
      __state = _Reduction::__start();
    }
  }

  _XFP_INLINE_DEVICE_API void __take_terms(bool __has_work,
                                           const __segment& __part,
                                           __share __own,
                                           const _Columns& __columns,
                                           __state_t (&__states)[__lanes]) const noexcept
  {
    __start(__states);
    if constexpr (__lanes == 1 && !_Reduction::__is_weighted)
    {
      if (__has_work && __reduction.__has_runs())
      {
        __scatter::__take_run(__reduction, __part, __own, __states[0]);
        return;
      }
    }
    if (__has_work)
    {
      __scatter::__take_rows(__reduction, __part, __own, __columns, __states);
    }
  }

  _XFP_INLINE_DEVICE_API void __take_pieces(__index_t __window,
                                            __index_t __count,
                                            __share __own,
                                            const _Columns& __columns,
                                            __state_t (&__states)[__lanes]) const noexcept
  {
    __start(__states);
    for (int __i = 0; __i < __own.__count(__count); ++__i)
    {
      const __state_t* const __of_piece = __states_of(__window, __own[__i]);
      _XFP_UNROLL
      for (int __lane = 0; __lane < __lanes; ++__lane)
      {
        if (__lane < __columns.__count)
        {
          _Reduction::__merge(__states[__lane], __of_piece[__columns[__lane]]);
        }
      }
    }
  }

  // Among the threads with equal columns, in each 2^__log_size adjacent ones.
  _XFP_INLINE_DEVICE_API void __merge_in_warp(__state_t (&__states)[__lanes], int __log_size) const noexcept
  {
    _XFP_NO_UNROLL
    for (int __bit = __work.__log_across; __bit < __log_size; ++__bit)
    {
      _XFP_UNROLL
      for (__state_t& __state : __states)
      {
        _Reduction::__merge(__state, __group::__shuffle_xor(__isa::__whole_warp, __state, 1 << __bit));
      }
    }
  }

  // Thread number lane * across + t gets the state of that lane of the threads at place t.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __state_t __merge_in_thread_block(__state_t (&__states)[__lanes]) const noexcept
  {
    static_assert(__lanes * __policy::__most_threads_across <= __policy::__threads);
    __shared__ __state_t __of_warps[__warps][__lanes * (__lanes == 1 ? 1 : __policy::__most_threads_across)];

    __merge_in_warp(__states, __log_warp);
    __isa::__synchronize_thread_block(); // the last call's readers are done
    if (const unsigned __rank = threadIdx.x % __isa::__warp_size; __rank >> __work.__log_across == 0)
    {
      _XFP_UNROLL
      for (int __lane = 0; __lane < __lanes; ++__lane)
      {
        __of_warps[threadIdx.x / __isa::__warp_size][(__lane << __work.__log_across) + __rank] = __states[__lane];
      }
    }
    __isa::__synchronize_thread_block();
    __state_t __merged = _Reduction::__start();
    if (threadIdx.x >> __work.__log_across < unsigned{__lanes})
    {
      for (const auto& __of_warp : __of_warps)
      {
        _Reduction::__merge(__merged, __of_warp[threadIdx.x]);
      }
    }
    return __merged;
  }

  _XFP_INLINE_DEVICE_API void __finish_long(bool __has_column,
                                            const __state_t& __state,
                                            const __open_sum& __own,
                                            [[maybe_unused]] bool __is_split) const noexcept
  {
    const __index_t __row           = __own.__whole.__row;
    [[maybe_unused]] bool __is_open = false;
    if (__has_column)
    {
      __result_t __value = __reduction.__takes_old ? __reduction.__results.__get(__row, __own.__column) : __result_t{};
      __is_open          = !__reduction.__finish(__state, __own.__whole, __own.__column, __value);
      __reduction.__results.__set(__row, __own.__column, __value);
    }
    if constexpr (_Reduction::__is_sum)
    {
      if (__is_open && __is_split)
      {
        __scatter::__leave_open(__work, __own);
      }
      __isa::__synchronize_warp(__isa::__whole_warp); // another thread may write this one's result again
      __scatter::__for_each_rank_with(__is_open && !__is_split, [&](int __rank) {
        __scatter::__redo_in_warps(__reduction,
                                   {__own.__whole, __group::__shuffle(__isa::__whole_warp, __own.__column, __rank)});
      });
    }
  }
};

// Returns whether the caller's integers are good. One thread tells the caller.
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __report(const __schedule& __work) noexcept
{
  const __index_t __code =
    __scatter::__greater(__work.__found != nullptr ? __work.__found->__error : 0,
                         __work.__listed.__total != nullptr ? __work.__listed.__total->__error : 0);
  if (blockIdx.x == 0 && threadIdx.x == 0)
  {
    const fp_status __status = __scatter::__status_of(__code);
    if (__work.__status != nullptr)
    {
      __xfp::__store_aligned(__work.__status, __status);
    }
    else
    {
      _XFP_VERIFY(__status.error != fp_error::index, "<cuda/fp_algorithm>: an index is out of range");
      _XFP_VERIFY(__status.error != fp_error::offset, "<cuda/fp_algorithm>: an offset falls, or is out of range");
      _XFP_VERIFY(__status.error != fp_error::source_row, "<cuda/fp_algorithm>: a source row is out of range");
    }
  }
  return __code == 0;
}

template <class _Reduction, class _Columns>
_XFP_KERNEL(__policy::__threads, __policy::__resident_thread_blocks)
__reduce_segments(_Reduction __reduction, __schedule __work)
{
  const __agent<_Reduction, _Columns> __self{__reduction, __work};
  const __index_t __long_tasks = __self.__long_entries() * __work.__tiles;
  const __index_t __segments   = __self.__short_segments();
  if (!__scatter::__report(__work))
  {
    return;
  }

  __index_t __task = blockIdx.x;
  for (; __task < __long_tasks; __task += gridDim.x)
  {
    __self.__reduce_long(__task);
  }
  const __index_t __short_threads = __segments * __work.__tiles << __work.__log_team;
  for (__index_t __first = (__task - __long_tasks) * __policy::__threads; __first < __short_threads;
       __first += __index_t{gridDim.x} * __policy::__threads)
  {
    __self.__reduce_short((__first + threadIdx.x) >> __work.__log_team, __segments);
  }
}
} // namespace cuda::__xfp::__scatter
// NOLINTEND(bugprone-dynamic-static-initializers)

#endif // _XFP_DEVICE_SCATTER_AGENT_H
