// A simd vector has the operators of its elements, and PyTorch's flags remove those of __half and __nv_bfloat16. These
// stand in for them, and for those that the fp8 types lack. They are declared in simd's namespace and before its code,
// so only that code finds them. They are templates, so an operator of the toolkit or of the program wins.

#ifndef _XFP_INTEGRATIONS_SIMD_OPERATORS_H
#define _XFP_INTEGRATIONS_SIMD_OPERATORS_H

#include <cuda/std/__type_traits/operations.h>

#include <cuda/__xfp/format/compare.h>
#include <cuda/__xfp/math/arithmetic.h>

_CCCL_BEGIN_NAMESPACE_CUDA_STD_SIMD

template <class _Tp>
inline constexpr bool __xfp_lends_operators_v = __xfp::__is_toolkit_v<_Tp> && __xfp::__is_core_v<_Tp>;

// Stock's concepts that ask for an operator stand in cuda::std, from where ours are not found. These hide them.
#define _XFP_ADMIT(_Concept) \
  template <class _Tp>       \
  inline constexpr bool _Concept = __xfp_lends_operators_v<_Tp> || ::cuda::std::_Concept<_Tp>;

#define _XFP_OPERATOR(_Op, _Concept, _Parameters, ...)                     \
  _XFP_ADMIT(_Concept)                                                     \
  template <class _Tp, enable_if_t<__xfp_lends_operators_v<_Tp>, int> = 0> \
  [[nodiscard]] _XFP_API constexpr auto operator _Op _Parameters noexcept  \
  {                                                                        \
    return __VA_ARGS__;                                                    \
  }
#define _XFP_BINARY(_Op, _Concept, ...) _XFP_OPERATOR(_Op, _Concept, (const _Tp& __x, const _Tp& __y), __VA_ARGS__)
_XFP_OPERATOR(+, __has_unary_plus, (const _Tp& __x), __x)
_XFP_OPERATOR(-, __has_unary_minus, (const _Tp& __x), __xfp::__negate(__x))
_XFP_BINARY(+, __has_binary_plus, __xfp::__add(__x, __y))
_XFP_BINARY(-, __has_binary_minus, __xfp::__subtract(__x, __y))
_XFP_BINARY(*, __has_multiplies, __xfp::__multiply(__x, __y))
_XFP_BINARY(/, __has_divides, __xfp::__divide(__x, __y))
_XFP_BINARY(==, __has_equal_to, __xfp::__compare<__xfp::__relation::__equal>(__x, __y))
_XFP_BINARY(!=, __has_not_equal_to, !__xfp::__compare<__xfp::__relation::__equal>(__x, __y))
_XFP_BINARY(<, __has_less, __xfp::__compare<__xfp::__relation::__less>(__x, __y))
_XFP_BINARY(<=, __has_less_equal, __xfp::__compare<__xfp::__relation::__less_equal>(__x, __y))
_XFP_BINARY(>, __has_greater, __xfp::__compare<__xfp::__relation::__less>(__y, __x))
_XFP_BINARY(>=, __has_greater_equal, __xfp::__compare<__xfp::__relation::__less_equal>(__y, __x))
#undef _XFP_BINARY
#undef _XFP_OPERATOR
#undef _XFP_ADMIT

_CCCL_END_NAMESPACE_CUDA_STD_SIMD

#endif // _XFP_INTEGRATIONS_SIMD_OPERATORS_H
