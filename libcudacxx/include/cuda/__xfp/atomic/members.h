// The one set of members behind atomic, atomic_ref and atomic_span's references.
//
// Each class adds members to a _Storage, whose __get_cell() returns the __cell to work on.

#ifndef _XFP_ATOMIC_MEMBERS_H
#define _XFP_ATOMIC_MEMBERS_H

#include <cuda/__xfp/atomic/cell.h>

namespace cuda::__xfp
{
// Applies _Op to the cell, as the bits of _Tp's format, and returns the old value.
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

// What += returns: the sum that the atomic addition has stored.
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

// A template cannot take a member function's qualifier as a parameter. So the members are written once, in the .inc
// files, and each class includes them with _XFP_CV as their qualifier.

// An atomic object has stock's members both with and without volatile, since a pointer to a member names one of them.
template <class _Tp, class _Storage>
class __owner_members : public _Storage
{
public:
  using difference_type = _Tp;

  static constexpr bool is_always_lock_free = true;

  using _Storage::_Storage;

#define _XFP_CV const
#include <cuda/__xfp/atomic/observers.inc>
#undef _XFP_CV

#define _XFP_CV const volatile
#include <cuda/__xfp/atomic/observers.inc>
#undef _XFP_CV

#define _XFP_CV
#include <cuda/__xfp/atomic/modifiers.inc>
#undef _XFP_CV

#define _XFP_CV volatile
#include <cuda/__xfp/atomic/cxx26_modifiers.inc>
#include <cuda/__xfp/atomic/modifiers.inc>
#undef _XFP_CV
};

#define _XFP_CV const

template <class _Tp, class _Storage>
class __const_reference_members : public _Storage
{
public:
  using difference_type = _Tp;

  static constexpr bool is_always_lock_free = true;

  using _Storage::_Storage;

#include <cuda/__xfp/atomic/observers.inc>
};

template <class _Tp, class _Storage>
class __reference_members : public __const_reference_members<_Tp, _Storage>
{
public:
  using __const_reference_members<_Tp, _Storage>::__const_reference_members;

#include <cuda/__xfp/atomic/cxx26_modifiers.inc>
#include <cuda/__xfp/atomic/modifiers.inc>
};

#undef _XFP_CV
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_MEMBERS_H
