// Which memory a generic address is in. Local memory is what remains: nvcc crashes on __isLocal of a pointer from
// map_shared_rank.

#ifndef _XFP_ISA_SPACES_H
#define _XFP_ISA_SPACES_H

#include <cuda/__xfp/isa/moves.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp::__isa
{
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __is_global(void* __address) noexcept
{
  return ::__isGlobal(__isa::__address_for_queries(__address));
}

// Whether it is this thread block's shared memory.
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __is_shared(void* __address) noexcept
{
  return ::__isShared(__isa::__address_for_queries(__address));
}

// Whether it is the shared memory of any thread block of the cluster. Without clusters the intrinsic is not declared.
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __is_cluster_shared([[maybe_unused]] void* __address) noexcept
{
#  if defined(_XFP_GPU_MODEL)
  return ::__isClusterShared(__address);
#  else // ^^^ the model ^^^ / vvv a real GPU vvv
  NV_IF_ELSE_TARGET(
    NV_PROVIDES_SM_90, (return ::__isClusterShared(__isa::__address_for_queries(__address));), (return false;))
#  endif // _XFP_GPU_MODEL
}
} // namespace cuda::__xfp::__isa

#endif // _XFP_HAS_GPU()

#endif // _XFP_ISA_SPACES_H
