// The functions of <complex> for the core types.
//
// Each overload names its type, because only so does it beat stock's template over complex<T>. It is a template
// itself, in a parameter that is always the same type, so that it is compiled only where it is called.

#ifndef _XFP_STD_COMPLEX_FUNCTIONS_H
#define _XFP_STD_COMPLEX_FUNCTIONS_H

#include <cuda/__xfp/complex/inverse.h>
#include <cuda/__xfp/complex/power.h>
#include <cuda/__xfp/std/complex/complex.h>

namespace cuda::__xfp::__cplx
{
template <class _Kernel, class _Tp>
[[nodiscard]] _XFP_API auto __call(const ::cuda::std::complex<_Tp>& __z) noexcept
{
  return __z.__pack(__cplx::__evaluate<_Kernel>(__z.__unpack()));
}

// In pow an integer counts as double, as in C++23, but as float beside a toolkit type, as in stock.
template <class _Tp, class _Up>
using __pow_operands =
  __common_part<_Tp,
                ::cuda::std::conditional_t<::cuda::std::is_integral_v<_Up>,
                                           ::cuda::std::conditional_t<__is_toolkit_v<_Tp>, float, double>,
                                           _Up>>;

template <class _Common, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_API auto __common_power(const _Lhs& __x, const _Rhs& __y) noexcept
{
  using _Result = ::cuda::std::complex<typename _Common::type>;
  const _Result __z(_Common::__promote(__x));
  const _Result __w(_Common::__promote(__y));
  if constexpr (__is_core_v<typename _Common::type>)
  {
    return __z.__pack(__cplx::__power(__z.__unpack(), __w.__unpack()));
  }
  else
  {
    return pow(__z, __w); // unqualified: stock may declare it later
  }
}
} // namespace cuda::__xfp::__cplx

_XFP_BEGIN_NAMESPACE_STD

#define _XFP_DEFERRED(_Tp, ...)                                             \
  template <class _Same = _Tp, enable_if_t<is_same_v<_Same, _Tp>, int> = 0> \
  [[nodiscard]] _XFP_API __VA_ARGS__

#define _XFP_BY_KERNEL(_Tp, _Result, _Name)                                      \
  _XFP_DEFERRED(_Tp, _Result) _Name(const complex<_Tp>& __z) noexcept            \
  {                                                                              \
    return __xfp::__cplx::__call<__xfp::__cplx::__##_Name##_kernel, _Same>(__z); \
  }

// The body is an expression in __w.
#define _XFP_VALUE(_Tp, _Result, _Name, ...)                                    \
  _XFP_DEFERRED(_Tp, constexpr _Result) _Name(const complex<_Tp>& __z) noexcept \
  {                                                                             \
    const complex<_Same>& __w = __z;                                            \
    return __VA_ARGS__;                                                         \
  }

// Stock has four overloads, and each needs a more specialized one, also with the sides swapped.
#define _XFP_MIXED_POW(_Tp, _Lhs, _Rhs, ...)                                                                           \
  template <class _Up, enable_if_t<__xfp::__is_number_v<_Up> && (__VA_ARGS__), int> = 0>                               \
  [[nodiscard]] _XFP_API complex<typename __xfp::__cplx::__pow_operands<_Tp, _Up>::type> pow(const _Lhs& __x,          \
                                                                                             const _Rhs& __y) noexcept \
  {                                                                                                                    \
    return __xfp::__cplx::__common_power<__xfp::__cplx::__pow_operands<_Tp, _Up>>(__x, __y);                           \
  }

#define _XFP_OVERLOAD(_Tp, _Fmt)                                                                     \
  _XFP_VALUE(_Tp, _Tp, real, __w.real())                                                             \
  _XFP_VALUE(_Tp, _Tp, imag, __w.imag())                                                             \
  _XFP_VALUE(_Tp, _Tp, norm, __w.__pack(__xfp::__cplx::__squared_size(__w.__unpack())))              \
  _XFP_VALUE(_Tp, complex<_Tp>, conj, __w.__pack(__xfp::__cplx::__conjugate(__w.__unpack())))        \
  _XFP_VALUE(_Tp, complex<_Tp>, proj, __w.__pack(__xfp::__cplx::__project(__w.__unpack())))          \
  _XFP_BY_KERNEL(_Tp, _Tp, abs)                                                                      \
  _XFP_BY_KERNEL(_Tp, _Tp, arg)                                                                      \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, sqrt)                                                            \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, exp)                                                             \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, log)                                                             \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, log10)                                                           \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, sin)                                                             \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, cos)                                                             \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, tan)                                                             \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, asin)                                                            \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, acos)                                                            \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, atan)                                                            \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, sinh)                                                            \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, cosh)                                                            \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, tanh)                                                            \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, asinh)                                                           \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, acosh)                                                           \
  _XFP_BY_KERNEL(_Tp, complex<_Tp>, atanh)                                                           \
  _XFP_DEFERRED(_Tp, complex<_Tp>) polar(const _Tp& __radius, const _Tp& __angle = _Same{}) noexcept \
  {                                                                                                  \
    return __xfp::__cplx::__call<__xfp::__cplx::__polar_kernel>(complex<_Same>(__radius, __angle));  \
  }                                                                                                  \
  _XFP_DEFERRED(_Tp, complex<_Tp>) pow(const complex<_Tp>& __x, const complex<_Tp>& __y) noexcept    \
  {                                                                                                  \
    return __xfp::__cplx::__common_power<__xfp::__cplx::__pow_operands<_Same, _Same>>(__x, __y);     \
  }                                                                                                  \
  _XFP_MIXED_POW(_Tp, complex<_Tp>, _Up, true)                                                       \
  _XFP_MIXED_POW(_Tp, _Up, complex<_Tp>, true)                                                       \
  _XFP_MIXED_POW(_Tp, complex<_Tp>, complex<_Up>, !is_same_v<_Up, _Tp>)                              \
  _XFP_MIXED_POW(_Tp, complex<_Up>, complex<_Tp>, !__xfp::__is_core_v<_Up>)

_XFP_FOR_EACH_CORE_TYPE(_XFP_OVERLOAD)
#undef _XFP_OVERLOAD

// A qualified name or an address does not find the class's friends, and would reach stock's template.
#define _XFP_NAMED_OPERATOR(_Tp, _Op)                                                                                \
  _XFP_DEFERRED(_Tp, constexpr complex<_Tp>) operator _Op(const complex<_Tp>& __x, const complex<_Tp>& __y) noexcept \
  {                                                                                                                  \
    return static_cast<const complex<_Same>&>(__x) _Op __y;                                                          \
  }

// More that programs for stock can use: its arg of a real number takes proxies, and these two pow have an address.
#define _XFP_OVERLOAD(_Tp, _Fmt)                                                         \
  _XFP_NAMED_OPERATOR(_Tp, *)                                                            \
  _XFP_NAMED_OPERATOR(_Tp, /)                                                            \
  _XFP_DEFERRED(_Tp, _Same) arg(const _Tp& __x) noexcept                                 \
  {                                                                                      \
    return ::cuda::std::arg(complex<_Same>(__x));                                        \
  }                                                                                      \
  _XFP_DEFERRED(_Tp, complex<_Tp>) pow(const complex<_Tp>& __x, const _Tp& __y) noexcept \
  {                                                                                      \
    return ::cuda::std::pow(__x, complex<_Same>(__y));                                   \
  }                                                                                      \
  _XFP_DEFERRED(_Tp, complex<_Tp>) pow(const _Tp& __x, const complex<_Tp>& __y) noexcept \
  {                                                                                      \
    return ::cuda::std::pow(complex<_Same>(__x), __y);                                   \
  }
_XFP_CORE_TOOLKIT_ROWS(_XFP_SUPPORTED_ROW, _XFP_OVERLOAD)
#undef _XFP_OVERLOAD

#undef _XFP_NAMED_OPERATOR
#undef _XFP_MIXED_POW
#undef _XFP_VALUE
#undef _XFP_BY_KERNEL
#undef _XFP_DEFERRED

// Arguments of two types match no polar in stock, and must not find one of ours by narrowing. The first parameter
// keeps this overload out of polar<T>(radius, angle).
template <int = 0, class _Radius, class _Angle, enable_if_t<!is_same_v<_Radius, _Angle>, int> = 0>
void polar(const _Radius&, const _Angle&) = delete;

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_COMPLEX_FUNCTIONS_H
