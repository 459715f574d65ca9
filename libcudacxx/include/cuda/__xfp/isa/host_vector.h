// The host's instructions for eight floats at once, where it is compiled for AVX2 and FMA.
//
// They work on the floats' bits, so no flag of the compiler can change them.

#ifndef _XFP_ISA_HOST_VECTOR_H
#define _XFP_ISA_HOST_VECTOR_H

#include <cuda/__xfp/base/attributes.h>

#if defined(__GNUC__) && defined(__AVX2__) && defined(__FMA__) && !defined(__CUDA_ARCH__) && !defined(__NVCOMPILER) \
  && !defined(_WIN32)
#  define _XFP_HAS_HOST_VECTORS() 1
#else // ^^^ AVX2 ^^^ / vvv none vvv
#  define _XFP_HAS_HOST_VECTORS() 0
#endif // __AVX2__

#if _XFP_HAS_HOST_VECTORS()

namespace cuda::__xfp::__isa::__avx
{
inline constexpr int __lanes = 8;

using __vector = unsigned __attribute__((__vector_size__(4 * __lanes)));

// Whether this thread rounds to nearest and keeps subnormals. The instructions are volatile, to stay behind this test.
[[nodiscard]] _XFP_INLINE_API bool __is_ieee() noexcept
{
  constexpr unsigned __flushing_and_rounding = 0xE040;
  unsigned __control                         = 0;
  asm volatile("vstmxcsr %0" : "=m"(__control));
  return (__control & __flushing_and_rounding) == 0;
}

#  define _XFP_DEFINE(_Name, _Opcode)                                                         \
    [[nodiscard]] _XFP_INLINE_API __vector _Name(__vector __x, __vector __y) noexcept         \
    {                                                                                         \
      __vector __result;                                                                      \
      asm volatile(_Opcode " {%2, %1, %0|%0, %1, %2}" : "=x"(__result) : "x"(__x), "x"(__y)); \
      return __result;                                                                        \
    }
_XFP_DEFINE(__add, "vaddps")
_XFP_DEFINE(__subtract, "vsubps")
_XFP_DEFINE(__multiply, "vmulps")
_XFP_DEFINE(__divide, "vdivps")
_XFP_DEFINE(__max_number, "vmaxps") // __y if either is NaN
_XFP_DEFINE(__max_unsigned, "vpmaxud")
_XFP_DEFINE(__unordered, "vcmpunordps") // all ones if either is NaN, else zero
_XFP_DEFINE(__not_less, "vcmpnltps") // all ones or zero
#  undef _XFP_DEFINE

[[nodiscard]] _XFP_INLINE_API __vector __fma(__vector __x, __vector __y, __vector __z) noexcept
{
  asm volatile("vfmadd231ps {%2, %1, %0|%0, %1, %2}" : "+x"(__z) : "x"(__x), "x"(__y));
  return __z;
}
} // namespace cuda::__xfp::__isa::__avx

#endif // _XFP_HAS_HOST_VECTORS()

#endif // _XFP_ISA_HOST_VECTOR_H
