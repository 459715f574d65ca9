// CUB's histograms take any sample of one byte for an integer, and use it as an index. That truncates an fp8 sample,
// and writes outside the histogram for a negative one. The hook renames the alias that gives the samples' type to this.

#ifndef _XFP_INTERCEPT_CUB_HISTOGRAM_SAMPLES_H
#define _XFP_INTERCEPT_CUB_HISTOGRAM_SAMPLES_H

#include <cuda/__xfp/format/type_list.h>

CUB_NAMESPACE_BEGIN
namespace detail
{
template <class _Iterator>
struct __xfp_sample
{
#if _XFP_BASE_AT_LEAST(3, 0)
  using type = it_value_t<_Iterator>;
#else // ^^^ 3.0 and newer ^^^ / vvv 2.8 vvv
  using type = value_t<_Iterator>;
#endif // base version

  static_assert(!::cuda::__xfp::__is_extended_v<type> || sizeof(type) > 1,
                "cub::DeviceHistogram takes every sample of one byte for an integer. Pass fp8, fp6 and fp4 samples "
                "through a thrust::transform_iterator that converts them to cuda::bfloat16 or float.");
};

template <class _Iterator>
using __xfp_sample_t = typename __xfp_sample<_Iterator>::type;
} // namespace detail
CUB_NAMESPACE_END

#endif // _XFP_INTERCEPT_CUB_HISTOGRAM_SAMPLES_H
