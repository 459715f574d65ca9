// Lets peers, the lanes of a warp that update the same value, share one atomic instruction.
//
// The last of the peers is their leader, and applies the combination of all their operands.

#ifndef _XFP_ATOMIC_GPU_COMBINE_H
#define _XFP_ATOMIC_GPU_COMBINE_H

#include <cuda/__xfp/atomic/operations.h>
#include <cuda/__xfp/group/peers.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp
{
// An inclusive scan: each lane gets its own __value merged with those of the peers below it, so the leader gets all.
template <class _Value, class _Merge>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Value
__scan_peers(__warp_group __warp, unsigned __peers, _Value __value, _Merge __merge) noexcept
{
  // __link is the nearest peer whose value is not yet merged, or -1. Each step doubles the distance to it.
  int __link = __warp.__previous(__peers);
  do
  {
    const int __source    = __link < 0 ? __warp.__lane() : __link;
    const _Value __merged = __merge(__warp.__read(__value, __source), __value);
    __value               = __link < 0 ? __value : __merged;
    __link                = __warp.__read(__link, __source);
  } while (__warp.__any(__link >= 0));
  return __value;
}

// Calls __update() in each leader. If __peers is 0, every lane is one. The barriers before and after extend the
// leader's memory order to its peers, and keep them from running ahead of their own update.
template <class _Update>
_XFP_INLINE_DEVICE_API void __update_in_leaders(__warp_group& __warp, unsigned __peers, _Update __update) noexcept
{
  if (__peers != 0)
  {
    __warp.__synchronize();
  }
  if (__peers >> __warp.__lane() <= 1)
  {
    __update();
  }
  if (__peers != 0)
  {
    __warp.__rejoin();
  }
}

// A minimum or maximum is the same however its operands are grouped. A sum is not, but C++26 allows any grouping for
// store_add and store_sub.
template <class _Op, __form _Form>
inline constexpr bool __may_combine_v =
  _Op::__is_extremum || (::cuda::std::is_same_v<_Op, __sum_op> && _Form == __form::__red);

// The scan of the operands of _Op. Those of a sum in a narrow format are added in float, and rounded once.
template <class _Op, class _Value>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Value __scan_operands(__warp_group __warp,
                                                            unsigned __peers,
                                                            _Value __operand) noexcept
{
  if constexpr (!_Op::__is_extremum && __is_core_v<_Value>)
  {
    const auto __add = [](float __x, float __y) { return __xfp::__ptx_add_unflushed(__x, __y); };
    return __xfp::__convert<_Value>(__xfp::__scan_peers(__warp, __peers, __xfp::__convert<float>(__operand), __add));
  }
  else
  {
    return __xfp::__scan_peers(
      __warp, __peers, __operand, [](_Value __x, _Value __y) { return _Op::__apply(__x, __y); });
  }
}

// Each leader calls __update(operand), which returns the old value. For an atom, each lane then returns the value that
// it would have found if the peers had updated one after another.
template <class _Op, __form _Form, class _Value, class _Update>
_XFP_INLINE_DEVICE_API _Value
__combine_in_warp(const void* __target, _Value __operand, memory_order __order, _Update __update) noexcept
{
  __warp_group __warp;
  const unsigned __peers = __warp.__find_peers(__target, __order);
  if (__peers != 0)
  {
    __operand = __xfp::__scan_operands<_Op>(__warp, __peers, __operand);
  }

  _Value __old{};
  __xfp::__update_in_leaders(__warp, __peers, [&] { __old = __update(__operand); });

  if (_Form == __form::__atom && __peers != 0)
  {
    const int __previous   = __warp.__previous(__peers);
    const _Value __earlier = __warp.__read(__operand, __previous < 0 ? __warp.__lane() : __previous);
    __old                  = __warp.__read(__old, __warp.__last(__peers));
    __old                  = __previous < 0 ? __old : _Op::__apply(__old, __earlier);
  }
  return __old;
}
} // namespace cuda::__xfp

#endif // _XFP_HAS_GPU()

#endif // _XFP_ATOMIC_GPU_COMBINE_H
