// Whether the compiler has _Float16 and __bf16 as arithmetic types in C++.
//
// Under nvcc the answer is the host compiler's.

#ifndef _XFP_BASE_BUILTIN_TYPES_H
#define _XFP_BASE_BUILTIN_TYPES_H

#include <cuda/__xfp/base/config.h>

#if !_XFP_HAS_HOST() || defined(__NVCOMPILER)
#  define _XFP_HAS_FLOAT16()  0
#  define _XFP_HAS_BFLOAT16() 0
#elif defined(__clang__)
#  if defined(__FLT16_MANT_DIG__) && __clang_major__ >= 15
#    define _XFP_HAS_FLOAT16() 1
#  else
#    define _XFP_HAS_FLOAT16() 0
#  endif // _Float16
#  if __clang_major__ >= 17 && (defined(__SSE2__) || defined(__aarch64__))
#    define _XFP_HAS_BFLOAT16() 1
#  else
#    define _XFP_HAS_BFLOAT16() 0
#  endif // __bf16
#else // ^^^ clang ^^^ / vvv other compilers vvv
// Before 13, GCC defines the macro wherever its C compiler has the type, but has it in C++ on x86 only.
#  if defined(__FLT16_MANT_DIG__) && (__GNUC__ >= 13 || defined(__SSE2__))
#    define _XFP_HAS_FLOAT16() 1
#  else
#    define _XFP_HAS_FLOAT16() 0
#  endif // _Float16
#  if defined(__BFLT16_MANT_DIG__)
#    define _XFP_HAS_BFLOAT16() 1
#  else
#    define _XFP_HAS_BFLOAT16() 0
#  endif // __bf16
#endif // compiler

// nvcc's device pass crashes on any __host__ __device__ function that handles either type, even if only the host calls
// it.
#if defined(__NVCC__) && defined(__CUDA_ARCH__)
#  define _XFP_CAN_COMPILE_BUILTINS() 0
#else
#  define _XFP_CAN_COMPILE_BUILTINS() 1
#endif // nvcc's device pass

#if defined(__NVCC__)
#  define _XFP_BUILTIN_API _XFP_HOST_API
#else
#  define _XFP_BUILTIN_API _XFP_API
#endif // __NVCC__

#endif // _XFP_BASE_BUILTIN_TYPES_H
