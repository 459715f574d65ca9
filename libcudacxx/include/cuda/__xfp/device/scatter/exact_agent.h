// What warps do about the rare long sum whose bounds round differently: they add its terms again, as integers.

#ifndef _XFP_DEVICE_SCATTER_EXACT_AGENT_H
#define _XFP_DEVICE_SCATTER_EXACT_AGENT_H

#include <cuda/__xfp/device/scatter/grouping_agents.h>
#include <cuda/__xfp/device/scatter/schedule.h>
#include <cuda/__xfp/group/fixed.h>

namespace cuda::__xfp::__scatter
{
// This warp is the __turn-th of __warps that share the sum. If there are several, they meet in *__meeting.
template <class _Summation>
_XFP_INLINE_DEVICE_API void __redo_in_warps(const _Summation& __summation,
                                            const __open_sum& __open,
                                            unsigned __turn         = 0,
                                            unsigned __warps        = 1,
                                            __shared_sum* __meeting = nullptr) noexcept
{
  constexpr __index_t __size = __isa::__warp_size;
  const __index_t __rank     = threadIdx.x % __size;

  __product_sum __sum{};
  __summation.__add_exactly(__sum, __open.__whole, __open.__column, __turn * __size + __rank, __warps * __size);
  __sum.__carry();
  _XFP_NO_UNROLL
  for (auto& __word : __sum.__words)
  {
    __word =
      __group::__adjacent_threads<__size>::__all_reduce(__word, [](__index_t __x, __index_t __y) { return __x + __y; });
    if (__warps > 1 && __rank == 0 && __word != 0)
    {
      __isa::__count(__meeting->__sum.__words[&__word - __sum.__words], __word);
    }
  }
  if (__rank == 0 && (__warps == 1 || __isa::__arrives_last(__meeting->__arrivals, __warps)))
  {
    if (__warps > 1)
    {
      __sum = __meeting->__sum;
    }
    __summation.__store_exactly(__sum, __open.__whole, __open.__column);
  }
}

// Leaves a sum of several pieces to the kernel below, since one warp could take very long over it.
_XFP_INLINE_DEVICE_API void __leave_open(const __schedule& __work, const __open_sum& __open) noexcept
{
  const __index_t __place     = __isa::__count(__work.__found->__open_sums, __index_t{1});
  __work.__open_sums[__place] = __open;
  if (__place < __work.__exact_warps / 2)
  {
    __work.__shared_sums[__place] = {};
  }
}

// The fewer sums are open, the more warps share each.
template <class _Summation>
_XFP_KERNEL(__policy::__threads)
__close_sums(_Summation __summation, __schedule __work)
{
  const __index_t __count = __work.__found->__open_sums;
  if (__count == 0)
  {
    return;
  }
  const auto __sharing = static_cast<unsigned>(__scatter::__greater(__work.__exact_warps / __count, 1));
  for (__index_t __task = __scatter::__thread_in_grid() / __isa::__warp_size; __task < __count * __sharing;
       __task += __work.__exact_warps)
  {
    const __index_t __place = __task % __count;
    __scatter::__redo_in_warps(__summation,
                               __work.__open_sums[__place],
                               static_cast<unsigned>(__task / __count),
                               __sharing,
                               __sharing > 1 ? __work.__shared_sums + __place : nullptr);
  }
}
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_EXACT_AGENT_H
