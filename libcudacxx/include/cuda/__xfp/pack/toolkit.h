// The toolkit's types to and from which a cuda::fp_pack of the same shape converts implicitly.
//
// The toolkit's fp6 pairs are not among them, since they spend a byte on each value.

#ifndef _XFP_PACK_TOOLKIT_H
#define _XFP_PACK_TOOLKIT_H

#include <cuda/__xfp/pack/fp_pack.h>

#define _XFP_VECTOR(_Vector, _Fmt, _Np)                                \
  struct _Vector;                                                      \
  namespace cuda::__xfp                                                \
  {                                                                    \
  template <>                                                          \
  inline constexpr bool __is_vector_of_v<::_Vector, _Fmt, _Np> = true; \
  }
_XFP_VECTOR(__half2, __binary16, 2)
_XFP_VECTOR(__nv_bfloat162, __bfloat16, 2)
_XFP_VECTOR(__nv_fp8x2_e4m3, __e4m3, 2)
_XFP_VECTOR(__nv_fp8x4_e4m3, __e4m3, 4)
_XFP_VECTOR(__nv_fp8x2_e5m2, __e5m2, 2)
_XFP_VECTOR(__nv_fp8x4_e5m2, __e5m2, 4)
_XFP_VECTOR(__nv_fp8x2_e8m0, __e8m0, 2)
_XFP_VECTOR(__nv_fp8x4_e8m0, __e8m0, 4)
_XFP_VECTOR(__nv_fp4x2_e2m1, __e2m1, 2)
_XFP_VECTOR(__nv_fp4x4_e2m1, __e2m1, 4)

// Without a toolkit, these two names are the program's to use.
#if __has_include(<vector_types.h>) || _XFP_HAS_CUDA_COMPILER()
_XFP_VECTOR(float2, __binary32, 2)
_XFP_VECTOR(float4, __binary32, 4)
#endif // a toolkit
#undef _XFP_VECTOR

#endif // _XFP_PACK_TOOLKIT_H
