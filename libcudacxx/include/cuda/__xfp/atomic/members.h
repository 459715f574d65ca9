// The one set of members behind atomic, atomic_ref and atomic_span's references.
//
// Each class adds members to a _Storage, whose __get_cell() const volatile returns the __cell to work on.

#ifndef _XFP_ATOMIC_MEMBERS_H
#define _XFP_ATOMIC_MEMBERS_H

#include <cuda/__xfp/atomic/cell.h>

namespace cuda::__xfp
{
template <class _Tp, class _Storage>
class __observers : public _Storage
{
public:
  using _Storage::_Storage;

  static constexpr bool is_always_lock_free = true;

  _XFP_API bool is_lock_free() const volatile noexcept
  {
    return true;
  }

  _XFP_INLINE_API _Tp load(memory_order __order = memory_order_seq_cst) const volatile noexcept
    _XFP_CHECK_LOAD_ORDER(__order)
  {
    return ::cuda::std::bit_cast<_Tp>(this->__get_cell().__load(__order));
  }

  _XFP_INLINE_API operator _Tp() const volatile noexcept
  {
    return load();
  }

  _XFP_API void wait(_Tp __old, memory_order __order = memory_order_seq_cst) const volatile noexcept
    _XFP_CHECK_LOAD_ORDER(__order)
  {
    this->__get_cell().__as_integer().wait(::cuda::std::bit_cast<typename _Storage::__bits_t>(__old), __order);
  }

  _XFP_API void notify_one() const volatile noexcept
  {
    this->__get_cell().__as_integer().notify_one();
  }

  _XFP_API void notify_all() const volatile noexcept
  {
    this->__get_cell().__as_integer().notify_all();
  }
};

template <class _Op, __form _Form, class _Cell, class _Tp>
_XFP_INLINE_API _Tp __update_value([[maybe_unused]] _Cell __target,
                                   _Tp __operand,
                                   [[maybe_unused]] memory_order __order) noexcept
{
  if constexpr (__has_arithmetic_v<_Tp>)
  {
    const __encoded<__format_of_t<_Tp>> __value{__xfp::__to_bits(__operand)};
    return __xfp::__from_bits<_Tp>(__target.template __update<_Op, _Form>(__value, __order).__bits);
  }
  else
  {
    static_assert(__is_float_v<_Tp>,
                  "Support for this type is switched off, so its atomics have no min, max or arithmetic. Remove the "
                  "CCCL_DISABLE_*_SUPPORT macro, or put the toolkit's header for the type on the include path.");
    static_assert(!__is_float_v<_Tp>,
                  "Atomic min, max and arithmetic are not available for the fp6, fp4 and e8m0 types. Accumulate in fp8 "
                  "or a wider type, and convert with cuda::fp_cast.");
    return __operand;
  }
}

// x - y is x + -y. A type without arithmetic gets its one message from __update_value.
template <class _Tp>
[[nodiscard]] _XFP_API _Tp __as_addend(_Tp __subtrahend) noexcept
{
  if constexpr (__has_arithmetic_v<_Tp>)
  {
    return __xfp::__negate(__subtrahend);
  }
  else
  {
    return __subtrahend;
  }
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp __new_value(_Tp __old, [[maybe_unused]] _Tp __addend) noexcept
{
  if constexpr (__has_arithmetic_v<_Tp>)
  {
    return __sum_op::__apply(__old, __addend);
  }
  else
  {
    return __old;
  }
}

// The modifiers of an atomic object are volatile and those of a reference are const. A template cannot take a member
// function's qualifier as a parameter, so their one definition is included twice.
namespace __of_owner
{
#define _XFP_MODIFYING volatile
#include <cuda/__xfp/atomic/modifiers.inc>
#undef _XFP_MODIFYING
} // namespace __of_owner

namespace __of_reference
{
#define _XFP_MODIFYING const
#include <cuda/__xfp/atomic/modifiers.inc>
#undef _XFP_MODIFYING
} // namespace __of_reference
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_MEMBERS_H
