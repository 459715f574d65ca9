// An atomic value in global, shared or cluster memory: picks the word that each operation works on.

#ifndef _XFP_ATOMIC_GPU_CELL_H
#define _XFP_ATOMIC_GPU_CELL_H

#include <cuda/__xfp/atomic/complex.h>
#include <cuda/__xfp/atomic/gpu/combine.h>
#include <cuda/__xfp/atomic/gpu/update.h>

// NVRTC 12.9 and 13.0 accept generic lambdas only in system headers, which for them takes the 3 of a line marker.
#if defined(__CUDACC_RTC__)
#   13 "cuda/__xfp/atomic/gpu/cell.h" 3
#endif // __CUDACC_RTC__

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp
{
template <class _Bits, thread_scope _Scope, __ownership _Owns, __space _Space>
class __gpu_cell
{
  // The value in a word of its own: one of its size, or for an atomic object the word with the padding.
  using _OwnWord = __field<_Bits, __gpu_word<__stored_t<_Bits, _Owns>, _Scope, _Space>>;

  [[nodiscard]] _XFP_INLINE_DEVICE_API _OwnWord __own_word() const noexcept
  {
    return {{__address}, 0};
  }

  // Calls __visitor with the value as a field of a word that the GPU can compare and swap. For a value of 8 or 16 bits
  // that is mostly the aligned 32-bit word around it.
  template <class _Visitor>
  _XFP_INLINE_DEVICE_API auto __visit_field(_Visitor __visitor) const noexcept
  {
    if constexpr (sizeof(typename _OwnWord::__uint_t) >= 4)
    {
      return __visitor(__own_word());
    }
    else
    {
      using _Word         = __gpu_word<unsigned, _Scope, _Space>;
      const auto __offset = static_cast<unsigned>(reinterpret_cast<::cuda::std::uintptr_t>(__address) % 4);
      const _Word __word{static_cast<char*>(__address) - __offset};
      if constexpr (sizeof(_Bits) == 2 && _Owns == __ownership::__array)
      {
        if (__word_is_in_array)
        {
          return __visitor(__field<_Bits, _Word, __neighbors::__elements>{__word, 8 * __offset});
        }
      }
      if constexpr (sizeof(_Bits) == 2 && __xfp::__target_has(__feature::__cas_b16))
      {
        // If the value is the lower half of a word, the allocation may end right after it, so only a 16-bit instruction
        // is safe. The upper half may use the faster 32-bit ones, because no allocation begins in the middle of a word.
        // In shared memory, sending the threads down two paths would cost more than it gains.
        if (_Space != __space::__global || __offset == 0)
        {
          return __visitor(__own_word());
        }
      }
      return __visitor(__field<_Bits, _Word, __neighbors::__unknown>{__word, 8 * __offset});
    }
  }

  // The update by one thread: for itself, or as the leader of its peers.
  template <class _Op, __form _Form, class _Value>
  _XFP_INLINE_DEVICE_API _Value __update_in_thread(_Value __operand, memory_order __order) const noexcept
  {
    using _Native = __native<__format_of_t<_Value>>;
    if constexpr (::cuda::std::is_same_v<_Op, __sum_op> && _Native::__has_add && _Space == __space::__global
                  && _Owns != __ownership::__word)
    {
      // Where the packed addition is not allowed, there is the 16-bit one. ptxas makes a bare compare-and-swap loop of
      // it.
      if (!__word_is_in_array && __xfp::__contention_is_light(__address))
      {
        return {__own_word().__word.template __update<typename _Native::__add, _Form>(__operand.__bits, __order)};
      }
    }
    if constexpr (!_Op::__is_extremum && __has_format_v<_Value, __binary32> && _Space == __space::__global
                  && _Owns == __ownership::__array)
    {
      // atomic_span's relaxation: with nothing to release, adding a zero that changes nothing is only a load.
      if (__xfp::__is_zero(__operand) && !__xfp::__releases(__order))
      {
        if (const _Value __stored{__load(__order)}; !__xfp::__zero_changes(__stored, __operand))
        {
          return __stored;
        }
      }
    }
    return __visit_field([&](auto __field) {
      if constexpr (_Space == __space::__generic)
      {
        // On another thread block's shared memory, ptxas turns the packed additions and the 64-bit min, max and or into
        // a plain load and store. A compare-and-swap stays atomic, also against the owner's instructions.
        return __field.template __update<_Op>(__operand, __order);
      }
      else
      {
        return __xfp::__gpu_update<_Form>(_Op{}, __field, __operand, __order);
      }
    });
  }

public:
  static constexpr __space __state_space = _Space;

  void* __address;
  bool __word_is_in_array; // whether both halves of the 32-bit word around the value belong to an atomic_span

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Bits __load(memory_order __order) const noexcept
  {
    return __own_word().__load(__order);
  }

  _XFP_INLINE_DEVICE_API void __store(_Bits __bits, memory_order __order) const noexcept
  {
    __own_word().__store(__bits, __order);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API _Bits __exchange(_Bits __desired, memory_order __order) const noexcept
  {
    return __visit_field([&](auto __field) { return __field.__exchange(__desired, __order); });
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API bool
  __compare_exchange(_Bits& __expected, _Bits __desired, memory_order __order) const noexcept
  {
    return __visit_field([&](auto __field) { return __field.__compare_exchange(__expected, __desired, __order); });
  }

  template <class _Op, __form _Form, class _Value>
  _XFP_INLINE_DEVICE_API _Value __update(_Value __operand, memory_order __order) const noexcept
  {
    // In shared memory, an atomic instruction is quicker than the search for peers.
    if constexpr (__may_combine_v<_Op, _Form> && _Space == __space::__global
                  && __xfp::__target_has(__feature::__match_any))
    {
      return __xfp::__combine_in_warp<_Op, _Form>(__address, __operand, __order, [&](_Value __combined) {
        return __update_in_thread<_Op, _Form>(__combined, __order);
      });
    }
    else
    {
      return __update_in_thread<_Op, _Form>(__operand, __order);
    }
  }
};
} // namespace cuda::__xfp

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_ATOMIC_GPU_CELL_H
