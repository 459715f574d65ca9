// The base's fpclassify uses the operators of whatever is_floating_point. These more specialized overloads take its
// calls for the toolkit types. They are templates so that the types may still be incomplete here.

#ifndef _XFP_INTERCEPT_FPCLASSIFY_H
#define _XFP_INTERCEPT_FPCLASSIFY_H

#include <cuda/__xfp/math/sign.h>

_XFP_BEGIN_NAMESPACE_STD

#define _XFP_OVERLOAD(_Tp, _Fmt)                                                  \
  template <class _Same = _Tp>                                                    \
  [[nodiscard]] _XFP_API constexpr int __fpclassify_impl(const _Tp& __x) noexcept \
  {                                                                               \
    return ::cuda::__xfp::__math::fpclassify<_Same>(__x);                         \
  }
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_OVERLOAD)
#undef _XFP_OVERLOAD

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTERCEPT_FPCLASSIFY_H
