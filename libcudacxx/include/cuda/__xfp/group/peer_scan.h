// What peers do together: they merge their values, and the last of them, their leader, acts for all.

#ifndef _XFP_GROUP_PEER_SCAN_H
#define _XFP_GROUP_PEER_SCAN_H

#include <cuda/__xfp/group/peers.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp::__group
{
// An inclusive scan: each thread gets its own __value merged with those of the peers below it, so the leader gets all.
// The values are merged as the _Wide that __widen makes of them. The first step still passes the narrow ones.
template <class _Wide, class _Value, class _Widen, class _Merge>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Wide
__scan_peers(__warp __threads, unsigned __peers, _Value __value, _Widen __widen, _Merge __merge) noexcept
{
  _Wide __total       = __widen(__value);
  const auto __absorb = [&](bool __has_source, _Wide __incoming) {
    const _Wide __merged = __merge(__incoming, __total);
    __total              = __has_source ? __merged : __total;
  };

  // If all 32 threads are peers, as for sorted indices, the sources are known.
  if (sizeof(_Wide) <= 8 && __peers == __isa::__whole_warp)
  {
    _XFP_UNROLL
    for (int __distance = 1; __distance < __isa::__warp_size; __distance *= 2)
    {
      __absorb(__threads.__rank() >= __distance,
               __warp::__whole().__read(__total, (__threads.__rank() - __distance) & 31));
    }
    return __total;
  }

  // __link is the nearest peer whose value is not yet merged, or -1. Each step doubles the distance to it.
  int __link          = __threads.__previous(__peers);
  const auto __source = [&] { return __link < 0 ? __threads.__rank() : __link; };
  if constexpr (sizeof(_Wide) > sizeof(_Value) && sizeof(_Wide) > 4)
  {
    __absorb(__link >= 0, __widen(__threads.__read(__value, __source())));
    __link = __threads.__read(__link, __source());
    if (!__threads.__any(__link >= 0))
    {
      return __total;
    }
  }
  do
  {
    __absorb(__link >= 0, __threads.__read(__total, __source()));
    __link = __threads.__read(__link, __source());
  } while (__threads.__any(__link >= 0));
  return __total;
}

template <class _Value, class _Merge>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Value
__scan_peers(__warp __threads, unsigned __peers, _Value __value, _Merge __merge) noexcept
{
  return __group::__scan_peers<_Value>(__threads, __peers, __value, [](_Value __same) { return __same; }, __merge);
}

// Calls __act() in each leader. If __peers is 0, every thread is one. The barriers before and after put the act in
// order with the peers' other accesses to memory, as if each had done it.
template <class _Act>
_XFP_INLINE_DEVICE_API void __act_in_leaders(__warp& __threads, unsigned __peers, _Act __act) noexcept
{
  if (__peers != 0)
  {
    __threads.__synchronize();
  }
  if (__peers >> __threads.__rank() <= 1) // no peer has a higher rank
  {
    __act();
  }
  if (__peers != 0)
  {
    __threads.__rejoin();
  }
}
} // namespace cuda::__xfp::__group

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_GROUP_PEER_SCAN_H
