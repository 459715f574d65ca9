// An integer in global or shared memory, with each PTX instruction available in every C++ memory order.

#ifndef _XFP_ATOMIC_GPU_WORD_H
#define _XFP_ATOMIC_GPU_WORD_H

#include <cuda/__xfp/atomic/operations.h>
#include <cuda/__xfp/atomic/order.h>
#include <cuda/__xfp/isa/atomic_instructions.h>

// NVRTC 12.9 and 13.0 accept generic lambdas only in system headers, which for them takes the 3 of a line marker.
#if defined(__CUDACC_RTC__)
#   13 "cuda/__xfp/atomic/gpu/word.h" 3
#endif // __CUDACC_RTC__

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
template <class _Uint, thread_scope _Scope, __space _Space>
class __gpu_word
{
  using _Ptx = __isa::__word_access<8 * sizeof(_Uint)>;

  static constexpr bool __has_semantics = __isa::__can_splice && __xfp::__target_has(__feature::__semantics);

  // ld.volatile and st.volatile, the stand-ins for relaxed accesses, take a generic address.
  static constexpr __space __access_space = __has_semantics ? _Space : __space::__generic;

  template <class _Semantics>
  using _Qualifiers = __isa::__qualifiers<_Semantics, _Scope, _Space>;

public:
  // With a relaxed write after it, this is as strong as a write of any order.
  _XFP_INLINE_DEVICE_API static void __fence() noexcept
  {
    __isa::__fence<_Scope>();
  }

  // Calls __issue(qualifiers) with the semantics and fences of __order. _Reads and _Writes say which of acquire and
  // release the instruction can carry.
  template <bool _Reads, bool _Writes, class _Issue>
  _XFP_INLINE_DEVICE_API static void __ordered(memory_order __order, _Issue __issue) noexcept
  {
    const bool __must_acquire = _Reads && __xfp::__acquires(__order);
    const bool __must_release = _Writes && __xfp::__releases(__order) && !__xfp::__is_sequential(__order);
    if (__xfp::__is_sequential(__order) || (__must_release && !__has_semantics))
    {
      __fence();
    }
    if constexpr (__has_semantics)
    {
      using _Acquire = ::cuda::std::conditional_t<_Reads, __isa::__acquiring, __isa::__relaxed>;
      using _Release = ::cuda::std::conditional_t<_Writes, __isa::__releasing, __isa::__relaxed>;
      using _Both    = ::cuda::std::conditional_t<_Reads && _Writes, __isa::__acq_rel, __isa::__relaxed>;
      if (__must_acquire)
      {
        __must_release ? __issue(_Qualifiers<_Both>{}) : __issue(_Qualifiers<_Acquire>{});
      }
      else
      {
        __must_release ? __issue(_Qualifiers<_Release>{}) : __issue(_Qualifiers<__isa::__relaxed>{});
      }
    }
    else
    {
      __issue(_Qualifiers<__isa::__no_qualifier>{});
      if (__must_acquire)
      {
        __fence();
      }
    }
  }

  using __uint_t = _Uint;

  static constexpr __space __state_space = _Space;

  void* __pointer;

  // The order for repeating a failed compare-and-swap. Under seq_cst the first try has issued the fence, and one is
  // enough.
  [[nodiscard]] _XFP_INLINE_DEVICE_API static memory_order __retry_order(memory_order __order) noexcept
  {
    return __order == memory_order_seq_cst ? memory_order_acquire : __order;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Uint __load(memory_order __order) const noexcept
  {
    typename _Ptx::__register_t __value{};
    __ordered<true, false>(__order, [&](auto __how) {
      _Ptx::template __load<decltype(__how)>(__isa::__address_in<__access_space>(__pointer), __value);
    });
    return static_cast<_Uint>(__value);
  }

  // A recent value, for a compare-and-swap to check. ptxas begins a 16-bit one with a load of its own through the L1
  // cache. A load of thread block scope goes through that cache too, so only one of the two has to wait for memory.
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Uint __guess() const noexcept
  {
    return __gpu_word<_Uint, sizeof(_Uint) == 2 ? thread_scope_block : _Scope, _Space>{__pointer}.__load(
      memory_order_relaxed);
  }

  _XFP_INLINE_DEVICE_API void __store(_Uint __value, memory_order __order) const noexcept
  {
    __ordered<false, true>(__order, [&](auto __how) {
      _Ptx::template __store<decltype(__how)>(__isa::__address_in<__access_space>(__pointer), __value);
    });
  }

  // Returns the old value, which equals __expected if the swap succeeded.
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Uint __cas(_Uint __expected,
                                                   _Uint __desired,
                                                   memory_order __order) const noexcept
  {
    _Uint __old{};
    __ordered<true, true>(__order, [&](auto __how) {
      _Ptx::template __cas<decltype(__how)>(__isa::__address_in<_Space>(__pointer), __expected, __desired, __old);
    });
    return __old;
  }

  // One atom or red instruction. The latter returns 0.
  template <class _Instruction, __form _Form = __form::__atom>
  _XFP_INLINE_DEVICE_API _Uint __update(_Uint __operand, memory_order __order) const noexcept
  {
    using ::cuda::std::is_same_v;
    if constexpr (_Space == __space::__shared
                  && (is_same_v<_Instruction, __isa::__add_f16x2> || is_same_v<_Instruction, __isa::__add_bf16x2>) )
    {
      // ptxas emulates these in shared memory. Given the low half of a 64-bit register, 13.0 and 13.2 take the second
      // value of the pair from the high half.
      __operand = __isa::__own_register(__operand);
    }
    _Uint __old{};
    __ordered<_Form == __form::__atom, true>(__order, [&](auto __how) {
      if constexpr (_Form == __form::__atom)
      {
        _Instruction::template __atom<decltype(__how)>(__isa::__address_in<_Space>(__pointer), __operand, __old);
      }
      else
      {
        _Instruction::template __red<decltype(__how)>(__isa::__address_in<_Space>(__pointer), __operand);
      }
    });
    return __old;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Uint __exchange(_Uint __value, memory_order __order) const noexcept
  {
    return __update<::cuda::std::conditional_t<sizeof(_Uint) == 4, __isa::__exch_b32, __isa::__exch_b64>>(__value,
                                                                                                          __order);
  }

  // A read-modify-write that changes nothing, and so never has to be repeated.
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Uint __identity_update(memory_order __order) const noexcept
  {
    if constexpr (sizeof(_Uint) == 2)
    {
      // PTX has no 16-bit or. This stores the value that it finds, whether or not that is 0.
      return __cas(0, 0, __order);
    }
    else
    {
      return __update<::cuda::std::conditional_t<sizeof(_Uint) == 4, __isa::__or_b32, __isa::__or_b64>>(0, __order);
    }
  }
};
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_WORD_H
