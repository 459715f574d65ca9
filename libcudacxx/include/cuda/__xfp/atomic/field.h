// A field is a value's bits inside a word, the integer that atomic instructions work on. Given a word that can load,
// store and compare-and-swap, it provides every operation. The GPU has faster ways for most: see gpu/update.h.

#ifndef _XFP_ATOMIC_FIELD_H
#define _XFP_ATOMIC_FIELD_H

#include <cuda/__xfp/atomic/operations.h>
#include <cuda/__xfp/atomic/order.h>

namespace cuda::__xfp
{
// What the rest of the word is. This decides which instructions are legal.
enum class __neighbors
{
  __padding, // zero bits, or none at all
  __elements, // values of the same format, whose NaN payloads may change
  __unknown, // data that must keep every bit
};

// How much memory around the value an operation may count on. It follows from the public class.
enum class __ownership
{
  __word, // atomic: the whole word, because the value is padded with zeros to at least 32 bits
  __object, // atomic_ref: only the value
  __array, // atomic_span: the other elements of the array
};

// The integer that holds a value in memory, with its padding.
template <class _Bits, __ownership _Owns>
using __stored_t = ::cuda::std::conditional_t<_Owns == __ownership::__word && sizeof(_Bits) < 4, unsigned, _Bits>;

template <class _Bits, class _Word, __neighbors _Neighbors = __neighbors::__padding>
struct __field
{
  using __word_t = _Word;
  using __uint_t = typename _Word::__uint_t;

  static constexpr __neighbors __rest = _Neighbors;

  _Word __word;
  unsigned __shift; // the position of the value's lowest bit in the word

  [[nodiscard]] _XFP_INLINE_API _Bits __extract(__uint_t __whole) const noexcept
  {
    return static_cast<_Bits>(__whole >> __shift);
  }

  [[nodiscard]] _XFP_INLINE_API __uint_t __insert(__uint_t __whole, _Bits __bits) const noexcept
  {
    const auto __mask = static_cast<__uint_t>(__uint_t{static_cast<_Bits>(-1)} << __shift);
    return static_cast<__uint_t>((__whole & ~__mask) | __uint_t{__bits} << __shift);
  }

  [[nodiscard]] _XFP_INLINE_API _Bits __load(memory_order __order) const noexcept
  {
    return __extract(__word.__load(__order));
  }

  _XFP_INLINE_API void __store(_Bits __bits, memory_order __order) const noexcept
  {
    static_assert(_Neighbors == __neighbors::__padding);
    __word.__store(__bits, __order);
  }

  // Replaces the value if the whole word is still __seen. If it is not, __seen becomes what it is now.
  [[nodiscard]] _XFP_INLINE_API bool
  __try_replace(__uint_t& __seen, _Bits __desired, memory_order __order) const noexcept
  {
    const __uint_t __expected = __seen;
    __seen                    = __word.__cas(__expected, __insert(__expected, __desired), __order);
    return __seen == __expected;
  }

  // Compares only the value. A swap that fails because a neighbor has changed is repeated.
  [[nodiscard]] _XFP_INLINE_API bool
  __compare_exchange(_Bits& __expected, _Bits __desired, memory_order __order) const noexcept
  {
    __uint_t __seen =
      __insert(_Neighbors == __neighbors::__padding ? 0 : __word.__load(memory_order_relaxed), __expected);
    while (!__try_replace(__seen, __desired, __order))
    {
      if (__extract(__seen) != __expected)
      {
        __expected = __extract(__seen);
        return false;
      }
      __order = _Word::__retry_order(__order);
    }
    return true;
  }

  // A compare-and-swap loop. It compares bits, so a NaN cannot make it spin, and it writes even if the value stays.
  template <class _Op, __form = __form::__atom, class _Value>
  _XFP_INLINE_API _Value __update(_Value __operand, memory_order __order) const noexcept
  {
    __uint_t __seen = __word.__load(memory_order_relaxed);
    while (!__try_replace(__seen, _Op::__apply(_Value{__extract(__seen)}, __operand).__bits, __order))
    {
      __order = _Word::__retry_order(__order);
    }
    return _Value{__extract(__seen)};
  }

  [[nodiscard]] _XFP_INLINE_API _Bits __exchange(_Bits __desired, memory_order __order) const noexcept
  {
    if constexpr (_Neighbors == __neighbors::__padding && sizeof(__uint_t) >= 4)
    {
      return __extract(__word.__exchange(__desired, __order));
    }
    else
    {
      struct __pattern
      {
        _Bits __bits;
      };
      return __update<__replace_op>(__pattern{__desired}, __order).__bits;
    }
  }
};
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_FIELD_H
