// What a thread block of a reduction does: first pieces of long segments, then short segments. See schedule.h.

#ifndef _XFP_DEVICE_SCATTER_AGENT_H
#define _XFP_DEVICE_SCATTER_AGENT_H

#include <cuda/__xfp/device/scatter/exact_agent.h>
#include <cuda/__xfp/device/scatter/reader.h>

// NOLINTBEGIN(bugprone-dynamic-static-initializers): shared memory has no initializers
namespace cuda::__xfp::__scatter
{
inline constexpr int __log_warp    = 5;
inline constexpr int __log_threads = 31 - ::cuda::std::countl_zero(unsigned{__policy::__threads});

template <class _Reduction, class _Columns>
struct __agent
{
  using __state_t      = typename _Reduction::__state_t;
  using __warp_state_t = typename _Reduction::__warp_state_t;
  using __result_t     = typename _Reduction::__result_t;
  using __number_t     = typename _Columns::__number_t;
  using __stretch_t    = __stretch<__number_t>;
  using __stored_t     = typename _Columns::template __lanes_t<__result_t>;

  static constexpr __number_t __no_number = ~__number_t{0};
  static constexpr int __lanes            = _Columns::__lanes;
  static constexpr int __warps            = __policy::__threads / __isa::__warp_size;
  static constexpr int __resident         = __policy::__resident_thread_blocks(
    __lanes * sizeof(__warp_state_t), _Columns::__is_spread, _Reduction::__is_weighted);

  const _Reduction& __reduction;
  const __schedule& __work;

  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __long_entries() const noexcept
  {
    return __work.__kind == __segments_by::__length ? __reduction.__result_rows * __work.__pieces_of_row
                                                    : __work.__listed.__total->__long_entries;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __short_segments() const noexcept
  {
    if (__work.__kind == __segments_by::__lists)
    {
      return __work.__listed.__total->__short_segments;
    }
    return __work.__pieces_of_row == 0 ? __reduction.__result_rows : 0;
  }

  // The grid's teams form rows of one team for each tile. A team keeps its tile, and takes every so many segments.
  // Its loads are three steps apart, so that it never waits for one to issue another: a segment, its rows, their
  // values.
  _XFP_INLINE_DEVICE_API void __reduce_shorts(unsigned __thread_block) const noexcept
  {
    const auto __tiles = static_cast<unsigned>(__work.__tiles);
    const unsigned __team =
      (__thread_block << (__log_threads - __work.__log_team)) + (threadIdx.x >> __work.__log_team);
    const unsigned __first   = __team / __tiles;
    const unsigned __step    = __work.__short_step;
    const _Columns __columns = __columns_in(__team - __first * __tiles);
    const auto __count  = static_cast<__number_t>(__first < __step && __columns.__count > 0 ? __short_segments() : 0);
    const __share __own = __share_among(__work.__log_team);

    __number_t __number      = __first;
    __stretch_t __part       = __decode(__number, __fetch(__number, __count), __count);
    __short_segment __coming = __fetch(__number + __step, __count);
    __reader<_Reduction, _Columns> __terms(__reduction, __columns, __own, __part);
    _XFP_NO_UNROLL
    while (__isa::__any(__isa::__whole_warp, __number < __count))
    {
      __number += __step;
      const __stretch_t __next = __decode(__number, __coming, __count);
      const bool __stores      = __part.__row != __no_number && __own.__turn == 0;
      __stored_t __old{};
      __warp_state_t __states[__lanes];
      __start(__states);
      __terms.__take(__part, __next, __states, [&] {
        __coming = __fetch(__number + __step, __count);
        if (__stores && __reduction.__takes_old)
        {
          __old = __columns.__load(__target(__part, __columns),
                                   static_cast<__number_t>(__reduction.__results.__column_stride));
        }
      });
      __merge_in_warp(__states, __work.__log_team);
      if (__stores)
      {
        __finish_short(__part, __columns, __states, __old);
      }
      __part = __next;
    }
  }

  _XFP_INLINE_DEVICE_API void __finish_short(const __stretch_t& __part,
                                             const _Columns& __columns,
                                             __warp_state_t (&__states)[__lanes],
                                             __stored_t __stored) const noexcept
  {
    const __segment __whole = __part.__as_segment();
    __result_t __values[__lanes];
    _XFP_UNROLL
    for (int __lane = 0; __lane < __lanes; ++__lane)
    {
      __values[__lane] = __stored[__lane];
    }
    [[maybe_unused]] unsigned __open = __reduction.__finish(__states, __whole, __values);
    _XFP_UNROLL
    for (int __lane = 0; __lane < __lanes; ++__lane)
    {
      __stored.set(__lane, __values[__lane]);
      if constexpr (_Reduction::__finds_rows)
      {
        if (__lane < __columns.__count)
        {
          __reduction.__extreme_rows.__set(
            __whole.__row, __columns[__lane], static_cast<long long>(__states[__lane].__row));
        }
      }
    }
    __columns.__store(
      __target(__part, __columns), static_cast<__number_t>(__reduction.__results.__column_stride), __stored);
    if constexpr (_Reduction::__is_sum)
    {
      for (int __lane = 0; __open != 0; ++__lane, __open >>= 1)
      {
        if ((__open & 1) != 0) // a lane past the last column sums zeros, and so is never open
        {
          __reduction.__redo_exactly(__whole, __columns[__lane]);
        }
      }
    }
  }

  // The thread block takes one tile of one piece. If the segment has several, the last to finish merges them.
  _XFP_INLINE_DEVICE_API void __reduce_long(__index_t __task) const noexcept
  {
    const __index_t __number = __task / __work.__tiles;
    const __index_t __tile   = __task - __number * __work.__tiles;
    __state_t __state;
    {
      const __long_entry __entry = __long_entry_at(__number);
      if ((__entry.__skipped & (__work.__piece_length() - 1)) != 0)
      {
        return;
      }
      const __index_t __length =
        __scatter::__lesser(__entry.__whole.__length() - __entry.__skipped, __work.__piece_length());
      const _Columns __columns = __columns_in(__tile);
      const __stretch_t __piece{static_cast<__number_t>(__entry.__whole.__row),
                                static_cast<__number_t>(__entry.__whole.__begin + __entry.__skipped),
                                __columns.__count > 0 ? static_cast<int>(__length) : 0};
      __warp_state_t __states[__lanes];
      __start(__states);
      __reader<_Reduction, _Columns>(__reduction, __columns, __share_among(__log_threads), __piece)
        .__take(__piece, {}, __states, [] {});
      if constexpr (__lanes == 1)
      {
        __state_t __wide[] = {_Reduction::__widen(__states[0])}; // so that a piece can be longer
        __state            = __merge_in_thread_block(__wide);
      }
      else
      {
        __state = __merge_in_thread_block(__states);
      }
    }

    // From here on a thread has one column. It reads the entry again, which frees its registers for the loop above.
    const __long_entry __entry = __long_entry_at(__number);
    const _Columns __columns   = __columns_in(__tile);
    const auto __lane          = static_cast<int>(threadIdx.x >> __work.__log_across);
    const __open_sum __own{__entry.__whole, __columns[__lane % __lanes]};
    const bool __is_split = __entry.__whole.__length() > __work.__piece_length();
    if (__is_split && !__merge_pieces(__entry, __tile, __own.__column, __state))
    {
      return;
    }
    [[maybe_unused]] const bool __is_open =
      __lane < __columns.__count && !__scatter::__finish_column(__reduction, __state, __own.__whole, __own.__column);
    if constexpr (_Reduction::__is_sum)
    {
      if (__is_open && __is_split)
      {
        __scatter::__leave_open(__work, __own);
      }
      __scatter::__for_each_rank_with(__is_open && !__is_split, [&](int __rank) {
        __scatter::__redo_in_warps(__reduction,
                                   {__own.__whole, __group::__shuffle(__isa::__whole_warp, __own.__column, __rank)});
      });
    }
  }

private:
  // By offsets, the two words are instead a segment's begin and end.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __short_segment __fetch(__number_t __i, __number_t __count) const noexcept
  {
    if (__i >= __count || __work.__kind == __segments_by::__length)
    {
      return {0, __reduction.__terms};
    }
    const __index_t* const __words = __work.__short_words + (__work.__kind == __segments_by::__lists ? 2 * __i : __i);
    return {__words[0], __words[1]};
  }

  // A segment that does not exist, or is long, has no row and no terms.
  [[nodiscard]] _XFP_INLINE_DEVICE_API __stretch_t __decode(__number_t __i,
                                                            __short_segment __fetched,
                                                            __number_t __count) const noexcept
  {
    const bool __is_listed = __work.__kind == __segments_by::__lists;
    const auto __begin     = static_cast<__number_t>(__fetched.__begin);
    const auto __length =
      static_cast<__number_t>(__is_listed ? __fetched.__length() : __fetched.__length_and_row - __begin);
    const bool __is_short  = __i < __count && __length <= static_cast<unsigned>(__work.__short_length);
    const __number_t __row = __is_listed ? static_cast<__number_t>(__fetched.__row()) : __i;
    return {__is_short ? __row : __no_number, __begin, __is_short ? static_cast<int>(__length) : 0};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __result_t* __target(const __stretch_t& __part,
                                                            const _Columns& __columns) const noexcept
  {
    const auto& __results = __reduction.__results;
    return __results.__data
           + (__index_t{__part.__row} * static_cast<__number_t>(__results.__row_stride)
              + __index_t{__columns[0]} * static_cast<__number_t>(__results.__column_stride));
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __long_entry __long_entry_at(__index_t __i) const noexcept
  {
    if (__work.__kind != __segments_by::__length)
    {
      return __work.__listed.__long(__i);
    }
    return {{__i / __work.__pieces_of_row, 0, __reduction.__terms}, __i % __work.__pieces_of_row << __work.__log_piece};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Columns __columns_in(__index_t __tile) const noexcept
  {
    return {static_cast<__number_t>(__tile),
            threadIdx.x & ((1U << __work.__log_across) - 1),
            __work.__log_across,
            static_cast<__number_t>(__reduction.__width)};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __share __share_among(int __log_size) const noexcept
  {
    return {(threadIdx.x & ((1U << __log_size) - 1)) >> __work.__log_across, __log_size - __work.__log_across};
  }

  _XFP_INLINE_DEVICE_API static void __start(__warp_state_t (&__states)[__lanes]) noexcept
  {
    _XFP_UNROLL
    for (__warp_state_t& __state : __states)
    {
      __state = _Reduction::__start();
    }
  }

  // Among the threads with equal columns, in each 2^__log_size adjacent ones.
  template <class _State>
  _XFP_INLINE_DEVICE_API void __merge_in_warp(_State (&__states)[__lanes], int __log_size) const noexcept
  {
    _XFP_NO_UNROLL
    for (int __bit = __work.__log_across; __bit < __log_size; ++__bit)
    {
      _XFP_UNROLL
      for (_State& __state : __states)
      {
        _Reduction::__merge(__state, __group::__shuffle_xor(__isa::__whole_warp, __state, 1 << __bit));
      }
    }
  }

  // Thread number lane * across + t gets the state of that lane of the threads at place t.
  template <class _State>
  [[nodiscard]] _XFP_INLINE_DEVICE_API __state_t __merge_in_thread_block(_State (&__states)[__lanes]) const noexcept
  {
    static_assert(__lanes * __policy::__most_threads_across <= __policy::__threads);
    __shared__ _State __of_warps[__warps][__lanes * __policy::__most_threads_across];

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
    __state_t __merged = _Reduction::__widen(_Reduction::__start());
    if (threadIdx.x >> __work.__log_across < unsigned{__lanes})
    {
      for (const auto& __of_warp : __of_warps)
      {
        _Reduction::__merge(__merged, _Reduction::__widen(__of_warp[threadIdx.x]));
      }
    }
    return __merged;
  }

  // Puts this piece's states in its slot. The last thread block to do so gets those of the whole segment, and true.
  [[nodiscard]] _XFP_INLINE_DEVICE_API bool
  __merge_pieces(const __long_entry& __entry, __index_t __tile, __index_t __column, __state_t& __state) const noexcept
  {
    __shared__ bool __is_last;
    __shared__ __state_t __of_threads[__policy::__threads];

    const unsigned __columns = __lanes << __work.__log_across;
    const __index_t __window = __work.__window(__entry.__whole);
    const auto __pieces      = static_cast<unsigned>(__work.__pieces(__entry.__whole.__length()));
    const auto __state_of    = [&](__index_t __piece) {
      return static_cast<__state_t*>(__work.__states)
             + (__schedule::__slot(__window, __piece) * __reduction.__width + __column);
    };
    if (threadIdx.x < __columns && __column < __reduction.__width)
    {
      *__state_of(__entry.__skipped >> __work.__log_piece) = __state;
    }
    __isa::__synchronize_thread_block();
    if (threadIdx.x == 0)
    {
      __is_last = __isa::__arrives_last(__work.__arrivals[__window * __work.__tiles + __tile], __pieces);
    }
    __isa::__synchronize_thread_block();
    if (!__is_last)
    {
      return false;
    }

    __state = _Reduction::__widen(_Reduction::__start());
    if (__column < __reduction.__width)
    {
      constexpr unsigned __batch = __policy::__states_in_flight;
      const unsigned __turns     = __policy::__threads / __columns;
      _XFP_NO_UNROLL
      for (unsigned __piece = threadIdx.x / __columns; __piece < __pieces; __piece += __batch * __turns)
      {
        __state_t __loaded[__batch];
        _XFP_UNROLL
        for (unsigned __j = 0; __j < __batch; ++__j)
        {
          const unsigned __next = __piece + __j * __turns;
          __loaded[__j]         = __next < __pieces ? *__state_of(__next) : _Reduction::__widen(_Reduction::__start());
        }
        _XFP_UNROLL
        for (const __state_t& __other : __loaded)
        {
          _Reduction::__merge(__state, __other);
        }
      }
    }
    _XFP_NO_UNROLL
    for (unsigned __half = __policy::__threads / 2; __half >= __columns; __half /= 2)
    {
      if (threadIdx.x >= __half && threadIdx.x < 2 * __half)
      {
        __of_threads[threadIdx.x] = __state;
      }
      __isa::__synchronize_thread_block();
      if (threadIdx.x < __half)
      {
        _Reduction::__merge(__state, __of_threads[threadIdx.x + __half]);
      }
    }
    return true;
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
_XFP_KERNEL(__policy::__threads, (__agent<_Reduction, _Columns>::__resident))
__reduce_segments(_Reduction __reduction, __schedule __work)
{
  const __agent<_Reduction, _Columns> __self{__reduction, __work};
  const __index_t __long_tasks = __self.__long_entries() * __work.__tiles;

  if (!__scatter::__report(__work))
  {
    return;
  }

  __index_t __task = blockIdx.x;
  for (; __task < __long_tasks; __task += gridDim.x)
  {
    __self.__reduce_long(__task);
  }
  if (__work.__short_step > 0)
  {
    __self.__reduce_shorts(static_cast<unsigned>(__task - __long_tasks));
  }
}
} // namespace cuda::__xfp::__scatter
// NOLINTEND(bugprone-dynamic-static-initializers)

#endif // _XFP_DEVICE_SCATTER_AGENT_H
