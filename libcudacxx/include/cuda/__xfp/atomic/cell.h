// One atomic value, as bits. A cell finds out where the value lives, and hands each operation to that back end.

#ifndef _XFP_ATOMIC_CELL_H
#define _XFP_ATOMIC_CELL_H

#include <cuda/__xfp/atomic/field.h>
#include <cuda/__xfp/atomic/gpu/cell.h>
#include <cuda/__xfp/atomic/plain_words.h>
#include <cuda/__xfp/isa/spaces.h>

// NVRTC 12.9 and 13.0 accept generic lambdas only in system headers, which for them takes the 3 of a line marker.
#if defined(__CUDACC_RTC__)
#   14 "cuda/__xfp/atomic/cell.h" 3
#endif // __CUDACC_RTC__

namespace cuda::__xfp
{
// Where a value is. Only an element of an array needs more than an address, so atomic_ref stays one pointer.
template <__ownership _Owns>
struct __place
{
  static constexpr bool __word_is_in_array = false;

  void* __address;
};

template <>
struct __place<__ownership::__array>
{
  void* __address;
  bool __word_is_in_array;
};

template <class _Bits, thread_scope _Scope, __ownership _Owns>
class __cell : public __place<_Owns>
{
  using _Stored = __stored_t<_Bits, _Owns>;

#if _XFP_IS_GPU_PASS()
  template <class _Visitor>
  _XFP_INLINE_DEVICE_API auto __visit_on_device(_Visitor __visitor) const noexcept
  {
    if constexpr (__xfp::__target_has(__feature::__scopes))
    {
      if (__isa::__is_global(__address))
      {
        return __visitor(__gpu_cell<_Bits, _Scope, _Owns, __space::__global>{__address, __word_is_in_array});
      }
      if (__isa::__is_shared(__address))
      {
        return __visitor(__gpu_cell<_Bits, _Scope, _Owns, __space::__shared>{__address, __word_is_in_array});
      }
      if (__isa::__is_cluster_shared(__address))
      {
        return __visitor(__gpu_cell<_Bits, _Scope, _Owns, __space::__generic>{__address, __word_is_in_array});
      }
    }
    else
    {
      __isa::__xfp_atomics_need_sm_60_or_newer__compile_with_arch_sm_60_or_higher();
    }
    return __visitor(__field<_Bits, __local_word<_Stored>>{{__address}, 0});
  }
#endif // _XFP_IS_GPU_PASS()

public:
  using __bits_t = _Bits;

  using __place<_Owns>::__address;
  using __place<_Owns>::__word_is_in_array;

  // Calls __visitor with the back end, which does the operations: a __gpu_cell, or a __field on the host and in local
  // memory.
  template <class _Visitor>
  _XFP_INLINE_API auto __visit(_Visitor __visitor) const noexcept
  {
    NV_IF_ELSE_TARGET(_XFP_IS_GPU,
                      (return __visit_on_device(__visitor);),
                      (return __visitor(__field<_Bits, __host_word<_Stored>>{{__address}, 0});))
  }

  [[nodiscard]] _XFP_INLINE_API _Bits __load(memory_order __order) const noexcept
  {
    _XFP_ASSERT(__xfp::__is_load_order(__order), "memory order argument to atomic operation is invalid");
    return __visit([&](auto __back_end) { return __back_end.__load(__order); });
  }

  _XFP_INLINE_API void __store(_Bits __bits, memory_order __order) const noexcept
  {
    _XFP_ASSERT(__xfp::__is_store_order(__order), "memory order argument to atomic operation is invalid");
    __visit([&](auto __back_end) { __back_end.__store(__bits, __order); });
  }

  [[nodiscard]] _XFP_INLINE_API _Bits __exchange(_Bits __desired, memory_order __order) const noexcept
  {
    return __visit([&](auto __back_end) { return __back_end.__exchange(__desired, __order); });
  }

  [[nodiscard]] _XFP_INLINE_API bool
  __compare_exchange(_Bits& __expected, _Bits __desired, memory_order __order) const noexcept
  {
    return __visit([&](auto __back_end) { return __back_end.__compare_exchange(__expected, __desired, __order); });
  }

  template <class _Op, __form _Form, class _Value>
  _XFP_INLINE_API _Value __update(_Value __operand, memory_order __order) const noexcept
  {
    _XFP_ASSERT(_Form == __form::__atom || __xfp::__is_store_order(__order),
                "memory order argument to atomic operation is invalid");
    return __visit([&](auto __back_end) {
      if constexpr (_Owns == __ownership::__array && _Op::__is_extremum)
      {
        // atomic_span's relaxation: with nothing to release, an operation that changes nothing is only a load.
        if (!__xfp::__releases(__order))
        {
          if (const _Value __stored{__back_end.__load(__order)}; !_Op::__changes(__stored, __operand))
          {
            return __stored;
          }
        }
      }
      return __back_end.template __update<_Op, _Form>(__operand, __order);
    });
  }

  // The base's atomic_ref to the same bits. Waiting and notifying are left to it.
  [[nodiscard]] _XFP_INLINE_API auto __as_integer() const noexcept
  {
    return __integer_atomic_ref<_Stored, _Scope>(*static_cast<_Stored*>(__isa::__address_for_queries(__address)));
  }
};
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_CELL_H
