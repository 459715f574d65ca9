// Deals the lanes of a whole warp's packs out to its threads, so that adjacent threads work on adjacent elements.
//
// An access to memory costs by the 32-byte sectors that the warp touches. So where there is no vector instruction,
// _Np adjacent threads take the _Np lanes of one thread's pack, which fill whole sectors.

#ifndef _XFP_GROUP_DEAL_H
#define _XFP_GROUP_DEAL_H

#include <cuda/__xfp/group/warp.h>
#include <cuda/__xfp/pack/fwd.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp::__group
{
template <class _Element, class _Tp>
struct __dealt_lane
{
  _Element* __element;
  _Tp __value;
};

// Lane k of each thread's pack is meant for __elements[k]. Steps 0 to _Np - 1 deal every lane once: rank r gets lane
// r % _Np of rank (32 * __step + r) / _Np.
template <class _Element, class _Tp, int _Np>
[[nodiscard]] _XFP_INLINE_DEVICE_API __dealt_lane<_Element, _Tp>
__deal_lane(int __step, _Element* __elements, const fp_pack<_Tp, _Np>& __pack) noexcept
{
  const auto __threads = __warp::__whole();
  const auto __rank    = static_cast<unsigned>(__threads.__rank());
  const int __source   = __step * (__isa::__warp_size / _Np) + static_cast<int>(__rank / _Np);
  const auto __lane    = static_cast<int>(__rank % _Np);
  return {__threads.__read(__elements, __source) + __lane,
          __xfp::__select_lane(__threads.__read(__pack, __source), __lane)};
}

// Calls __act() between two barriers of the whole warp. They keep the work on a dealt lane in order with the other
// accesses of the thread that it came from.
template <class _Act>
_XFP_INLINE_DEVICE_API void __act_for_each_other(_Act __act) noexcept
{
  __warp::__whole().__synchronize();
  __act();
  __warp::__whole().__synchronize();
}
} // namespace cuda::__xfp::__group

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_GROUP_DEAL_H
