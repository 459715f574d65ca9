// What a thread block does with a piece of a long segment.

#ifndef _XFP_DEVICE_SCATTER_LONG_AGENT_H
#define _XFP_DEVICE_SCATTER_LONG_AGENT_H

#include <cuda/__xfp/device/scatter/agent.h>

// NOLINTBEGIN(bugprone-dynamic-static-initializers): shared memory has no initializers
namespace cuda::__xfp::__scatter
{
template <class _Reduction, class _Columns>
struct __long_agent : __agent<_Reduction, _Columns>
{
  using __base_t = __agent<_Reduction, _Columns>;
  using __base_t::__columns_in, __base_t::__merge_in_warp, __base_t::__share_among, __base_t::__start;
  using __base_t::__lanes, __base_t::__reduction, __base_t::__work;
  using typename __base_t::__number_t, typename __base_t::__stretch_t, typename __base_t::__warp_state_t;
  using __state_t = typename _Reduction::__state_t;

  static constexpr int __warps = __policy::__threads / __isa::__warp_size;

  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __long_entries() const noexcept
  {
    return __work.__kind == __segments_by::__length ? __reduction.__result_rows * __work.__pieces_of_row
                                                    : __work.__listed.__total->__long_entries;
  }

  // The thread block takes one tile of one piece. If the segment has several, the last to finish merges them.
  _XFP_INLINE_DEVICE_API void __reduce(__index_t __task) const noexcept
  {
    const __index_t __number = __task / __work.__tiles;
    const __index_t __tile   = __task - __number * __work.__tiles;
    if ((__long_entry_at(__number).__skipped & (__work.__piece_length() - 1)) != 0)
    {
      return; // an earlier entry's piece has these terms
    }
    __state_t __state = __take_piece(__long_entry_at(__number), __columns_in(__tile));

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
  [[nodiscard]] _XFP_INLINE_DEVICE_API __long_entry __long_entry_at(__index_t __i) const noexcept
  {
    if (__work.__kind != __segments_by::__length)
    {
      return __work.__listed.__long(__i);
    }
    return {{__i / __work.__pieces_of_row, 0, __reduction.__terms}, __i % __work.__pieces_of_row << __work.__log_piece};
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API __state_t __take_piece(const __long_entry& __entry,
                                                              const _Columns& __columns) const noexcept
  {
    const __index_t __length =
      __scatter::__lesser(__entry.__whole.__length() - __entry.__skipped, __work.__piece_length());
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
      return __merge_in_thread_block(__wide);
    }
    else
    {
      return __merge_in_thread_block(__states);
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
} // namespace cuda::__xfp::__scatter
// NOLINTEND(bugprone-dynamic-static-initializers)

#endif // _XFP_DEVICE_SCATTER_LONG_AGENT_H
