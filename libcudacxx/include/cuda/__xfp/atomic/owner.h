// The class behind atomic<T>. Its size, alignment and stored bits are those of stock libcu++.

#ifndef _XFP_ATOMIC_OWNER_H
#define _XFP_ATOMIC_OWNER_H

#include <cuda/__xfp/atomic/members.h>

namespace cuda::__xfp
{
// As in stock, a value that fills its word has a trivial default constructor, so it may be a __shared__ variable.
template <class _Bits, bool _IsPadded = sizeof(_Bits) < 4>
struct __owned_word
{
  alignas(sizeof(_Bits)) _Bits __word;
};

// The padding of a narrower value is always zero, so that a compare-and-swap can tell the whole word from the value.
template <class _Bits>
struct __owned_word<_Bits, true>
{
  unsigned __word = 0;
};

// Selects the constructor of cuda::std::atomic, which starts at zero.
struct __zeroed
{};

template <class _Tp, class _Bits, thread_scope _Scope>
struct __owned_storage
{
  using __bits_t = _Bits;

  // The base's atomic_init knows it by this name.
  __owned_word<_Bits> __a;

  __owned_storage() = default;

  _XFP_API constexpr explicit __owned_storage(__zeroed) noexcept
      : __a{}
  {}

  _XFP_API constexpr __owned_storage(_Tp __initial) noexcept
      : __a{::cuda::std::bit_cast<_Bits>(__initial)}
  {}

  __owned_storage(const __owned_storage&)            = delete;
  __owned_storage& operator=(const __owned_storage&) = delete;

  [[nodiscard]] _XFP_INLINE_API __cell<_Bits, _Scope, __ownership::__word> __get_cell() const volatile noexcept
  {
    return {{const_cast<__owned_word<_Bits>*>(&__a)}};
  }
};

// _Bits is a parameter because _Tp may still be incomplete. _Tag keeps cuda::atomic and cuda::std::atomic from sharing
// this base, whose deleted copy assignment would make `a = b` ambiguous between the two.
template <class _Tp, class _Bits, thread_scope _Scope, class _Tag = void>
class __atomic_owner : public __owner_members<_Tp, __owned_storage<_Tp, _Bits, _Scope>>
{
  using _Base = __owner_members<_Tp, __owned_storage<_Tp, _Bits, _Scope>>;

public:
  using _Base::_Base;

  // Without the first, assignment to a non-volatile object would be ambiguous with the deleted copy assignment.
  _XFP_INLINE_API _Tp operator=(_Tp __desired) noexcept
  {
    this->store(__desired);
    return __desired;
  }

  _XFP_INLINE_API _Tp operator=(_Tp __desired) volatile noexcept
  {
    this->store(__desired);
    return __desired;
  }
};
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_OWNER_H
