// The instructions that exist for float, half and bf16, alone or as the lanes of a word. All keep subnormals.

#ifndef _XFP_ISA_ARITHMETIC_H
#define _XFP_ISA_ARITHMETIC_H

#include <cuda/__xfp/isa/ptx.h>

namespace cuda::__xfp::__isa
{
// clang-format off

#define _XFP_OPERANDS_1 " %1"
#define _XFP_OPERANDS_2 " %1, %2"
#define _XFP_OPERANDS_3 " %1, %2, %3"
#define _XFP_REGISTERS_1(_Kind) _Kind(__x)
#define _XFP_REGISTERS_2(_Kind) _Kind(__x), _Kind(__y)
#define _XFP_REGISTERS_3(_Kind) _Kind(__x), _Kind(__y), _Kind(__z)
#define _XFP_PARAMETERS_1 __register_t<_Type> __x
#define _XFP_PARAMETERS_2 _XFP_PARAMETERS_1, __register_t<_Type> __y
#define _XFP_PARAMETERS_3 _XFP_PARAMETERS_2, __register_t<_Type> __z

#define _XFP_ON(_Opcode, _Arity, _Kind) \
  _XFP_PTX(_Opcode " %0," _XFP_OPERANDS_##_Arity ";", _Kind(__result), _XFP_REGISTERS_##_Arity(_Kind))

// A macro, because asm takes only string literals. The move of __f32x1 is there for __as_integer's reason.
#define _XFP_DEFINE(_Name, _Opcode, _Arity)                                                                            \
  template <__type _Type = __type::__f32>                                                                              \
  [[nodiscard]] _XFP_INLINE_API __register_t<_Type> _Name(_XFP_PARAMETERS_##_Arity) noexcept                           \
  {                                                                                                                    \
    __register_t<_Type> __result{};                                                                                    \
    if constexpr (_Type == __type::__f32)         _XFP_ON(_Opcode ".f32", _Arity, _XFP_F32);                           \
    else if constexpr (_Type == __type::__f16)    _XFP_ON(_Opcode ".f16", _Arity, _XFP_B16);                           \
    else if constexpr (_Type == __type::__bfloat) _XFP_ON(_Opcode ".bf16", _Arity, _XFP_B16);                          \
    else if constexpr (_Type == __type::__f16x2)  _XFP_ON(_Opcode ".f16x2", _Arity, _XFP_B32);                         \
    else if constexpr (_Type == __type::__bf16x2) _XFP_ON(_Opcode ".bf16x2", _Arity, _XFP_B32);                        \
    else                                                                                                               \
      _XFP_PTX("{ .reg .b32 t; " _Opcode ".f32 t," _XFP_OPERANDS_##_Arity "; mov.b32 %0, t; }",                        \
               _XFP_B32(__result), _XFP_REGISTERS_##_Arity(_XFP_B32));                                                 \
    return __result;                                                                                                   \
  }

// NOLINTBEGIN(bugprone-branch-clone): the branches differ only in text that a host compiler does not get

// The explicit .rn keeps ptxas from fusing a product into a sum. Only float divides.
_XFP_DEFINE(__add,      "add.rn", 2)
_XFP_DEFINE(__subtract, "sub.rn", 2)
_XFP_DEFINE(__multiply, "mul.rn", 2)
_XFP_DEFINE(__divide,   "div.rn", 2)
_XFP_DEFINE(__fma,      "fma.rn", 3)

// ptxas folds this into the instruction that uses it. It may change a NaN's payload.
_XFP_DEFINE(__abs, "abs", 1)

// All put -0 below +0. The first two prefer a number to a NaN.
_XFP_DEFINE(__min_number, "min",     2)
_XFP_DEFINE(__max_number, "max",     2)
_XFP_DEFINE(__min_or_nan, "min.NaN", 2)
_XFP_DEFINE(__max_or_nan, "max.NaN", 2)

// The greater magnitude, with the product of the signs, or a NaN.
_XFP_DEFINE(__max_magnitude, "max.NaN.xorsign.abs", 2)

// For words: all ones in the lanes where the relation holds, and zeros in the others.
_XFP_DEFINE(__equal_mask,    "set.eq.u32", 2)
_XFP_DEFINE(__at_least_mask, "set.ge.u32", 2)

#undef _XFP_DEFINE
#undef _XFP_ON

#define _XFP_ON(_Relation, _Kind)                                                                                      \
  _XFP_PTX("{ .reg .pred p; setp." _Relation " p, %1, %2; selp.u32 %0, 1, 0, p; }",                                    \
           _XFP_B32(__holds), _XFP_REGISTERS_2(_Kind))

// For single values. A NaN makes each of them false.
#define _XFP_DEFINE(_Name, _Relation)                                                                                  \
  template <__type _Type = __type::__f32>                                                                              \
  [[nodiscard]] _XFP_INLINE_API bool _Name(_XFP_PARAMETERS_2) noexcept                                                 \
  {                                                                                                                    \
    unsigned __holds = 0;                                                                                              \
    if constexpr (_Type == __type::__f32)      _XFP_ON(_Relation ".f32", _XFP_F32);                                    \
    else if constexpr (_Type == __type::__f16) _XFP_ON(_Relation ".f16", _XFP_B16);                                    \
    else                                       _XFP_ON(_Relation ".bf16", _XFP_B16);                                   \
    return __holds != 0;                                                                                               \
  }

_XFP_DEFINE(__equal,    "eq")
_XFP_DEFINE(__less,     "lt")
_XFP_DEFINE(__at_most,  "le")
_XFP_DEFINE(__greater,  "gt")
_XFP_DEFINE(__at_least, "ge")

#undef _XFP_DEFINE
#undef _XFP_ON

#define _XFP_ON(_Comparison, _Predicate)                                                                               \
  _XFP_PTX("{ .reg .pred p, q; setp." _Comparison ", %1, %2; selp.u32 %0, 1, 0, " _Predicate "; }",                    \
           _XFP_B32(__holds), _XFP_REGISTERS_2(_XFP_B32))

// The same for one lane of two words. ptxas makes one instruction of the calls for both lanes.
#define _XFP_DEFINE(_Name, _Relation)                                                                                  \
  template <__type _Type>                                                                                              \
  [[nodiscard]] _XFP_INLINE_API bool _Name(_XFP_PARAMETERS_2, [[maybe_unused]] int __lane) noexcept                    \
  {                                                                                                                    \
    unsigned __holds = 0;                                                                                              \
    if constexpr (_Type == __type::__f32x1)      _XFP_ON(_Relation ".f32 p", "p");                                     \
    else if constexpr (_Type == __type::__f16x2) { if (__lane == 0) _XFP_ON(_Relation ".f16x2 p|q", "p");              \
                                                   else             _XFP_ON(_Relation ".f16x2 p|q", "q"); }            \
    else                                         { if (__lane == 0) _XFP_ON(_Relation ".bf16x2 p|q", "p");             \
                                                   else             _XFP_ON(_Relation ".bf16x2 p|q", "q"); }           \
    return __holds != 0;                                                                                               \
  }

_XFP_DEFINE(__equal_in_lane,   "eq")
_XFP_DEFINE(__less_in_lane,    "lt")
_XFP_DEFINE(__at_most_in_lane, "le")

// NOLINTEND(bugprone-branch-clone)

#undef _XFP_DEFINE
#undef _XFP_ON
#undef _XFP_PARAMETERS_3
#undef _XFP_PARAMETERS_2
#undef _XFP_PARAMETERS_1
#undef _XFP_REGISTERS_3
#undef _XFP_REGISTERS_2
#undef _XFP_REGISTERS_1
#undef _XFP_OPERANDS_3
#undef _XFP_OPERANDS_2
#undef _XFP_OPERANDS_1

// clang-format on
} // namespace cuda::__xfp::__isa

#endif // _XFP_ISA_ARITHMETIC_H
