// The transcendental functions and the roots.

#ifndef _XFP_STD_CMATH_TRANSCENDENTAL_H
#define _XFP_STD_CMATH_TRANSCENDENTAL_H

#include <cuda/__xfp/math/atan2.h>
#include <cuda/__xfp/math/elementary.h>
#include <cuda/__xfp/math/hypot.h>
#include <cuda/__xfp/math/pow.h>
#include <cuda/__xfp/math/square_root.h>
#include <cuda/__xfp/math/three_arguments.h>
#include <cuda/__xfp/std/cmath/overloads.h>

_XFP_FOR_EACH_TRANSCENDENTAL_FUNCTION(_XFP_DECLARE_FUNCTION)

#endif // _XFP_STD_CMATH_TRANSCENDENTAL_H
