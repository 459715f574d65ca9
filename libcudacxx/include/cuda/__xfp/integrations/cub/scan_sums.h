// cub::DeviceScan into an array of sums. Without an initial value, the base's accumulates in the input's type, and only
// converts each result. The hook renames that class, and this one starts such a scan from the empty sum.

#ifndef _XFP_INTEGRATIONS_CUB_SCAN_SUMS_H
#define _XFP_INTEGRATIONS_CUB_SCAN_SUMS_H

#include <cuda/std/__functional/operations.h>

namespace cuda::__xfp
{
template <class _Grid>
class __basic_sum;
} // namespace cuda::__xfp

CUB_NAMESPACE_BEGIN

struct DeviceScan : __xfp_stock_device_scan
{
  using __xfp_stock_device_scan::ExclusiveSum;
  using __xfp_stock_device_scan::InclusiveScan;
  using __xfp_stock_device_scan::InclusiveSum;

  template <class _Input, class _Grid, class _Count>
  CUB_RUNTIME_FUNCTION static cudaError_t InclusiveScan(void* __scratch,
                                                        size_t& __bytes,
                                                        _Input __terms,
                                                        ::cuda::__xfp::__basic_sum<_Grid>* __sums,
                                                        ::cuda::std::plus<> __op,
                                                        _Count __count,
                                                        cudaStream_t __stream = nullptr)
  {
    return InclusiveScanInit(
      __scratch, __bytes, __terms, __sums, __op, ::cuda::__xfp::__basic_sum<_Grid>{}, __count, __stream);
  }

  template <class _Input, class _Grid, class _Count>
  CUB_RUNTIME_FUNCTION static cudaError_t InclusiveSum(void* __scratch,
                                                       size_t& __bytes,
                                                       _Input __terms,
                                                       ::cuda::__xfp::__basic_sum<_Grid>* __sums,
                                                       _Count __count,
                                                       cudaStream_t __stream = nullptr)
  {
    return InclusiveScan(__scratch, __bytes, __terms, __sums, ::cuda::std::plus<>{}, __count, __stream);
  }

  template <class _Input, class _Grid, class _Count>
  CUB_RUNTIME_FUNCTION static cudaError_t ExclusiveSum(void* __scratch,
                                                       size_t& __bytes,
                                                       _Input __terms,
                                                       ::cuda::__xfp::__basic_sum<_Grid>* __sums,
                                                       _Count __count,
                                                       cudaStream_t __stream = nullptr)
  {
    return ExclusiveScan(__scratch,
                         __bytes,
                         __terms,
                         __sums,
                         ::cuda::std::plus<>{},
                         ::cuda::__xfp::__basic_sum<_Grid>{},
                         __count,
                         __stream);
  }
};

CUB_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_CUB_SCAN_SUMS_H
