// Which of the toolkit's types are supported, and their declarations. No toolkit header is included: they are slow to
// compile, and whoever names a type has included its header.

#ifndef _XFP_BASE_TOOLKIT_H
#define _XFP_BASE_TOOLKIT_H

#include <cuda/__xfp/base/config.h>

// Each toolkit header includes the one before it, so a missing header takes the later ones along. A switch does not.
#if __has_include(<cuda_fp16.h>) && !defined(CCCL_DISABLE_FP16_SUPPORT)
#  define _XFP_HAS_NVFP16() 1
#else
#  define _XFP_HAS_NVFP16() 0
#endif // __half

#if __has_include(<cuda_fp16.h>) && __has_include(<cuda_bf16.h>)
#  define _XFP_HAS_BF16_HEADER() 1
#else
#  define _XFP_HAS_BF16_HEADER() 0
#endif // <cuda_bf16.h>

#if _XFP_HAS_BF16_HEADER() && !defined(CCCL_DISABLE_BF16_SUPPORT)
#  define _XFP_HAS_NVBF16() 1
#else
#  define _XFP_HAS_NVBF16() 0
#endif // __nv_bfloat16

#if _XFP_HAS_BF16_HEADER() && __has_include(<cuda_fp8.h>)
#  define _XFP_HAS_FP8_HEADER() 1
#else
#  define _XFP_HAS_FP8_HEADER() 0
#endif // <cuda_fp8.h>

#if _XFP_HAS_FP8_HEADER() && !defined(CCCL_DISABLE_NVFP8_SUPPORT) && !defined(_CCCL_DISABLE_NVFP8_SUPPORT)
#  define _XFP_HAS_NVFP8() 1
#else
#  define _XFP_HAS_NVFP8() 0
#endif // __nv_fp8_*

// CUDA 12.8 brought fp6 and fp4, and added e8m0 to <cuda_fp8.h>. Before that, e8m0 can still name an adopted format.
#if _XFP_HAS_FP8_HEADER() && __has_include(<cuda_fp6.h>)
#  define _XFP_HAS_MICROSCALING_TYPES() 1
#else
#  define _XFP_HAS_MICROSCALING_TYPES() 0
#endif // <cuda_fp6.h>

#if _XFP_HAS_MICROSCALING_TYPES() && !defined(CCCL_DISABLE_NVFP6_SUPPORT)
#  define _XFP_HAS_NVFP6() 1
#else
#  define _XFP_HAS_NVFP6() 0
#endif // __nv_fp6_*

#if _XFP_HAS_MICROSCALING_TYPES() && __has_include(<cuda_fp4.h>) && !defined(CCCL_DISABLE_NVFP4_SUPPORT)
#  define _XFP_HAS_NVFP4() 1
#else
#  define _XFP_HAS_NVFP4() 0
#endif // __nv_fp4_*

// Declared even when switched off, so that a use can be answered with a clear message.
struct __half;
struct __nv_bfloat16;
struct __nv_fp8_e4m3;
struct __nv_fp8_e5m2;
struct __nv_fp8_e8m0;
struct __nv_fp6_e2m3;
struct __nv_fp6_e3m2;
struct __nv_fp4_e2m1;

#endif // _XFP_BASE_TOOLKIT_H
