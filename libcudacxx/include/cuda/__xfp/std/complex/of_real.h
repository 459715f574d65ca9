// The functions of <complex> that also take a real argument, as a complex one with no imaginary part.

#ifndef _XFP_STD_COMPLEX_OF_REAL_H
#define _XFP_STD_COMPLEX_OF_REAL_H

#include <cuda/__xfp/base/complex_primary.h>
#include <cuda/__xfp/std/complex/functions.h>

#define _XFP_WITHDRAW(_Tp, _Fmt) _XFP_WITHDRAW_FROM_COMPLEX_OVERLOADS(_Tp)
_XFP_FOR_EACH_CORE_TYPE(_XFP_WITHDRAW)
#undef _XFP_WITHDRAW

_XFP_BEGIN_NAMESPACE_STD

#define _XFP_OF_REAL(_Name, ...)                                      \
  template <class _Tp, enable_if_t<__xfp::__is_core_v<_Tp>, int> = 0> \
  [[nodiscard]] _XFP_API __VA_ARGS__ _Name(_Tp __x) noexcept          \
  {                                                                   \
    return ::cuda::std::_Name(complex<_Tp>(__x));                     \
  }
_XFP_OF_REAL(real, constexpr _Tp)
_XFP_OF_REAL(imag, constexpr _Tp)
_XFP_OF_REAL(norm, constexpr _Tp)
_XFP_OF_REAL(arg, _Tp)
_XFP_OF_REAL(proj, constexpr complex<_Tp>)
#undef _XFP_OF_REAL

// As in stock, the imaginary part is +0.
template <class _Tp, enable_if_t<__xfp::__is_core_v<_Tp>, int> = 0>
[[nodiscard]] _XFP_API constexpr complex<_Tp> conj(_Tp __x) noexcept
{
  return __x;
}

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_COMPLEX_OF_REAL_H
