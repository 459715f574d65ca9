// cuda::atomic_ref and cuda::atomic_span of fixed_sum and exact_sum.

#ifndef _XFP_ATOMIC_SUM_REFERENCE_H
#define _XFP_ATOMIC_SUM_REFERENCE_H

#include <cuda/__xfp/atomic/sum/gpu.h>
#include <cuda/__xfp/sum/basic_sum.h>

namespace cuda::__xfp
{
// The two visitors of a __cell. Under NVRTC a generic lambda would need a line marker.
template <class _Sum>
struct __add_one
{
  _Sum* __sum;
  _Sum __addend;
  memory_order __order;

  _XFP_EXEC_CHECK_DISABLE
  template <class _BackEnd>
  _XFP_INLINE_API void operator()(_BackEnd) const noexcept
  {
    __adder<_BackEnd>::__add(__sum->__bits, __addend.__bits, __order);
  }
};

template <class _Sum, class _Pack, bool _Subtracts>
struct __add_each
{
  struct __to_words
  {
    [[nodiscard]] _XFP_INLINE_API auto operator()(typename _Pack::value_type __lane) const noexcept
    {
      return (_Subtracts ? -_Sum(__lane) : _Sum(__lane)).__bits;
    }
  };

  _Sum* __sums;
  _Pack __pack;
  memory_order __order;

  _XFP_EXEC_CHECK_DISABLE
  template <class _BackEnd>
  _XFP_INLINE_API void operator()(_BackEnd) const noexcept
  {
    __adder<_BackEnd>::__add_lanes(__sums, __pack, __to_words{}, __order);
  }
};

template <thread_scope _Scope, class _Visitor>
_XFP_INLINE_API void __update_sums(void* __first, _Visitor __visitor) noexcept
{
  _XFP_ASSERT(__xfp::__is_store_order(__visitor.__order), "memory order argument to atomic operation is invalid");
  __cell<unsigned long long, _Scope, __ownership::__object>{{__first}}.__visit(__visitor);
}
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

// It only adds. Read the sum itself, after synchronizing with the threads that added to it.
template <class _Grid, thread_scope _Scope>
struct atomic_ref<__xfp::__basic_sum<_Grid>, _Scope>
{
  using value_type = __xfp::__basic_sum<_Grid>;

  static constexpr ::cuda::std::size_t required_alignment = alignof(value_type);
  static constexpr bool is_always_lock_free               = true;

  _XFP_API constexpr explicit atomic_ref(value_type& __sum) noexcept
      : __sum_(&__sum)
  {}

  atomic_ref(const atomic_ref&)                  = default;
  atomic_ref& operator=(const atomic_ref&) const = delete;

  [[nodiscard]] _XFP_API bool is_lock_free() const noexcept
  {
    return true;
  }

  [[nodiscard]] _XFP_API constexpr void* address() const noexcept
  {
    return __sum_;
  }

  // The addend is a value, a pack, all of whose lanes are added, or another sum.
  _XFP_INLINE_API void store_add(value_type __addend, memory_order __order = memory_order_relaxed) const noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __xfp::__update_sums<_Scope>(__sum_, __xfp::__add_one<value_type>{__sum_, __addend, __order});
  }

  _XFP_INLINE_API void store_sub(value_type __addend, memory_order __order = memory_order_relaxed) const noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    store_add(-__addend, __order);
  }

private:
  value_type* __sum_;
};

template <class _Grid, thread_scope _Scope>
class atomic_span<__xfp::__basic_sum<_Grid>, _Scope> : public __xfp::__array_view<__xfp::__basic_sum<_Grid>>
{
  using _Sum  = __xfp::__basic_sum<_Grid>;
  using _View = __xfp::__array_view<_Sum>;

  template <bool _Subtracts, class _Tp, int _Np>
  _XFP_INLINE_API void
  __update(::cuda::std::size_t __index, const fp_pack<_Tp, _Np>& __pack, memory_order __order) const noexcept
  {
    _XFP_ASSERT(__index < this->size() && _Np <= this->size() - __index, "cuda::atomic_span: index out of range");
    _Sum* const __first = this->data() + __index;
    __xfp::__update_sums<_Scope>(__first,
                                 __xfp::__add_each<_Sum, fp_pack<_Tp, _Np>, _Subtracts>{__first, __pack, __order});
  }

public:
  using typename _View::size_type;
  using reference = atomic_ref<_Sum, _Scope>;

  using _View::_View;

  [[nodiscard]] _XFP_INLINE_API reference operator[](size_type __index) const noexcept
  {
    _XFP_ASSERT(__index < this->size(), "cuda::atomic_span: index out of range");
    return reference(this->data()[__index]);
  }

  // Adds lane k to element __index + k.
  template <class _Tp, int _Np>
  _XFP_INLINE_API void store_add(size_type __index,
                                 const fp_pack<_Tp, _Np>& __pack,
                                 memory_order __order = memory_order_relaxed) const noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __update<false>(__index, __pack, __order);
  }

  template <class _Tp, int _Np>
  _XFP_INLINE_API void store_sub(size_type __index,
                                 const fp_pack<_Tp, _Np>& __pack,
                                 memory_order __order = memory_order_relaxed) const noexcept
    _XFP_CHECK_STORE_ORDER(__order)
  {
    __update<true>(__index, __pack, __order);
  }
};

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_ATOMIC_SUM_REFERENCE_H
