// Instructions on integers and bits that the compiler does not choose by itself.

#ifndef _XFP_ISA_INTEGER_H
#define _XFP_ISA_INTEGER_H

#include <cuda/__xfp/isa/ptx.h>

namespace cuda::__xfp::__isa
{
// (__mask & __set) | (~__mask & __clear). Written with operators, a constant mask would cost two instructions.
[[nodiscard]] _XFP_INLINE_API unsigned __blend(unsigned __mask, unsigned __set, unsigned __clear) noexcept
{
  unsigned __result = 0;
  _XFP_PTX("lop3.b32 %0, %1, %2, %3, 0xca;", _XFP_B32(__result), _XFP_B32(__mask), _XFP_B32(__set), _XFP_B32(__clear));
  return __result;
}

// (__sign & 2^31) | __magnitude, of which ptxas would also make two.
[[nodiscard]] _XFP_INLINE_API unsigned __insert_sign(unsigned __sign, unsigned __magnitude) noexcept
{
  unsigned __result = 0;
  _XFP_PTX("lop3.b32 %0, %1, 0x80000000, %2, 0xea;", _XFP_B32(__result), _XFP_B32(__sign), _XFP_B32(__magnitude));
  return __result;
}

// Each hex digit of __selector picks a byte of the result: 0 to 3 from __low, 4 to 7 from __high. With 8 added, it
// picks copies of that byte's top bit.
[[nodiscard]] _XFP_INLINE_API unsigned __permute(unsigned __low, unsigned __high, unsigned __selector) noexcept
{
  unsigned __result = 0;
  _XFP_PTX("prmt.b32 %0, %1, %2, %3;", _XFP_B32(__result), _XFP_B32(__low), _XFP_B32(__high), _XFP_B32(__selector));
  return __result;
}

// __x << (__count % 32). The funnel shift takes the remainder for free.
[[nodiscard]] _XFP_INLINE_API unsigned __shift_left_wrapped(unsigned __x, unsigned __count) noexcept
{
  unsigned __result = 0;
  _XFP_PTX("shf.l.wrap.b32 %0, 0, %1, %2;", _XFP_B32(__result), _XFP_B32(__x), _XFP_B32(__count));
  return __result;
}

// The lesser in each half of the word.
[[nodiscard]] _XFP_INLINE_API unsigned __min_u16x2(unsigned __x, unsigned __y) noexcept
{
  unsigned __result = 0;
  _XFP_PTX("min.u16x2 %0, %1, %2;", _XFP_B32(__result), _XFP_B32(__x), _XFP_B32(__y));
  return __result;
}

// Left to itself, nvcc multiplies by a constant in 64 bits, and spends an instruction on adding the zero upper half.
[[nodiscard]] _XFP_INLINE_API unsigned long long __multiply_wide(unsigned __x, unsigned __y) noexcept
{
  unsigned long long __product = 0;
  _XFP_PTX("mul.wide.u32 %0, %1, %2;", _XFP_B64(__product), _XFP_B32(__x), _XFP_B32(__y));
  return __product;
}

#if _XFP_HAS_GPU()
// The upper half of the product.
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __multiply_high(unsigned __x, unsigned __y) noexcept
{
  return ::__umulhi(__x, __y);
}

[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned long long __multiply_high(unsigned long long __x,
                                                                        unsigned long long __y) noexcept
{
  return ::__umul64hi(__x, __y);
}

// __x += __y, with the lowest word first. The compiler does not turn a comparison into a use of the carry flag.
_XFP_INLINE_DEVICE_API void __add_with_carry(unsigned long long (&__x)[5], const unsigned long long (&__y)[5]) noexcept
{
#  if defined(_XFP_GPU_MODEL)
  ::gpu_model::add_with_carry(__x, __y);
#  else // ^^^ the model ^^^ / vvv a real GPU vvv
  asm("add.cc.u64 %0, %0, %5; addc.cc.u64 %1, %1, %6; addc.cc.u64 %2, %2, %7; addc.cc.u64 %3, %3, %8;"
      "addc.u64 %4, %4, %9;"
      : "+&l"(__x[0]), "+&l"(__x[1]), "+&l"(__x[2]), "+&l"(__x[3]), "+l"(__x[4])
      : "l"(__y[0]), "l"(__y[1]), "l"(__y[2]), "l"(__y[3]), "l"(__y[4]));
#  endif // _XFP_GPU_MODEL
}
#endif // _XFP_HAS_GPU()
} // namespace cuda::__xfp::__isa

#endif // _XFP_ISA_INTEGER_H
