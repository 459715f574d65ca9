// Reads a decimal or hexadecimal number exactly, so that literals and stream input round once.

#ifndef _XFP_TYPES_NUMERAL_H
#define _XFP_TYPES_NUMERAL_H

#include <cuda/__xfp/format/round.h>

namespace cuda::__xfp
{
// A non-negative fixed-point number, and whether nonzero digits were lost. The unit 2^-160 is finer than any
// tie of a core format, and the 115 or more decimal digits above it are more than a tie has (97, for bf16).
class __fixed_point
{
  static constexpr int __size           = 18;
  static constexpr int __fraction_limbs = 5;

  unsigned __limbs[__size]{};
  bool __inexact = false;

public:
  [[nodiscard]] _XFP_API constexpr bool __is_full() const noexcept
  {
    return __limbs[__size - 1] != 0;
  }

  _XFP_API constexpr void __drop(unsigned __digit) noexcept
  {
    __inexact = __inexact || __digit != 0;
  }

  // The number must be an integer, with room for one more digit.
  _XFP_API constexpr void __multiply_add(unsigned __factor, unsigned __addend) noexcept
  {
    unsigned long long __carry = __addend;
    for (int __i = __fraction_limbs; __i < __size; ++__i)
    {
      __carry += 1ULL * __limbs[__i] * __factor;
      __limbs[__i] = static_cast<unsigned>(__carry);
      __carry >>= 32;
    }
  }

  _XFP_API constexpr void __divide(unsigned __divisor) noexcept
  {
    unsigned long long __rest = 0;
    for (int __i = __size - 1; __i >= 0; --__i)
    {
      __rest       = __rest << 32 | __limbs[__i];
      __limbs[__i] = static_cast<unsigned>(__rest / __divisor);
      __rest %= __divisor;
    }
    __drop(static_cast<unsigned>(__rest));
  }

  // The leading 33 bits or more, the last of them set if the rest is not zero.
  [[nodiscard]] _XFP_API constexpr __exact<unsigned long long> __leading_bits() const noexcept
  {
    int __low = __size - 2;
    while (__low > 0 && __limbs[__low + 1] == 0)
    {
      --__low;
    }
    bool __sticky = __inexact;
    for (int __i = 0; __i < __low; ++__i)
    {
      __sticky = __sticky || __limbs[__i] != 0;
    }
    return {
      false, 1ULL * __limbs[__low + 1] << 32 | __limbs[__low] | (__sticky ? 1 : 0), 32 * (__low - __fraction_limbs)};
  }
};

// A _Source has __peek(), which gives the next character or '\0' at the end, and __skip().

// Skips the next character if it is __wanted or, for a lower-case letter, its capital.
template <class _Source>
_XFP_API constexpr bool __skip_if(_Source& __source, char __wanted)
{
  const char __next  = __source.__peek();
  const bool __found = (__next >= 'A' && __next <= 'Z' ? __next - 'A' + 'a' : __next) == __wanted;
  if (__found)
  {
    __source.__skip();
  }
  return __found;
}

// Skips a sign, and tells whether it was a minus.
template <class _Source>
_XFP_API constexpr bool __read_sign(_Source& __source)
{
  return !__xfp::__skip_if(__source, '+') && __xfp::__skip_if(__source, '-');
}

// Skips a digit and gives its value, or gives -1.
template <class _Source>
_XFP_API constexpr int __read_digit(_Source& __source, int __radix)
{
  for (int __digit = 0; __digit < __radix; ++__digit)
  {
    if (__xfp::__skip_if(__source, "0123456789abcdef"[__digit]))
    {
      return __digit;
    }
  }
  return -1;
}

// Reads an unsigned numeral as strtod spells it. Returns false if there is none.
template <class _Source>
_XFP_API constexpr bool __read_numeral(_Source& __source, __exact<unsigned long long>& __result)
{
  bool __has_digits = __xfp::__skip_if(__source, '0');
  const bool __hex  = __has_digits && __xfp::__skip_if(__source, 'x');
  __has_digits      = __has_digits && !__hex;

  // The value is __number * __base^__exponent.
  const unsigned __base  = __hex ? 2 : 10;
  const int __radix      = __hex ? 16 : 10;
  const int __digit_step = __hex ? 4 : 1;
  __fixed_point __number{};
  long long __exponent = 0;

  for (bool __in_fraction = false;;)
  {
    if (const int __digit = __xfp::__read_digit(__source, __radix); __digit >= 0)
    {
      __has_digits = true;
      __exponent -= __in_fraction ? __digit_step : 0;
      if (__number.__is_full())
      {
        __number.__drop(__digit);
        __exponent += __digit_step;
      }
      else
      {
        __number.__multiply_add(__radix, __digit);
      }
    }
    else if (!__in_fraction && __xfp::__skip_if(__source, '.'))
    {
      __in_fraction = true;
    }
    else
    {
      break;
    }
  }

  if (__has_digits && __xfp::__skip_if(__source, __hex ? 'p' : 'e'))
  {
    const bool __negative = __xfp::__read_sign(__source);
    long long __written   = 0;
    __has_digits          = false;
    for (int __digit = 0; (__digit = __xfp::__read_digit(__source, 10)) >= 0; __has_digits = true)
    {
      __written = __written < 1LL << 50 ? __written * 10 + __digit : __written;
    }
    __exponent += __negative ? -__written : __written;
  }

  // After this many steps, any number but zero has filled the top limb or been shifted out at the bottom.
  constexpr int __max_steps = 600;
  for (int __step = 0; __step < __exponent && __step < __max_steps && !__number.__is_full(); ++__step)
  {
    __number.__multiply_add(__base, 0);
  }
  for (int __step = 0; __step < -__exponent && __step < __max_steps; ++__step)
  {
    __number.__divide(__base);
  }
  __result = __number.__leading_bits();
  return __has_digits;
}
} // namespace cuda::__xfp

#endif // _XFP_TYPES_NUMERAL_H
