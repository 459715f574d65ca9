// Classification, sign and comparison. Where the base has a plain function for a toolkit type, that one stays.

#ifndef _XFP_STD_CMATH_CLASSIFICATION_H
#define _XFP_STD_CMATH_CLASSIFICATION_H

#include <cuda/__xfp/math/comparison.h>
#include <cuda/__xfp/math/sign.h>
#include <cuda/__xfp/std/cmath/overloads.h>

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

#define _XFP_COMPARISON(_Name) _XFP_FUNCTION(_Name, 2, __storage, _XFP_MATH::_Name)
_XFP_COMPARISON(isgreater)
_XFP_COMPARISON(isgreaterequal)
_XFP_COMPARISON(isless)
_XFP_COMPARISON(islessequal)
_XFP_COMPARISON(islessgreater)
_XFP_COMPARISON(isunordered)
#undef _XFP_COMPARISON

#define _XFP_TIE_BREAKERS(_Type, _Fmt)           \
  _XFP_TIE_BREAKER(signbit, 1, __storage, _Type) \
  _XFP_TIE_BREAKER(abs, 1, __storage, _Type)     \
  _XFP_TIE_BREAKER(fabs, 1, __storage, _Type)    \
  _XFP_TIE_BREAKER(copysign, 2, __storage, _Type)
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_TIE_BREAKERS)
#undef _XFP_TIE_BREAKERS

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_CMATH_CLASSIFICATION_H
