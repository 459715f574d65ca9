// The kernel of a reduction. The long segments come first, so that the short ones fill the gaps at the end.

#ifndef _XFP_DEVICE_SCATTER_KERNEL_H
#define _XFP_DEVICE_SCATTER_KERNEL_H

#include <cuda/__xfp/device/scatter/long_agent.h>
#include <cuda/__xfp/device/scatter/short_agent.h>

namespace cuda::__xfp::__scatter
{
// Returns whether the caller's integers are good. One thread tells the caller.
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __report(__index_t __code, fp_status* __callers) noexcept
{
  if (blockIdx.x == 0 && threadIdx.x == 0)
  {
    const fp_status __status = __scatter::__status_of(__code);
    if (__callers != nullptr)
    {
      __xfp::__store_aligned(__callers, __status);
    }
    else
    {
      _XFP_VERIFY(__status.error != fp_error::index, "<cuda/fp_algorithm>: an index is out of range");
      _XFP_VERIFY(__status.error != fp_error::offset, "<cuda/fp_algorithm>: an offset falls, or is out of range");
      _XFP_VERIFY(__status.error != fp_error::source_row, "<cuda/fp_algorithm>: a source row is out of range");
    }
  }
  return __code == 0;
}

template <class _Reduction, class _Columns>
inline constexpr int __resident_v = __policy::__resident_thread_blocks(
  _Columns::__lanes, sizeof(typename _Reduction::__warp_state_t), _Columns::__is_spread, _Reduction::__is_weighted);

template <class _Reduction, class _Columns>
_XFP_KERNEL(__policy::__threads, (__resident_v<_Reduction, _Columns>) )
__reduce_segments(_Reduction __reduction, __schedule __work)
{
  const __long_agent<_Reduction, _Columns> __longs{{__reduction, __work}};
  const __index_t __long_tasks = __longs.__long_entries() * __work.__tiles;

  const __index_t __error =
    __scatter::__greater(__work.__found != nullptr ? __work.__found->__error : 0,
                         __work.__listed.__total != nullptr ? __work.__listed.__total->__error : 0);
  if (!__scatter::__report(__error, __work.__status))
  {
    return;
  }

  __index_t __task = blockIdx.x;
  for (; __task < __long_tasks; __task += gridDim.x)
  {
    __longs.__reduce(__task);
  }
  if (__work.__short_step > 0)
  {
    __short_agent<_Reduction, _Columns>{{__reduction, __work}}.__reduce(static_cast<unsigned>(__task - __long_tasks));
  }
}
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_KERNEL_H
