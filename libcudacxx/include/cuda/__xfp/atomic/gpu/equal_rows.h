// Lets the lanes of a warp that send packs to the same address send only one.
//
// Consecutive lanes usually hold consecutive packs of a row. So equal addresses are not in neighboring lanes, where
// single elements have them, but a row apart.

#ifndef _XFP_ATOMIC_GPU_EQUAL_ROWS_H
#define _XFP_ATOMIC_GPU_EQUAL_ROWS_H

#include <cuda/__xfp/atomic/gpu/combine.h>
#include <cuda/__xfp/atomic/pack_operations.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp
{
// The peers of this lane in a full warp, or 0 in all lanes if it finds no equal rows. A match takes longer with more
// different keys and with wider ones. So the first compares only the lanes that start a row, and both take 32 bits.
template <class _Pack>
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned
__find_equal_rows(__warp_group __warp, const void* __target, memory_order __order) noexcept
{
  const auto __address = reinterpret_cast<unsigned long long>(__target);
  const auto __key     = static_cast<unsigned>(__address);
  const bool __starts  = __key - __warp.__read(__key, (__warp.__lane() + 31) % 32) != sizeof(_Pack);
  if (__warp.__ballot(__starts) == 1)
  {
    return 0;
  }
  const unsigned __alike = __xfp::__ptx_match_any(__warp.__active(), __starts ? __key : ~0U);
  if (!__warp.__any(__starts && (__alike & (__alike - 1)) != 0))
  {
    return 0;
  }

  // Equal keys make peers only if the rest of the address, and the order, are the same in all lanes.
  const unsigned __rest = static_cast<unsigned>(__address >> 32) * 8 + static_cast<unsigned>(__order);
  return __warp.__any(__rest != __warp.__read(__rest, 0)) ? 0 : __xfp::__ptx_match_any(__warp.__active(), __key);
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
  if (__warp.__active() == __all_lanes)
  {
    __peers = __xfp::__find_equal_rows<_Pack>(__warp, __target, __order);
    if (__peers != 0)
    {
      __operands = __xfp::__scan_peers(
        __warp, __peers, __operands, [](_Pack __x, _Pack __y) { return __xfp::__apply_to_lanes<_Op>(__x, __y); });

      // The barriers before and after extend the leader's memory order to its peers.
      ::__syncwarp(__all_lanes);
    }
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

#endif // _XFP_HAS_GPU()

#endif // _XFP_ATOMIC_GPU_EQUAL_ROWS_H
