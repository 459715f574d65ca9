// Finds the base (the stock CCCL behind the overlay) and gives its private macros names that hold on every version.

#ifndef _XFP_BASE_CONFIG_H
#define _XFP_BASE_CONFIG_H

#define XFP_VERSION_MAJOR 0
#define XFP_VERSION_MINOR 3
#define XFP_VERSION_PATCH 0
#define XFP_VERSION       (XFP_VERSION_MAJOR * 1000000 + XFP_VERSION_MINOR * 1000 + XFP_VERSION_PATCH)

#if __has_include(<cuda/std/detail/__config>)
#  include <cuda/std/detail/__config>

#  include <nv/target>
#endif // a base

#define _XFP_BASE_AT_LEAST(_Major, _Minor) (CCCL_VERSION >= (_Major) * 1000000 + (_Minor) * 1000)

// Compilers go on after an #error, and each check needs those before it to hold. One chain gives one message.
#if !__has_include(<cuda/std/detail/__config>)
#  error "xfp needs a stock CCCL behind it. Add the toolkit's include/cccl (CUDA 12: include) to the path, after xfp."
#elif defined(__CUDACC_VER_MAJOR__) && __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ < 1205
#  error "xfp needs CUDA 12.6 or newer. This compiler lacks the string operands of asm, on which the atomics are built."
#elif !defined(CCCL_VERSION) || !_XFP_BASE_AT_LEAST(2, 8)
#  error \
    "xfp needs CCCL 2.8 or newer behind it. With CUDA 12.6 or 12.8, run `pip install nvidia-cuda-cccl-cu12`, and pass its nvidia/cuda_cccl/include with -I, after xfp and before the toolkit."
#elif _CCCL_STD_VER < 2017
#  error "xfp needs C++17 or newer. Compile with -std=c++17."
#elif defined(XFP_USE_FORWARDERS)
#  if !__has_include(<__xfp_base/cuda/std/__type_traits/is_floating_point.h>)
#    error "XFP_USE_FORWARDERS is defined, but the forwarders are not on the include path. See docs/installation.md."
#  endif // no forwarders
#elif defined(_MSC_VER) && !defined(__clang__)
#  error "MSVC has no #include_next, so xfp needs forwarders. Use xfp's CMake package, or see docs/installation.md."
#elif defined(__has_include_next)
// A hook's #include_next would reach its twin in the second copy, and never the base.
#  if __has_include_next(<cuda/__xfp/base/config.h>)
#    error "Two copies of xfp are on the include path. Remove one of them."
#  endif // a second copy
#endif // the build's set-up

#if defined(CCCL_VERSION) && _XFP_BASE_AT_LEAST(3, 7) && !defined(XFP_ALLOW_UNTESTED_BASE)
#  if defined(_MSC_VER)
#    pragma message("xfp is untested with a CCCL newer than 3.6. Update xfp, or define XFP_ALLOW_UNTESTED_BASE.")
#  else // ^^^ MSVC ^^^ / vvv other compilers vvv
#    warning "xfp is untested with a CCCL newer than 3.6. Update xfp, or define XFP_ALLOW_UNTESTED_BASE."
#  endif // _MSC_VER
#endif // an untested base

#define _XFP_STD_VER _CCCL_STD_VER

#if defined(__CUDACC__) || defined(_NVHPC_CUDA)
#  define _XFP_HAS_CUDA_COMPILER() 1
#else // ^^^ CUDA ^^^ / vvv host compiler alone vvv
#  define _XFP_HAS_CUDA_COMPILER() 0
#endif // CUDA compiler

// NVRTC has no host side and no host standard library.
#if defined(__CUDACC_RTC__)
#  define _XFP_HAS_HOST() 0
#else // ^^^ NVRTC ^^^ / vvv other compilers vvv
#  define _XFP_HAS_HOST() 1
#endif // __CUDACC_RTC__

#define _XFP_HIDDEN _CCCL_VISIBILITY_HIDDEN

// All of these imply `inline`.
#define _XFP_API        _CCCL_HIDE_FROM_ABI _CCCL_HOST_DEVICE
#define _XFP_HOST_API   _CCCL_HIDE_FROM_ABI _CCCL_HOST
#define _XFP_DEVICE_API _CCCL_HIDE_FROM_ABI _CCCL_DEVICE

// For code that is only small once the caller's constants and address spaces are known.
#define _XFP_INLINE_API        _CCCL_VISIBILITY_HIDDEN _CCCL_FORCEINLINE _CCCL_HOST_DEVICE
#define _XFP_INLINE_DEVICE_API _CCCL_VISIBILITY_HIDDEN _CCCL_FORCEINLINE _CCCL_DEVICE

// For the rare path of a template, which would otherwise be copied into every caller. It does not imply `inline`.
#if defined(_MSC_VER)
#  define _XFP_COLD_API        __declspec(noinline) _CCCL_HOST_DEVICE
#  define _XFP_COLD_DEVICE_API __declspec(noinline) _CCCL_DEVICE
#else // ^^^ MSVC ^^^ / vvv other compilers vvv
#  define _XFP_COLD_API        _CCCL_VISIBILITY_HIDDEN __attribute__((noinline)) _CCCL_HOST_DEVICE
#  define _XFP_COLD_DEVICE_API _CCCL_VISIBILITY_HIDDEN __attribute__((noinline)) _CCCL_DEVICE
#endif // _MSC_VER

#define _XFP_ASSERT(_Condition, _Message) _CCCL_ASSERT(_Condition, _Message)
#define _XFP_VERIFY(_Condition, _Message) _CCCL_VERIFY(_Condition, _Message) // in every build

namespace cuda::__xfp
{
// nvcc warns of the bare builtin in a template whose argument, such as an adopted type, is not a literal type.
[[nodiscard]] _XFP_INLINE_API constexpr bool __is_constant_evaluated() noexcept
{
  return __builtin_is_constant_evaluated();
}
} // namespace cuda::__xfp

#define _XFP_IS_CONSTANT_EVALUATED() ::cuda::__xfp::__is_constant_evaluated()

// clang-format off
#define _XFP_BEGIN_NAMESPACE_CUDA namespace cuda { inline namespace _LIBCUDACXX_ABI_NAMESPACE {
#define _XFP_END_NAMESPACE_CUDA   } }
#define _XFP_BEGIN_NAMESPACE_STD  namespace cuda::std { inline namespace _LIBCUDACXX_ABI_NAMESPACE {
#define _XFP_END_NAMESPACE_STD    } }
// clang-format on

#endif // _XFP_BASE_CONFIG_H
