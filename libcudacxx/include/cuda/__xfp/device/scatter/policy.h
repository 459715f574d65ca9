// The tuning of the reductions, found on Hopper. No result depends on it.

#ifndef _XFP_DEVICE_SCATTER_POLICY_H
#define _XFP_DEVICE_SCATTER_POLICY_H

#include <cuda/__xfp/device/scatter/problem.h>

namespace cuda::__xfp::__scatter::__policy
{
// Grouping. A thread block counts its indices in a table of its own first.
inline constexpr int __counting_threads  = 256;
inline constexpr int __indices_of_thread = 4;
inline constexpr int __counting_slots    = 2048;
inline constexpr int __listing_threads   = 512;

// Reducing.
inline constexpr int __threads                   = 256;
inline constexpr int __resident_thread_blocks    = 4;
inline constexpr __index_t __most_thread_blocks  = 8192;
inline constexpr int __most_threads_across       = 32; // that share a row of the values
inline constexpr int __packs_in_flight           = 4;
inline constexpr int __spread_lanes              = 4; // the columns of a thread that cannot load them as a pack
inline constexpr int __spread_rows_in_flight     = 4;
inline constexpr __index_t __short_length        = 64; // the most loads that a thread makes for a short segment
inline constexpr __index_t __loads_for_short     = 16; // about the loads that it should make for an average one
inline constexpr __index_t __loads_for_long      = 32; // the loads that it should make for a piece of a long one
inline constexpr __index_t __piece_unit          = 256; // a piece's length is a multiple of this
inline constexpr __index_t __most_exact_warps    = 4096;
inline constexpr __index_t __terms_of_exact_warp = 2048;

// Pieces grow with the input, so that the columns of all pieces stay about this many, up to a thread's limit.
inline constexpr __index_t __columns_of_pieces    = 1 << 18;
inline constexpr __index_t __most_terms_of_thread = 1 << 13;

// The host takes so many columns at once, and fewer than the second number one by one.
inline constexpr int __host_lanes              = 32;
inline constexpr __index_t __fewest_host_lanes = 4;
} // namespace cuda::__xfp::__scatter::__policy

#endif // _XFP_DEVICE_SCATTER_POLICY_H
