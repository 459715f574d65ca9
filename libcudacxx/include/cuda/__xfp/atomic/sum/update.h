// Adds to a sum in memory with integer atomics, none of which can fail.
//
// The thread whose addition wraps a limb carries into the next one, and the one that wraps the count sets the flags.
// So a sum is right once all additions have ended, but not before, and it has no atomic load.

#ifndef _XFP_ATOMIC_SUM_UPDATE_H
#define _XFP_ATOMIC_SUM_UPDATE_H

#include <cuda/__xfp/atomic/cell.h>
#include <cuda/__xfp/pack/shift.h>
#include <cuda/__xfp/sum/words.h>

namespace cuda::__xfp
{
// Adds the count, a limb at a time, and returns the flags that remain to be set. The sign extension of a negative count
// cancels against the carry, so an addend usually touches only the limbs that hold its significand.
_XFP_EXEC_CHECK_DISABLE
template <class _Limbs, int _Size>
[[nodiscard]] _XFP_INLINE_API unsigned __add_count(_Limbs __target, __sum_words<_Size> __addend) noexcept
{
  using _Limb              = typename _Limbs::__limb_t;
  constexpr int __per_word = 8 / sizeof(_Limb);

  const auto __count = __addend.__without_flags();
  bool __carry       = false;
  _Limb __old        = 0;
  _Limb __step       = 0;
  _XFP_UNROLL
  for (int __i = 0; __i < _Size * __per_word; ++__i)
  {
    __step  = static_cast<_Limb>(__count.__words[__i / __per_word] >> 32 * (__i % __per_word)) + (__carry ? 1 : 0);
    __old   = __step != 0 ? __target.__add(__i, __step) : 0;
    __carry = __step != 0 ? __old + __step < __step : __carry; // a sum that wraps is less than its terms
  }
  const auto __top = [](_Limb __limb) { return static_cast<unsigned>(__limb >> (8 * sizeof(_Limb) - 32)); };
  return __addend.__flags() | __xfp::__flags_of_wrap(__top(__old), __count.__top(), __top(__old + __step));
}

_XFP_EXEC_CHECK_DISABLE
template <class _Limbs, int _Size>
_XFP_INLINE_API void __add_by_limbs(_Limbs __target, __sum_words<_Size> __addend) noexcept
{
  if (const unsigned __flags = __xfp::__add_count(__target, __addend); __flags != 0)
  {
    __target.__set_flags(__flags);
  }
}

struct __host_limbs
{
  using __limb_t = unsigned long long;
  using _Ref     = __integer_atomic_ref<__limb_t, thread_scope_system>;

  __limb_t* __limbs;
  memory_order __order;

  [[nodiscard]] _XFP_INLINE_API __limb_t __add(int __index, __limb_t __step) const noexcept
  {
    return _Ref(__limbs[__index]).fetch_add(__step, __order);
  }

  _XFP_INLINE_API void __set_flags(unsigned __flags) const noexcept
  {
    _Ref(__limbs[0]).fetch_or(__flags, __order);
  }
};

_XFP_EXEC_CHECK_DISABLE
template <class _Adder, class _Sum, class _Tp, int _Np, class _ToWords>
_XFP_INLINE_API void
__add_lanes_in_turn(_Sum* __sums, const fp_pack<_Tp, _Np>& __pack, _ToWords __to_words, memory_order __order) noexcept
{
  for (int __i = 0; __i < _Np; ++__i)
  {
    _Adder::__add(__sums[__i].__bits, __to_words(__xfp::__select_lane(__pack, __i)), __order);
  }
}

// Adds to sums in the memory that a back end of __cell stands for: here the host's, or a GPU thread's local memory.
template <class _BackEnd>
struct __adder
{
  template <int _Size>
  _XFP_INLINE_API static void
  __add(__sum_words<_Size>& __sum, __sum_words<_Size> __addend, [[maybe_unused]] memory_order __order) noexcept
  {
    if constexpr (::cuda::std::is_same_v<typename _BackEnd::__word_t, __host_word<unsigned long long>>)
    {
      __xfp::__add_by_limbs(__host_limbs{__sum.__words, __order}, __addend);
    }
    else
    {
      __sum = __xfp::__merge(__sum, __addend);
    }
  }

  // Adds lane i to sum i, after __to_words has made an addend of it.
  template <class _Sum, class _Tp, int _Np, class _ToWords>
  _XFP_INLINE_API static void
  __add_lanes(_Sum* __sums, const fp_pack<_Tp, _Np>& __pack, _ToWords __to_words, memory_order __order) noexcept
  {
    __xfp::__add_lanes_in_turn<__adder>(__sums, __pack, __to_words, __order);
  }
};
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_SUM_UPDATE_H
