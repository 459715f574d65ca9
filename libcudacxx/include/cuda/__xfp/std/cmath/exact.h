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

_XFP_FOR_EACH_EXACT_FUNCTION(_XFP_DECLARE_FUNCTION)
_XFP_FOR_EACH_INTEGER_VALUED_FUNCTION(_XFP_DECLARE_FUNCTION)

namespace cuda::__xfp::__math
{
// The small type for which a proxy stands.
template <class _Arg>
using __proxy_for_t = typename __call<1, _Arg>::__if_small_proxies::type;

// nexttoward takes any number as its direction, or whatever converts to one.
template <class _Direction, bool = __is_number_v<_Direction>, class = void>
struct __direction_type
{};

template <class _Direction>
struct __direction_type<_Direction, true> : __identity<_Direction>
{};

template <class _Direction>
struct __direction_type<_Direction, false, decltype(void(+::cuda::std::declval<_Direction&>() * 1.0))>
    : __identity<decltype(+::cuda::std::declval<_Direction&>() * 1.0)>
{};
} // namespace cuda::__xfp::__math

_XFP_BEGIN_NAMESPACE_STD

// A function of one operand, and of a second argument that takes no part in choosing the type.
#define _XFP_WITH_EXTRA(_Name, _Extra)                                                                   \
  template <class _Tp, __xfp_math::__if_extended_t<_Tp> = 0>                                             \
  _XFP_API constexpr auto _Name(_Tp __x, _Extra __extra) noexcept                                        \
  {                                                                                                      \
    return __xfp_math::_Name(_XFP_PREPARE(__arithmetic)(__x), __extra);                                  \
  }                                                                                                      \
  template <class _Arg, class _Tp = __xfp_math::__proxy_for_t<_Arg>>                                     \
  _XFP_API constexpr auto _Name(const _Arg& __x,                                                         \
                                _Extra __extra) noexcept(__xfp_math::__convert_without_throwing_v<_Arg>) \
  {                                                                                                      \
    return __xfp_math::_Name(_XFP_PREPARE(__arithmetic)(__x), __extra);                                  \
  }
_XFP_WITH_EXTRA(frexp, int*)
_XFP_WITH_EXTRA(ldexp, int)
_XFP_WITH_EXTRA(scalbn, int)
_XFP_WITH_EXTRA(scalbln, long)
#undef _XFP_WITH_EXTRA

// The pointer chooses the type, and the first argument converts to it, as with stock's plain functions.
template <class _Tp, __xfp_math::__if_extended_t<_Tp> = 0>
_XFP_API constexpr auto modf(typename __xfp_math::__identity<_Tp>::type __x, _Tp* __whole) noexcept
{
  return __xfp_math::modf(_XFP_PREPARE(__arithmetic)(__x), __whole);
}

// For a second argument that only converts to the pointer.
template <class _Arg,
          class _Pointer,
          class _Tp                                                = __xfp_math::__call_t<_Arg>,
          enable_if_t<__xfp_math::__may_be_proxy_v<_Pointer>, int> = 0,
          class = decltype(__xfp_math::__pass_as<_Tp*>(::cuda::std::declval<_Pointer&>()))>
_XFP_API constexpr auto modf(const _Arg& __x, _Pointer __whole)
{
  return __xfp_math::modf(_XFP_PREPARE(__arithmetic)(__x), static_cast<_Tp*>(__whole));
}

template <class _Tp,
          class _Direction,
          __xfp_math::__if_extended_t<_Tp> = 0,
          class _Number                    = typename __xfp_math::__direction_type<_Direction>::type>
_XFP_MATH_API _Tp nexttoward(_Tp __x, _Direction __y) noexcept
{
  return __xfp_math::nexttoward(__x, static_cast<_Number>(__y));
}

template <class _Arg,
          class _Direction,
          class _Tp = __xfp_math::__proxy_for_t<_Arg>,
          class     = typename __xfp_math::__direction_type<_Direction>::type>
_XFP_MATH_API _Tp nexttoward(const _Arg& __x, _Direction __y) noexcept(__xfp_math::__convert_without_throwing_v<_Arg>)
{
  return ::cuda::std::nexttoward(__xfp_math::__to_operand(__x), __y);
}

template <class _Arg, class _Direction, _XFP_IF_FOREIGN(_Arg)>
void nexttoward(const _Arg&, _Direction) = delete;

template <class _Arg, class _Direction, _XFP_IF_FOREIGN(_Arg, _Direction)>
void nextafter(const _Arg&, const _Direction&) = delete;

// Older versions of stock import the compiler's remquo(A, B, int*), which can accept our types. This one is more
// specialized.
template <class _Tp, __xfp_math::__if_extended_t<_Tp> = 0>
_XFP_API constexpr auto remquo(_Tp __x, _Tp __y, int* __quotient) noexcept
{
  return __xfp_math::remquo(_XFP_ARGUMENTS_2(_XFP_PREPARE(__arithmetic)), __quotient);
}

// And this one, with its pointer deduced, is less so.
template <class _Lhs,
          class _Rhs,
          class _Pointer,
          class _Tp = __xfp_math::__call_t<_Lhs, _Rhs>,
          class     = decltype(static_cast<int*>(::cuda::std::declval<_Pointer&>()))>
_XFP_API constexpr auto remquo(const _Lhs& __x,
                               const _Rhs& __y,
                               _Pointer __quotient) noexcept(__xfp_math::__convert_without_throwing_v<_Lhs, _Rhs>){
  _XFP_CALL_OURS_OR_LIBM(remquo, _XFP_ARGUMENTS_2(_XFP_PREPARE(__arithmetic)), __quotient)}

#define _XFP_REFUSE(_Name, _Arity, _Needs, _Kind) _XFP_REFUSE_THE_REST(_Name, _Arity)
_XFP_FOR_EACH_FUNCTION_WITH_EXTRA(_XFP_REFUSE)
#undef _XFP_REFUSE

  _XFP_END_NAMESPACE_STD

#endif // _XFP_STD_CMATH_EXACT_H
