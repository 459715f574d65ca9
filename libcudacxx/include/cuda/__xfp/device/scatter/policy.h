// The tuning of the reductions, found on Hopper. No result depends on it.

#ifndef _XFP_DEVICE_SCATTER_POLICY_H
#define _XFP_DEVICE_SCATTER_POLICY_H

#include <cuda/__xfp/device/scatter/problem.h>

namespace cuda::__xfp::__scatter::__policy
{
// Grouping. A thread block counts its indices in a table of its own first.
inline constexpr int __counting_threads  = 256;
inline constexpr int __indices_of_thread = 4;
inline constexpr int __counting_slots    = 1024;
inline constexpr int __listing_threads   = 512;

// Reducing.
inline constexpr int __threads             = 128;
inline constexpr int __most_threads_across = 16; // that share a row of the values
inline constexpr int __spread_lanes        = 8; // the columns of a thread that cannot load them as a pack

// The first is a prime, so that no pattern of tasks falls on a few thread blocks. The second is the most terms or
// segments that a single launch reduces. The model's are small, so that its small tests take the other ways too.
#if defined(_XFP_GPU_MODEL)
inline constexpr __index_t __most_thread_blocks = 3;
inline constexpr __index_t __few_terms          = 40;
#else // ^^^ the model ^^^ / vvv a real GPU vvv
inline constexpr __index_t __most_thread_blocks = 3697;
inline constexpr __index_t __few_terms          = 512;
#endif // _XFP_GPU_MODEL

inline constexpr __index_t __few_elements = 1 << 19;
inline constexpr int __few_threads        = 256;
inline constexpr int __few_rows_in_flight = 8;

// The thread blocks on one multiprocessor: as many as leave a thread the registers that it needs.
[[nodiscard]] _XFP_API constexpr int
__resident_thread_blocks(int __lanes, int __bytes_of_state, bool __is_spread, bool __is_weighted) noexcept
{
  const int __plain = __lanes * __bytes_of_state <= 16 ? 8 : __bytes_of_state <= 8 ? 7 : __lanes <= 4 ? 6 : 5;
  return __plain - (__is_spread ? 1 : 0) - (__is_weighted ? 1 : 0);
}

// The loads that a thread has on their way at once.
inline constexpr int __packs_in_flight       = 4;
inline constexpr int __spread_rows_in_flight = 2;
inline constexpr int __single_rows_in_flight = 4;
inline constexpr int __run_packs_in_flight   = 4;
inline constexpr int __states_in_flight      = 4;

// Segments and pieces.
inline constexpr __index_t __short_length        = 32; // the most loads that a thread makes for a short segment
inline constexpr __index_t __loads_for_short     = 16; // about the loads that it should make for an average one
inline constexpr __index_t __loads_for_long      = 64; // the loads that it should make for a piece of a long one
inline constexpr int __log_piece_unit            = 8; // no piece is shorter
inline constexpr __index_t __piece_unit          = __index_t{1} << __log_piece_unit;
inline constexpr __index_t __most_exact_warps    = 4096;
inline constexpr __index_t __terms_of_exact_warp = 2048;

// Pieces grow with the input, so that the columns of all pieces stay about this many, up to a warp's limit.
inline constexpr __index_t __columns_of_pieces  = 1 << 18;
inline constexpr __index_t __most_terms_of_warp = 1 << 13;

// The host takes so many columns at once, and fewer than the second number one by one.
inline constexpr int __host_lanes              = 32;
inline constexpr __index_t __fewest_host_lanes = 4;

// A task is long beside the start of a thread. A piece is long beside the states that it leaves.
inline constexpr __index_t __elements_of_task    = 1 << 17;
inline constexpr __index_t __shortest_host_piece = 512;
static_assert(__elements_of_task / __shortest_host_piece >= __host_lanes);
} // namespace cuda::__xfp::__scatter::__policy

#endif // _XFP_DEVICE_SCATTER_POLICY_H
