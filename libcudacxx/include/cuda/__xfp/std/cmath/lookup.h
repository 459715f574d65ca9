// Lets an unqualified exp(x) on a portable type find cuda::std::exp, by argument-dependent lookup.
//
// Only these names are imported. With all of cuda::std associated, `using std::swap; swap(p, q);` and its kin would be
// ambiguous for the portable types and for pointers to them.

#ifndef _XFP_STD_CMATH_LOOKUP_H
#define _XFP_STD_CMATH_LOOKUP_H

#include <cuda/std/cmath>

#include <cuda/__xfp/math/function_list.h>

namespace cuda::__xfp
{
#define _XFP_IMPORT(_Name, _Arity, _Needs, _Kind) using _XFP_NAMESPACE_OF(_Kind)::_Name;
_XFP_FOR_EACH_MATH_FUNCTION(_XFP_IMPORT)
#undef _XFP_IMPORT
} // namespace cuda::__xfp

#endif // _XFP_STD_CMATH_LOOKUP_H
