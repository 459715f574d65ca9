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

#define _XFP_MATH            ::cuda::__xfp::__math
#define _XFP_MATH_API        [[nodiscard]] _XFP_API constexpr
#define _XFP_PREPARE(_Needs) _XFP_MATH::__prepare<_Tp, _XFP_MATH::_Needs>

#define _XFP_PARAMETERS_1(_Type) _Type __x
#define _XFP_PARAMETERS_2(_Type) _Type __x, _Type __y
#define _XFP_PARAMETERS_3(_Type) _Type __x, _Type __y, _Type __z
#define _XFP_ARGUMENTS_1(_Each)  _Each(__x)
#define _XFP_ARGUMENTS_2(_Each)  _Each(__x), _Each(__y)
#define _XFP_ARGUMENTS_3(_Each)  _Each(__x), _Each(__y), _Each(__z)

// For operands of one small type. It takes them by value, so that its address has the type of stock's function.
#define _XFP_UNIFORM_OVERLOAD(_Name, _Arity, _Needs)                        \
  template <class _Tp, _XFP_MATH::__if_extended_t<_Tp> = 0>                 \
  _XFP_MATH_API auto _Name(_XFP_PARAMETERS_##_Arity(_Tp)) noexcept          \
  {                                                                         \
    return _XFP_MATH::_Name(_XFP_ARGUMENTS_##_Arity(_XFP_PREPARE(_Needs))); \
  }

// For mixed operands and proxies. Being variadic, it loses a tie to any function of the user's with the same name.
#define _XFP_GENERAL_OVERLOAD(_Name, _Arity, _Needs, _CallType, _Implementation)                               \
  template <class... _Args,                                                                                    \
            ::cuda::std::enable_if_t<sizeof...(_Args) == _Arity, int> = 0,                                     \
            class _Tp                                                 = _XFP_MATH::_CallType<_Args...>>        \
  _XFP_MATH_API auto _Name(const _Args&... __args) noexcept(_XFP_MATH::__convert_without_throwing_v<_Args...>) \
  {                                                                                                            \
    _Implementation(_Name, _XFP_PREPARE(_Needs)(__args)...)                                                    \
  }

#define _XFP_CALL_OURS(_Name, ...) return _XFP_MATH::_Name(__VA_ARGS__);

#define _XFP_CALL_OURS_OR_LIBM(_Name, ...)           \
  if constexpr (::cuda::__xfp::__is_extended_v<_Tp>) \
    return _XFP_MATH::_Name(__VA_ARGS__);            \
  else                                               \
    return ::_Name(__VA_ARGS__);

// For a proxy whose conversion is not const. Any other argument must not come here: a forwarding reference cannot bind
// a bit-field, and would beat a user's overload that takes a const reference.
#define _XFP_MUTABLE_PROXY_OVERLOAD(_Name, _Arity)                                       \
  template <class... _Args, _XFP_MATH::__if_mutable_t<_Arity, _Args...> = 0>             \
  _XFP_API constexpr auto _Name(_Args&&... __args)                                       \
  {                                                                                      \
    return ::cuda::std::_Name(_XFP_MATH::__to_operand(static_cast<_Args&&>(__args))...); \
  }

// Any other overload is better than this one. It turns a list of all the candidates into one short error.
#define _XFP_REFUSE_THE_REST(_Name, _Arity)                                         \
  template <_XFP_MATH::__takes_only_scalars_of_a_supported_type<_Arity>* = nullptr> \
  void _Name(...) = delete;

// Constrains the deleted overload of a function whose result depends on the format. Without it, the base would take a
// foreign half for a float.
#define _XFP_IF_FOREIGN(...)                                        \
  ::cuda::std::enable_if_t<_XFP_MATH::__all_foreign_v<__VA_ARGS__>, \
                           _XFP_MATH::__convert_the_argument_or_specialize_cuda_fp_adopt*> = nullptr

// The overloads of each kind of function.
#define _XFP_OVERLOADS_OF__std(_Name, _Arity, _Needs)                    \
  _XFP_UNIFORM_OVERLOAD(_Name, _Arity, _Needs)                           \
  _XFP_GENERAL_OVERLOAD(_Name, _Arity, _Needs, __call_t, _XFP_CALL_OURS) \
  _XFP_MUTABLE_PROXY_OVERLOAD(_Name, _Arity)

#define _XFP_OVERLOADS_OF__libm(_Name, _Arity, _Needs)                           \
  _XFP_UNIFORM_OVERLOAD(_Name, _Arity, _Needs)                                   \
  _XFP_GENERAL_OVERLOAD(_Name, _Arity, _Needs, __call_t, _XFP_CALL_OURS_OR_LIBM) \
  _XFP_MUTABLE_PROXY_OVERLOAD(_Name, _Arity)

#define _XFP_OVERLOADS_OF__c23(_Name, _Arity, _Needs) \
  _XFP_GENERAL_OVERLOAD(_Name, _Arity, _Needs, __any_call_t, _XFP_CALL_OURS)

// Stock lacks these names, so a program may have its own. Both overloads are variadic, and so lose a tie to it.
#define _XFP_OVERLOADS_OF__cuda(_Name, _Arity, _Needs)                                 \
  template <class... _Args, class _Tp = _XFP_MATH::__uniform_call_t<_Arity, _Args...>> \
  _XFP_MATH_API auto _Name(_Args... __args) noexcept                                   \
  {                                                                                    \
    return _XFP_MATH::_Name(_XFP_PREPARE(_Needs)(__args)...);                          \
  }                                                                                    \
  _XFP_GENERAL_OVERLOAD(_Name, _Arity, _Needs, __proxy_call_t, _XFP_CALL_OURS)

#define _XFP_DECLARE_FUNCTION(_Name, _Arity, _Needs, _Kind) \
  _XFP_BEGIN_NAMESPACE_OF(_Kind)                            \
  _XFP_OVERLOADS_OF##_Kind(_Name, _Arity, _Needs) _XFP_REFUSE_THE_REST(_Name, _Arity) _XFP_END_NAMESPACE_OF(_Kind)

#endif // _XFP_STD_CMATH_OVERLOADS_H
