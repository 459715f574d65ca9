// The kernels that check the caller's integers, and bring the terms of each row together.
//
// An exact result needs no order among its terms, so they are counted into place, and never sorted.

#ifndef _XFP_DEVICE_SCATTER_GROUPING_AGENTS_H
#define _XFP_DEVICE_SCATTER_GROUPING_AGENTS_H

#include <cuda/__xfp/device/runtime.h>
#include <cuda/__xfp/device/scatter/lists.h>
#include <cuda/__xfp/group/shuffle.h>
#include <cuda/__xfp/isa/counters.h>

// NOLINTBEGIN(bugprone-dynamic-static-initializers): shared memory has no initializers
namespace cuda::__xfp::__scatter
{
[[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __thread_in_grid() noexcept
{
  return __index_t{blockIdx.x} * blockDim.x + threadIdx.x;
}

// Calls __visit(rank) in the whole warp, for each of its threads in which __condition holds.
template <class _Visit>
_XFP_INLINE_DEVICE_API void __for_each_rank_with(bool __condition, _Visit __visit) noexcept
{
  for (unsigned __ranks = __isa::__ballot(__isa::__whole_warp, __condition); __ranks != 0;)
  {
    const int __rank = 31 - ::cuda::std::countl_zero(__ranks);
    __visit(__rank);
    __ranks ^= 1U << __rank;
  }
}

// Counts the terms of each row, and gives each term its rank. Atomics on one address take turns, so a thread block
// first counts in slots of its own. The row that claims a slot last gets it, which favors the frequent ones.
template <int = 0, int _Each = __policy::__indices_of_thread, int _Slots = __policy::__counting_slots>
_XFP_KERNEL(__policy::__counting_threads)
__count_terms(__groups __into, __integers __indices)
{
  __shared__ unsigned __tags[_Slots];
  __shared__ unsigned __counts[_Slots];
  __shared__ __index_t __first_ranks[_Slots];

  // A tag and a slot together tell the row.
  const auto __tag_of  = [](__index_t __row) { return static_cast<unsigned>(__row / _Slots); };
  const auto __slot_of = [&](__index_t __row) {
    return (static_cast<unsigned>(__row) + 725 * __tag_of(__row)) % _Slots;
  };
  const auto __term = [](int __i) { return (__index_t{blockIdx.x} * _Each + __i) * blockDim.x + threadIdx.x; };

  __index_t __rows[_Each];
  _XFP_UNROLL
  for (int __i = 0; __i < _Each; ++__i)
  {
    __rows[__i] = __term(__i) < __into.__terms ? __indices[__term(__i)] : __no_row;
  }
  for (unsigned __slot = threadIdx.x; __slot < _Slots; __slot += __policy::__counting_threads)
  {
    __counts[__slot] = 0;
  }
  _XFP_UNROLL
  for (int __i = 0; __i < _Each; ++__i)
  {
    if (__rows[__i] < __into.__rows)
    {
      __isa::__replace(__tags[__slot_of(__rows[__i])], __tag_of(__rows[__i]));
    }
    else if (__term(__i) < __into.__terms)
    {
      __isa::__atomic_max(&__into.__listed.__total->__error, __scatter::__error_code(fp_error::index, __term(__i)));
    }
  }
  __isa::__synchronize_thread_block();

  bool __has_slot[_Each];
  unsigned __in_slot[_Each];
  _XFP_UNROLL
  for (int __i = 0; __i < _Each; ++__i)
  {
    __has_slot[__i] = __rows[__i] < __into.__rows && __tags[__slot_of(__rows[__i])] == __tag_of(__rows[__i]);
    __in_slot[__i]  = __has_slot[__i] ? __isa::__count(__counts[__slot_of(__rows[__i])], 1U) : 0;
  }
  __isa::__synchronize_thread_block();

  __index_t __ranks[_Each] = {};
  _XFP_UNROLL
  for (int __i = 0; __i < _Each; ++__i)
  {
    if (__rows[__i] < __into.__rows && __in_slot[__i] == 0)
    {
      const __index_t __amount = __has_slot[__i] ? __counts[__slot_of(__rows[__i])] : 1;
      __ranks[__i]             = __isa::__count(__into.__starts[__rows[__i]], __amount);
    }
  }
  _XFP_UNROLL
  for (int __i = 0; __i < _Each; ++__i)
  {
    if (__has_slot[__i] && __in_slot[__i] == 0)
    {
      __first_ranks[__slot_of(__rows[__i])] = __ranks[__i];
    }
  }
  __isa::__synchronize_thread_block();

  _XFP_UNROLL
  for (int __i = 0; __i < _Each; ++__i)
  {
    if (__rows[__i] < __into.__rows)
    {
      __into.__ranks[__term(__i)] =
        __in_slot[__i] == 0 ? __ranks[__i] : __first_ranks[__slot_of(__rows[__i])] + __in_slot[__i];
    }
  }
}

// Adds each thread's __amount to a counter, by one atomic, and returns where its part starts. For the whole warp.
[[nodiscard]] _XFP_INLINE_DEVICE_API __index_t __reserve(__index_t& __counter, __index_t __amount) noexcept
{
  __index_t __before = 0;
  __index_t __total  = __amount;
  _XFP_UNROLL
  for (int __distance = 1; __distance < __isa::__warp_size; __distance *= 2)
  {
    const __index_t __others = __group::__shuffle_xor(__isa::__whole_warp, __total, __distance);
    __before += (threadIdx.x & __distance) != 0 ? __others : 0;
    __total += __others;
  }
  const __index_t __start = threadIdx.x % __isa::__warp_size == 0 ? __isa::__count(__counter, __total) : 0;
  return __group::__shuffle(__isa::__whole_warp, __start, 0) + __before;
}

// Lists each thread's segment, unless that is empty or would overfill the list. For the whole warp.
_XFP_INLINE_DEVICE_API void
__list_long(const __lists& __into, const __segment& __own, int __log_unit, __index_t __room = ~__index_t{0}) noexcept
{
  const __index_t __wanted = (__own.__length() + (__index_t{1} << __log_unit) - 1) >> __log_unit;
  const __index_t __first  = __scatter::__reserve(__into.__total->__long_entries, __wanted);
  const __index_t __count  = __first + __wanted <= __room ? __wanted : 0;

  constexpr __index_t __alone = 8; // the warp helps with any further ones
  for (__index_t __i = 0; __i < __scatter::__lesser(__count, __alone); ++__i)
  {
    __into.__long(__first + __i) = {__own, __i << __log_unit};
  }
  __scatter::__for_each_rank_with(__count > __alone, [&](int __rank) {
    const __segment __whole = __group::__shuffle(__isa::__whole_warp, __own, __rank);
    const __index_t __start = __group::__shuffle(__isa::__whole_warp, __first, __rank);
    for (__index_t __i = __alone + threadIdx.x % __isa::__warp_size; __i << __log_unit < __whole.__length();
         __i += __isa::__warp_size)
    {
      __into.__long(__start + __i) = {__whole, __i << __log_unit};
    }
  });
}

// Gives each row that has terms its positions, and lists it. A thread block lists its short segments by falling length,
// so that those which share a warp later take equally long.
template <int = 0, unsigned _Longest = __policy::__short_length>
_XFP_KERNEL(__policy::__listing_threads)
__list_rows(__groups __into)
{
  static_assert(_Longest < __policy::__listing_threads);
  __shared__ unsigned __of_length[_Longest + 1];
  __shared__ unsigned __segments_before[_Longest + 1];
  __shared__ unsigned __terms_before[_Longest + 1];
  __shared__ __totals __base;

  const __index_t __row    = __scatter::__thread_in_grid();
  const __index_t __length = __row < __into.__rows ? __into.__starts[__row] : 0;
  const bool __is_short    = __length > 0 && __length <= _Longest;
  __totals& __all          = *__into.__listed.__total;
  if (threadIdx.x <= _Longest)
  {
    __of_length[threadIdx.x] = 0;
  }
  __isa::__synchronize_thread_block();
  const unsigned __place = __is_short ? __isa::__count(__of_length[__length], 1U) : 0;
  __isa::__synchronize_thread_block();

  if (threadIdx.x <= _Longest)
  {
    unsigned __segments = 0;
    unsigned __terms    = 0;
    for (unsigned __longer = _Longest; __longer > 0; --__longer)
    {
      const unsigned __count = __longer > threadIdx.x ? __of_length[__longer] : 0;
      __segments += __count;
      __terms += __count * __longer;
    }
    __segments_before[threadIdx.x] = __segments;
    __terms_before[threadIdx.x]    = __terms;
    if (threadIdx.x == 0 && __segments > 0)
    {
      __base = {0,
                __isa::__count(__all.__short_segments, __index_t{__segments}),
                0,
                __isa::__count(__all.__positions, __index_t{__terms})};
    }
  }
  if (const __index_t __if_long = __is_short ? 0 : __length; __isa::__any(__isa::__whole_warp, __if_long > 0))
  {
    const __index_t __begin = __scatter::__reserve(__all.__positions, __if_long);
    if (__if_long > 0)
    {
      __into.__starts[__row] = __begin;
    }
    __scatter::__list_long(__into.__listed, {__row, __begin, __begin + __if_long}, __policy::__log_piece_unit);
  }
  __isa::__synchronize_thread_block();

  if (__is_short)
  {
    const __index_t __begin = __base.__positions + __terms_before[__length] + __place * __length;
    __into.__starts[__row]  = __begin;
    __into.__listed.__shorts[__base.__short_segments + __segments_before[__length] + __place] = {
      __begin, __length << 56 | __row};
  }
}

template <int = 0>
_XFP_KERNEL(__policy::__threads)
__place_terms(__groups __into, __integers __indices)
{
  if (const __index_t __term = __scatter::__thread_in_grid(); __term < __into.__terms)
  {
    if (const __index_t __row = __indices[__term]; __row < __into.__rows)
    {
      __into.__term_at[__into.__starts[__row] + __into.__ranks[__term]] = __term;
    }
  }
}

// Checks the offsets, copies them to __starts, and lists the segments of more than __longest terms.
template <int = 0>
_XFP_KERNEL(__policy::__threads)
__list_offsets(__groups __into, __integers __offsets, __index_t __longest, int __log_piece)
{
  const __index_t __k = __scatter::__thread_in_grid();
  __segment __own{};
  if (__k < __offsets.__size)
  {
    __own                = {__k - 1, __offsets[__k > 0 ? __k - 1 : 0], __offsets[__k]};
    __into.__starts[__k] = __own.__end;
    if (__own.__end > __into.__terms || __own.__end < __own.__begin)
    {
      __isa::__atomic_max(&__into.__listed.__total->__error, __scatter::__error_code(fp_error::offset, __k));
      __own = {};
    }
  }
  if (const bool __is_long = __own.__length() > __longest; __isa::__any(__isa::__whole_warp, __is_long))
  {
    // Segments can overlap, and so be too many for the list, only if some offset falls.
    __scatter::__list_long(__into.__listed,
                           __is_long ? __own : __segment{},
                           __log_piece,
                           __lists::__most_long_entries(__into.__terms, __into.__rows));
  }
}

// Checks the source rows, and writes them down by position. __grouped is null if no indices or offsets came before.
template <int = 0>
_XFP_KERNEL(__policy::__threads)
__place_source_rows(
  __shape __of, const __index_t* __term_at, const __totals* __grouped, __index_t* __row_at, __index_t* __error)
{
  const __index_t __position = __scatter::__thread_in_grid();
  if (__position < __of.__terms && (__grouped == nullptr || __grouped->__error == 0))
  {
    const __index_t __term = __term_at != nullptr ? __term_at[__position] : __position;
    const __index_t __row  = __of.__source_rows[__term];
    __row_at[__position]   = __row;
    if (__row >= __of.__value_rows)
    {
      __isa::__atomic_max(__error, __scatter::__error_code(fp_error::source_row, __term));
    }
  }
}
} // namespace cuda::__xfp::__scatter
// NOLINTEND(bugprone-dynamic-static-initializers)

#endif // _XFP_DEVICE_SCATTER_GROUPING_AGENTS_H
