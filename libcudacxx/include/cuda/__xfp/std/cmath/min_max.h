// fmin and fmax, and C23's fminimum family.

#ifndef _XFP_STD_CMATH_MIN_MAX_H
#define _XFP_STD_CMATH_MIN_MAX_H

#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/math/min_max.h>
#include <cuda/__xfp/std/cmath/overloads.h>

namespace cuda::__xfp::__math
{
_XFP_DEFINE_MIXED(fmin, ::fmin)
_XFP_DEFINE_MIXED(fmax, ::fmax)
} // namespace cuda::__xfp::__math

_XFP_BEGIN_NAMESPACE_STD

_XFP_FUNCTION(fmin, 2, __storage, ::fmin)
_XFP_FUNCTION(fmax, 2, __storage, ::fmax)
_XFP_NEW_FUNCTION(fminimum, 2)
_XFP_NEW_FUNCTION(fmaximum, 2)
_XFP_NEW_FUNCTION(fminimum_num, 2)
_XFP_NEW_FUNCTION(fmaximum_num, 2)

#if _XFP_BASE_AT_LEAST(3, 2)
#  define _XFP_TIE_BREAKERS(_Type, _Fmt)        \
    _XFP_TIE_BREAKER(fmin, 2, __storage, _Type) \
    _XFP_TIE_BREAKER(fmax, 2, __storage, _Type) \
    _XFP_MIXED_TIE_BREAKERS(fmin, _Type)        \
    _XFP_MIXED_TIE_BREAKERS(fmax, _Type)
_XFP_FOR_EACH_CLASS_TYPE(_XFP_TIE_BREAKERS)
#  undef _XFP_TIE_BREAKERS

// For _Float16 or __bf16 beside a float or a double, it is the standard type that is named.
#  define _XFP_BESIDE(_Name, _Lhs, _Rhs)                                                     \
    template <class _Builtin, enable_if_t<::cuda::__xfp::__is_builtin_v<_Builtin>, int> = 0> \
    _XFP_MATH_API auto _Name(_Lhs __x, _Rhs __y) noexcept                                    \
    {                                                                                        \
      return _XFP_MATH::__mixed_##_Name(__x, __y);                                           \
    }
#  define _XFP_TIE_BREAKERS(_Type, _Fmt) \
    _XFP_BESIDE(fmin, _Builtin, _Type)   \
    _XFP_BESIDE(fmin, _Type, _Builtin) _XFP_BESIDE(fmax, _Builtin, _Type) _XFP_BESIDE(fmax, _Type, _Builtin)
_XFP_FOR_EACH_STANDARD_TYPE(_XFP_TIE_BREAKERS)
#  undef _XFP_TIE_BREAKERS
#  undef _XFP_BESIDE
#endif // _XFP_BASE_AT_LEAST(3, 2)

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_CMATH_MIN_MAX_H
