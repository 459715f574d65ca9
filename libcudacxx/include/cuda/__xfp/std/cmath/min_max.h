// fmin and fmax, and C23's fminimum family.

#ifndef _XFP_STD_CMATH_MIN_MAX_H
#define _XFP_STD_CMATH_MIN_MAX_H

#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/math/min_max.h>
#include <cuda/__xfp/std/cmath/overloads.h>

_XFP_FOR_EACH_MIN_MAX_FUNCTION(_XFP_DECLARE_FUNCTION)

#endif // _XFP_STD_CMATH_MIN_MAX_H
