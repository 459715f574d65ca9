// The DLPack data types of cuda::float16, its family and the compiler's own types, for conversion both ways.

#ifndef _XFP_INTEGRATIONS_DLPACK_DATA_TYPES_H
#define _XFP_INTEGRATIONS_DLPACK_DATA_TYPES_H

#include <cuda/__xfp/format/type_list.h>

namespace cuda::__xfp
{
template <class _Fmt>
inline constexpr auto __dlpack_code_v = ::kDLFloat;

template <>
inline constexpr auto __dlpack_code_v<__bfloat16> = ::kDLBfloat;

template <>
inline constexpr auto __dlpack_code_v<__e4m3> = ::kDLFloat8_e4m3fn;

template <>
inline constexpr auto __dlpack_code_v<__e5m2> = ::kDLFloat8_e5m2;
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

#define _XFP_SPECIALIZE(_Tp, _Fmt)                                               \
  template <>                                                                    \
  _CCCL_HOST_API inline ::DLDataType __data_type_to_dlpack<_Tp>() noexcept       \
  {                                                                              \
    return {__xfp::__dlpack_code_v<_Fmt>, sizeof(_Fmt::__bits_t) * CHAR_BIT, 1}; \
  }
_XFP_FOR_EACH_PORTABLE_TYPE(_XFP_SPECIALIZE)
_XFP_FOR_EACH_BUILTIN_TYPE(_XFP_SPECIALIZE)
#undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_INTEGRATIONS_DLPACK_DATA_TYPES_H
