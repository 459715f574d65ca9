// Which GPU has which instruction. docs/atomics.md shows this table.

#ifndef _XFP_ATOMIC_GPU_ARCHITECTURE_H
#define _XFP_ATOMIC_GPU_ARCHITECTURE_H

#include <cuda/__xfp/base/config.h>

namespace cuda::__xfp
{
// The first compute capability with each feature. Scopes and the 32- and 64-bit integer atomics are in all from sm_60.
enum class __feature
{
  __add_f32_f64  = 60,
  __add_f16x2    = 60,
  __add_f16      = 70,
  __cas_b16      = 70,
  __semantics    = 70, // .relaxed, .acquire, .release and fence
  __match_any    = 70,
  __nanosleep    = 70,
  __add_bf16x2   = 90,
  __add_bf16     = 90,
  __min_max_16x2 = 90, // global memory only
};

[[nodiscard]] _XFP_API constexpr bool __target_has([[maybe_unused]] __feature __wanted) noexcept
{
#if defined(__CUDA_ARCH__)
  return __CUDA_ARCH__ / 10 >= static_cast<int>(__wanted);
#else // ^^^ device ^^^ / vvv host vvv
  return false;
#endif // __CUDA_ARCH__
}
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_GPU_ARCHITECTURE_H
