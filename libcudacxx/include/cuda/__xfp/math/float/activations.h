// sigmoid, silu, gelu, gelu_tanh and softplus of float.

#ifndef _XFP_MATH_FLOAT_ACTIVATIONS_H
#define _XFP_MATH_FLOAT_ACTIVATIONS_H

#include <cuda/__xfp/math/float/exponential.h>

namespace cuda::__xfp::__math
{
// e^__x. Its polynomial has the least relative error, where __float_exp's has the least in ulps.
template <int = 0>
[[nodiscard]] _XFP_INLINE_API __split_power __relative_exp(__pinned __x) noexcept
{
  constexpr auto __p = __relative_exp_polynomial;
  const __nearest_integer __k(__x, __log2_e);
  const __pinned __r = __math::__exp_residue(__x, __k);
  return {__k, __math::__fused(__r, __p(__r), 1)};
}

// k * __step in one operation. It is exact for a step of 16 digits and a k of 8.
template <int = 0>
[[nodiscard]] _XFP_INLINE_API __pinned __times_short(__nearest_integer __k, float __step) noexcept
{
  return __math::__fused(__k.__shifted, __step, -__nearest_integer::__shift * __step);
}

// The functions that are sigmoid z, or x times it. _Form::__exp_of_minus_z(x) serves up to _Form::__vanishes, beyond
// which the result rounds to zero. Below _Form::__limit, e^-z and its reciprocal are normal.
template <class _Form, bool _TimesX>
struct __float_logistic
{
  [[nodiscard]] _XFP_INLINE_API static bool __is_common(__pinned __x) noexcept
  {
    return __x.__abs() < _Form::__limit;
  }

  [[nodiscard]] _XFP_INLINE_API static __pinned __common(__pinned __x) noexcept
  {
    const __split_power __power = _Form::__exp_of_minus_z(__x);
    const __pinned __sigmoid =
      __math::__rounded_reciprocal(__math::__fused(__power.__fraction, __math::__power_of_two(__power.__k), 1));
    return _TimesX ? __x * __sigmoid : __sigmoid;
  }

  // Here 1 + e^-|z| rounds to 1, so sigmoid z is 1 or e^z.
  [[nodiscard]] _XFP_INLINE_API static __pinned __rare(__pinned __x) noexcept
  {
    if (__x > 0)
    {
      return _TimesX ? __x : 1;
    }
    __x                         = __x.__at_least(-_Form::__vanishes);
    const __split_power __power = _Form::__exp_of_minus_z(-__x);
    return __power.__fraction * (_TimesX ? __x : 1) * __math::__power_of_two(__power.__k, 64) * 0x1p-64F;
  }
};

// z = x.
struct __linear_form
{
  static constexpr float __limit    = 87;
  static constexpr float __vanishes = 110;

  template <int = 0>
  [[nodiscard]] _XFP_INLINE_API static __split_power __exp_of_minus_z(__pinned __x) noexcept
  {
    return __math::__relative_exp(-__x);
  }
};

// (1 + tanh(z / 2)) / 2 = sigmoid z, so gelu_tanh has z = c x (x^2 + offset). An error in z is a relative one in the
// result, so x^2 + offset is kept in two floats, and c is left to the step and the polynomial.
struct __cubic_form
{
  static constexpr float __limit    = 9.96875F;
  static constexpr float __vanishes = 11;

  template <int = 0>
  [[nodiscard]] _XFP_INLINE_API static __split_power __exp_of_minus_z(__pinned __x) noexcept
  {
    constexpr auto __p     = __gelu_tanh_polynomial;
    constexpr float __step = __gelu_tanh_step;
    const __pinned __high  = __math::__fused(__x, __x, __gelu_tanh_offset);
    const __pinned __low   = __math::__fused(__x, __x, __gelu_tanh_offset - __high) + __gelu_tanh_offset_tail;
    const __nearest_integer __k(__x * __high, -1 / __step);
    const __pinned __steps = __math::__times_short(__k, __step);
    const __pinned __rough = __math::__fused(-__x, __low, __math::__fused(-__x, __high, -__steps));
    const __pinned __r     = __math::__fused(__steps, -__gelu_tanh_step_tail / __step, __rough);
    return {__k, __math::__fused(__r, __p(__r), 1)};
  }
};

using __float_sigmoid   = __float_logistic<__linear_form, false>;
using __float_silu      = __float_logistic<__linear_form, true>;
using __float_gelu_tanh = __float_logistic<__cubic_form, true>;

// With a = |x|, gelu x = max(x, 0) - a Phi(-a). The second term is 2^(-a^2 / step) times a factor that levels off, and
// so is a short polynomial in u = a - a^2 / (a + pole). In this form the reciprocal's error is harmless: u barely
// depends on it for a small a, and the factor barely depends on u for a large one. From 14.5 on, the term rounds to
// zero.
struct __float_gelu
{
  // __sum - 2^_Offset __a Phi(-__a), where that power of two keeps the term normal.
  template <int _Offset>
  [[nodiscard]] _XFP_INLINE_API static __pinned __less_tail(__pinned __sum, __pinned __a) noexcept
  {
    constexpr auto __p      = __gauss_polynomial;
    constexpr auto __q      = __gelu_polynomial;
    const __pinned __square = __a * __a;
    const __pinned __u      = __math::__fused(-__square, __math::__rounded_reciprocal(__a + __gelu_pole), __a);
    const __pinned __level  = __q(__u - __gelu_center);
    const __nearest_integer __k(__square, -1 / __gauss_step);
    const __pinned __r        = __math::__fused(__a, __a, __math::__times_short(__k, __gauss_step));
    const __pinned __fraction = __math::__fused(__level, __r * __p(__r), __level);
    const unsigned __binades  = (__k.__low_bits() + _Offset) << __binary32::__mantissa_bits;
    return __math::__fused(-__u, __pinned::__with_bits(__fraction.__bits() + __binades), __sum);
  }

  template <int = 0>
  [[nodiscard]] _XFP_INLINE_API static bool __is_common(__pinned __x) noexcept
  {
    return __x.__abs() < 13;
  }

  template <int = 0>
  [[nodiscard]] _XFP_INLINE_API static __pinned __common(__pinned __x) noexcept
  {
    return __less_tail<0>(__x.__at_least(-0.F), __x.__abs());
  }

  template <int = 0>
  [[nodiscard]] _XFP_INLINE_API static __pinned __rare(__pinned __x) noexcept
  {
    return __x > 0 ? __x : __less_tail<64>(0, __x.__abs().__at_most(14.5F)) * 0x1p-64F;
  }
};

// With E = e^-|x|, softplus x = max(x, 0) + ln(1 + E).
struct __float_softplus : __without_rare_arguments
{
  template <int = 0>
  [[nodiscard]] _XFP_INLINE_API static __pinned __common(__pinned __x) noexcept
  {
    constexpr auto __p = __softplus_polynomial;
    const __pinned __e = __float_exp::__common(-__x.__abs());
    return __math::__fused(__e, __p(__e), __x.__at_least(0));
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_FLOAT_ACTIVATIONS_H
