// Atomic loads, stores and updates, on bit patterns. They are made by macros because asm takes only string literals.
//
// The host model of the GPU has its own version of this file.

#ifndef _XFP_ISA_ATOMIC_H
#define _XFP_ISA_ATOMIC_H

#include <cuda/__xfp/base/traits.h>
#include <cuda/__xfp/isa/atomic_qualifiers.h>

#if _XFP_IS_GPU_PASS() && !defined(_XFP_GPU_MODEL)

namespace cuda::__xfp::__isa
{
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

#    define _XFP_QUALIFIED_PTX(_Head, _Slots, _Tail, ...)                                        \
      if constexpr (::cuda::std::is_same_v<typename _Qualifiers::__scope, __cta_scope>)          \
        asm volatile(_Head ".cta" _Tail : __VA_ARGS__ : "memory");                               \
      else if constexpr (::cuda::std::is_same_v<typename _Qualifiers::__scope, __cluster_scope>) \
        asm volatile(_Head ".cluster" _Tail : __VA_ARGS__ : "memory");                           \
      else if constexpr (::cuda::std::is_same_v<typename _Qualifiers::__scope, __gpu_scope>)     \
        asm volatile(_Head ".gpu" _Tail : __VA_ARGS__ : "memory");                               \
      else                                                                                       \
        asm volatile(_Head ".sys" _Tail : __VA_ARGS__ : "memory")
#  endif // nvcc, NVRTC

// An address as an instruction with these qualifiers takes it.
template <__space _Space>
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned long long __address_in(const void* __pointer) noexcept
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

using __address_t = unsigned long long;

// clang-format off

// Loads, stores and compare-and-swap of one width. PTX has no 8-bit registers.
template <int _Width>
struct __word_access;

#define _XFP_PTX_WORD(_Width, _RegisterWidth, _Constraint)                                                             \
  template <>                                                                                                          \
  struct __word_access<_Width>                                                                                         \
  {                                                                                                                    \
    using __register_t = __uint_least_t<_RegisterWidth>;                                                               \
                                                                                                                       \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void __load(__address_t __at, __register_t& __value) noexcept                        \
    {                                                                                                                  \
      if constexpr (::cuda::std::is_same_v<typename _Qualifiers::__semantics, __no_qualifier>)                         \
        asm volatile("ld.volatile.b" #_Width " %0, [%1];" : "=" _Constraint(__value) : "l"(__at) : "memory");          \
      else                                                                                                             \
        _XFP_QUALIFIED_PTX("ld", "%2%3%4", ".b" #_Width " %0, [%1];", "=" _Constraint(__value) : "l"(__at));           \
    }                                                                                                                  \
                                                                                                                       \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void __store(__address_t __at, __register_t __value) noexcept                        \
    {                                                                                                                  \
      if constexpr (::cuda::std::is_same_v<typename _Qualifiers::__semantics, __no_qualifier>)                         \
        asm volatile("st.volatile.b" #_Width " [%0], %1;" : : "l"(__at), _Constraint(__value) : "memory");             \
      else                                                                                                             \
        _XFP_QUALIFIED_PTX("st", "%2%3%4", ".b" #_Width " [%0], %1;", : "l"(__at), _Constraint(__value));              \
    }                                                                                                                  \
                                                                                                                       \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void                                                                                 \
    __cas(__address_t __at, __register_t __expected, __register_t __desired, __register_t& __old) noexcept             \
    {                                                                                                                  \
      _XFP_QUALIFIED_PTX("atom", "%4%5%6", ".cas.b" #_Width " %0, [%1], %2, %3;",                                      \
                         "=" _Constraint(__old) : "l"(__at), _Constraint(__expected), _Constraint(__desired));         \
    }                                                                                                                  \
  };

_XFP_PTX_WORD(8,  16, "h")
_XFP_PTX_WORD(16, 16, "h")
_XFP_PTX_WORD(32, 32, "r")
_XFP_PTX_WORD(64, 64, "l")
#undef _XFP_PTX_WORD

// Defines a class _Name for an instruction with one operand, in its atom and red forms.
#define _XFP_PTX_UPDATE(_Name, _Width, _Constraint, _AtomHead, _AtomTail, _RedHead, _RedTail)                          \
  struct _Name                                                                                                         \
  {                                                                                                                    \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void                                                                                 \
    __atom(__address_t __at, __uint_least_t<_Width> __operand, __uint_least_t<_Width>& __old) noexcept                 \
    {                                                                                                                  \
      _XFP_QUALIFIED_PTX(_AtomHead, "%3%4%5", _AtomTail, "=" _Constraint(__old) : "l"(__at), _Constraint(__operand));  \
    }                                                                                                                  \
                                                                                                                       \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void __red(__address_t __at, __uint_least_t<_Width> __operand) noexcept              \
    {                                                                                                                  \
      _XFP_QUALIFIED_PTX(_RedHead, "%2%3%4", _RedTail, : "l"(__at), _Constraint(__operand));                           \
    }                                                                                                                  \
  };

#define _XFP_PTX_SCALAR(_Name, _Width, _Constraint, _Opcode) \
  _XFP_PTX_UPDATE(_Name, _Width, _Constraint, "atom", _Opcode " %0, [%1], %2;", "red", _Opcode " [%0], %1;")

#define _XFP_PTX_PAIR(_Name, _Opcode)                                                                                  \
  _XFP_PTX_UPDATE(_Name, 32, "r",                                                                                      \
    "{ .reg .b16 a, b; mov.b32 {a, b}, %2; atom", _Opcode " {a, b}, [%1], {a, b}; mov.b32 %0, {a, b}; }",              \
    "{ .reg .b16 a, b; mov.b32 {a, b}, %1; red",  _Opcode " [%0], {a, b}; }")

// clang-format on

_XFP_INLINE_DEVICE_API void __fence_cluster() noexcept
{
  asm volatile("fence.sc.cluster;" : : : "memory");
}

// Never defined: its name is the message. A static_assert would also reject a program that uses its atomics only on the
// host, because nvcc instantiates their device side too.
extern "C" __device__ void __xfp_atomics_need_sm_60_or_newer__compile_with_arch_sm_60_or_higher();
} // namespace cuda::__xfp::__isa

#endif // a real GPU

#endif // _XFP_ISA_ATOMIC_H
