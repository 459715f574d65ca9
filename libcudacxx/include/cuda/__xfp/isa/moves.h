// Moves that change no value and cost nothing, but steer the compiler.

#ifndef _XFP_ISA_MOVES_H
#define _XFP_ISA_MOVES_H

#include <cuda/__xfp/isa/ptx.h>

namespace cuda::__xfp::__isa
{
// For the result of a floating-point instruction. If memcpy stores its low byte straight from that register, ptxas
// converts the number to an integer instead. This move prevents that.
[[nodiscard]] _XFP_INLINE_API unsigned short __as_integer(unsigned short __result) noexcept
{
  unsigned short __bits = 0;
  _XFP_PTX("mov.b16 %0, %1;", _XFP_B16(__bits), _XFP_B16(__result));
  return __bits;
}

// __x, but the optimizer no longer knows where it came from.
[[nodiscard]] _XFP_INLINE_API unsigned long long __move(unsigned long long __x) noexcept
{
  unsigned long long __copy = 0;
  _XFP_PTX("mov.b64 %0, %1;", _XFP_B64(__copy), _XFP_B64(__x));
  return __copy;
}

// __x in a register of its own, by a permutation that moves no byte. ptxas sees through a plain move.
[[nodiscard]] _XFP_INLINE_API unsigned __own_register(unsigned __x) noexcept
{
  unsigned __copy = 0;
  _XFP_PTX("prmt.b32 %0, %1, 0, 0x3210;", _XFP_B32(__copy), _XFP_B32(__x));
  return __copy;
}

// nvcc before 13.1 dies with "Broken function found" if asked which memory a byte in a struct is in. An offset that it
// cannot see to be zero avoids that, and still lets it infer the answer.
[[nodiscard]] _XFP_INLINE_API void* __address_for_queries(void* __address) noexcept
{
  int __zero = 0;
#if defined(__CUDA_ARCH__) && __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ < 1301
  _XFP_PTX_NO_INPUT("mov.u32 %0, 0;", _XFP_B32(__zero));
#endif // nvcc before 13.1
  return static_cast<unsigned*>(__address) + __zero;
}

// __x, but the optimizer knows neither its value nor how it was computed. It has 32 bits, or is a double.
template <class _Tp>
[[nodiscard]] _XFP_INLINE_API _Tp __opaque(_Tp __x) noexcept
{
#if defined(__CUDA_ARCH__)
  if constexpr (::cuda::std::is_same_v<_Tp, float>)
  {
    asm("" : "+f"(__x));
  }
  else if constexpr (::cuda::std::is_same_v<_Tp, double>)
  {
    asm("" : "+d"(__x));
  }
  else
  {
    asm("" : "+r"(__x));
  }
  return __x;
#elif defined(__GNUC__) && defined(__x86_64__)
  if constexpr (::cuda::std::is_same_v<_Tp, float> || ::cuda::std::is_same_v<_Tp, double>)
  {
    asm volatile("" : "+x"(__x));
  }
  else
  {
    asm volatile("" : "+rm"(__x));
  }
  return __x;
#else // ^^^ a barrier in a register ^^^ / vvv one in memory vvv
  const volatile _Tp __copy = __x;
  return __copy;
#endif // __CUDA_ARCH__
}
} // namespace cuda::__xfp::__isa

#endif // _XFP_ISA_MOVES_H
