// midpoint. Stock's template accepts whatever is_floating_point, but compiles only for built-in types, which keep
// it. Only an overload that names the type is more specialized than that template.

#ifndef _XFP_STD_CMATH_MIDPOINT_H
#define _XFP_STD_CMATH_MIDPOINT_H

#include <cuda/__xfp/math/difference.h>
#include <cuda/__xfp/std/cmath/overloads.h>

namespace cuda::__xfp::__math
{
// _Tp, spelled so that it need not be complete before a call.
template <class _Tp, int>
struct __deferred : __identity<_Tp>
{};

struct __any_number
{
  _XFP_API __any_number(double) noexcept {}
};
} // namespace cuda::__xfp::__math

_XFP_BEGIN_NAMESPACE_STD

#define _XFP_OVERLOAD(_Type, _Fmt)                                              \
  template <int _Zero = 0, class _Tp = _Type>                                   \
  _XFP_MATH_API auto midpoint(_XFP_PARAMETERS_2(_XFP_DEFERRED(_Type))) noexcept \
  {                                                                             \
    return __xfp_math::midpoint(_XFP_ARGUMENTS_2(_XFP_PREPARE(__arithmetic)));  \
  }
#define _XFP_DEFERRED(_Type) typename __xfp_math::__deferred<_Type, _Zero>::type
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_OVERLOAD)
_XFP_FOR_EACH_PORTABLE_TYPE(_XFP_OVERLOAD)
#undef _XFP_DEFERRED
#undef _XFP_OVERLOAD

// Stock refuses a float and a double, and the overloads above must not take them by conversion. This one makes such
// a call ambiguous even if only one of our types is switched on.
template <int = 0>
void midpoint(__xfp_math::__any_number, __xfp_math::__any_number) = delete;

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_CMATH_MIDPOINT_H
