// What a team does with short segments: it takes one tile of each, and finishes it in registers.

#ifndef _XFP_DEVICE_SCATTER_SHORT_AGENT_H
#define _XFP_DEVICE_SCATTER_SHORT_AGENT_H

#include <cuda/__xfp/device/scatter/agent.h>

namespace cuda::__xfp::__scatter
{
template <class _Reduction, class _Columns>
struct __short_agent : __agent<_Reduction, _Columns>
{
  using __base_t = __agent<_Reduction, _Columns>;
  using __base_t::__columns_in, __base_t::__merge_in_warp, __base_t::__share_among, __base_t::__start;
  using __base_t::__lanes, __base_t::__reduction, __base_t::__work;
  using typename __base_t::__number_t, typename __base_t::__stretch_t, typename __base_t::__warp_state_t;
  using __result_t = typename _Reduction::__result_t;
  using __stored_t = typename _Columns::template __lanes_t<__result_t>;

  static constexpr __number_t __no_number = ~__number_t{0};

  // The grid's teams form rows of one team for each tile. A team keeps its tile, and takes every so many segments.
  // Its loads are a step apart, so that none waits for another: a segment, then its rows, then their values.
  _XFP_INLINE_DEVICE_API void __reduce(unsigned __thread_block) const noexcept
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

private:
  [[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __short_segments() const noexcept
  {
    if (__work.__kind == __segments_by::__lists)
    {
      return __work.__listed.__total->__short_segments;
    }
    return __work.__pieces_of_row == 0 ? __reduction.__result_rows : 0;
  }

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
};
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_SHORT_AGENT_H
