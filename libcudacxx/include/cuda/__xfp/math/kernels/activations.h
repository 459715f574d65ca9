// sigmoid, silu, gelu, gelu_tanh and softplus. Each is computed from a = |x|, in a form that does not cancel.

#ifndef _XFP_MATH_KERNELS_ACTIVATIONS_H
#define _XFP_MATH_KERNELS_ACTIVATIONS_H

#include <cuda/__xfp/math/kernels/exponential.h>

namespace cuda::__xfp::__math
{
// A number below 1 as a product, because bf16's subnormals lie where the estimates flush.
template <class _Fmt>
struct __small_product
{
  static constexpr bool __is_split = __has_float_range_v<_Fmt>;

  // The multiple of an exponent that __exp2 takes.
  static constexpr float __share = __is_split ? 0.5F : 1;

  __pinned __first;
  __pinned __second;

  [[nodiscard]] _XFP_API static __small_product __exp2(__pinned __shared_exponent) noexcept
  {
    const __pinned __power = __math::__exp2_estimate(__shared_exponent);
    return {__power, __is_split ? __power : 1};
  }

  [[nodiscard]] _XFP_API __pinned __value() const noexcept
  {
    return __is_split ? __first * __second : __first;
  }

  // The number times __x, plus __y.
  [[nodiscard]] _XFP_API __pinned __fused(__pinned __x, __pinned __y) const noexcept
  {
    return __is_split ? __math::__fused(__x * __first, __second, __y) : __math::__fused(__x, __first, __y);
  }

  // If the number is E = e^-z, these are sigmoid z = 1 / (1 + E) and sigmoid -z = E / (1 + E).
  [[nodiscard]] _XFP_API __pinned __upper_sigmoid() const noexcept
  {
    return __math::__reciprocal<_Fmt>(__math::__fused(__first, __second, 1));
  }

  [[nodiscard]] _XFP_API __small_product __lower_sigmoid() const noexcept
  {
    return {__first * __upper_sigmoid(), __second};
  }
};

// The a from which e^-a rounds to zero.
template <class _Fmt>
inline constexpr float __exp_vanishes_v = __has_float_range_v<_Fmt> ? 94 : 18;

struct __sigmoid_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const __pinned __a      = __x.__abs().__at_most(__exp_vanishes_v<_Fmt>);
    const auto __e          = __small_product<_Fmt>::__exp2(__a * __p(__a));
    const __pinned __upper  = __e.__upper_sigmoid();
    const __pinned __result = __math::__select(__x < 0, __upper * __e.__value(), __upper);

    // Near zero, 1/2 + x/4 is often a tie, which x^3 / 48 is too small to break in float. A lesser slope breaks it.
    constexpr float __slope = 0.25F - (__estimates_suffice_v<_Fmt> ? 0x1p-12F : 0x1p-14F);
    return __math::__select(__a < 0x1p-5F, __math::__fused(__x, __slope, 0.5F), __result);
  }
};

// x P(x), for the distribution function P of a symmetric distribution. That is max(x, 0) - a P(-a).
template <class _Distribution>
struct __gated_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    // For a subnormal x, x / 2 is often a tie. P(-a) breaks it only if it stays this far below 1/2.
    constexpr __pinned __least = __pinned::__power_of_two(-_Fmt::__digits - 4);
    const __pinned __a         = __x.__abs().__at_most(_Distribution::template __vanishes<_Fmt>);
    return _Distribution::template __tail<_Fmt>(__a.__at_least(__least), __p).__fused(-__a, __x.__at_least(-0.F));
  }
};

// A distribution has P(-a), and the a from which a P(-a) rounds to zero.
struct __logistic_distribution
{
  template <class _Fmt>
  static constexpr float __vanishes = __has_float_range_v<_Fmt> ? 98 : 21;

  // x / 2 + x^2 / 4 can be a tie too, which only -x^4 / 48 breaks. A P(-a) that is slightly too large does the same.
  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __small_product<_Fmt> __tail(__pinned __a, _Polynomial __p) noexcept
  {
    if constexpr (__estimates_suffice_v<_Fmt>)
    {
      return __small_product<_Fmt>::__exp2(__math::__fused(__a, __p(__a), 0x1p-20F)).__lower_sigmoid();
    }
    else
    {
      const __pinned __tail = __small_product<_Fmt>::__exp2(__a * __p(__a)).__lower_sigmoid().__value();
      return {__math::__select(__a < 0x1.8p-7F, __math::__fused(__a, -0.25F, 0.5F + 0x1p-24F), __tail), 1};
    }
  }
};

struct __normal_distribution
{
  template <class _Fmt>
  static constexpr float __vanishes = __has_float_range_v<_Fmt> ? 13.625F : 5.75F;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __small_product<_Fmt> __tail(__pinned __a, _Polynomial __p) noexcept
  {
    return __small_product<_Fmt>::__exp2(__math::__fused(__a, __p(__a), -__small_product<_Fmt>::__share));
  }
};

// (1 + tanh z) / 2 = sigmoid 2z, and z is an odd cubic.
struct __cubic_logistic_distribution
{
  template <class _Fmt>
  static constexpr float __vanishes = __has_float_range_v<_Fmt> ? 10.375F : 5.375F;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __small_product<_Fmt> __tail(__pinned __a, _Polynomial __p) noexcept
  {
    return __small_product<_Fmt>::__exp2(__a * __p(__a * __a)).__lower_sigmoid();
  }
};

using __silu_kernel      = __gated_kernel<__logistic_distribution>;
using __gelu_kernel      = __gated_kernel<__normal_distribution>;
using __gelu_tanh_kernel = __gated_kernel<__cubic_logistic_distribution>;

// With E = e^-a, softplus x = max(x, 0) + ln(1 + E).
struct __softplus_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    using _Power   = __small_product<_Fmt>;
    const auto __e = _Power::__exp2(__x.__abs() * (-__log2_e * _Power::__share));
    return __e.__fused(__p(__e.__value()), __x.__at_least(0));
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_ACTIVATIONS_H
