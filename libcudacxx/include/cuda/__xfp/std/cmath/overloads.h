// Macros that give a function of math/ its public overloads, under the same name.
//
// All are templates, so the types may still be incomplete, and a function that is not called costs nothing.

#ifndef _XFP_STD_CMATH_OVERLOADS_H
#define _XFP_STD_CMATH_OVERLOADS_H

#include <cuda/__xfp/std/cmath/call_type.h>

namespace cuda::__xfp::__math
{
// _Tp, spelled so that it is neither deduced nor looked into before a call.
template <class _Tp, int>
struct __deferred : __identity<_Tp>
{};

// See _XFP_REFUSE_MIXED_BUILT_INS.
struct __any_number
{
  _XFP_API __any_number(double) noexcept {}
};
} // namespace cuda::__xfp::__math

#define _XFP_MATH            ::cuda::__xfp::__math
#define _XFP_MATH_API        [[nodiscard]] _XFP_API constexpr
#define _XFP_PREPARE(_Needs) _XFP_MATH::__prepare<_Tp, _XFP_MATH::__needs::_Needs>

// For operands of one type, taken by value as stock takes them.
#define _XFP_PARAMETERS_1(_Type) _Type __x
#define _XFP_PARAMETERS_2(_Type) _Type __x, _Type __y
#define _XFP_PARAMETERS_3(_Type) _Type __x, _Type __y, _Type __z
#define _XFP_ARGUMENTS_1(_Each)  _Each(__x)
#define _XFP_ARGUMENTS_2(_Each)  _Each(__x), _Each(__y)
#define _XFP_ARGUMENTS_3(_Each)  _Each(__x), _Each(__y), _Each(__z)

#define _XFP_UNIFORM_OVERLOAD(_Name, _Arity, _Needs)                                           \
  template <class _Tp, ::cuda::std::enable_if_t<::cuda::__xfp::__is_extended_v<_Tp>, int> = 0> \
  _XFP_MATH_API auto _Name(_XFP_PARAMETERS_##_Arity(_Tp)) noexcept                             \
  {                                                                                            \
    return _XFP_MATH::_Name(_XFP_ARGUMENTS_##_Arity(_XFP_PREPARE(_Needs)));                    \
  }

// For any other arguments. _Standard is the function for operands that meet in a standard type.
#define _XFP_GENERAL_OVERLOAD(_Name, _Arity, _Needs, _CallType, _Standard)                              \
  template <class... _Args,                                                                             \
            ::cuda::std::enable_if_t<sizeof...(_Args) == _Arity, int> = 0,                              \
            class _Tp                                                 = _XFP_MATH::_CallType<_Args...>> \
  _XFP_MATH_API auto _Name(const _Args&... __args) noexcept                                             \
  {                                                                                                     \
    if constexpr (::cuda::__xfp::__is_extended_v<_Tp>)                                                  \
    {                                                                                                   \
      return _XFP_MATH::_Name(_XFP_PREPARE(_Needs)(__args)...);                                         \
    }                                                                                                   \
    else                                                                                                \
    {                                                                                                   \
      return _Standard(_XFP_PREPARE(_Needs)(__args)...);                                                \
    }                                                                                                   \
  }

#define _XFP_FUNCTION(_Name, _Arity, _Needs, _Standard) \
  _XFP_UNIFORM_OVERLOAD(_Name, _Arity, _Needs)          \
  _XFP_GENERAL_OVERLOAD(_Name, _Arity, _Needs, __call_t, _Standard)

#define _XFP_UNARY_FUNCTION(_Name, _Needs) _XFP_FUNCTION(_Name, 1, _Needs, _XFP_MATH::_Name)

// One of C23's, which the base lacks for float and double too.
#define _XFP_NEW_FUNCTION(_Name, _Arity) _XFP_GENERAL_OVERLOAD(_Name, _Arity, __storage, __any_call_t, _XFP_MATH::_Name)

// Some bases write a function as a template that accepts our types. Only an overload that names the type is more
// specialized than that. The built-in types get none, because float would convert to them silently.
#define _XFP_FOR_EACH_CLASS_TYPE(_Do) _XFP_FOR_EACH_TOOLKIT_TYPE(_Do) _XFP_FOR_EACH_PORTABLE_TYPE(_Do)
#define _XFP_NAMED(_Type)             typename _XFP_MATH::__deferred<_Type, _Zero>::type

#define _XFP_TIE_BREAKER(_Name, _Arity, _Needs, _Type)                           \
  template <int _Zero = 0>                                                       \
  _XFP_MATH_API auto _Name(_XFP_PARAMETERS_##_Arity(_XFP_NAMED(_Type))) noexcept \
  {                                                                              \
    using _Tp = decltype(__x);                                                   \
    return _XFP_MATH::_Name(_XFP_ARGUMENTS_##_Arity(_XFP_PREPARE(_Needs)));      \
  }

// Where the base has no overload for, say, a float and a double, a tie-breaker must not take them by conversion. This
// rival makes that call ambiguous even if only one of our types is switched on.
#define _XFP_REFUSE_MIXED_BUILT_INS(_Name) \
  template <int = 0>                       \
  void _Name(_XFP_MATH::__any_number, _XFP_MATH::__any_number) = delete;

#endif // _XFP_STD_CMATH_OVERLOADS_H
