// Lets peers, the threads of a warp that update the same value, share one atomic instruction.
//
// The last of the peers is their leader, and applies the combination of all their operands.

#ifndef _XFP_ATOMIC_GPU_COMBINE_H
#define _XFP_ATOMIC_GPU_COMBINE_H

#include <cuda/__xfp/atomic/operations.h>
#include <cuda/__xfp/group/peer_scan.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
// A minimum or maximum is the same however its operands are grouped. A sum is not, but C++26 allows any grouping for
// store_add and store_sub.
template <class _Op, __form _Form>
inline constexpr bool __may_combine_v =
  _Op::__is_extremum || (::cuda::std::is_same_v<_Op, __sum_op> && _Form == __form::__red);

// Peers add their operands in float, or in double, and round the total once. They use it only if its magnitude is below
// this: the start of the format's highest binade. A larger total might overflow where the stored value would cancel it.
// A lesser one is off by at most a quarter of that binade's step, so a sum that is exactly in range stays in range.
template <class _Fmt>
inline constexpr auto __combined_sum_limit_v =
  static_cast<typename _Fmt::__bits_t>(_Fmt::__max_finite & _Fmt::__exponent_mask);

// Replaces __operand by its combination with those of the peers below. If that could change a result, it does so in
// no thread of the warp, and returns false.
template <class _Op, class _Value>
[[nodiscard]] _XFP_INLINE_DEVICE_API bool
__combine_operands(__group::__warp __warp, unsigned __peers, _Value& __operand) noexcept
{
  using _Wide = ::cuda::std::conditional_t<!_Op::__is_extremum && __is_core_v<_Value>, __encoded<__binary32>, _Value>;
  const auto __widen = [](_Value __x) { return __xfp::__convert<_Wide>(__x); };
  const auto __apply = [](_Wide __x, _Wide __y) { return _Op::__apply(__x, __y); };
  const auto __total =
    __xfp::__convert<_Value>(__group::__scan_peers<_Wide>(__warp, __peers, __operand, __widen, __apply));
  if (!_Op::__is_extremum && __warp.__any(__xfp::__magnitude(__total) >= __combined_sum_limit_v<__format_of_t<_Value>>))
  {
    return false;
  }
  __operand = __total;
  return true;
}

// Each leader calls __update(operand), which returns the old value. For an atom, each thread then returns the value
// that it would have found if the peers had updated one after another.
template <class _Op, __form _Form, class _Value, class _Update>
_XFP_INLINE_DEVICE_API _Value
__combine_in_warp(const void* __target, _Value __operand, memory_order __order, _Update __update) noexcept
{
  auto __warp      = __group::__warp::__active();
  unsigned __peers = __group::__find_peers(__warp, __target, __order);
  if (__peers != 0 && !__xfp::__combine_operands<_Op>(__warp, __peers, __operand))
  {
    __peers = 0;
  }

  _Value __old{};
  __group::__act_in_leaders(__warp, __peers, [&] { __old = __update(__operand); });

  if (_Form == __form::__atom && __peers != 0)
  {
    const int __previous   = __warp.__previous(__peers);
    const _Value __earlier = __warp.__read(__operand, __previous < 0 ? __warp.__rank() : __previous);
    __old                  = __warp.__read(__old, __isa::__last_rank(__peers));
    __old                  = __previous < 0 ? __old : _Op::__apply(__old, __earlier);
  }
  return __old;
}
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_COMBINE_H
