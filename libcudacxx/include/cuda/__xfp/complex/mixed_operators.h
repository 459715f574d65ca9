// Operators between a complex of a core type and an operand of another type. Both go to their common type first,
// unless that would round an integer.

#ifndef _XFP_COMPLEX_MIXED_OPERATORS_H
#define _XFP_COMPLEX_MIXED_OPERATORS_H

#include <cuda/__xfp/complex/division.h>
#include <cuda/__xfp/complex/operands.h>
#include <cuda/__xfp/math/integer_operand.h>

namespace cuda::__xfp::__cplx
{
// One operand is a complex<_Tp>, and the other an integer that _Tp lacks.
template <__operation _Op, class _Tp, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_PACK_API constexpr ::cuda::std::complex<_Tp> __with_integer(const _Lhs& __x,
                                                                               const _Rhs& __y) noexcept
{
  constexpr bool __scales = _Op == __operation::__multiply || _Op == __operation::__divide;
  if constexpr (::cuda::std::is_integral_v<_Rhs>)
  {
    return {__xfp::__calculate_with_integer<_Op, _Tp>(__x.real(), __y),
            __scales ? __xfp::__calculate_with_integer<_Op, _Tp>(__x.imag(), __y) : __x.imag()};
  }
  else if constexpr (_Op == __operation::__divide)
  {
    return __y.__pack(__cplx::__quotient_in_double(__parts<double>{__xfp::__cast<double>(__x), 0}, __y.__unpack()));
  }
  else if constexpr (_Op == __operation::__subtract)
  {
    return __cplx::__with_integer<__operation::__add, _Tp>(-__y, __x);
  }
  else
  {
    return __cplx::__with_integer<_Op, _Tp>(__y, __x);
  }
}

#define _XFP_MIXED_OPERATOR(_Op, _Result, ...)                                                               \
  template <class _Lhs, class _Rhs, class _Common = __mixed<_Lhs, _Rhs>, class _Tp = typename _Common::type> \
  [[nodiscard]] _XFP_PACK_API constexpr _Result operator _Op(const _Lhs& __x, const _Rhs& __y) noexcept      \
  {                                                                                                          \
    if constexpr (::cuda::std::is_integral_v<_Lhs> || ::cuda::std::is_integral_v<_Rhs>)                      \
    {                                                                                                        \
      if (!__xfp::__is_exact_in<__format_of_t<_Tp>>(__x) || !__xfp::__is_exact_in<__format_of_t<_Tp>>(__y))  \
      {                                                                                                      \
        return __VA_ARGS__;                                                                                  \
      }                                                                                                      \
    }                                                                                                        \
    return _Common::__promote(__x) _Op _Common::__promote(__y);                                              \
  }
#define _XFP_MIXED_ARITHMETIC(_Op, _Operation) \
  _XFP_MIXED_OPERATOR(_Op, ::cuda::std::complex<_Tp>, __cplx::__with_integer<__operation::_Operation, _Tp>(__x, __y))

_XFP_MIXED_ARITHMETIC(+, __add)
_XFP_MIXED_ARITHMETIC(-, __subtract)
_XFP_MIXED_ARITHMETIC(*, __multiply)
_XFP_MIXED_ARITHMETIC(/, __divide)
_XFP_MIXED_OPERATOR(==, bool, false)
_XFP_MIXED_OPERATOR(!=, bool, true)

#undef _XFP_MIXED_ARITHMETIC
#undef _XFP_MIXED_OPERATOR

// Stores the result of a mixed operator in its left operand.
template <class _Tp, class _Common>
_XFP_API constexpr ::cuda::std::complex<_Tp>& __assign_result(::cuda::std::complex<_Tp>& __z,
                                                              const ::cuda::std::complex<_Common>& __result) noexcept
{
  static_assert(__is_implicit_v<_Tp, _Common>,
                "This compound assignment would narrow its result implicitly. Convert the right operand first, write "
                "z = complex<T>(z * w), or, for float and double, define XFP_IMPLICIT_NARROWING.");
  return __z = ::cuda::std::complex<_Tp>(__result);
}
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_MIXED_OPERATORS_H
