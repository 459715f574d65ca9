// How an instruction on registers reaches a back end. Inline PTX is out of reach of -ftz, -fmad and --use_fast_math.
//
//   _XFP_PTX("add.rn.f32 %0, %1, %2;", _XFP_F32(__sum), _XFP_F32(__x), _XFP_F32(__y));
//
// The first register is the result. The host model interprets the same text. A host compiler gets nothing, so that
// a branch which only a GPU takes needs no preprocessor.

#ifndef _XFP_ISA_PTX_H
#define _XFP_ISA_PTX_H

#include <cuda/__xfp/base/traits.h>
#include <cuda/__xfp/isa/target.h>

#if defined(__CUDA_ARCH__) || defined(_NVHPC_CUDA)
#  define _XFP_REGISTER(_Constraint, _Value) _Constraint(_Value)
#  define _XFP_PTX(_Text, _Result, ...)      asm(_Text : "=" _Result : __VA_ARGS__)
#  define _XFP_PTX_NO_INPUT(_Text, _Result)  asm(_Text : "=" _Result)
#elif defined(_XFP_GPU_MODEL)
#  define _XFP_REGISTER(_Constraint, _Value) (_Value)
#  define _XFP_PTX(...)                      _XFP_GPU_MODEL_PTX(__VA_ARGS__)
#  define _XFP_PTX_NO_INPUT                  _XFP_PTX
#else // ^^^ a GPU ^^^ / vvv host vvv
#  define _XFP_REGISTER(_Constraint, _Value) static_cast<void>(_Value)
#  define _XFP_PTX(_Text, ...)               (__VA_ARGS__)
#  define _XFP_PTX_NO_INPUT                  _XFP_PTX
#endif // __CUDA_ARCH__

#define _XFP_B16(_Value) _XFP_REGISTER("h", _Value)
#define _XFP_B32(_Value) _XFP_REGISTER("r", _Value)
#define _XFP_B64(_Value) _XFP_REGISTER("l", _Value)
#define _XFP_F32(_Value) _XFP_REGISTER("f", _Value)
#define _XFP_F64(_Value) _XFP_REGISTER("d", _Value)

namespace cuda::__xfp::__isa
{
// PTX's floating-point types. All but float are passed as their bits.
enum class __type
{
  __f32,
  __f16,
  __bfloat, // __bf16 is a keyword
  __f32x1, // a float as a word, like the two below
  __f16x2,
  __bf16x2,
  __e4m3x2, // each value of these pairs has a byte, of which fp6 uses the low six bits
  __e5m2x2,
  __e2m3x2,
  __e3m2x2,
  __e8m0x2,
  __e2m1x2, // both values share a byte
};

template <__type _Type>
using __register_t = ::cuda::std::conditional_t<
  _Type == __type::__f32,
  float,
  ::cuda::std::conditional_t<_Type == __type::__f32x1 || _Type == __type::__f16x2 || _Type == __type::__bf16x2,
                             unsigned,
                             unsigned short>>;
} // namespace cuda::__xfp::__isa

#endif // _XFP_ISA_PTX_H
