// Classification, sign and comparison. Where the base has a plain function for a toolkit type, that one stays.

#ifndef _XFP_STD_CMATH_CLASSIFICATION_H
#define _XFP_STD_CMATH_CLASSIFICATION_H

#include <cuda/__xfp/math/comparison.h>
#include <cuda/__xfp/math/sign.h>
#include <cuda/__xfp/std/cmath/overloads.h>

#define _XFP_FOR_EACH_COMPARISON(_Do, _Extra)                                                     \
  _Do(isgreater, _Extra) _Do(isgreaterequal, _Extra) _Do(isless, _Extra) _Do(islessequal, _Extra) \
    _Do(islessgreater, _Extra) _Do(isunordered, _Extra)

namespace cuda::__xfp::__math
{
#define _XFP_MIXED(_Name, _Unused) _XFP_DEFINE_MIXED(_Name, __math::_Name)
_XFP_FOR_EACH_COMPARISON(_XFP_MIXED, )
#undef _XFP_MIXED
} // namespace cuda::__xfp::__math

_XFP_BEGIN_NAMESPACE_STD

_XFP_UNARY_FUNCTION(fpclassify, __storage)
_XFP_UNARY_FUNCTION(isfinite, __storage)
_XFP_UNARY_FUNCTION(isinf, __storage)
_XFP_UNARY_FUNCTION(isnan, __storage)
_XFP_UNARY_FUNCTION(isnormal, __storage)
_XFP_UNARY_FUNCTION(signbit, __storage)
_XFP_UNARY_FUNCTION(abs, __storage)
_XFP_UNARY_FUNCTION(fabs, __storage)
_XFP_FUNCTION(copysign, 2, __storage, ::copysign)
_XFP_REFUSE_MIXED_BUILT_INS(copysign)

#define _XFP_COMPARISON(_Name, _Unused) _XFP_FUNCTION(_Name, 2, __storage, _XFP_MATH::_Name)
_XFP_FOR_EACH_COMPARISON(_XFP_COMPARISON, )
#undef _XFP_COMPARISON

#define _XFP_COMPARISON(_Name, _Type) _XFP_TIE_BREAKER(_Name, 2, __storage, _Type) _XFP_MIXED_TIE_BREAKERS(_Name, _Type)
#define _XFP_TIE_BREAKERS(_Type, _Fmt)            \
  _XFP_TIE_BREAKER(signbit, 1, __storage, _Type)  \
  _XFP_TIE_BREAKER(abs, 1, __storage, _Type)      \
  _XFP_TIE_BREAKER(fabs, 1, __storage, _Type)     \
  _XFP_TIE_BREAKER(copysign, 2, __storage, _Type) \
  _XFP_FOR_EACH_COMPARISON(_XFP_COMPARISON, _Type)
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_TIE_BREAKERS)
#undef _XFP_TIE_BREAKERS
#undef _XFP_COMPARISON
#undef _XFP_FOR_EACH_COMPARISON

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_CMATH_CLASSIFICATION_H
