// Exact sums of products, for operands that no floating-point type holds, such as a 64-bit integer.

#ifndef _XFP_MATH_TERMS_H
#define _XFP_MATH_TERMS_H

#include <cuda/__xfp/format/cast.h>
#include <cuda/__xfp/math/two_sum.h>

namespace cuda::__xfp::__math
{
// A number as the sum of finite doubles, which are not added until the end.
template <int _Count>
struct __terms
{
  double __values[_Count];

  // The sum, rounded to odd. As in IEEE addition, it is -0 only if every term is.
  [[nodiscard]] _XFP_API constexpr double __to_odd() const noexcept
  {
    // Shewchuk's expansion: the parts have the terms' sum, and all digits of a part lie below those of the next.
    double __parts[_Count]{};
    bool __all_negative = true;
    for (int __i = 0; __i < _Count; ++__i)
    {
      __parts[__i]   = __values[__i];
      __all_negative = __all_negative && __xfp::__sign_bit(__values[__i]);
      for (int __k = 0; __k < __i; ++__k)
      {
        const __two_sum<double> __sum(__parts[__i], __parts[__k]);
        __parts[__i] = __sum.__nearest;
        __parts[__k] = __sum.__error;
      }
    }
    // From the top, the first rounding error outweighs all parts below it.
    double __total = __parts[_Count - 1];
    double __error = 0;
    for (int __k = _Count - 2; __k >= 0; --__k)
    {
      if (__xfp::__is_zero(__error))
      {
        const __two_sum<double> __sum(__total, __parts[__k]);
        __total = __sum.__nearest;
        __error = __sum.__error;
      }
    }
    return __xfp::__is_zero(__total) ? __xfp::__from_magnitude<double>(__all_negative, 0)
                                     : __math::__to_odd(__total, __error);
  }

  template <int _More>
  [[nodiscard]] _XFP_API constexpr __terms<_Count + _More> operator+(const __terms<_More>& __other) const noexcept
  {
    __terms<_Count + _More> __sum{};
    for (int __i = 0; __i < _Count + _More; ++__i)
    {
      __sum.__values[__i] = __i < _Count ? __values[__i] : __other.__values[__i - _Count];
    }
    return __sum;
  }

  template <int _More>
  [[nodiscard]] _XFP_API constexpr __terms<_Count + _More> operator-(__terms<_More> __other) const noexcept
  {
    for (double& __value : __other.__values)
    {
      __value = __xfp::__negate(__value);
    }
    return *this + __other;
  }

  // Exact if no term of either factor has more than __term_digits digits.
  template <int _More>
  [[nodiscard]] _XFP_API constexpr __terms<_Count * _More> operator*(const __terms<_More>& __other) const noexcept
  {
    __terms<_Count * _More> __product{};
    for (int __i = 0; __i < _Count * _More; ++__i)
    {
      __product.__values[__i] = __values[__i / _More] * __other.__values[__i % _More];
    }
    return __product;
  }
};

inline constexpr int __term_digits = __binary64::__digits / 2;

// An integer, or a finite value of float or a narrower type, as terms that may be multiplied once.
template <class _Number>
[[nodiscard]] _XFP_API constexpr auto __terms_of(_Number __x) noexcept
{
  if constexpr (::cuda::std::is_integral_v<_Number>)
  {
    auto __rest   = __xfp::__decompose_integer(__x);
    double __unit = __rest.__negative ? -1 : 1;
    __terms<(8 * sizeof(_Number) + __term_digits - 1) / __term_digits> __pieces{};
    for (double& __piece : __pieces.__values)
    {
      __piece = __unit * static_cast<int>(__rest.__significand % (1U << __term_digits));
      __rest.__significand >>= __term_digits;
      __unit *= 1U << __term_digits;
    }
    return __pieces;
  }
  else
  {
    return __terms<1>{{__xfp::__convert<double>(__x)}};
  }
}

// A finite estimate of some number, rounded to __term_digits digits. Every tie of float and of the narrower formats has
// at most 25 digits, so none lies between the result and the number, and only the side of the result remains to be
// found.
[[nodiscard]] _XFP_API constexpr __terms<1> __shorten(double __estimate) noexcept
{
  constexpr auto __unit = 1ULL << (__binary64::__digits - __term_digits);
  return {{__xfp::__from_bits<double>((__xfp::__to_bits(__estimate) + __unit / 2) & ~(__unit - 1))}};
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_TERMS_H
