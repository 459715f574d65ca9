// cuda::atomic_span, and the same as an mdspan accessor.

#ifndef _XFP_EXT_ATOMIC_SPAN_H
#define _XFP_EXT_ATOMIC_SPAN_H

#include <cuda/__xfp/atomic/reference.h>

_XFP_BEGIN_NAMESPACE_CUDA

// A view of an array whose elements are accessed atomically. Knowing the neighbors, it may use packed instructions.
// It is faster than atomic_ref at the price of two relaxations:
// - a relaxed or acquire minimum or maximum that would change nothing may be only a load;
// - a NaN in a neighboring element may change its payload.
template <class _Tp, thread_scope _Scope = thread_scope_system>
class atomic_span
{
  static_assert(__xfp::__has_arithmetic_v<_Tp>,
                "cuda::atomic_span supports float, double and the half, bf16, e4m3 and e5m2 types, unless a "
                "CCCL_DISABLE_*_SUPPORT macro has switched them off. Use cuda::atomic_ref for any other type.");

  using _Cell = __xfp::__cell<__xfp::__uint_least_t<8 * sizeof(_Tp)>, _Scope, __xfp::__ownership::__array>;

  template <class _Other>
  using __if_compatible_t =
    ::cuda::std::enable_if_t<::cuda::std::is_same_v<_Other, _Tp> || ::cuda::std::is_same_v<const _Other, _Tp>, int>;

  _Tp* __data_                = nullptr;
  ::cuda::std::size_t __size_ = 0;

public:
  using element_type = _Tp;
  using value_type   = ::cuda::std::remove_cv_t<_Tp>;
  using size_type    = ::cuda::std::size_t;
  using reference    = __xfp::__atomic_reference<_Tp, _Cell>;

  atomic_span() = default;

  _XFP_API constexpr atomic_span(_Tp* __data, size_type __size) noexcept
      : __data_(__data)
      , __size_(__size)
  {}

  template <class _Other, size_type _Extent, __if_compatible_t<_Other> = 0>
  _XFP_API constexpr atomic_span(::cuda::std::span<_Other, _Extent> __array) noexcept
      : atomic_span(__array.data(), __array.size())
  {}

  template <class _Other, __if_compatible_t<_Other> = 0>
  _XFP_API constexpr atomic_span(atomic_span<_Other, _Scope> __other) noexcept
      : atomic_span(__other.data(), __other.size())
  {}

  [[nodiscard]] _XFP_API constexpr _Tp* data() const noexcept
  {
    return __data_;
  }

  [[nodiscard]] _XFP_API constexpr size_type size() const noexcept
  {
    return __size_;
  }

  [[nodiscard]] _XFP_API constexpr bool empty() const noexcept
  {
    return __size_ == 0;
  }

  [[nodiscard]] _XFP_INLINE_API reference operator[](size_type __index) const noexcept
  {
    _XFP_ASSERT(__index < __size_, "cuda::atomic_span: index out of range");
    auto* __element = const_cast<value_type*>(__data_ + __index);

    // The index of the other 16-bit half of the word. Before the first element it wraps around.
    const size_type __partner =
      reinterpret_cast<::cuda::std::uintptr_t>(__element) % 4 == 0 ? __index + 1 : __index - 1;
    return reference(_Cell{{__element, __partner < __size_}});
  }
};

template <class _Tp, ::cuda::std::size_t _Extent>
atomic_span(::cuda::std::span<_Tp, _Extent>) -> atomic_span<_Tp>;

// The data handle is the whole array, because an element's instructions depend on where the array ends.
template <class _Tp, thread_scope _Scope = thread_scope_system>
struct atomic_span_accessor
{
  using element_type     = _Tp;
  using data_handle_type = atomic_span<_Tp, _Scope>;
  using reference        = typename data_handle_type::reference;
  using offset_policy    = atomic_span_accessor;

  [[nodiscard]] _XFP_INLINE_API reference access(data_handle_type __array, ::cuda::std::size_t __index) const noexcept
  {
    return __array[__index];
  }

  [[nodiscard]] _XFP_API constexpr data_handle_type offset(data_handle_type __array,
                                                           ::cuda::std::size_t __index) const noexcept
  {
    return {__array.data() + __index, __array.size() - __index};
  }
};

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_EXT_ATOMIC_SPAN_H
