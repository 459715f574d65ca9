// The pointer and size behind every kind of cuda::atomic_span.

#ifndef _XFP_ATOMIC_ARRAY_VIEW_H
#define _XFP_ATOMIC_ARRAY_VIEW_H

#include <cuda/__xfp/base/atomic.h>
#include <cuda/__xfp/base/traits.h>

namespace cuda::__xfp
{
template <class _Tp>
class __array_view
{
  _Tp* __data_                = nullptr;
  ::cuda::std::size_t __size_ = 0;

protected:
  template <class _Other>
  using __if_compatible_t =
    ::cuda::std::enable_if_t<::cuda::std::is_same_v<_Other, _Tp> || ::cuda::std::is_same_v<const _Other, _Tp>, int>;

public:
  using element_type = _Tp;
  using value_type   = ::cuda::std::remove_cv_t<_Tp>;
  using size_type    = ::cuda::std::size_t;

  __array_view() = default;

  _XFP_API constexpr __array_view(_Tp* __data, size_type __size) noexcept
      : __data_(__data)
      , __size_(__size)
  {}

  // Tensor libraries count in signed integers, which braces would refuse to narrow.
  template <class _Integer,
            ::cuda::std::enable_if_t<::cuda::std::is_integral_v<_Integer> && (_Integer(-1) < _Integer(1)), int> = 0>
  _XFP_API constexpr __array_view(_Tp* __data, _Integer __size) noexcept
      : __array_view(__data, static_cast<size_type>(__size))
  {
    _XFP_ASSERT(__size >= 0, "cuda::atomic_span: negative size");
  }

  template <class _Other, size_type _Extent, __if_compatible_t<_Other> = 0>
  _XFP_API constexpr __array_view(::cuda::std::span<_Other, _Extent> __array) noexcept
      : __array_view(__array.data(), __array.size())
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
};
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_ARRAY_VIEW_H
