// Attributes and pragmas: device constants, deprecation warnings, execution spaces, aliasing and unrolling.

#ifndef _XFP_BASE_ATTRIBUTES_H
#define _XFP_BASE_ATTRIBUTES_H

#include <cuda/__xfp/base/config.h>

// Device code can use a constant of class type only if it is declared __device__, which MSVC rejects for a template.
#if defined(_MSC_VER)
#  define _XFP_GLOBAL_CONSTANT inline constexpr
#else // ^^^ MSVC ^^^ / vvv other compilers vvv
#  define _XFP_GLOBAL_CONSTANT _CCCL_GLOBAL_CONSTANT
#endif // _MSC_VER

#define _XFP_SUPPRESS_DEPRECATED_PUSH _CCCL_SUPPRESS_DEPRECATED_PUSH
#define _XFP_SUPPRESS_DEPRECATED_POP  _CCCL_SUPPRESS_DEPRECATED_POP

// For a host and device template that calls the user's function, which may exist on one side only.
#define _XFP_EXEC_CHECK_DISABLE _CCCL_EXEC_CHECK_DISABLE

// For a type through which objects of any type may be read and written. MSVC assumes that of every type.
#if defined(_MSC_VER) && !defined(__clang__)
#  define _XFP_MAY_ALIAS
#else // ^^^ MSVC ^^^ / vvv other compilers vvv
#  define _XFP_MAY_ALIAS __attribute__((__may_alias__))
#endif // _MSC_VER

// The first is for a host template that writes no memory, so that the compiler may merge its calls.
#if defined(__GNUC__)
#  define _XFP_PURE_HOST_API _XFP_HIDDEN __attribute__((__pure__, noinline)) _CCCL_HOST
#  define _XFP_UNLIKELY(...) __builtin_expect((__VA_ARGS__), 0)
#else // ^^^ GNU attributes ^^^ / vvv none vvv
#  define _XFP_PURE_HOST_API _XFP_HOST_API
#  define _XFP_UNLIKELY(...) (__VA_ARGS__)
#endif // __GNUC__

// On the GPU an array stays in registers only if every loop over it is unrolled, and every function that takes it is
// inlined. A host compiler is left to decide both.
#if defined(__CUDA_ARCH__)
#  define _XFP_UNROLL    _Pragma("unroll")
#  define _XFP_NO_UNROLL _Pragma("unroll 1")
#  define _XFP_PACK_API  _XFP_INLINE_API
#else // ^^^ device ^^^ / vvv host vvv
#  define _XFP_UNROLL
#  define _XFP_NO_UNROLL
#  define _XFP_NO_UNROLL
#  define _XFP_PACK_API _XFP_API
#endif // __CUDA_ARCH__

#endif // _XFP_BASE_ATTRIBUTES_H
