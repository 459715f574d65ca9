// Puts semantics, scope and state space into the text of a PTX instruction.

#ifndef _XFP_ATOMIC_GPU_QUALIFIERS_H
#define _XFP_ATOMIC_GPU_QUALIFIERS_H

#include <cuda/__xfp/atomic/gpu/architecture.h>
#include <cuda/__xfp/base/atomic.h>

#if _XFP_HAS_CUDA_COMPILER()

namespace cuda::__xfp
{
enum class __space
{
  __global,
  __shared,
  __generic, // another block's shared memory
};

// nvcc and NVRTC can splice a constant string into inline PTX. Other compilers get generic addresses, and fences
// around a relaxed instruction, as GPUs without .acquire and .release do.
#  if defined(__NVCC__) || defined(__CUDACC_RTC__)
inline constexpr bool __can_splice = true;

// _Slots names the three operands that follow the instruction's own.
#    define _XFP_QUALIFIED_PTX(_Head, _Slots, _Tail, ...)    \
      asm volatile(_Head _Slots _Tail                        \
                   : __VA_ARGS__,                            \
                     "C"(_Qualifiers::__semantics::__text),  \
                     "C"(_Qualifiers::__scope::__text),      \
                     "C"(_Qualifiers::__state_space::__text) \
                   : "memory")
#  else // ^^^ nvcc, NVRTC ^^^ / vvv other compilers vvv
inline constexpr bool __can_splice = false;

#    define _XFP_QUALIFIED_PTX(_Head, _Slots, _Tail, ...)                   \
      if constexpr (_Qualifiers::__scope_value == thread_scope_system)      \
        asm volatile(_Head ".sys" _Tail : __VA_ARGS__ : "memory");          \
      else if constexpr (_Qualifiers::__scope_value == thread_scope_device) \
        asm volatile(_Head ".gpu" _Tail : __VA_ARGS__ : "memory");          \
      else                                                                  \
        asm volatile(_Head ".cta" _Tail : __VA_ARGS__ : "memory")
#  endif // nvcc, NVRTC

// clang-format off
struct __ptx_nothing { static constexpr char __text[] = ""; };
struct __ptx_relaxed { static constexpr char __text[] = ".relaxed"; };
struct __ptx_acquire { static constexpr char __text[] = ".acquire"; };
struct __ptx_release { static constexpr char __text[] = ".release"; };
struct __ptx_acq_rel { static constexpr char __text[] = ".acq_rel"; };
struct __ptx_cta     { static constexpr char __text[] = ".cta"; };
struct __ptx_gpu     { static constexpr char __text[] = ".gpu"; };
struct __ptx_sys     { static constexpr char __text[] = ".sys"; };
struct __ptx_global  { static constexpr char __text[] = ".global"; };
struct __ptx_shared  { static constexpr char __text[] = ".shared"; };
// clang-format on

// PTX has no thread scope. Like the base, we use the block's.
template <class _Semantics, thread_scope _Scope, __space _Space>
struct __qualifiers
{
  static constexpr thread_scope __scope_value = _Scope;

  using __semantics = _Semantics;
  using __scope =
    ::cuda::std::conditional_t<_Scope == thread_scope_system,
                               __ptx_sys,
                               ::cuda::std::conditional_t<_Scope == thread_scope_device, __ptx_gpu, __ptx_cta>>;
  using __state_space =
    ::cuda::std::conditional_t<_Space == __space::__global,
                               __ptx_global,
                               ::cuda::std::conditional_t<_Space == __space::__shared, __ptx_shared, __ptx_nothing>>;
};

// An address as an instruction with these qualifiers takes it.
template <__space _Space>
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned long long __ptx_address(const void* __pointer) noexcept
{
  if constexpr (__can_splice && _Space == __space::__global)
  {
    return ::__cvta_generic_to_global(__pointer);
  }
  else if constexpr (__can_splice && _Space == __space::__shared)
  {
    return ::__cvta_generic_to_shared(__pointer);
  }
  else
  {
    return reinterpret_cast<unsigned long long>(__pointer);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_HAS_CUDA_COMPILER()

#endif // _XFP_ATOMIC_GPU_QUALIFIERS_H
