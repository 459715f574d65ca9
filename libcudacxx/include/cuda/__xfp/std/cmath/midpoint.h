// midpoint. The base's accepts whatever is_floating_point, but compiles only for built-in types, which keep it.

#ifndef _XFP_STD_CMATH_MIDPOINT_H
#define _XFP_STD_CMATH_MIDPOINT_H

#include <cuda/__xfp/math/difference.h>
#include <cuda/__xfp/std/cmath/overloads.h>

_XFP_BEGIN_NAMESPACE_STD

#define _XFP_TIE_BREAKERS(_Type, _Fmt) _XFP_TIE_BREAKER(midpoint, 2, __arithmetic, _Type)
_XFP_FOR_EACH_CLASS_TYPE(_XFP_TIE_BREAKERS)
#undef _XFP_TIE_BREAKERS
_XFP_REFUSE_MIXED_BUILT_INS(midpoint)

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_CMATH_MIDPOINT_H
