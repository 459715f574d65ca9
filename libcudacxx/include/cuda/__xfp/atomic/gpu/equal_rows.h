// Lets the lanes of a warp that send packs to the same address send only one.
//
// Consecutive lanes usually hold consecutive packs of a row. So equal addresses are not in neighboring lanes, where
// single elements have them, but a row apart.

#ifndef _XFP_ATOMIC_GPU_EQUAL_ROWS_H
#define _XFP_ATOMIC_GPU_EQUAL_ROWS_H

#include <cuda/__xfp/atomic/gpu/combine.h>
#include <cuda/__xfp/atomic/pack_operations.h>

#if _XFP_HAS_GPU_ATOMICS()

namespace cuda::__xfp
{
// A cheap hint that a full warp has equal rows. It compares only the lanes that start a row, because the time of a
// match grows with the number of different targets.
template <class _Pack>
[[nodiscard]] _XFP_INLINE_DEVICE_API bool __rows_collide(__warp_group __warp, const void* __target) noexcept
{
  const auto __address = static_cast<unsigned>(reinterpret_cast<unsigned long long>(__target));
  const bool __starts  = __address - __warp.__read(__address, (__warp.__lane() + 31) % 32) != sizeof(_Pack);
  if (__warp.__ballot(__starts) == 1)
  {
    return false;
  }
  const unsigned __peers = __warp.__peers(__starts ? __target : nullptr, memory_order_relaxed);
  return __warp.__any(__starts && (__peers & (__peers - 1)) != 0);
}

// For a red: each leader calls __update with the packs of its peers, combined as a tree. Only a full warp tries,
// because a vote or shuffle whose mask is not a constant takes several instructions.
template <class _Op, class _Pack, class _Update>
_XFP_INLINE_DEVICE_API void
__combine_equal_rows(const void* __target, _Pack __operands, memory_order __order, _Update __update) noexcept
{
  constexpr unsigned __all_lanes = ~0U;

  const __warp_group __warp;
  unsigned __peers = 0;
  if (__warp.__active() == __all_lanes && __xfp::__rows_collide<_Pack>(__warp, __target))
  {
    __peers    = __warp.__peers(__target, __order);
    __operands = __xfp::__scan_peers(
      __warp, __peers, __operands, [](_Pack __x, _Pack __y) { return __xfp::__apply_to_lanes<_Op>(__x, __y); });

    // The barriers before and after extend the leader's memory order to its peers.
    ::__syncwarp(__all_lanes);
  }
  if (__peers >> __warp.__lane() <= 1)
  {
    __update(__operands);
  }
  if (__peers != 0)
  {
    ::__syncwarp(__all_lanes);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_HAS_GPU_ATOMICS()

#endif // _XFP_ATOMIC_GPU_EQUAL_ROWS_H
