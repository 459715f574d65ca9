// How a reduction's terms are dealt to the threads.
//
// The columns are cut into tiles, each as wide as the lanes of 2^__log_across threads. A short segment's tile goes to a
// team within one warp, and a long one's to whole thread blocks, one for each piece. Threads of a team or a thread
// block that have the same columns take turns along the terms.

#ifndef _XFP_DEVICE_SCATTER_SCHEDULE_H
#define _XFP_DEVICE_SCATTER_SCHEDULE_H

#include <cuda/__xfp/device/scatter/lists.h>
#include <cuda/__xfp/sum/product_sum.h>

namespace cuda::__xfp::__scatter
{
enum class __segments_by
{
  __lists, // scatter_reduce
  __offsets, // segmented_reduce, which lists only the long ones
  __length, // reduce_along: every segment has all positions
};

// A column of a segment of several pieces, whose bounds did not tell its sum.
struct __open_sum
{
  __segment __whole;
  __index_t __column;
};

struct __shared_sum
{
  __product_sum __sum;
  unsigned __arrivals;
};

struct __tally
{
  __index_t __error; // of the source rows
  __index_t __open_sums;
};

struct __schedule
{
  __segments_by __kind;
  __lists __listed;
  const __index_t* __short_words; // the list of short segments, or the offsets

  int __log_across;
  int __log_team;
  __index_t __tiles;
  __index_t __short_length;
  unsigned __short_step; // the short segments that the grid takes at once
  int __log_piece;
  __index_t __pieces_of_row; // by __length, or 0 if the segments are short
  __index_t __exact_warps;

  __tally* __found;
  unsigned* __arrivals; // by window and tile
  void* __states; // by slot and column
  __open_sum* __open_sums;
  __shared_sum* __shared_sums; // one for each of the first __exact_warps / 2 open sums
  fp_status* __status;

  [[nodiscard]] _XFP_INLINE_API __index_t __piece_length() const noexcept
  {
    return __index_t{1} << __log_piece;
  }

  [[nodiscard]] _XFP_INLINE_API __index_t __pieces(__index_t __length) const noexcept
  {
    return (__length + __piece_length() - 1) >> __log_piece;
  }

  // Cut the line of all terms into windows of a piece's length. Among the segments of several pieces, at most one
  // begins in a window, and at most one later piece does. So two slots a window hold all pieces' states.
  [[nodiscard]] _XFP_INLINE_API __index_t __window(const __segment& __whole) const noexcept
  {
    return (__kind == __segments_by::__length ? __whole.__row * __whole.__end : __whole.__begin) >> __log_piece;
  }

  [[nodiscard]] _XFP_INLINE_API static __index_t __slot(__index_t __first_window, __index_t __piece) noexcept
  {
    return 2 * (__first_window + __piece) + (__piece == 0 ? 1 : 0);
  }
};
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_SCHEDULE_H
