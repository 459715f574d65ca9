// _XFP_DECLARE_FUNCTION, which turns a row of math/function_list.h into public overloads.
//
// All are templates, so the types may still be incomplete, and a function that is not called is never compiled.

#ifndef _XFP_STD_CMATH_OVERLOADS_H
#define _XFP_STD_CMATH_OVERLOADS_H

#include <cuda/__xfp/math/function_list.h>
#include <cuda/__xfp/std/cmath/call_type.h>

namespace cuda::__xfp::__math
{
// A compiler prints these names when a call reaches a deleted overload.
template <int _Operands>
struct __takes_only_scalars_of_a_supported_type;

struct __convert_the_argument_or_specialize_cuda_fp_adopt;
} // namespace cuda::__xfp::__math

// Every program parses the overloads of a hundred functions, so each token in them counts.
namespace __xfp_math = ::cuda::__xfp::__math;

#define _XFP_MATH_API        [[nodiscard]] _XFP_API constexpr
#define _XFP_PREPARE(_Needs) __xfp_math::__prepare<_Tp, __xfp_math::_Needs>

#define _XFP_PARAMETERS_1(_Type) _Type __x
#define _XFP_PARAMETERS_2(_Type) _Type __x, _Type __y
#define _XFP_PARAMETERS_3(_Type) _Type __x, _Type __y, _Type __z
#define _XFP_ARGUMENTS_1(_Each)  _Each(__x)
#define _XFP_ARGUMENTS_2(_Each)  _Each(__x), _Each(__y)
#define _XFP_ARGUMENTS_3(_Each)  _Each(__x), _Each(__y), _Each(__z)

// For operands of one small type. It takes them by value, so that its address has the type of stock's function.
#define _XFP_UNIFORM_OVERLOAD(_Name, _Arity, _Needs)                         \
  template <class _Tp, __xfp_math::__if_extended_t<_Tp> = 0>                 \
  _XFP_MATH_API auto _Name(_XFP_PARAMETERS_##_Arity(_Tp)) noexcept           \
  {                                                                          \
    return __xfp_math::_Name(_XFP_ARGUMENTS_##_Arity(_XFP_PREPARE(_Needs))); \
  }

// hypot has two rows, whose variadic overloads must differ in more than a default template argument.
#define _XFP_TELL_APART_1
#define _XFP_TELL_APART_2
#define _XFP_TELL_APART_3 , int = 3

// For mixed operands and proxies. Being variadic, it loses a tie to any function of the user's with the same name.
#define _XFP_VARIADIC_OVERLOAD(_Name, _Arity, _Needs, _Constraint, _Parameter, _Call)                              \
  template <class... _Args,                                                                                        \
            class _Tp = typename __xfp_math::__call<_Arity, _Args...>::_Constraint::type _XFP_TELL_APART_##_Arity> \
  _XFP_MATH_API auto _Name(_Parameter... __args) noexcept(__xfp_math::__convert_without_throwing_v<_Args...>)      \
  {                                                                                                                \
    _Call(_Name, _XFP_PREPARE(_Needs)(__args)...)                                                                  \
  }

#define _XFP_CALL_OURS(_Name, ...) return __xfp_math::_Name(__VA_ARGS__);

#define _XFP_CALL_OURS_OR_LIBM(_Name, ...)           \
  if constexpr (::cuda::__xfp::__is_extended_v<_Tp>) \
  {                                                  \
    return __xfp_math::_Name(__VA_ARGS__);           \
  }                                                  \
  else                                               \
  {                                                  \
    return ::_Name(__VA_ARGS__);                     \
  }

// Any other overload is better than this one. It turns a list of all the candidates into one short error.
#define _XFP_REFUSE_THE_REST(_Name, _Arity)                                          \
  template <__xfp_math::__takes_only_scalars_of_a_supported_type<_Arity>* = nullptr> \
  void _Name(...) = delete;

// Constrains the deleted overload of a function whose result depends on the format. Without it, stock would take a
// foreign half for a float.
#define _XFP_IF_FOREIGN(...)                            \
  enable_if_t<__xfp_math::__all_foreign_v<__VA_ARGS__>, \
              __xfp_math::__convert_the_argument_or_specialize_cuda_fp_adopt*> = nullptr

// The overloads of each kind of function.
#define _XFP_OVERLOADS_OF__std(_Name, _Arity, _Needs) \
  _XFP_UNIFORM_OVERLOAD(_Name, _Arity, _Needs)        \
  _XFP_VARIADIC_OVERLOAD(_Name, _Arity, _Needs, __if_ours, const _Args&, _XFP_CALL_OURS)

#define _XFP_OVERLOADS_OF__libm(_Name, _Arity, _Needs) \
  _XFP_UNIFORM_OVERLOAD(_Name, _Arity, _Needs)         \
  _XFP_VARIADIC_OVERLOAD(_Name, _Arity, _Needs, __if_ours, const _Args&, _XFP_CALL_OURS_OR_LIBM)

#define _XFP_OVERLOADS_OF__c23(_Name, _Arity, _Needs) \
  _XFP_VARIADIC_OVERLOAD(_Name, _Arity, _Needs, __if_any, const _Args&, _XFP_CALL_OURS)

// Stock lacks these names, so a program may have its own, and both overloads must lose a tie to it.
#define _XFP_OVERLOADS_OF__cuda(_Name, _Arity, _Needs)                                     \
  _XFP_VARIADIC_OVERLOAD(_Name, _Arity, _Needs, __if_small_numbers, _Args, _XFP_CALL_OURS) \
  _XFP_VARIADIC_OVERLOAD(_Name, _Arity, _Needs, __if_small_proxies, const _Args&, _XFP_CALL_OURS)

#define _XFP_DECLARE_FUNCTION(_Name, _Arity, _Needs, _Kind) \
  _XFP_BEGIN_NAMESPACE_OF(_Kind)                            \
  _XFP_OVERLOADS_OF##_Kind(_Name, _Arity, _Needs) _XFP_REFUSE_THE_REST(_Name, _Arity) _XFP_END_NAMESPACE_OF(_Kind)

#endif // _XFP_STD_CMATH_OVERLOADS_H
