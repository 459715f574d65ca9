// The model's stand-in for <cooperative_groups.h>: thread blocks, their tiles, and coalesced groups.

#ifndef XFP_TEST_GPU_MODEL_COOPERATIVE_GROUPS_H
#define XFP_TEST_GPU_MODEL_COOPERATIVE_GROUPS_H

#include "intrinsics.h"

namespace cooperative_groups
{
struct thread_block
{
  static dim3 group_index()
  {
    return blockIdx;
  }

  static unsigned thread_rank()
  {
    return gpu_model::scheduler::get().thread();
  }

  static unsigned num_threads()
  {
    return gpu_model::volume(blockDim);
  }

  static void sync()
  {
    __syncthreads();
  }
};

template <unsigned Size, class Parent = void>
struct thread_block_tile
{
  static unsigned thread_rank()
  {
    return thread_block::thread_rank() % Size;
  }

  static unsigned num_threads()
  {
    return Size;
  }

  static unsigned meta_group_rank()
  {
    return thread_block::thread_rank() / Size;
  }

  static unsigned shfl(unsigned value, int source)
  {
    return __shfl_sync(mask(), value, source, Size);
  }

  static unsigned shfl_xor(unsigned value, int distance)
  {
    return __shfl_xor_sync(mask(), value, distance);
  }

  // Only the tile's own threads wait.
  static void sync()
  {
    static unsigned long long arrivals[1024 / Size];
    unsigned long long& count = arrivals[meta_group_rank()];
    for (const auto complete = (count++ / Size + 1) * Size; count < complete;)
    {
      gpu_model::scheduler::get().yield();
    }
  }

private:
  static unsigned mask()
  {
    static_assert(Size <= gpu_model::warp_size, "The model has no shuffle between warps.");
    return ~0U >> (gpu_model::warp_size - Size) << (gpu_model::rank() - thread_rank());
  }
};

struct coalesced_group
{
  unsigned mask;

  unsigned thread_rank() const
  {
    return __popc(mask & ((1U << gpu_model::rank()) - 1));
  }

  unsigned num_threads() const
  {
    return __popc(mask);
  }

  unsigned shfl(unsigned value, int source) const
  {
    unsigned rest = mask;
    for (; source > 0; --source)
    {
      rest &= rest - 1;
    }
    return __shfl_sync(mask, value, __ffs(static_cast<int>(rest)) - 1);
  }
};

inline thread_block this_thread_block()
{
  return {};
}

template <unsigned Size, class Parent>
thread_block_tile<Size, Parent> tiled_partition(const Parent&)
{
  return {};
}

template <class Parent>
coalesced_group binary_partition(const thread_block_tile<gpu_model::warp_size, Parent>&, bool side)
{
  const unsigned chosen = __ballot_sync(~0U, side);
  return {side ? chosen : ~chosen};
}
} // namespace cooperative_groups

#endif // XFP_TEST_GPU_MODEL_COOPERATIVE_GROUPS_H
