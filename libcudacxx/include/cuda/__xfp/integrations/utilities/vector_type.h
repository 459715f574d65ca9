// cuda::float16 and its family have the vectors of the toolkit's types, such as __half2.

#ifndef _XFP_INTEGRATIONS_UTILITIES_VECTOR_TYPE_H
#define _XFP_INTEGRATIONS_UTILITIES_VECTOR_TYPE_H

#include <cuda/__xfp/types/toolkit_type.h>

_XFP_BEGIN_NAMESPACE_CUDA

template <class _Fmt, ::cuda::std::size_t _Size>
struct vector_type<__xfp::__basic_float<_Fmt>, _Size> : vector_type<__xfp::__toolkit_type_t<_Fmt>, _Size>
{};

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_INTEGRATIONS_UTILITIES_VECTOR_TYPE_H
