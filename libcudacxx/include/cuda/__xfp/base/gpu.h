// The GPU that this pass of the compiler is for, as constants, so that `if constexpr` instantiates only its code path.

#ifndef _XFP_BASE_GPU_H
#define _XFP_BASE_GPU_H

#include <cuda/__xfp/base/config.h>

// _XFP_PTX is inline PTX in a branch that only a GPU takes. A host compiler would reject its constraints even there.
#if defined(__CUDA_ARCH__)
#  define _XFP_SM()     (__CUDA_ARCH__ / 10)
#  define _XFP_PTX(...) asm(__VA_ARGS__)
#else // ^^^ device ^^^ / vvv host vvv
#  define _XFP_SM()     0
#  define _XFP_PTX(...) static_cast<void>(0)
#endif // __CUDA_ARCH__

// Conversions of fp6, fp4 and e8m0 need a Blackwell target with the suffix a or f, such as sm_100a or sm_120f.
// CUDA 12.8 has only the suffix a, and one macro for each target.
#if (defined(__CUDA_ARCH_FAMILY_SPECIFIC__) && _XFP_SM() >= 100 && _XFP_SM() < 130) \
  || defined(__CUDA_ARCH_FEAT_SM100_ALL) || defined(__CUDA_ARCH_FEAT_SM101_ALL) || defined(__CUDA_ARCH_FEAT_SM120_ALL)
#  define _XFP_HAS_MICROSCALING_CVT() 1
#else // ^^^ Blackwell's own instructions ^^^ / vvv other targets vvv
#  define _XFP_HAS_MICROSCALING_CVT() 0
#endif // Blackwell

#endif // _XFP_BASE_GPU_H
