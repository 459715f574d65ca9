// Rounding, remainders, exponents and neighbours, fdim and fma. All are constexpr.

#ifndef _XFP_STD_CMATH_EXACT_H
#define _XFP_STD_CMATH_EXACT_H

#include <cuda/__xfp/math/difference.h>
#include <cuda/__xfp/math/exponent.h>
#include <cuda/__xfp/math/next.h>
#include <cuda/__xfp/math/remainder.h>
#include <cuda/__xfp/math/rounding.h>
#include <cuda/__xfp/math/three_arguments.h>
#include <cuda/__xfp/std/cmath/overloads.h>

_XFP_BEGIN_NAMESPACE_STD

_XFP_UNARY_FUNCTION(ceil, __arithmetic)
_XFP_UNARY_FUNCTION(floor, __arithmetic)
_XFP_UNARY_FUNCTION(trunc, __arithmetic)
_XFP_UNARY_FUNCTION(round, __arithmetic)
_XFP_UNARY_FUNCTION(lround, __arithmetic)
_XFP_UNARY_FUNCTION(llround, __arithmetic)
_XFP_UNARY_FUNCTION(nearbyint, __arithmetic)
_XFP_UNARY_FUNCTION(rint, __arithmetic)
_XFP_UNARY_FUNCTION(lrint, __arithmetic)
_XFP_UNARY_FUNCTION(llrint, __arithmetic)
_XFP_UNARY_FUNCTION(ilogb, __storage)
_XFP_UNARY_FUNCTION(logb, __storage)
_XFP_FUNCTION(fmod, 2, __arithmetic, ::fmod)
_XFP_FUNCTION(remainder, 2, __arithmetic, ::remainder)
_XFP_FUNCTION(fdim, 2, __arithmetic, ::fdim)
_XFP_FUNCTION(fma, 3, __arithmetic, ::fma)
_XFP_FUNCTION(nextafter, 2, __storage, ::nextafter)
_XFP_NEW_FUNCTION(nextup, 1)
_XFP_NEW_FUNCTION(nextdown, 1)

// A function of one operand, and of a second argument that takes no part in choosing the type.
#define _XFP_WITH_EXTRA(_Name, _Extra)                                    \
  template <class _Arg, class _Tp = _XFP_MATH::__call_t<_Arg>>            \
  _XFP_API constexpr auto _Name(const _Arg& __x, _Extra __extra) noexcept \
  {                                                                       \
    return _XFP_MATH::_Name(_XFP_PREPARE(__arithmetic)(__x), __extra);    \
  }
_XFP_WITH_EXTRA(frexp, int*)
_XFP_WITH_EXTRA(ldexp, int)
_XFP_WITH_EXTRA(scalbn, int)
_XFP_WITH_EXTRA(scalbln, long)
_XFP_WITH_EXTRA(modf, _XFP_MATH::__call_t<_Arg>*)
#undef _XFP_WITH_EXTRA

template <class _Arg,
          class _Direction,
          class _Tp                                                  = _XFP_MATH::__call_t<_Arg>,
          enable_if_t<::cuda::__xfp::__is_number_v<_Direction>, int> = 0>
_XFP_MATH_API _Tp nexttoward(const _Arg& __x, _Direction __y) noexcept
{
  return _XFP_MATH::nexttoward(_XFP_PREPARE(__storage)(__x), __y);
}

// The older bases import the compiler's remquo(A, B, int*), which can accept our types. This one is more specialized.
template <class _Tp, enable_if_t<::cuda::__xfp::__is_extended_v<_Tp>, int> = 0>
_XFP_API constexpr auto remquo(_Tp __x, _Tp __y, int* __quotient) noexcept
{
  return _XFP_MATH::remquo(_XFP_ARGUMENTS_2(_XFP_PREPARE(__arithmetic)), __quotient);
}

// And this one, with its pointer deduced, is less so.
template <class _Lhs,
          class _Rhs,
          class _Pointer,
          class _Tp = _XFP_MATH::__call_t<_Lhs, _Rhs>,
          class     = decltype(static_cast<int*>(_XFP_MATH::__unevaluated<_Pointer>()))>
_XFP_API constexpr auto remquo(const _Lhs& __x, const _Rhs& __y, _Pointer __quotient) noexcept
{
  if constexpr (::cuda::__xfp::__is_extended_v<_Tp>)
  {
    return _XFP_MATH::remquo(_XFP_ARGUMENTS_2(_XFP_PREPARE(__arithmetic)), __quotient);
  }
  else
  {
    return ::remquo(_XFP_ARGUMENTS_2(_XFP_PREPARE(__arithmetic)), __quotient);
  }
}

#if _XFP_BASE_AT_LEAST(3, 2)
#  define _XFP_TIE_BREAKERS(_Type, _Fmt) \
    _XFP_TIE_BREAKER(ilogb, 1, __storage, _Type) _XFP_TIE_BREAKER(logb, 1, __storage, _Type)
_XFP_FOR_EACH_CLASS_TYPE(_XFP_TIE_BREAKERS)
#  undef _XFP_TIE_BREAKERS
#endif // _XFP_BASE_AT_LEAST(3, 2)

#if _XFP_BASE_AT_LEAST(3, 2) && !_XFP_BASE_AT_LEAST(3, 3)
// Here the base's ilogb takes every type, so none can reach this one by conversion.
#  define _XFP_TIE_BREAKERS(_Type, _Fmt) _XFP_TIE_BREAKER(ilogb, 1, __storage, _Type)
_XFP_FOR_EACH_BUILTIN_TYPE(_XFP_TIE_BREAKERS)
#  undef _XFP_TIE_BREAKERS
#endif // 3.2

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_CMATH_EXACT_H
