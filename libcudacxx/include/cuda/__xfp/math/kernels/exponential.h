// exp, exp2, expm1 and the hyperbolic functions: x = k ln 2 + r, and e^x = 2^k e^r.

#ifndef _XFP_MATH_KERNELS_EXPONENTIAL_H
#define _XFP_MATH_KERNELS_EXPONENTIAL_H

#include <cuda/__xfp/math/constants.h>
#include <cuda/__xfp/math/estimates.h>

namespace cuda::__xfp::__math
{
// 2^(__k + __offset), which must be normal.
[[nodiscard]] _XFP_API __pinned __power_of_two(__nearest_integer __k, int __offset = 0) noexcept
{
  return __pinned::__with_bits((__k.__low_bits() + __offset + __binary32::__bias) << __binary32::__mantissa_bits);
}

// __x * 2^(__k + __offset).
template <class _Fmt>
[[nodiscard]] _XFP_API __pinned __scale(__pinned __x, __nearest_integer __k, int __offset = 0) noexcept
{
  if constexpr (__spans_float_v<_Fmt>)
  {
    // The power may be no float, but its two halves are.
    const unsigned __half = (__k.__low_bits() + __offset + 2 * __binary32::__bias) << (__binary32::__mantissa_bits - 1);
    const unsigned __floor = __half & __binary32::__exponent_mask;
    return __x * __pinned::__with_bits(__floor) * __pinned::__with_bits(2 * __half - __floor);
  }
  else
  {
    return __x * __math::__power_of_two(__k, __offset);
  }
}

// 2^(__x * __y) is __fraction * 2^__k. For the kernels whose own polynomial does something else.
struct __split_power
{
  __nearest_integer __k;
  __pinned __fraction;
};

[[nodiscard]] _XFP_API __split_power __exp2_of_product(__pinned __x, __pinned __y) noexcept
{
  constexpr auto __p = __exp2_polynomial;
  const __nearest_integer __k(__x, __y);
  const __pinned __r = __math::__fused(__x, __y, -__k.__value());
  return {__k, __math::__fused(__r, __p(__r), 1)};
}

template <__base _Base>
struct __exponential_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, [[maybe_unused]] _Polynomial __p) noexcept
  {
    constexpr float __log_of_two = _Base == __base::__two ? 1 : __ln2;
    constexpr float __log2_base  = _Base == __base::__two ? 1 : __log2_e;
    if constexpr (__estimates_suffice_v<_Fmt>)
    {
      const __pinned __root = __math::__exp2_estimate(__x * (__log2_base / 2)); // its square may be subnormal
      return __root * __root;
    }
    else
    {
      // Its power overflows the format, and the reciprocal of that rounds to zero.
      constexpr float __limit = (_Fmt::__digits + 2 - _Fmt::__min_exponent) * __log_of_two;
      __x                     = __x.__at_least(-__limit).__at_most(__limit);
      const __nearest_integer __k(__x, __log2_base);
      const __pinned __r = __math::__fused(__k.__value(), -__log_of_two, __x);
      return __math::__scale<_Fmt>(__math::__fused(__r, __p(__r), 1), __k);
    }
  }
};

using __exp_kernel  = __exponential_kernel<__base::__e>;
using __exp2_kernel = __exponential_kernel<__base::__two>;

// (e^__x - 1) / 4, for __x from -20 up. The quarter is finite until sinh overflows.
template <class _Fmt, class _Polynomial>
[[nodiscard]] _XFP_API __pinned __quarter_expm1(__pinned __x, _Polynomial __p) noexcept
{
  constexpr float __sinh_overflows = (_Fmt::__max_exponent + 2.125F) * __ln2;
  __x                              = __x.__at_most(__sinh_overflows);
  const __nearest_integer __k(__x, __log2_e);
  const __pinned __r     = __math::__fused(__k.__value(), -__ln2, __x);
  const __pinned __power = __math::__power_of_two(__k, -2);
  return __math::__fused(__power, __math::__fused(__r * __r, __p(__r), __r), __power - 0.25F);
}

struct __expm1_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    return (__math::__quarter_expm1<_Fmt>(__x.__at_least(-20), __p) * 4).__with_sign_of(__x);
  }
};

// With E = e^x - 1, sinh x = (E + E / (E + 1)) / 2, which does not cancel.
struct __sinh_kernel
{
  static constexpr __symmetry __kind = __symmetry::__odd;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const __pinned __quarter = __math::__quarter_expm1<_Fmt>(__x, __p);
    return __math::__fused(__quarter, 2, __math::__quotient<_Fmt>(__quarter, __quarter + 0.25F) * 0.5F);
  }
};

struct __cosh_kernel
{
  static constexpr __symmetry __kind = __symmetry::__even;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const __pinned __quarter = __math::__quarter_expm1<_Fmt>(__x, __p) + 0.25F;
    return __math::__fused(__math::__reciprocal<_Fmt>(__quarter), 0.125F, __quarter + __quarter);
  }
};

// With E = e^2x - 1, tanh x = E / (E + 2).
struct __tanh_kernel
{
  static constexpr __symmetry __kind = __symmetry::__odd;

  // E is large enough to give 1 where half's sinh overflows, so that limit serves every format.
  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const __pinned __quarter = __math::__quarter_expm1<__binary16>(__x + __x, __p);
    return __math::__quotient<_Fmt>(__quarter, __quarter + 0.5F);
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_EXPONENTIAL_H
