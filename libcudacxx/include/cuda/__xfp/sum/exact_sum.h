// cuda::fixed_sum and cuda::exact_sum: sums whose bits do not depend on the order of their addends.

#ifndef _XFP_SUM_EXACT_SUM_H
#define _XFP_SUM_EXACT_SUM_H

#include <cuda/__xfp/sum/basic_sum.h>

_XFP_BEGIN_NAMESPACE_CUDA

// A multiple of 2^_Exponent, below 2^(_Exponent + 61) in magnitude. Each addend is first rounded to such a multiple.
template <int _Exponent>
using fixed_sum = __xfp::__basic_sum<__xfp::__multiples_of<_Exponent>>;

// The exact sum of values of _Tp.
template <class _Tp>
using exact_sum = __xfp::__basic_sum<__xfp::__values_of<_Tp>>;

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_SUM_EXACT_SUM_H
