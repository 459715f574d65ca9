// tgamma and lgamma, from the logarithm of a! for a = |x|:
//
//   gamma(a) = a! / a        gamma(-a) = -pi / (a! sin(pi a))
//
// That logarithm is singular at -1 and at infinity. As a function of z = (a - b) / (a + c), both lie far from the range
// of the polynomial, which then needs half the terms.

#ifndef _XFP_MATH_KERNELS_GAMMA_H
#define _XFP_MATH_KERNELS_GAMMA_H

#include <cuda/__xfp/math/kernels/exponential.h>
#include <cuda/__xfp/math/kernels/logarithm.h>

namespace cuda::__xfp::__math
{
// sin(pi * __x) / pi, which is exactly zero at the integers.
template <int = 0>
[[nodiscard]] _XFP_API __pinned __sine_of_half_turns(__pinned __x) noexcept
{
  constexpr auto __p = __sinpi_polynomial;
  const __nearest_integer __k(__x);
  return __math::__odd_series(__x - __k.__value(), __p).__xor_sign(__k.__parity());
}

struct __tgamma_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;
  static constexpr float __b         = 3;
  static constexpr float __c         = 5;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    constexpr float __out_of_range =
      __has_float_range_v<_Fmt> ? 37 : 13; // gamma overflows, and gamma(-a) rounds to zero
    const __pinned __a          = __x.__abs().__at_most(__out_of_range);
    const __pinned __z          = __math::__fused(__math::__reciprocal<_Fmt>(__a + __c), -(__b + __c), 1);
    const __split_power __power = __math::__exp2_of_product(__a.__xor_sign(__x.__bits()), __p(__z));

    constexpr int __boost = __has_float_range_v<_Fmt> ? 16 : 0; // keeps the divisor normal
    __pinned __divisor    = __math::__select(__x < 0, __math::__sine_of_half_turns(__x), __a);
    if constexpr (__boost != 0)
    {
      __divisor = __divisor * __pinned::__power_of_two(__boost);
    }
    // bf16 takes half's refined quotient too, because the refinement turns a zero divisor, at a pole, into NaN.
    const __pinned __ratio  = __math::__quotient<__binary16>(__power.__fraction, __divisor);
    const __pinned __result = __math::__scale<_Fmt>(__ratio, __power.__k, __boost);
    return __math::__select(__x == 0, __pinned::__infinity().__xor_sign(__x.__bits()), __result);
  }
};

struct __lgamma_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;
  static constexpr float __b         = 1.25F;
  static constexpr float __c         = 3.25F;

  // ln x if x is positive, and something finite otherwise.
  template <class _Fmt>
  [[nodiscard]] _XFP_API static __pinned __natural_log(__pinned __x) noexcept
  {
    constexpr auto __p             = __log_polynomial;
    constexpr unsigned __scaled_by = __subnormal_shift << __binary32::__mantissa_bits;
    const __normalized<_Fmt> __normal(__x);
    const unsigned __exponent = __math::__log_exponent(__normal.__value);
    const __pinned __f        = __pinned::__with_bits(__normal.__value.__bits() - __exponent) - 1;
    return __math::__add_binades(__exponent - (__normal.__was_subnormal ? __scaled_by : 0), __ln2, __f * __p(__f));
  }

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const __pinned __a     = __x.__abs();
    const __pinned __log_a = __natural_log<_Fmt>(__a);
    const bool __large     = __a > 4;
    const __pinned __t     = __math::__reciprocal<_Fmt>(__math::__select(__large, __a.__at_most(0x1p30F), __a + __c));

    // Stirling's series, and for a small a a polynomial with the zeros at 0 and 1 taken out.
    constexpr __polynomial<3> __series{{1.F / 12, -1.F / 360, 1.F / 1260}};
    const __pinned __rest          = __math::__fused(__t, __series(__t * __t), __ln_sqrt_two_pi + 0.5F);
    const __pinned __stirling      = __math::__fused(__a + 0.5F, __log_a - 1, __rest);
    const __pinned __fitted        = __math::__fused(__a, __a, -__a) * __p(__math::__fused(__t, -(__b + __c), 1));
    const __pinned __log_factorial = __math::__select(__large, __stirling, __fitted);
    if (__x > 0)
    {
      return __log_factorial - __log_a;
    }
    const __pinned __sine = __math::__sine_of_half_turns(__a.__at_most(0x1p20F)).__abs(); // all larger ones are poles
    return __math::__select(__sine > 0, -__log_factorial - __natural_log<_Fmt>(__sine), __a + __pinned::__infinity());
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_GAMMA_H
