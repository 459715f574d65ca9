// The exact sum of up to 2^64 products of two floats, as one long integer. It is slow, and is never wrong.

#ifndef _XFP_SUM_PRODUCT_SUM_H
#define _XFP_SUM_PRODUCT_SUM_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/format/round.h>

namespace cuda::__xfp
{
// Word i counts units of 2^(32 * i - 298), in two's complement. A term adds less than 2^32 to a word, so the carries
// can wait for 2^30 terms. Three more words count the terms that are not finite. Sums merge by adding their words.
struct __product_sum
{
  using __word_t = unsigned long long;

  static constexpr int __lowest_exponent = 2 * __binary32::__tiniest_exponent;
  static constexpr int __digits          = (2 * (__binary32::__max_exponent + 1) - __lowest_exponent + 64) / 32 + 1;
  static constexpr int __infinities      = __digits; // the positive ones, then the negative ones
  static constexpr int __nans            = __digits + 2;
  static constexpr int __size            = __digits + 3;
  static constexpr __word_t __digit_mask = 0xffffffff;

  static constexpr __word_t __terms_between_carries = 1U << 30;

  __word_t __words[__size];

  template <class _Tp, class _Up>
  _XFP_API void __add(_Tp __x, _Up __y) noexcept
  {
    const bool __negative = __xfp::__sign_bit(__x) != __xfp::__sign_bit(__y);
    if (!__xfp::__is_finite(__x) || !__xfp::__is_finite(__y))
    {
      const bool __is_nan =
        __xfp::__is_nan(__x) || __xfp::__is_nan(__y) || __xfp::__is_zero(__x) || __xfp::__is_zero(__y);
      ++__words[__is_nan ? __nans : __infinities + (__negative ? 1 : 0)];
      return;
    }
    const auto __a           = __xfp::__decompose(__x);
    const auto __b           = __xfp::__decompose(__y);
    const __word_t __product = __word_t{__a.__significand} * __b.__significand;
    const int __place        = __a.__exponent + __b.__exponent - __lowest_exponent;
    const __word_t __upper   = __product >> (32 - __place % 32);
    const __word_t __sign    = __negative ? ~__word_t{0} : 1;
    __words[__place / 32] += __sign * (__product << __place % 32 & __digit_mask);
    __words[__place / 32 + 1] += __sign * (__upper & __digit_mask);
    __words[__place / 32 + 2] += __sign * (__upper >> 32);
  }

  // Leaves 32 bits in each digit but the last, which has the sign. With a __factor of -1, it also negates the sum.
  _XFP_API void __carry(long long __factor = 1) noexcept
  {
    long long __carried = 0;
    _XFP_NO_UNROLL
    for (int __i = 0; __i < __digits; ++__i)
    {
      __carried += __factor * static_cast<long long>(__words[__i]);
      __words[__i] = static_cast<__word_t>(__carried) & (__i + 1 < __digits ? __digit_mask : ~__word_t{0});
      __carried >>= 32;
    }
  }

  // The sum over __divisor, which is below 2^63, rounded once. This uses the sum up.
  template <class _Tp>
  [[nodiscard]] _XFP_COLD_API _Tp __round(__word_t __divisor) noexcept
  {
    const bool __has_below = __words[__infinities + 1] != 0;
    if (__words[__nans] != 0 || (__words[__infinities] != 0 && __has_below))
    {
      return __xfp::__canonical_nan<_Tp>();
    }
    if (__words[__infinities] != 0 || __has_below)
    {
      return __xfp::__overflow<_Tp>(__has_below);
    }
    __carry();
    const bool __negative = static_cast<long long>(__words[__digits - 1]) < 0;
    if (__negative)
    {
      __carry(-1);
    }
    return __xfp::__round<_Tp>(__quotient_to_odd(__negative, __divisor));
  }

private:
  // Long division of a magnitude whose carries are done. It stops at 27 digits or more, and folds the rest into the
  // last.
  [[nodiscard]] _XFP_API __exact<__word_t> __quotient_to_odd(bool __negative, __word_t __divisor) const noexcept
  {
    int __next = __digits - 1;
    while (__next >= 0 && __words[__next] == 0)
    {
      --__next;
    }
    if (__next < 0)
    {
      return {false, 0, 0};
    }
    __word_t __quotient  = 0;
    __word_t __remainder = 0;
    for (; __quotient >> 26 == 0; --__next)
    {
      const __word_t __digit = __next >= 0 ? __words[__next] : 0;
      if (__divisor == 1)
      {
        __quotient = __quotient << 32 | __digit;
        continue;
      }
      _XFP_NO_UNROLL
      for (int __bit = 31; __bit >= 0; --__bit)
      {
        __remainder       = 2 * __remainder + (__digit >> __bit & 1);
        const bool __fits = __remainder >= __divisor;
        __quotient        = 2 * __quotient + (__fits ? 1 : 0);
        __remainder -= __fits ? __divisor : 0;
      }
    }
    _XFP_NO_UNROLL
    for (int __i = 0; __i <= __next; ++__i)
    {
      __remainder |= __words[__i];
    }
    return {__negative, __quotient | (__remainder != 0 ? 1 : 0), 32 * (__next + 1) + __lowest_exponent};
  }
};
} // namespace cuda::__xfp

#endif // _XFP_SUM_PRODUCT_SUM_H
