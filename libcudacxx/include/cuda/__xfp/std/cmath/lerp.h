// lerp. This comes after the base's, to which mixed operands go.

#ifndef _XFP_STD_CMATH_LERP_H
#define _XFP_STD_CMATH_LERP_H

#include <cuda/__xfp/math/three_arguments.h>
#include <cuda/__xfp/std/cmath/overloads.h>

_XFP_BEGIN_NAMESPACE_STD

_XFP_FUNCTION(lerp, 3, __arithmetic, ::cuda::std::lerp)

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_CMATH_LERP_H
