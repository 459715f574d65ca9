// Comparing bits would tell -0 from +0, and find a NaN equal to itself.

#ifndef _XFP_INTEGRATIONS_UTILITIES_BITWISE_COMPARABLE_H
#define _XFP_INTEGRATIONS_UTILITIES_BITWISE_COMPARABLE_H

#include <cuda/__xfp/format/type_list.h>

_XFP_BEGIN_NAMESPACE_CUDA

// The private trait, which stock also asks about the members of arrays, tuples and aggregates.
template <class _Fmt>
inline constexpr bool __is_bitwise_comparable_v<__xfp::__basic_float<_Fmt>> = false;

template <class _Fmt>
inline constexpr bool __is_bitwise_comparable_v<const __xfp::__basic_float<_Fmt>> = false;

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_INTEGRATIONS_UTILITIES_BITWISE_COMPARABLE_H
