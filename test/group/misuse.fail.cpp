// The reductions name what is wrong with a call.
// CASE: GRID must be a thread_block, a thread_block_tile or a coalesced_group
// CASE: TILE_OF_RUN_TIME_SIZE its size at compile time
// CASE: GROUP_LAST The first argument must be
// CASE: DOUBLE Convert a double or an integer
// CASE: POINTER The terms must be
// CASE: DIFFERENT_LENGTHS must have one shape
// CASE: SPAN_AND_PACK must have one shape
// REQUIRES: nvcc

#include <cuda/fp_reduce>

#include <cooperative_groups.h>

__global__ void misuse([[maybe_unused]] float* out, [[maybe_unused]] cuda::fp_pack<float, 4> x)
{
#if defined(GRID)
  *out = cuda::reduce_add(cooperative_groups::this_grid(), x);
#elif defined(TILE_OF_RUN_TIME_SIZE)
  *out = cuda::reduce_max(cooperative_groups::tiled_partition(cooperative_groups::this_thread_block(), 4), x);
#elif defined(GROUP_LAST)
  *out = cuda::reduce_absmax(x, cooperative_groups::this_thread_block());
#elif defined(DOUBLE)
  *out = cuda::reduce_add(cooperative_groups::this_thread_block(), 1.0);
#elif defined(POINTER)
  *out = cuda::reduce_min(out);
#elif defined(DIFFERENT_LENGTHS)
  *out = cuda::dot(x, cuda::fp_pack<float, 8>{});
#elif defined(SPAN_AND_PACK)
  *out = cuda::dot(cooperative_groups::this_thread_block(), cuda::std::span<float>(out, 4), x);
#endif
}
