// The class behind atomic_ref<T> and the references of atomic_span<T>.

#ifndef _XFP_ATOMIC_REFERENCE_H
#define _XFP_ATOMIC_REFERENCE_H

#include <cuda/__xfp/atomic/members.h>

namespace cuda::__xfp
{
template <class _Cell>
class __referring_storage
{
  _Cell __cell_;

public:
  using __bits_t = typename _Cell::__bits_t;

  _XFP_API constexpr explicit __referring_storage(_Cell __target) noexcept
      : __cell_(__target)
  {}

  [[nodiscard]] _XFP_INLINE_API constexpr _Cell __get_cell() const noexcept
  {
    return __cell_;
  }
};

template <class _Tp, class _Cell>
using __reference_members_t =
  ::cuda::std::conditional_t<::cuda::std::is_const_v<_Tp>,
                             __const_reference_members<::cuda::std::remove_cv_t<_Tp>, __referring_storage<_Cell>>,
                             __reference_members<::cuda::std::remove_cv_t<_Tp>, __referring_storage<_Cell>>>;

// _Tp may be cv-qualified. A reference to a const value only observes. _Tag is as for __atomic_owner.
template <class _Tp, class _Cell, class _Tag = void>
class __atomic_reference : public __reference_members_t<_Tp, _Cell>
{
  using _Value = ::cuda::std::remove_cv_t<_Tp>;

  template <class _Same>
  using __if_volatile_t = ::cuda::std::conditional_t<::cuda::std::is_volatile_v<_Tp>, volatile _Same, _Same>;

  using _Void = __if_volatile_t<::cuda::std::conditional_t<::cuda::std::is_const_v<_Tp>, const void, void>>;

  template <class _Other>
  using __if_more_qualified_t =
    ::cuda::std::enable_if_t<!::cuda::std::is_same_v<_Other, _Tp> && ::cuda::std::is_convertible_v<_Other*, _Tp*>, int>;

public:
  using value_type = _Value;

  static constexpr ::cuda::std::size_t required_alignment = sizeof(typename _Cell::__bits_t);

  _XFP_API constexpr explicit __atomic_reference(_Tp& __object) noexcept
      : __atomic_reference(_Cell{{const_cast<_Value*>(&__object)}})
  {
    _XFP_ASSERT(_XFP_IS_CONSTANT_EVALUATED()
                  || reinterpret_cast<::cuda::std::uintptr_t>(&__object) % required_alignment == 0,
                "atomic_ref: the object is not aligned to required_alignment");
  }

  // A reference to a temporary would dangle.
  explicit __atomic_reference(_Tp&&) = delete;

  // Adds const or volatile.
  template <class _Other, __if_more_qualified_t<_Other> = 0>
  _XFP_API constexpr __atomic_reference(const __atomic_reference<_Other, _Cell, _Tag>& __other) noexcept
      : __atomic_reference(__other.__get_cell())
  {}

  _XFP_API constexpr explicit __atomic_reference(_Cell __target) noexcept
      : __reference_members_t<_Tp, _Cell>(__target)
  {}

  __atomic_reference(const __atomic_reference&)                  = default;
  __atomic_reference& operator=(const __atomic_reference&) const = delete;

  template <class _Same = _Tp, ::cuda::std::enable_if_t<!::cuda::std::is_const_v<_Same>, int> = 0>
  _XFP_INLINE_API _Value operator=(_Value __desired) const noexcept
  {
    this->store(__desired);
    return __desired;
  }

  [[nodiscard]] _XFP_API constexpr _Void* address() const noexcept
  {
    return this->__get_cell().__address;
  }
};

template <class _Tp, class _Bits, thread_scope _Scope, class _Tag = void>
using __object_reference = __atomic_reference<_Tp, __cell<_Bits, _Scope, __ownership::__object>, _Tag>;
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_REFERENCE_H
