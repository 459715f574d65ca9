// The base's fpclassify uses the operators of whatever is_floating_point. These more specialized overloads take its
// calls for the toolkit types. They are templates so that the types may still be incomplete here.

#ifndef _XFP_STD_FPCLASSIFY_H
#define _XFP_STD_FPCLASSIFY_H

#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/format/classify.h>

namespace cuda::__xfp
{
template <class _Tp>
[[nodiscard]] _XFP_API constexpr int __category(_Tp __x) noexcept
{
  return __xfp::__is_nan(__x)      ? FP_NAN
         : __xfp::__is_inf(__x)    ? FP_INFINITE
         : __xfp::__is_zero(__x)   ? FP_ZERO
         : __xfp::__is_normal(__x) ? FP_NORMAL
                                   : FP_SUBNORMAL;
}
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_STD

#define _XFP_OVERLOAD(_Tp, _Fmt)                                                  \
  template <class _Same = _Tp>                                                    \
  [[nodiscard]] _XFP_API constexpr int __fpclassify_impl(const _Tp& __x) noexcept \
  {                                                                               \
    return ::cuda::__xfp::__category<_Same>(__x);                                 \
  }
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_OVERLOAD)
#undef _XFP_OVERLOAD

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_FPCLASSIFY_H
