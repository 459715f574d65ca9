// The class behind atomic_ref<T> and the references of atomic_span<T>.

#ifndef _XFP_ATOMIC_REFERENCE_H
#define _XFP_ATOMIC_REFERENCE_H

#include <cuda/__xfp/atomic/members.h>

namespace cuda::__xfp
{
template <class _Cell>
class __referring_storage
{
protected:
  _Cell __cell_;

public:
  using __bits_t = typename _Cell::__bits_t;

  _XFP_API constexpr explicit __referring_storage(_Cell __target) noexcept
      : __cell_(__target)
  {}

  // Only the shared observers are volatile. The reference itself never is, and belongs in registers.
  [[nodiscard]] _XFP_INLINE_API _Cell __get_cell() const volatile noexcept
  {
    return const_cast<const __referring_storage*>(this)->__cell_;
  }
};

template <class _Tp, class _Cell, template <class, class> class _Members>
using __reference_members_t =
  ::cuda::std::conditional_t<::cuda::std::is_const_v<_Tp>,
                             __observers<::cuda::std::remove_cv_t<_Tp>, __referring_storage<_Cell>>,
                             _Members<::cuda::std::remove_cv_t<_Tp>, __referring_storage<_Cell>>>;

// _Tp may be cv-qualified. A reference to a const value only observes.
template <class _Tp, class _Cell, template <class, class> class _Members = __of_reference::__float_modifiers>
class __atomic_reference : public __reference_members_t<_Tp, _Cell, _Members>
{
  using _Value = ::cuda::std::remove_cv_t<_Tp>;

  template <class _Same>
  using __if_volatile_t = ::cuda::std::conditional_t<::cuda::std::is_volatile_v<_Tp>, volatile _Same, _Same>;

  using _Void = __if_volatile_t<::cuda::std::conditional_t<::cuda::std::is_const_v<_Tp>, const void, void>>;

public:
  using value_type = _Tp;

  static constexpr ::cuda::std::size_t required_alignment = sizeof(typename _Cell::__bits_t);

  _XFP_API constexpr explicit __atomic_reference(_Tp& __object) noexcept
      : __atomic_reference(_Cell{{const_cast<_Value*>(&__object)}})
  {}

  _XFP_API constexpr explicit __atomic_reference(_Cell __target) noexcept
      : __reference_members_t<_Tp, _Cell, _Members>(__target)
  {}

  __atomic_reference(const __atomic_reference&)                  = default;
  __atomic_reference& operator=(const __atomic_reference&) const = delete;

  _XFP_INLINE_API _Value operator=(_Value __desired) const noexcept
  {
    this->store(__desired);
    return __desired;
  }

  [[nodiscard]] _XFP_API constexpr _Void* address() const noexcept
  {
    return this->__cell_.__address;
  }
};

template <class _Tp,
          class _Bits,
          thread_scope _Scope,
          template <class, class> class _Members = __of_reference::__float_modifiers>
using __object_reference = __atomic_reference<_Tp, __cell<_Bits, _Scope, __ownership::__object>, _Members>;
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_REFERENCE_H
