// Declares cuda::std::complex, and the private name by which the base reaches into a specialization.

#ifndef _XFP_BASE_COMPLEX_H
#define _XFP_BASE_COMPLEX_H

#include <cuda/__xfp/base/traits.h>

#include <cuda/std/__fwd/complex.h>
#include <cuda/std/__type_traits/is_convertible.h>
#include <cuda/std/__type_traits/remove_cvref.h>

struct __half2;
struct __nv_bfloat162;

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp>
struct __get_complex_impl;

_XFP_END_NAMESPACE_STD

// The base's get<I> works on a class that has this and calls its parts __re_ and __im_.
#define _XFP_BEFRIEND_COMPLEX_GET \
  template <class>                \
  friend struct ::cuda::std::__get_complex_impl

#endif // _XFP_BASE_COMPLEX_H
