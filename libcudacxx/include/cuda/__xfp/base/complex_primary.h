// Ways to adjust the base's complex<float> and complex<double>. Use them after the base has defined those classes.

#ifndef _XFP_BASE_COMPLEX_PRIMARY_H
#define _XFP_BASE_COMPLEX_PRIMARY_H

#include <cuda/__xfp/base/config.h>

// Makes complex<_From> convert implicitly to the base's complex<_To>, through _Convert. The base's own members use
// _From's conversions, which may be explicit or switched off, and newer bases only declare them.
#define _XFP_DEFINE_COMPLEX_WIDENING(_To, _From, _Convert)                                            \
  template <>                                                                                         \
  struct __cccl_internal::__is_non_narrowing_convertible<_To, _From> : ::cuda::std::true_type         \
  {};                                                                                                 \
  template <>                                                                                         \
  template <>                                                                                         \
  _XFP_API constexpr ::cuda::std::complex<_To>::complex(const complex<_From>& __z)                    \
      : __re_(_Convert<_To>(__z.real()))                                                              \
      , __im_(_Convert<_To>(__z.imag()))                                                              \
  {}                                                                                                  \
  template <>                                                                                         \
  template <>                                                                                         \
  _XFP_API constexpr auto ::cuda::std::complex<_To>::operator=(const complex<_From>& __z) -> complex& \
  {                                                                                                   \
    return *this = complex(__z);                                                                      \
  }

// Takes a type away from the base's real, imag, norm, conj and proj of a real argument, by leaving them no result type.
#define _XFP_WITHDRAW_FROM_COMPLEX_OVERLOADS(_Tp) \
  _XFP_BEGIN_NAMESPACE_STD                        \
  template <>                                     \
  struct __cccl_complex_overload_traits<_Tp>      \
  {};                                             \
  _XFP_END_NAMESPACE_STD

#endif // _XFP_BASE_COMPLEX_PRIMARY_H
