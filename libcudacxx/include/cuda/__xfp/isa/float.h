// The instructions that only float has: directed roundings, roundings to an integer, and estimates.

#ifndef _XFP_ISA_FLOAT_H
#define _XFP_ISA_FLOAT_H

#include <cuda/__xfp/isa/ptx.h>

namespace cuda::__xfp::__isa
{
// clang-format off

#define _XFP_DEFINE_1(_Name, _Opcode)                                                                                  \
  [[nodiscard]] _XFP_INLINE_API float _Name(float __x) noexcept                                                        \
  {                                                                                                                    \
    float __result = 0;                                                                                                \
    _XFP_PTX(_Opcode ".f32 %0, %1;", _XFP_F32(__result), _XFP_F32(__x));                                               \
    return __result;                                                                                                   \
  }

#define _XFP_DEFINE_2(_Name, _Opcode)                                                                                  \
  [[nodiscard]] _XFP_INLINE_API float _Name(float __x, float __y) noexcept                                             \
  {                                                                                                                    \
    float __result = 0;                                                                                                \
    _XFP_PTX(_Opcode ".f32 %0, %1, %2;", _XFP_F32(__result), _XFP_F32(__x), _XFP_F32(__y));                            \
    return __result;                                                                                                   \
  }

#define _XFP_DEFINE_3(_Name, _Opcode)                                                                                  \
  [[nodiscard]] _XFP_INLINE_API float _Name(float __x, float __y, float __z) noexcept                                  \
  {                                                                                                                    \
    float __result = 0;                                                                                                \
    _XFP_PTX(_Opcode ".f32 %0, %1, %2, %3;", _XFP_F32(__result), _XFP_F32(__x), _XFP_F32(__y), _XFP_F32(__z));         \
    return __result;                                                                                                   \
  }

// ptxas folds these two into a neighboring instruction. The second clamps to the range from 0 to 1, with 0 for a NaN.
_XFP_DEFINE_1(__negate,   "neg")
_XFP_DEFINE_1(__saturate, "cvt.sat.f32")

_XFP_DEFINE_1(__sqrt,  "sqrt.rn")
_XFP_DEFINE_1(__floor, "cvt.rmi.f32")
_XFP_DEFINE_1(__ceil,  "cvt.rpi.f32")
_XFP_DEFINE_1(__trunc, "cvt.rzi.f32")
_XFP_DEFINE_1(__rint,  "cvt.rni.f32")

_XFP_DEFINE_2(__subtract_down,        "sub.rm")
_XFP_DEFINE_2(__subtract_up,          "sub.rp")
_XFP_DEFINE_2(__multiply_down,        "mul.rm")
_XFP_DEFINE_2(__multiply_up,          "mul.rp")
_XFP_DEFINE_2(__multiply_toward_zero, "mul.rz")
_XFP_DEFINE_3(__fma_down,             "fma.rm")
_XFP_DEFINE_3(__fma_up,               "fma.rp")

// PTX gives an estimate only an error bound. Each takes a subnormal operand or result for zero.
_XFP_DEFINE_1(__reciprocal_estimate, "rcp.approx.ftz")
_XFP_DEFINE_1(__sqrt_estimate,       "sqrt.approx.ftz")
_XFP_DEFINE_1(__rsqrt_estimate,      "rsqrt.approx.ftz")
_XFP_DEFINE_1(__exp2_estimate,       "ex2.approx.ftz")
_XFP_DEFINE_1(__log2_estimate,       "lg2.approx.ftz")

#undef _XFP_DEFINE_3
#undef _XFP_DEFINE_2
#undef _XFP_DEFINE_1

// q + (x - q * y) * r, where r estimates 1 / y and q = x * r. If the remainder is zero or NaN, it is q itself. Only PTX
// can put that condition on the last instruction.
[[nodiscard]] _XFP_INLINE_API float __refined_quotient(float __x, float __y) noexcept
{
  float __quotient = 0;
  _XFP_PTX("{ .reg .f32 inverse, estimate, rest; .reg .pred inexact;"
           "  rcp.approx.ftz.f32 inverse, %2; mul.rn.f32 estimate, %1, inverse;"
           "  neg.f32 rest, %2; fma.rn.f32 rest, rest, estimate, %1; setp.ne.f32 inexact, rest, 0f00000000;"
           "  @inexact fma.rn.f32 estimate, rest, inverse, estimate; mov.f32 %0, estimate; }",
           _XFP_F32(__quotient), _XFP_F32(__x), _XFP_F32(__y));
  return __quotient;
}

// clang-format on
} // namespace cuda::__xfp::__isa

#endif // _XFP_ISA_FLOAT_H
