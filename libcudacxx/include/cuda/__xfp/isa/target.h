// Which GPU has which instruction. docs/atomics.md and docs/scatter.md show this table.

#ifndef _XFP_ISA_TARGET_H
#define _XFP_ISA_TARGET_H

#include <cuda/__xfp/base/config.h>

// To test this folder without a GPU, test/support/gpu_model.h defines _XFP_GPU_MODEL as a compute capability, and
// supplies host versions of ptx.h and of CUDA's intrinsics. Every atomic operation then takes the GPU's path.
// _XFP_IS_GPU is a condition for NV_IF_TARGET.
#if defined(_XFP_GPU_MODEL)
#  define _XFP_HAS_GPU_ATOMICS() 1
#  define _XFP_IS_GPU            NV_IS_HOST
#else // ^^^ the model ^^^ / vvv a real GPU or none vvv
#  define _XFP_HAS_GPU_ATOMICS() _XFP_HAS_CUDA_COMPILER()
#  define _XFP_IS_GPU            NV_IS_DEVICE
#endif // _XFP_GPU_MODEL

namespace cuda::__xfp
{
// The first compute capability with each feature.
enum class __feature
{
  __scopes         = 60, // xfp needs these, and the integer atomics, which are older
  __add_f32_f64    = 60,
  __add_f16x2      = 60,
  __add_f16        = 70,
  __cas_b16        = 70,
  __semantics      = 70, // .relaxed, .acquire, .release and fence
  __match_any      = 70,
  __nanosleep      = 70,
  __add_bf16x2     = 90,
  __add_bf16       = 90,
  __min_max_16x2   = 90, // global memory only
  __vector_atomics = 90, // 8 and 16 bytes of f16x2, bf16x2 or f32; global memory only
  __cas_b128       = 90,
};

[[nodiscard]] _XFP_API constexpr bool __target_has([[maybe_unused]] __feature __wanted) noexcept
{
#if defined(__CUDA_ARCH__)
  return __CUDA_ARCH__ / 10 >= static_cast<int>(__wanted);
#elif defined(_XFP_GPU_MODEL)
  return _XFP_GPU_MODEL >= static_cast<int>(__wanted);
#else // ^^^ a GPU ^^^ / vvv host vvv
  return false;
#endif // __CUDA_ARCH__
}
} // namespace cuda::__xfp

#endif // _XFP_ISA_TARGET_H
