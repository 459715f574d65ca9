// The segments, as the GPU lists them for its thread blocks, and the errors that it finds on the way.

#ifndef _XFP_DEVICE_SCATTER_LISTS_H
#define _XFP_DEVICE_SCATTER_LISTS_H

#include <cuda/__xfp/device/scatter/options.h>
#include <cuda/__xfp/device/scatter/policy.h>

namespace cuda::__xfp::__scatter
{
struct alignas(16) __short_segment
{
  __index_t __begin;
  __index_t __length_and_row; // length * 2^56 + row

  [[nodiscard]] _XFP_INLINE_API __index_t __length() const noexcept
  {
    return __length_and_row >> 56;
  }

  [[nodiscard]] _XFP_INLINE_API __index_t __row() const noexcept
  {
    return __length_and_row << 8 >> 8;
  }
};
static_assert(__policy::__short_length < 256);

// A long segment has one entry for each piece. A plan cannot know a call's pieces, and so has one for each
// __piece_unit.
struct alignas(16) __long_entry
{
  __segment __whole;
  __index_t __skipped; // the terms before this entry's
};

// An error and its position as one number. The one to report is the greatest, and 0 is none.
[[nodiscard]] _XFP_API constexpr __index_t __error_code(fp_error __error, __index_t __position) noexcept
{
  return ~(static_cast<__index_t>(__error) << 60 | __position);
}

[[nodiscard]] _XFP_API constexpr fp_status __status_of(__index_t __code) noexcept
{
  return __code == 0 ? fp_status{}
                     : fp_status{static_cast<fp_error>(~__code >> 60), static_cast<long long>(~__code << 4 >> 4)};
}

struct alignas(16) __totals
{
  __index_t __error;
  __index_t __short_segments;
  __index_t __long_entries;
  __index_t __positions;
};

// The two lists grow toward each other in one array, since no term is in both.
struct __lists
{
  __totals* __total;
  __short_segment* __shorts;
  __long_entry* __end_of_longs;

  [[nodiscard]] _XFP_INLINE_API __long_entry& __long(__index_t __i) const noexcept
  {
    return *(__end_of_longs - 1 - __i);
  }

  [[nodiscard]] _XFP_API static constexpr __index_t __most_long_entries(__index_t __terms, __index_t __rows) noexcept
  {
    return __scatter::__lesser(__rows, __terms / (__policy::__short_length + 1)) + __terms / __policy::__piece_unit;
  }
};

// What is made of the indices. On the host there are no lists, and __starts has one more element, for the end.
struct __groups
{
  __index_t __terms;
  __index_t __rows;
  __index_t* __starts; // by row: first its count, then its first position
  __index_t* __ranks; // by term: its place among those of its row
  __index_t* __term_at; // by position
  __lists __listed;
};
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_LISTS_H
