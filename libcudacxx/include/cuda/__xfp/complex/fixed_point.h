// Fixed-point numbers of 160.192 bits, and their complex logarithm. They are slow, and only pow needs them: a bf16
// exponent can be 2^128, and the angle that it makes must still be right to a fraction of a turn.

#ifndef _XFP_COMPLEX_FIXED_POINT_H
#define _XFP_COMPLEX_FIXED_POINT_H

#include <cuda/__xfp/complex/evaluate.h>

namespace cuda::__xfp::__cplx
{
// A template only so that a program without pow does not compile it.
template <int _FractionLimbs, int _WholeLimbs>
class __fixed_point
{
  static constexpr int __size = _FractionLimbs + _WholeLimbs;

  unsigned __limbs_[__size]{}; // two's complement, least significant first

  [[nodiscard]] _XFP_API bool __is_negative() const noexcept
  {
    return __limbs_[__size - 1] >> 31 != 0;
  }

  [[nodiscard]] _XFP_API __fixed_point __negated_if(bool __condition) const noexcept
  {
    return __condition ? __fixed_point{} - *this : *this;
  }

  [[nodiscard]] _XFP_API __fixed_point __absolute() const noexcept
  {
    return __negated_if(__is_negative());
  }

  // Subtraction adds the complement, and one.
  [[nodiscard]] _XFP_COLD_API __fixed_point __plus(const __fixed_point& __other, bool __subtract) const noexcept
  {
    __fixed_point __result;
    unsigned long long __carry = __subtract ? 1 : 0;
    for (int __i = 0; __i < __size; ++__i)
    {
      __carry += 1ULL * __limbs_[__i] + (__subtract ? ~__other.__limbs_[__i] : __other.__limbs_[__i]);
      __result.__limbs_[__i] = static_cast<unsigned>(__carry);
      __carry >>= 32;
    }
    return __result;
  }

public:
  __fixed_point() = default;

  // Toward zero.
  _XFP_COLD_API explicit __fixed_point(double __x) noexcept
  {
    const auto __value = __xfp::__decompose(__x);
    for (int __i = 0; __i < __size; ++__i)
    {
      const int __shift = 32 * (__i - _FractionLimbs) - __value.__exponent;
      if (__shift > -32 && __shift < 64)
      {
        __limbs_[__i] =
          static_cast<unsigned>(__shift < 0 ? __value.__significand << -__shift : __value.__significand >> __shift);
      }
    }
    *this = __negated_if(__value.__negative);
  }

  [[nodiscard]] _XFP_COLD_API double __to_double() const noexcept
  {
    const __fixed_point __absolute_value = __absolute();
    double __sum                         = 0;
    for (int __i = __size - 1; __i >= 0; --__i)
    {
      __sum = __sum * 0x1p32 + __absolute_value.__limbs_[__i];
    }
    return ::ldexp(__is_negative() ? -__sum : __sum, -32 * _FractionLimbs);
  }

  [[nodiscard]] _XFP_API __fixed_point operator+(const __fixed_point& __other) const noexcept
  {
    return __plus(__other, false);
  }

  [[nodiscard]] _XFP_API __fixed_point operator-(const __fixed_point& __other) const noexcept
  {
    return __plus(__other, true);
  }

  [[nodiscard]] _XFP_COLD_API __fixed_point operator*(const __fixed_point& __other) const noexcept
  {
    const __fixed_point __a = __absolute();
    const __fixed_point __b = __other.__absolute();
    unsigned __full[2 * __size]{};
    for (int __i = 0; __i < __size; ++__i)
    {
      unsigned long long __carry = 0;
      for (int __j = 0; __j < __size && __a.__limbs_[__i] != 0; ++__j)
      {
        __carry += 1ULL * __a.__limbs_[__i] * __b.__limbs_[__j] + __full[__i + __j];
        __full[__i + __j] = static_cast<unsigned>(__carry);
        __carry >>= 32;
      }
      __full[__i + __size] = static_cast<unsigned>(__carry);
    }
    __fixed_point __result;
    for (int __i = 0; __i < __size; ++__i)
    {
      __result.__limbs_[__i] = __full[__i + _FractionLimbs];
    }
    return __result.__negated_if(__is_negative() != __other.__is_negative());
  }

  [[nodiscard]] _XFP_COLD_API __fixed_point operator/(unsigned __divisor) const noexcept
  {
    __fixed_point __result         = __absolute();
    unsigned long long __remainder = 0;
    for (int __i = __size - 1; __i >= 0; --__i)
    {
      __remainder            = __remainder << 32 | __result.__limbs_[__i];
      __result.__limbs_[__i] = static_cast<unsigned>(__remainder / __divisor);
      __remainder %= __divisor;
    }
    return __result.__negated_if(__is_negative());
  }
};

template <class _Fixed>
struct __fixed_complex
{
  _Fixed __re;
  _Fixed __im;

  [[nodiscard]] _XFP_API __fixed_complex operator*(const __fixed_complex& __w) const noexcept
  {
    return {__re * __w.__re - __im * __w.__im, __re * __w.__im + __im * __w.__re};
  }
};

// log z to 2^-180, from a guess in double that is below 1.4 in size. Each of Newton's steps doubles the digits:
// l += z exp(-l) - 1.
template <class _Fixed>
[[nodiscard]] _XFP_COLD_API __fixed_complex<_Fixed> __refine_log(__parts<double> __z, __parts<double> __guess) noexcept
{
  __fixed_complex<_Fixed> __log{_Fixed{__guess.__re}, _Fixed{__guess.__im}};
  for (int __step = 0; __step < 2; ++__step)
  {
    const __fixed_complex<_Fixed> __exponent{_Fixed{} - __log.__re, _Fixed{} - __log.__im};
    __fixed_complex<_Fixed> __term{_Fixed{__z.__re}, _Fixed{__z.__im}};
    __log.__re = __log.__re - _Fixed{1};
    for (unsigned __n = 1; __n <= 50; ++__n)
    {
      __log  = {__log.__re + __term.__re, __log.__im + __term.__im};
      __term = __term * __exponent;
      __term = {__term.__re / __n, __term.__im / __n};
    }
  }
  return __log;
}
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_FIXED_POINT_H
