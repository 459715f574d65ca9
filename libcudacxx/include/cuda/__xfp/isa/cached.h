// Loads and stores of 1 to 16 bytes of global memory, with a cache operator.

#ifndef _XFP_ISA_CACHED_H
#define _XFP_ISA_CACHED_H

#include <cuda/__xfp/isa/spaces.h>

namespace cuda::__xfp::__isa
{
enum class __cache
{
  __standard,
  __read_only, // .nc, for loads
  __streaming, // .cs: the line is evicted first
  __l2_only, // .cg
};

template <int = 0>
[[nodiscard]] _XFP_INLINE_API bool __takes_cache_operators([[maybe_unused]] const void* __address) noexcept
{
  NV_IF_ELSE_TARGET(_XFP_IS_GPU, (return __isa::__is_global(const_cast<void*>(__address));), (return false;))
}

// Asks for a line of global memory to be brought into L2. No register waits for it.
_XFP_INLINE_API void __prefetch([[maybe_unused]] const void* __address) noexcept
{
#if defined(__CUDA_ARCH__)
  asm volatile("prefetch.global.L2 [%0];" : : "l"(::__cvta_generic_to_global(__address)));
#endif // __CUDA_ARCH__
}

#if defined(__CUDA_ARCH__)
// clang-format off

// A register holds a byte or a half word in its low bits.
#  define _XFP_LOAD(_Operator)                                                                                         \
    if constexpr (_Bytes == 1)                                                                                         \
      asm volatile("ld.global" _Operator ".u8 %0, [%1];" : "=r"(__w[0]) : "l"(__global) : "memory");                   \
    else if constexpr (_Bytes == 2)                                                                                    \
      asm volatile("ld.global" _Operator ".u16 %0, [%1];" : "=r"(__w[0]) : "l"(__global) : "memory");                  \
    else if constexpr (_Bytes == 4)                                                                                    \
      asm volatile("ld.global" _Operator ".u32 %0, [%1];" : "=r"(__w[0]) : "l"(__global) : "memory");                  \
    else if constexpr (_Bytes == 8)                                                                                    \
      asm volatile("ld.global" _Operator ".v2.u32 {%0, %1}, [%2];"                                                     \
                   : "=r"(__w[0]), "=r"(__w[1]) : "l"(__global) : "memory");                                           \
    else                                                                                                               \
      asm volatile("ld.global" _Operator ".v4.u32 {%0, %1, %2, %3}, [%4];"                                             \
                   : "=r"(__w[0]), "=r"(__w[1]), "=r"(__w[2]), "=r"(__w[3]) : "l"(__global) : "memory");

#  define _XFP_STORE(_Operator)                                                                                        \
    if constexpr (_Bytes == 1)                                                                                         \
      asm volatile("st.global" _Operator ".u8 [%0], %1;" : : "l"(__global), "r"(__w[0]) : "memory");                   \
    else if constexpr (_Bytes == 2)                                                                                    \
      asm volatile("st.global" _Operator ".u16 [%0], %1;" : : "l"(__global), "r"(__w[0]) : "memory");                  \
    else if constexpr (_Bytes == 4)                                                                                    \
      asm volatile("st.global" _Operator ".u32 [%0], %1;" : : "l"(__global), "r"(__w[0]) : "memory");                  \
    else if constexpr (_Bytes == 8)                                                                                    \
      asm volatile("st.global" _Operator ".v2.u32 [%0], {%1, %2};"                                                     \
                   : : "l"(__global), "r"(__w[0]), "r"(__w[1]) : "memory");                                            \
    else                                                                                                               \
      asm volatile("st.global" _Operator ".v4.u32 [%0], {%1, %2, %3, %4};"                                             \
                   : : "l"(__global), "r"(__w[0]), "r"(__w[1]), "r"(__w[2]), "r"(__w[3]) : "memory");

template <__cache _Cache, int _Bytes>
_XFP_INLINE_DEVICE_API void __load_global(const void* __source, unsigned (&__w)[4]) noexcept
{
  const unsigned long long __global = ::__cvta_generic_to_global(__source);
  if constexpr (_Cache == __cache::__read_only)      { _XFP_LOAD(".nc") }
  else if constexpr (_Cache == __cache::__streaming) { _XFP_LOAD(".cs") }
  else                                               { _XFP_LOAD(".cg") }
}

template <__cache _Cache, int _Bytes>
_XFP_INLINE_DEVICE_API void __store_global(void* __target, const unsigned (&__w)[4]) noexcept
{
  const unsigned long long __global = ::__cvta_generic_to_global(__target);
  if constexpr (_Cache == __cache::__streaming) { _XFP_STORE(".cs") }
  else                                          { _XFP_STORE(".cg") }
}

#  undef _XFP_STORE
#  undef _XFP_LOAD

// clang-format on
#else // ^^^ a real GPU ^^^ / vvv the model, which has no caches vvv
template <__cache, int _Bytes>
_XFP_API void __load_global(const void* __source, unsigned (&__w)[4]) noexcept
{
  __builtin_memcpy(__w, __source, _Bytes);
}

template <__cache, int _Bytes>
_XFP_API void __store_global(void* __target, const unsigned (&__w)[4]) noexcept
{
  __builtin_memcpy(__target, __w, _Bytes);
}
#endif // __CUDA_ARCH__
} // namespace cuda::__xfp::__isa

#endif // _XFP_ISA_CACHED_H
