// The PTX memory instructions, on bit patterns. These are macros because inline PTX takes only string literals.

#ifndef _XFP_ATOMIC_GPU_INSTRUCTIONS_H
#define _XFP_ATOMIC_GPU_INSTRUCTIONS_H

#include <cuda/__xfp/atomic/gpu/qualifiers.h>
#include <cuda/__xfp/format/descriptor.h>

#if _XFP_HAS_CUDA_COMPILER()

namespace cuda::__xfp
{
using __address_t = unsigned long long;

// clang-format off

// Loads, stores and compare-and-swap of one width. PTX has no 8-bit registers.
template <int _Width>
struct __ptx_word;

#define _XFP_PTX_WORD(_Width, _RegisterWidth, _Constraint)                                                             \
  template <>                                                                                                          \
  struct __ptx_word<_Width>                                                                                            \
  {                                                                                                                    \
    using __register_t = __uint_least_t<_RegisterWidth>;                                                               \
                                                                                                                       \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void __load(__address_t __at, __register_t& __value) noexcept                        \
    {                                                                                                                  \
      if constexpr (::cuda::std::is_same_v<typename _Qualifiers::__semantics, __ptx_nothing>)                          \
        asm volatile("ld.volatile.b" #_Width " %0, [%1];" : "=" _Constraint(__value) : "l"(__at) : "memory");          \
      else                                                                                                             \
        _XFP_QUALIFIED_PTX("ld", "%2%3%4", ".b" #_Width " %0, [%1];", "=" _Constraint(__value) : "l"(__at));           \
    }                                                                                                                  \
                                                                                                                       \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void __store(__address_t __at, __register_t __value) noexcept                        \
    {                                                                                                                  \
      if constexpr (::cuda::std::is_same_v<typename _Qualifiers::__semantics, __ptx_nothing>)                          \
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

// Instructions with one operand, in their atom and red forms.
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

_XFP_PTX_SCALAR(__exch_b32,   32, "r", ".exch.b32")
_XFP_PTX_SCALAR(__exch_b64,   64, "l", ".exch.b64")
_XFP_PTX_SCALAR(__or_b32,     32, "r", ".or.b32")
_XFP_PTX_SCALAR(__or_b64,     64, "l", ".or.b64")
_XFP_PTX_SCALAR(__min_s32,    32, "r", ".min.s32")
_XFP_PTX_SCALAR(__min_s64,    64, "l", ".min.s64")
_XFP_PTX_SCALAR(__min_u32,    32, "r", ".min.u32")
_XFP_PTX_SCALAR(__min_u64,    64, "l", ".min.u64")
_XFP_PTX_SCALAR(__max_s32,    32, "r", ".max.s32")
_XFP_PTX_SCALAR(__max_s64,    64, "l", ".max.s64")
_XFP_PTX_SCALAR(__max_u32,    32, "r", ".max.u32")
_XFP_PTX_SCALAR(__max_u64,    64, "l", ".max.u64")
_XFP_PTX_SCALAR(__add_f32,    32, "r", ".add.f32")
_XFP_PTX_SCALAR(__add_f64,    64, "l", ".add.f64")
_XFP_PTX_SCALAR(__add_f16,    16, "h", ".add.noftz.f16")
_XFP_PTX_SCALAR(__add_bf16,   16, "h", ".add.noftz.bf16")
_XFP_PTX_SCALAR(__add_f16x2,  32, "r", ".add.noftz.f16x2")
_XFP_PTX_SCALAR(__add_bf16x2, 32, "r", ".add.noftz.bf16x2")

_XFP_PTX_PAIR(__min_f16x2,  ".min.noftz.v2.f16")
_XFP_PTX_PAIR(__max_f16x2,  ".max.noftz.v2.f16")
_XFP_PTX_PAIR(__min_bf16x2, ".min.noftz.v2.bf16")
_XFP_PTX_PAIR(__max_bf16x2, ".max.noftz.v2.bf16")

#undef _XFP_PTX_PAIR
#undef _XFP_PTX_SCALAR
#undef _XFP_PTX_UPDATE

// clang-format on

// A sequentially consistent fence: membar, which is spelt fence.sc from sm_70 on.
template <thread_scope _Scope>
_XFP_INLINE_DEVICE_API void __ptx_fence() noexcept
{
  if constexpr (_Scope == thread_scope_system)
  {
    ::__threadfence_system();
  }
  else if constexpr (_Scope == thread_scope_device)
  {
    ::__threadfence();
  }
  else
  {
    ::__threadfence_block();
  }
}
} // namespace cuda::__xfp

#endif // _XFP_HAS_CUDA_COMPILER()

#endif // _XFP_ATOMIC_GPU_INSTRUCTIONS_H
