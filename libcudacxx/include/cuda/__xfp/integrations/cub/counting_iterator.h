// CUB 2.8's own counting iterator has the fault that thrust/counting_iterator.h describes, and takes the same cure.
// Its own header has no hook: newer versions of stock lack it, and programs test for that with __has_include.

#ifndef _XFP_INTEGRATIONS_CUB_COUNTING_ITERATOR_H
#define _XFP_INTEGRATIONS_CUB_COUNTING_ITERATOR_H

#include <thrust/iterator/counting_iterator.h>

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/format/type_list.h>

CUB_NAMESPACE_BEGIN
_XFP_SUPPRESS_DEPRECATED_PUSH

template <class _Tp, class _Offset>
class CountingInputIterator;

template <class _Fmt, class _Offset>
class CountingInputIterator<::cuda::__xfp::__basic_float<_Fmt>, _Offset>
    : public THRUST_NS_QUALIFIER::__xfp_rounded_counter<
        CountingInputIterator<::cuda::__xfp::__basic_float<_Fmt>, _Offset>,
        ::cuda::__xfp::__basic_float<_Fmt>,
        THRUST_NS_QUALIFIER::counting_iterator<double>>
{
public:
  _XFP_API CountingInputIterator(const ::cuda::__xfp::__basic_float<_Fmt>& __first)
      : CountingInputIterator::__xfp_rounded_counter(__first)
  {}
};

_XFP_SUPPRESS_DEPRECATED_POP
CUB_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_CUB_COUNTING_ITERATOR_H
