// Adds an aligned pack of float in global memory, and keeps the subnormals that the vector instruction would flush.

#ifndef _XFP_ATOMIC_GPU_FLOAT_SUM_H
#define _XFP_ATOMIC_GPU_FLOAT_SUM_H

#include <cuda/__xfp/atomic/gpu/update.h>
#include <cuda/__xfp/atomic/gpu/vector.h>
#include <cuda/__xfp/group/deal.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
// A vector instruction cannot leave out a lane, and even a zero in it would flush what is stored. So a pack with a zero
// or a tiny lane is added in two parts: the lanes that are safe, one instruction each, and then the others.
template <__form _Form, class _Vector>
class __float_vector_sum
{
  using _Pack = typename _Vector::__pack_t;
  using _Lane = typename _Pack::value_type;

  static constexpr int __lanes = _Pack::size();

  _XFP_INLINE_DEVICE_API static _Lane __add_if_safe(_Lane* __element, _Lane __operand, memory_order __order) noexcept
  {
    const auto __word = _Vector::__float_at(__element).__word;
    return {__xfp::__add_never_flushes(__operand)
              ? __word.template __update<__isa::__add_f32, _Form>(__operand.__bits, __order)
              : 0};
  }

  _XFP_INLINE_DEVICE_API void __add_dealt_safe_lanes() const noexcept
  {
    _XFP_UNROLL
    for (int __step = 0; __step < __lanes; ++__step)
    {
      const auto __dealt = __group::__deal_lane(__step, __vector.__elements(), __operands);
      __add_if_safe(__dealt.__element, __dealt.__value, memory_order_relaxed);
    }
  }

  // One fence releases for all lanes. An order that releases must write, so it also adds the zeros here.
  _XFP_INLINE_DEVICE_API _Pack __add_safe_lanes(memory_order __order) const noexcept
  {
    if (__xfp::__releases(__order))
    {
      __vector.__word.__fence();
    }
    const auto __rest =
      _Form == __form::__atom && __xfp::__acquires(__order) ? memory_order_acquire : memory_order_relaxed;
    return _Pack{[&](int __i) {
      return __xfp::__releases(__order) && __xfp::__is_zero(__operands[__i])
               ? __xfp::__add_zero(__vector.__lane(__i), __operands[__i], __rest)
               : __add_if_safe(__vector.__elements() + __i, __operands[__i], __rest);
    }};
  }

  // atomic_span's relaxation: with nothing to release, adding a zero that changes nothing is only a load.
  _XFP_INLINE_DEVICE_API _Pack __add_other_lanes(_Pack __olds, memory_order __order) const noexcept
  {
    const bool __loads = !__xfp::__releases(__order);
    const _Pack __seen = __loads ? __vector.__load(__order) : _Pack{};
    unsigned __pending = 0; // bit i: lane i is still to be added
    _XFP_UNROLL
    for (int __i = 0; __i < __lanes; ++__i)
    {
      if (!__xfp::__is_zero(__operands[__i]))
      {
        __pending |= __xfp::__add_never_flushes(__operands[__i]) ? 0 : 1U << __i;
      }
      else if (__loads)
      {
        __pending |= __xfp::__zero_changes(__seen[__i], __operands[__i]) ? 1U << __i : 0;
        __olds.set(__i, __seen[__i]);
      }
    }
    if (__pending != 0)
    {
      _XFP_NO_UNROLL
      for (int __i = 0; __i < __lanes; ++__i)
      {
        const _Lane __old =
          (__pending >> __i & 1) == 0
            ? __olds[0]
            : __xfp::__gpu_cas_loop<__sum_op>(__vector.__lane(__i), __xfp::__select_lane(__operands, __i), __order);
        __olds = __xfp::__shift_in(__olds, fp_pack<_Lane, 1>(__old));
      }
    }
    return __olds;
  }

public:
  _Vector __vector;
  _Pack __operands;

  _XFP_INLINE_DEVICE_API _Pack __run(memory_order __order) const noexcept
  {
    bool __must_split = false;
    _XFP_UNROLL
    for (int __i = 0; __i < __lanes; ++__i)
    {
      __must_split |= !__xfp::__add_never_flushes(__operands[__i]);
    }
    if constexpr (_Form == __form::__red && __lanes > 1)
    {
      if (__xfp::__pays_to_deal(__must_split, __order))
      {
        __group::__act_for_each_other([&] { __add_dealt_safe_lanes(); });
        return __must_split ? __add_other_lanes({}, __order) : _Pack{};
      }
    }
    return __must_split ? __add_other_lanes(__add_safe_lanes(__order), __order)
                        : __vector.template __update<__isa::__add_f32, _Form>(__operands, __order);
  }
};
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_FLOAT_SUM_H
