// The transcendental functions and the roots.

#ifndef _XFP_STD_CMATH_TRANSCENDENTAL_H
#define _XFP_STD_CMATH_TRANSCENDENTAL_H

#include <cuda/__xfp/math/atan2.h>
#include <cuda/__xfp/math/elementary.h>
#include <cuda/__xfp/math/function_list.h>
#include <cuda/__xfp/math/hypot.h>
#include <cuda/__xfp/math/pow.h>
#include <cuda/__xfp/math/square_root.h>
#include <cuda/__xfp/math/three_arguments.h>
#include <cuda/__xfp/std/cmath/overloads.h>

namespace cuda::__xfp::__math
{
// The C library has no hypot of three, and nor has every base.
template <class _Tp>
_XFP_MATH_API _Tp __standard_hypot(_Tp __x, _Tp __y, _Tp __z) noexcept
{
  return ::hypot(::hypot(__x, __y), __z);
}
} // namespace cuda::__xfp::__math

_XFP_BEGIN_NAMESPACE_STD

_XFP_UNARY_FUNCTION(exp, __arithmetic)
_XFP_UNARY_FUNCTION(exp2, __arithmetic)
_XFP_UNARY_FUNCTION(expm1, __arithmetic)
_XFP_UNARY_FUNCTION(log, __arithmetic)
_XFP_UNARY_FUNCTION(log2, __arithmetic)
_XFP_UNARY_FUNCTION(log10, __arithmetic)
_XFP_UNARY_FUNCTION(log1p, __arithmetic)
_XFP_UNARY_FUNCTION(sqrt, __arithmetic)
_XFP_UNARY_FUNCTION(cbrt, __arithmetic)
_XFP_UNARY_FUNCTION(sin, __arithmetic)
_XFP_UNARY_FUNCTION(cos, __arithmetic)
_XFP_UNARY_FUNCTION(tan, __arithmetic)
_XFP_UNARY_FUNCTION(asin, __arithmetic)
_XFP_UNARY_FUNCTION(acos, __arithmetic)
_XFP_UNARY_FUNCTION(atan, __arithmetic)
_XFP_UNARY_FUNCTION(sinh, __arithmetic)
_XFP_UNARY_FUNCTION(cosh, __arithmetic)
_XFP_UNARY_FUNCTION(tanh, __arithmetic)
_XFP_UNARY_FUNCTION(asinh, __arithmetic)
_XFP_UNARY_FUNCTION(acosh, __arithmetic)
_XFP_UNARY_FUNCTION(atanh, __arithmetic)
_XFP_UNARY_FUNCTION(erf, __arithmetic)
_XFP_UNARY_FUNCTION(erfc, __arithmetic)
_XFP_UNARY_FUNCTION(tgamma, __arithmetic)
_XFP_UNARY_FUNCTION(lgamma, __arithmetic)
_XFP_FUNCTION(pow, 2, __arithmetic, ::pow)
_XFP_FUNCTION(atan2, 2, __arithmetic, ::atan2)
_XFP_FUNCTION(hypot, 2, __arithmetic, ::hypot)
_XFP_FUNCTION(hypot, 3, __arithmetic, _XFP_MATH::__standard_hypot)

_XFP_END_NAMESPACE_STD

_XFP_BEGIN_NAMESPACE_OF(__cuda)

_XFP_UNARY_FUNCTION(rsqrt, __arithmetic)

_XFP_END_NAMESPACE_OF(__cuda)

#endif // _XFP_STD_CMATH_TRANSCENDENTAL_H
