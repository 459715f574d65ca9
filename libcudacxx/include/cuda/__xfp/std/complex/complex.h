// cuda::std::complex for the core types.

#ifndef _XFP_STD_COMPLEX_COMPLEX_H
#define _XFP_STD_COMPLEX_COMPLEX_H

#include <cuda/__xfp/complex/basic_complex.h>
#include <cuda/__xfp/types/mixed_operators.h>

_XFP_BEGIN_NAMESPACE_STD

// Assignment cannot be inherited: that would bring the base class's own along, and make z = {x, y} ambiguous.
#define _XFP_SPECIALIZE(_Tp, _Fmt)                                                                             \
  template <>                                                                                                  \
  class complex<_Tp> : public __xfp::__cplx::__basic_complex<_Tp>                                              \
  {                                                                                                            \
  public:                                                                                                      \
    using __basic_complex::__basic_complex;                                                                    \
                                                                                                               \
    template <class _From, enable_if_t<is_convertible_v<_From, __xfp::__cplx::__part_argument<_Tp>>, int> = 0> \
    _XFP_API constexpr complex& operator=(_From&& __re)                                                        \
    {                                                                                                          \
      return *this = complex(static_cast<_From&&>(__re), {});                                                  \
    }                                                                                                          \
                                                                                                               \
    template <class _From, enable_if_t<__xfp::__cplx::__is_implicit_v<_Tp, _From>, int> = 0>                   \
    _XFP_API constexpr complex& operator=(const complex<_From>& __z)                                           \
    {                                                                                                          \
      return *this = complex(__z);                                                                             \
    }                                                                                                          \
  };
_XFP_FOR_EACH_CORE_TYPE(_XFP_SPECIALIZE)
#undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_COMPLEX_COMPLEX_H
