// fmin and fmax, and C23's fminimum family.

#ifndef _XFP_STD_CMATH_MIN_MAX_H
#define _XFP_STD_CMATH_MIN_MAX_H

#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/math/min_max.h>
#include <cuda/__xfp/std/cmath/overloads.h>

_XFP_BEGIN_NAMESPACE_STD

_XFP_FUNCTION(fmin, 2, __storage, ::fmin)
_XFP_FUNCTION(fmax, 2, __storage, ::fmax)
_XFP_NEW_FUNCTION(fminimum, 2)
_XFP_NEW_FUNCTION(fmaximum, 2)
_XFP_NEW_FUNCTION(fminimum_num, 2)
_XFP_NEW_FUNCTION(fmaximum_num, 2)

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_CMATH_MIN_MAX_H
