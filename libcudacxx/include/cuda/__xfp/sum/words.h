// The stored format of every sum: one two's complement integer in 64-bit words, the least significant first.
//
//   | count of units: 64 * _Size - 2 bits | has met -infinity | has met +infinity |      a NaN sets both flags
//
// Counts add, and flags combine by `or`. The flags are the lowest bits, where no carry can reach them, so the two
// operations commute and an integer atomic can do each. Equal sums have equal bits.
//
// A count that wraps makes the sum a NaN. An infinity would claim a sign and a size that later addends could take back.

#ifndef _XFP_SUM_WORDS_H
#define _XFP_SUM_WORDS_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/format/round.h>
#include <cuda/__xfp/isa/integer.h>

namespace cuda::__xfp
{
struct __sum_flags
{
  static constexpr int __width = 2;

  static constexpr unsigned __plus_infinity  = 1;
  static constexpr unsigned __minus_infinity = 2;
  static constexpr unsigned __nan            = __plus_infinity | __minus_infinity;
};

template <int _Size>
struct __sum_words
{
  using _Word = unsigned long long;

  // A count is at least -2^__digits and below 2^__digits.
  static constexpr int __digits = 64 * _Size - __sum_flags::__width - 1;

  _Word __words[_Size];

  [[nodiscard]] _XFP_API static constexpr __sum_words __of_flags(unsigned __flags) noexcept
  {
    return {{__flags}};
  }

  // __count * 2^__shift units, for a shift from 0 to _MaxShift.
  template <int _MaxShift = 0>
  [[nodiscard]] _XFP_API static constexpr __sum_words __of_count(long long __count, int __shift = 0) noexcept
  {
    const auto __position = static_cast<unsigned>(__shift + __sum_flags::__width);
    __sum_words __result{{static_cast<_Word>(__count) << __position % 64}};
    for (int __i = 1; __i < _Size; ++__i)
    {
      __result.__words[__i] = static_cast<_Word>(__count >> 1 >> (__i == 1 ? 63 - __position % 64 : 63));
    }

    // Whole words move as in a barrel shifter, since an index that varies would force them out of registers.
    _XFP_UNROLL
    for (int __step = 1; 64 * __step <= _MaxShift + __sum_flags::__width; __step *= 2)
    {
      _XFP_UNROLL
      for (int __i = _Size - 1; __i >= 0; --__i)
      {
        const _Word __moved   = __i < __step ? 0 : __result.__words[__i - __step];
        __result.__words[__i] = (__position / 64 & __step) != 0 ? __moved : __result.__words[__i];
      }
    }
    return __result;
  }

  // The highest 32 bits.
  [[nodiscard]] _XFP_API constexpr unsigned __top() const noexcept
  {
    return static_cast<unsigned>(__words[_Size - 1] >> 32);
  }

  [[nodiscard]] _XFP_API constexpr unsigned __flags() const noexcept
  {
    return static_cast<unsigned>(__words[0]) & __sum_flags::__nan;
  }

  [[nodiscard]] _XFP_API constexpr __sum_words __without_flags() const noexcept
  {
    __sum_words __result = *this;
    __result.__words[0] &= ~_Word{__sum_flags::__nan};
    return __result;
  }

  [[nodiscard]] _XFP_API constexpr __sum_words __with_flags(unsigned __more) const noexcept
  {
    __sum_words __result = *this;
    __result.__words[0] |= __more;
    return __result;
  }
};

// The sum of the words as plain integers.
template <int _Size>
[[nodiscard]] _XFP_API constexpr __sum_words<_Size> __add_words(__sum_words<_Size> __x, __sum_words<_Size> __y) noexcept
{
  if constexpr (_Size == 5)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      NV_IF_TARGET(_XFP_IS_GPU, (__isa::__add_with_carry(__x.__words, __y.__words); return __x;))
    }
  }
  bool __carry = false;
  for (int __i = 0; __i < _Size; ++__i)
  {
    __x.__words[__i] += __y.__words[__i] + (__carry ? 1 : 0);
    __carry = __carry ? __x.__words[__i] <= __y.__words[__i] : __x.__words[__i] < __y.__words[__i];
  }
  return __x;
}

// The flags that the addition of two counts sets, given the top 32 bits of __x, __y and __x + __y + a carry of 0 or 1.
// It has wrapped if the sum's sign differs from both others, which is the top bit of (sum ^ x) & (sum ^ y).
[[nodiscard]] _XFP_API constexpr unsigned __flags_of_wrap(unsigned __x, unsigned __y, unsigned __sum) noexcept
{
  return static_cast<unsigned>(static_cast<int>((__sum ^ __x) & (__sum ^ __y)) >> 31) & __sum_flags::__nan;
}

template <int _Size>
[[nodiscard]] _XFP_API constexpr __sum_words<_Size> __merge(__sum_words<_Size> __x, __sum_words<_Size> __y) noexcept
{
  const auto __sum = __xfp::__add_words(__x, __y.__without_flags());
  return __sum.__with_flags(__y.__flags() | __xfp::__flags_of_wrap(__x.__top(), __y.__top(), __sum.__top()));
}

// The negative count, -x = ~x + 1, with the infinities exchanged. That of the lowest count wraps.
template <int _Size>
[[nodiscard]] _XFP_API constexpr __sum_words<_Size> __opposite(__sum_words<_Size> __x) noexcept
{
  const unsigned __flags = __x.__flags();
  for (auto& __word : __x.__words)
  {
    __word = ~__word;
  }
  return __xfp::__merge(__x.__without_flags(), __sum_words<_Size>::__of_count(1))
    .__with_flags((__flags << 1 | __flags >> 1) & __sum_flags::__nan);
}

// The leading 64 bits of the sum, the last of them set if any lower bit is. They round to any format as the sum does.
template <int _Size>
[[nodiscard]] _XFP_API constexpr __exact<unsigned long long> __leading_bits(__sum_words<_Size> __x,
                                                                            int __unit_exponent) noexcept
{
  // Read as unsigned, even the opposite of the lowest count is its size.
  const bool __negative = __x.__top() >> 31 != 0;
  const auto __size     = __negative ? __xfp::__opposite(__x).__without_flags() : __x;

  __exact<unsigned long long> __result{__negative, __size.__words[0], __unit_exponent - __sum_flags::__width};
  bool __inexact = false;
  for (int __i = 1; __i < _Size; ++__i)
  {
    const auto __high = __size.__words[__i];
    const auto __low  = __size.__words[__i - 1];
    if (__high != 0)
    {
      const int __zeros      = ::cuda::std::countl_zero(__high);
      const bool __sticky    = __inexact || __low << __zeros != 0;
      __result.__significand = __high << __zeros | __low >> 1 >> (63 - __zeros) | (__sticky ? 1 : 0);
      __result.__exponent    = __unit_exponent - __sum_flags::__width + 64 * __i - __zeros;
    }
    __inexact = __inexact || __low != 0;
  }
  return __result;
}

template <class _To, fp_overflow _Policy, int _Size>
[[nodiscard]] _XFP_API constexpr _To __round_sum(__sum_words<_Size> __x, int __unit_exponent) noexcept
{
  if (__x.__flags() == __sum_flags::__nan)
  {
    return __xfp::__canonical_nan<_To>(); // without a NaN the largest value, as from fp_cast
  }
  if (__x.__flags() != 0)
  {
    return __xfp::__overflow<_To, _Policy>(__x.__flags() == __sum_flags::__minus_infinity);
  }
  return __xfp::__round<_To, _Policy>(__xfp::__leading_bits(__x, __unit_exponent));
}
} // namespace cuda::__xfp

#endif // _XFP_SUM_WORDS_H
