// The minimum or maximum of an aligned pack of float: one integer atomic for each lane that changes.

#ifndef _XFP_ATOMIC_GPU_FLOAT_EXTREMA_H
#define _XFP_ATOMIC_GPU_FLOAT_EXTREMA_H

#include <cuda/__xfp/atomic/gpu/update.h>
#include <cuda/__xfp/atomic/gpu/vector.h>
#include <cuda/__xfp/group/deal.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
template <class _Op, __form _Form, class _Vector>
class __float_vector_extremum
{
  using _Pack = typename _Vector::__pack_t;
  using _Lane = typename _Pack::value_type;
  using _Task = __group::__dealt_lane<_Lane, _Lane>;

  static constexpr int __lanes = _Pack::size();

  // Does the updates __task(0) to __task(__lanes - 1), and returns the old values. If it may skip, a NaN operand, which
  // changes nothing, is left out. All instructions are under way before the first old value is needed.
  template <class _MakeTask>
  _XFP_INLINE_DEVICE_API static _Pack __update_each(_MakeTask __task, bool __skips, memory_order __order) noexcept
  {
    _Task __tasks[__lanes]{};
    _Lane __olds[__lanes]{};
    _XFP_UNROLL
    for (int __i = 0; __i < __lanes; ++__i)
    {
      __tasks[__i] = __task(__i);
      if (!__skips || !__xfp::__is_nan(__tasks[__i].__value))
      {
        __olds[__i] =
          __xfp::__extremum_by_sign<_Op>(_Vector::__float_at(__tasks[__i].__element), __tasks[__i].__value, __order);
      }
    }
    return _Pack{[&](int __i) {
      return __xfp::__replace_nan<_Op>(
        _Vector::__float_at(__tasks[__i].__element), __olds[__i], __tasks[__i].__value, __order);
    }};
  }

public:
  // If it may skip, it first loads the lanes.
  _XFP_INLINE_DEVICE_API static _Pack
  __run(_Vector __vector, _Pack __operands, bool __skips, memory_order __order) noexcept
  {
    const _Pack __seen = __skips ? __vector.__load(__order) : _Pack{};
    bool __changes     = false;
    const _Pack __sent{[&](int __i) {
      const bool __sends = !__skips || _Op::__changes(__seen[__i], __operands[__i]);
      __changes |= __sends;
      return __sends ? __operands[__i] : _Lane{__binary32::__quiet_nan};
    }};
    if constexpr (_Form == __form::__red && __lanes > 1 && _Vector::__state_space == __space::__global)
    {
      if (__xfp::__pays_to_deal(__changes, __order))
      {
        const auto __dealt = [&](int __step) { return __group::__deal_lane(__step, __vector.__elements(), __sent); };
        __group::__act_for_each_other([&] { __update_each(__dealt, true, memory_order_relaxed); });
        return {};
      }
    }
    if (!__changes)
    {
      return __seen;
    }
    const _Pack __olds =
      __update_each([&](int __i) { return _Task{__vector.__elements() + __i, __sent[__i]}; }, __skips, __order);
    return _Pack{[&](int __i) { return __skips && __xfp::__is_nan(__sent[__i]) ? __seen[__i] : __olds[__i]; }};
  }
};
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_FLOAT_EXTREMA_H
