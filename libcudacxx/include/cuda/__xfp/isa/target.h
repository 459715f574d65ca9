// Which target has which instruction. No other file asks the compiler what it is compiling for.

#ifndef _XFP_ISA_TARGET_H
#define _XFP_ISA_TARGET_H

#include <cuda/__xfp/base/config.h>

// The instructions have two back ends: a GPU, and a model of one on the host. test/support/gpu_model.h defines
// _XFP_GPU_MODEL as a compute capability, and all code then takes that GPU's paths.
//
// _XFP_HAS_GPU() guards code that only a back end can compile, and _XFP_IS_GPU is the condition for NV_IF_TARGET.
#if defined(_XFP_GPU_MODEL)
#  define _XFP_HAS_GPU() 1
#  define _XFP_IS_GPU    NV_IS_HOST
#else // ^^^ the model ^^^ / vvv a real GPU or none vvv
#  define _XFP_HAS_GPU() _XFP_HAS_CUDA_COMPILER()
#  define _XFP_IS_GPU    NV_IS_DEVICE
#endif // _XFP_GPU_MODEL

// Guards code that is reached only under _XFP_IS_GPU, so that the host pass of a CUDA compiler need not read it.
#if defined(__CUDA_ARCH__) || defined(_NVHPC_CUDA) || defined(_XFP_GPU_MODEL)
#  define _XFP_IS_GPU_PASS() 1
#else // ^^^ code for a GPU ^^^ / vvv code for the host vvv
#  define _XFP_IS_GPU_PASS() 0
#endif // a GPU's pass

namespace cuda::__xfp
{
// The first compute capability with each feature.
enum class __feature
{
  __f16_arithmetic   = 53, // add, multiply, fma and compare
  __scopes           = 60, // the atomics need these
  __add_f32_f64      = 60, // each __add_ is an atomic
  __add_f16x2        = 60,
  __add_f16          = 70,
  __cas_b16          = 70,
  __semantics        = 70, // .relaxed, .acquire, .release and fence
  __match_any        = 70,
  __nanosleep        = 70,
  __bf16_fma         = 80,
  __extrema          = 80, // min and max of half and bf16, and .NaN on any min or max
  __cvt_16x2         = 80, // from float to bf16, to pairs of half or bf16, and with saturation
  __warp_reduction   = 80, // of 32-bit integers
  __max_magnitude    = 86,
  __cvt_fp8          = 89,
  __bf16_arithmetic  = 90, // add, multiply, compare, and round from double
  __min_u16x2        = 90,
  __clusters         = 90,
  __add_bf16x2       = 90,
  __add_bf16         = 90,
  __min_max_16x2     = 90, // atomics, in global memory only
  __vector_atomics   = 90, // 8 and 16 bytes of f16x2, bf16x2 or f32; global memory only
  __cas_b128         = 90,
  __cvt_microscaling = 100, // fp6, fp4 and e8m0; only with the suffix a or f, as in sm_100a or sm_120f
};

namespace __isa
{
// The compute capability that this pass of the compiler is for, or 0 for the host.
#if defined(__CUDA_ARCH__)
inline constexpr int __capability = __CUDA_ARCH__ / 10;
#elif defined(_XFP_GPU_MODEL)
inline constexpr int __capability = _XFP_GPU_MODEL;
#else // ^^^ a GPU ^^^ / vvv host vvv
inline constexpr int __capability = 0;
#endif // __CUDA_ARCH__

// Whether it is Blackwell with the suffix. CUDA 12.8 has only the suffix a, and one macro for each target.
#if defined(__CUDA_ARCH_FAMILY_SPECIFIC__) || defined(__CUDA_ARCH_FEAT_SM100_ALL) \
  || defined(__CUDA_ARCH_FEAT_SM101_ALL) || defined(__CUDA_ARCH_FEAT_SM120_ALL) || defined(_XFP_GPU_MODEL)
inline constexpr bool __is_blackwell_family = __capability >= 100 && __capability < 130;
#else // ^^^ a suffix ^^^ / vvv none vvv
inline constexpr bool __is_blackwell_family = false;
#endif // a suffix
} // namespace __isa

// These are constants, so that `if constexpr` instantiates only the target's own path.
inline constexpr bool __target_is_gpu = __isa::__capability > 0;

// sm_61 runs half at a 64th of float's rate.
inline constexpr bool __target_is_slow_at_f16 = __isa::__capability == 61;

[[nodiscard]] _XFP_API constexpr bool __target_has(__feature __wanted) noexcept
{
  return __wanted == __feature::__cvt_microscaling ? __isa::__is_blackwell_family
                                                   : __isa::__capability >= static_cast<int>(__wanted);
}
} // namespace cuda::__xfp

#endif // _XFP_ISA_TARGET_H
