// The inline PTX of atomics on 8 and 16 bytes. As with atomic.h, the host model of the GPU has its own version.

#ifndef _XFP_ISA_ATOMIC_VECTOR_H
#define _XFP_ISA_ATOMIC_VECTOR_H

#include <cuda/__xfp/base/bit_string.h>
#include <cuda/__xfp/isa/atomic_instructions.h>

#if _XFP_IS_GPU_PASS() && !defined(_XFP_GPU_MODEL)

namespace cuda::__xfp::__isa
{
// clang-format off

#define _XFP_WORDS_2(_Constraint, _Vector) _Constraint(_Vector.__units[0]), _Constraint(_Vector.__units[1])
#define _XFP_WORDS_4(_Constraint, _Vector) \
  _XFP_WORDS_2(_Constraint, _Vector), _Constraint(_Vector.__units[2]), _Constraint(_Vector.__units[3])

template <>
struct __word_access<128>
{
  using __register_t = __bit_string<16>;

  // Each 32-bit word is read atomically, but not all four at once.
  template <class _Qualifiers>
  _XFP_INLINE_DEVICE_API static void __load(__address_t __at, __register_t& __value) noexcept
  {
    if constexpr (::cuda::std::is_same_v<typename _Qualifiers::__semantics, __no_qualifier>)
      asm volatile("ld.volatile.v4.b32 {%0, %1, %2, %3}, [%4];" : _XFP_WORDS_4("=r", __value) : "l"(__at) : "memory");
    else
      _XFP_QUALIFIED_PTX("ld", "%5%6%7", ".v4.b32 {%0, %1, %2, %3}, [%4];", _XFP_WORDS_4("=r", __value) : "l"(__at));
  }

  template <class _Qualifiers>
  _XFP_INLINE_DEVICE_API static void
  __cas(__address_t __at, __register_t __expected, __register_t __desired, __register_t& __old) noexcept
  {
    _XFP_QUALIFIED_PTX(
      "{ .reg .b128 a, b; mov.b128 a, {%5, %6, %7, %8}; mov.b128 b, {%9, %10, %11, %12}; atom", "%13%14%15",
      ".cas.b128 a, [%4], a, b; mov.b128 {%0, %1, %2, %3}, a; }",
      _XFP_WORDS_4("=r", __old) : "l"(__at), _XFP_WORDS_4("r", __expected), _XFP_WORDS_4("r", __desired));
  }
};

// The instruction that does to 2 or 4 words what _Instruction does to one. Each element is atomic by itself.
template <class _Instruction>
struct __vector_of;

#define _XFP_PTX_VECTOR(_Instruction, _Operation, _Type)                                                               \
  template <>                                                                                                          \
  struct __vector_of<_Instruction>                                                                                     \
  {                                                                                                                    \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void __atom(__address_t __at, __bit_string<8> __x, __bit_string<8>& __old) noexcept  \
    {                                                                                                                  \
      _XFP_QUALIFIED_PTX("atom", "%5%6%7", _Operation ".v2" _Type " {%0, %1}, [%2], {%3, %4};",                        \
                         _XFP_WORDS_2("=r", __old) : "l"(__at), _XFP_WORDS_2("r", __x));                               \
    }                                                                                                                  \
                                                                                                                       \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void                                                                                 \
    __atom(__address_t __at, __bit_string<16> __x, __bit_string<16>& __old) noexcept                                   \
    {                                                                                                                  \
      _XFP_QUALIFIED_PTX("atom", "%9%10%11", _Operation ".v4" _Type " {%0, %1, %2, %3}, [%4], {%5, %6, %7, %8};",      \
                         _XFP_WORDS_4("=r", __old) : "l"(__at), _XFP_WORDS_4("r", __x));                               \
    }                                                                                                                  \
                                                                                                                       \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void __red(__address_t __at, __bit_string<8> __x) noexcept                           \
    {                                                                                                                  \
      _XFP_QUALIFIED_PTX("red", "%3%4%5", _Operation ".v2" _Type " [%0], {%1, %2};",                                   \
                         : "l"(__at), _XFP_WORDS_2("r", __x));                                                         \
    }                                                                                                                  \
                                                                                                                       \
    template <class _Qualifiers>                                                                                       \
    _XFP_INLINE_DEVICE_API static void __red(__address_t __at, __bit_string<16> __x) noexcept                          \
    {                                                                                                                  \
      _XFP_QUALIFIED_PTX("red", "%5%6%7", _Operation ".v4" _Type " [%0], {%1, %2, %3, %4};",                           \
                         : "l"(__at), _XFP_WORDS_4("r", __x));                                                         \
    }                                                                                                                  \
  };

_XFP_PTX_VECTOR(__add_f32,    ".add",       ".f32")
_XFP_PTX_VECTOR(__add_f16x2,  ".add.noftz", ".f16x2")
_XFP_PTX_VECTOR(__min_f16x2,  ".min.noftz", ".f16x2")
_XFP_PTX_VECTOR(__max_f16x2,  ".max.noftz", ".f16x2")
_XFP_PTX_VECTOR(__add_bf16x2, ".add.noftz", ".bf16x2")
_XFP_PTX_VECTOR(__min_bf16x2, ".min.noftz", ".bf16x2")
_XFP_PTX_VECTOR(__max_bf16x2, ".max.noftz", ".bf16x2")

#undef _XFP_PTX_VECTOR
#undef _XFP_WORDS_4
#undef _XFP_WORDS_2

// clang-format on
} // namespace cuda::__xfp::__isa

#endif // a real GPU

#endif // _XFP_ISA_ATOMIC_VECTOR_H
