// Chooses a schedule's tiles, teams, pieces and grid from the shape and the policy.

#ifndef _XFP_DEVICE_SCATTER_SIZES_H
#define _XFP_DEVICE_SCATTER_SIZES_H

#include <cuda/__xfp/device/scatter/agent.h>

namespace cuda::__xfp::__scatter
{
// The base-2 logarithm of the least power of two that is at least __x.
[[nodiscard]] _XFP_HOST_API constexpr int __ceil_log2(__index_t __x) noexcept
{
  return __x <= 1 ? 0 : 64 - ::cuda::std::countl_zero(__x - 1);
}

// Fills in the sizes of a schedule. A thread has __lanes columns, and one load brings it __terms_of_load terms of each.
_XFP_HOST_API void
__choose_sizes(__schedule& __work, const __shape& __of, int __lanes, __index_t __terms_of_load) noexcept
{
  // The widest tile that leaves at most an eighth of the threads without columns, but no less than 8 threads.
  const __index_t __threads = __xfp::__ceil_div(__of.__width, __lanes);
  int __log_across          = __scatter::__ceil_log2(__scatter::__lesser(__threads, __policy::__most_threads_across));
  while (__log_across > 3 && 8 * ((0 - __threads) % (1U << __log_across)) > __threads)
  {
    --__log_across;
  }
  __work.__log_across = __log_across;
  __work.__tiles      = __xfp::__ceil_div(__threads, 1U << __log_across);

  // A team grows until an average segment gives each thread few loads.
  const bool __is_uniform     = __work.__kind == __segments_by::__length;
  const __index_t __positions = __of.__terms * (__is_uniform ? __of.__result_rows : 1);
  const __index_t __loads     = __positions / __scatter::__greater(__of.__result_rows, 1) / __terms_of_load;
  const int __log_team        = __log_across + __scatter::__ceil_log2(__loads / __policy::__loads_for_short);
  __work.__log_team           = __log_team < __log_warp ? __log_team : __log_warp;
  __work.__short_length =
    __scatter::__lesser((__policy::__short_length * __terms_of_load) << (__work.__log_team - __log_across),
                        __policy::__most_terms_of_warp - 1);

  constexpr __index_t __warps = __policy::__threads / __isa::__warp_size;
  // A __warp_state_t has the terms of a warp, or with one lane those of a thread. Their shares of a piece are not quite
  // even, so it is at most half of what they can hold.
  const __index_t __elements = __positions * __of.__width;
  const __index_t __piece =
    __scatter::__greater((__policy::__threads >> __log_across) * __policy::__loads_for_long * __terms_of_load,
                         __elements / __policy::__columns_of_pieces);
  __work.__log_piece     = __scatter::__ceil_log2(__scatter::__lesser(
    __scatter::__greater(__piece, __policy::__piece_unit),
    (__lanes == 1 ? __policy::__threads >> __log_across : __warps) * __policy::__most_terms_of_warp / 2));
  __work.__pieces_of_row = __is_uniform && __of.__terms > __work.__short_length ? __work.__pieces(__of.__terms) : 0;

  const __index_t __wanted = __xfp::__ceil_div(__elements, __warps * __policy::__terms_of_exact_warp) * __warps;
  __work.__exact_warps     = __scatter::__lesser(__wanted, __policy::__most_exact_warps);
}

// Only the GPU knows the segments, so this goes by a bound. Even without work one thread block runs, for the status.
[[nodiscard]] _XFP_HOST_API __index_t __choose_grid(__schedule& __work, const __shape& __of) noexcept
{
  __index_t __shorts = __of.__result_rows;
  __index_t __longs  = __lists::__most_long_entries(__of.__terms, __of.__result_rows);
  if (__work.__kind == __segments_by::__lists)
  {
    __shorts = __scatter::__lesser(__shorts, __of.__terms);
  }
  else if (__work.__kind == __segments_by::__length)
  {
    __longs  = __shorts * __work.__pieces_of_row;
    __shorts = __longs > 0 ? 0 : __shorts;
  }
  const __index_t __teams = __policy::__threads >> __work.__log_team;
  const __index_t __tasks = __longs * __work.__tiles + __xfp::__ceil_div(__shorts * __work.__tiles, __teams);
  const __index_t __grid =
    __scatter::__greater(__scatter::__lesser(__tasks, __policy::__most_thread_blocks), __work.__tiles / __teams + 1);
  __work.__short_step = __shorts * __work.__tiles > 0 ? static_cast<unsigned>(__grid * __teams / __work.__tiles) : 0;
  return __grid;
}
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_SIZES_H
