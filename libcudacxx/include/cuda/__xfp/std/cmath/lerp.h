// lerp. This comes after stock's, to which mixed operands go.

#ifndef _XFP_STD_CMATH_LERP_H
#define _XFP_STD_CMATH_LERP_H

#include <cuda/__xfp/math/lerp.h>
#include <cuda/__xfp/std/cmath/overloads.h>

namespace cuda::__xfp::__math
{
using ::cuda::std::lerp;
} // namespace cuda::__xfp::__math

_XFP_FOR_EACH_LERP_FUNCTION(_XFP_DECLARE_FUNCTION)

#endif // _XFP_STD_CMATH_LERP_H
