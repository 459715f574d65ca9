// cuda::atomic_span, and the same as an mdspan accessor.

#ifndef _XFP_ATOMIC_SPAN_H
#define _XFP_ATOMIC_SPAN_H

#include <cuda/__xfp/atomic/array_view.h>
#include <cuda/__xfp/atomic/pack_update.h>
#include <cuda/__xfp/atomic/reference.h>

_XFP_BEGIN_NAMESPACE_CUDA

// A view of an array whose elements are accessed atomically. Knowing the neighbors, it may use packed instructions.
// It is faster than atomic_ref at the price of two relaxations:
// - a relaxed or acquire minimum, maximum or addition of zero that would change nothing may be only a load;
// - a NaN in a neighboring element may change its payload.
template <class _Tp, thread_scope _Scope = thread_scope_system>
class atomic_span : public __xfp::__array_view<_Tp>
{
  static_assert(!__xfp::__is_switched_off_v<::cuda::std::remove_cv_t<_Tp>>,
                "Support for this type is switched off, so cuda::atomic_span cannot take it. Remove the "
                "CCCL_DISABLE_*_SUPPORT macro, or put the toolkit's header for the type on the include path.");
  static_assert(__xfp::__has_arithmetic_v<_Tp> || __xfp::__is_switched_off_v<::cuda::std::remove_cv_t<_Tp>>,
                "cuda::atomic_span takes float, double and the half, bf16, e4m3 and e5m2 types. Use cuda::atomic_ref "
                "for any other type.");

  using _View = __xfp::__array_view<_Tp>;
  using _Cell = __xfp::__cell<__xfp::__uint_least_t<8 * sizeof(_Tp)>, _Scope, __xfp::__ownership::__array>;

  template <class _Op, bool _Negates, __xfp::__form _Form, class _Pack>
  _XFP_INLINE_API _Pack __update([[maybe_unused]] ::cuda::std::size_t __index,
                                 const _Pack& __operands,
                                 [[maybe_unused]] memory_order __order) const noexcept
  {
    constexpr bool __same_format = __xfp::__has_format_v<typename _Pack::value_type, __xfp::__format_of_t<_Tp>>;
    static_assert(__same_format,
                  "The pack's format is not that of the cuda::atomic_span's elements. Convert it with cuda::fp_cast.");
    static_assert(!::cuda::std::is_const_v<_Tp>, "A cuda::atomic_span of const elements cannot modify them.");
    if constexpr (__same_format && !::cuda::std::is_const_v<_Tp>)
    {
      return __xfp::__pack_update<_Op, _Negates, _Form>::__run(*this, __index, __operands, __order);
    }
    else
    {
      return __operands;
    }
  }

public:
  using typename _View::size_type;
  using typename _View::value_type;
  using reference = __xfp::__atomic_reference<_Tp, _Cell>;

  using _View::_View;

  atomic_span() = default;

  template <class _Other, typename _View::template __if_compatible_t<_Other> = 0>
  _XFP_API constexpr atomic_span(atomic_span<_Other, _Scope> __other) noexcept
      : _View(__other.data(), __other.size())
  {}

  [[nodiscard]] _XFP_INLINE_API reference operator[](size_type __index) const noexcept
  {
    _XFP_ASSERT(__index < this->size(), "cuda::atomic_span: index out of range");
    auto* __element = const_cast<value_type*>(this->data() + __index);

    // The index of the other 16-bit half of the word. Before the first element it wraps around.
    const size_type __partner =
      reinterpret_cast<::cuda::std::uintptr_t>(__element) % 4 == 0 ? __index + 1 : __index - 1;
    return reference(_Cell{{__element, __partner < this->size()}});
  }

  // Each of these updates the elements __index to __index + _Np - 1. Each element is atomic, and the pack is not.
#define _XFP_PACK_MEMBERS(_Name, _Op, _Negates)                                                          \
  template <class _Up, int _Np>                                                                          \
  _XFP_INLINE_API fp_pack<_Up, _Np> fetch_##_Name(                                                       \
    size_type __index, const fp_pack<_Up, _Np>& __operands, memory_order __order = memory_order_seq_cst) \
    const noexcept                                                                                       \
  {                                                                                                      \
    return __update<__xfp::_Op, _Negates, __xfp::__form::__atom>(__index, __operands, __order);          \
  }                                                                                                      \
  template <class _Up, int _Np>                                                                          \
  _XFP_INLINE_API void store_##_Name(                                                                    \
    size_type __index, const fp_pack<_Up, _Np>& __operands, memory_order __order = memory_order_seq_cst) \
    const noexcept _XFP_CHECK_STORE_ORDER(__order)                                                       \
  {                                                                                                      \
    __update<__xfp::_Op, _Negates, __xfp::__form::__red>(__index, __operands, __order);                  \
  }
  _XFP_PACK_MEMBERS(add, __sum_op, false)
  _XFP_PACK_MEMBERS(sub, __sum_op, true)
  _XFP_PACK_MEMBERS(min, __fminimum_num_op, false)
  _XFP_PACK_MEMBERS(max, __fmaximum_num_op, false)
  _XFP_PACK_MEMBERS(fminimum, __fminimum_op, false)
  _XFP_PACK_MEMBERS(fmaximum, __fmaximum_op, false)
  _XFP_PACK_MEMBERS(fminimum_num, __fminimum_num_op, false)
  _XFP_PACK_MEMBERS(fmaximum_num, __fmaximum_num_op, false)
#undef _XFP_PACK_MEMBERS
};

template <class _Tp, class _Size>
atomic_span(_Tp*, _Size) -> atomic_span<_Tp>;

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

#endif // _XFP_ATOMIC_SPAN_H
