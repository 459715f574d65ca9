// Operators between a complex of a core type and an operand of another type. Both go to their common type first.

#ifndef _XFP_COMPLEX_MIXED_OPERATORS_H
#define _XFP_COMPLEX_MIXED_OPERATORS_H

#include <cuda/__xfp/complex/operands.h>

namespace cuda::__xfp::__cplx
{
#define _XFP_MIXED_OPERATOR(_Op, ...)                                                                  \
  template <class _Lhs, class _Rhs, class _Common = __mixed<_Lhs, _Rhs>>                               \
  [[nodiscard]] _XFP_API constexpr __VA_ARGS__ operator _Op(const _Lhs& __x, const _Rhs& __y) noexcept \
  {                                                                                                    \
    return _Common::__promote(__x) _Op _Common::__promote(__y);                                        \
  }

_XFP_MIXED_OPERATOR(+, ::cuda::std::complex<typename _Common::type>)
_XFP_MIXED_OPERATOR(-, ::cuda::std::complex<typename _Common::type>)
_XFP_MIXED_OPERATOR(*, ::cuda::std::complex<typename _Common::type>)
_XFP_MIXED_OPERATOR(/, ::cuda::std::complex<typename _Common::type>)
_XFP_MIXED_OPERATOR(==, bool)
_XFP_MIXED_OPERATOR(!=, bool)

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
