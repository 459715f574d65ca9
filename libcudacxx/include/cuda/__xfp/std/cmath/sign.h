// abs, fabs and copysign. Where stock has a plain function for a toolkit type, that one stays.

#ifndef _XFP_STD_CMATH_SIGN_H
#define _XFP_STD_CMATH_SIGN_H

#include <cuda/__xfp/math/sign.h>
#include <cuda/__xfp/std/cmath/overloads.h>

_XFP_FOR_EACH_SIGN_FUNCTION(_XFP_DECLARE_FUNCTION)

#endif // _XFP_STD_CMATH_SIGN_H
