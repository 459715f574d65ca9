// exp, exp2, tanh and erf of float. With x = k ln 2 + r for an integer k, e^x = 2^k e^r.

#ifndef _XFP_MATH_FLOAT_EXPONENTIAL_H
#define _XFP_MATH_FLOAT_EXPONENTIAL_H

#include <cuda/__xfp/math/float/roots.h>
#include <cuda/__xfp/math/kernels/exponential.h>

namespace cuda::__xfp::__math
{
// r. The first product is exact, and so is its sum with __x.
template <int = 0>
[[nodiscard]] _XFP_INLINE_API __pinned __exp_residue(__pinned __x, __nearest_integer __k) noexcept
{
  const __pinned __steps = __k.__value();
  return __math::__fused(__steps, -__ln2_tail, __math::__fused(__steps, -__ln2, __x));
}

// A softmax has arguments down to -infinity, so those are common. The rare ones are next to overflow.
template <__base _Base>
struct __float_exponential
{
  static constexpr float __binade      = __log_of_two_v<_Base>;
  static constexpr float __floor       = -151 * __binade;
  static constexpr float __first_rare  = 102 * __binade;
  static constexpr int __common_offset = 25;

  // b^__x = (2^-_Offset b^r) 2^(k + _Offset). The offset keeps the second factor normal where the product is not.
  template <int _Offset>
  [[nodiscard]] _XFP_INLINE_API static __pinned __power(__pinned __x) noexcept
  {
    constexpr float __one = __pinned::__power_of_two(-_Offset).__value;
    constexpr auto __p =
      __math::__scaled(_Base == __base::__e ? __float_exp_polynomial : __float_exp2_polynomial, __one);
    const __nearest_integer __k(__x, __log2_of_base_v<_Base>);
    const __pinned __r = _Base == __base::__e ? __math::__exp_residue(__x, __k) : __x - __k.__value();
    return __math::__fused(__r, __p(__r), __one) * __math::__power_of_two(__k, _Offset);
  }

  [[nodiscard]] _XFP_INLINE_API static bool __is_common(__pinned __x) noexcept
  {
    return __x < __first_rare;
  }

  [[nodiscard]] _XFP_INLINE_API static __pinned __common(__pinned __x) noexcept
  {
    return __power<__common_offset>(__x.__at_least(__floor));
  }

  [[nodiscard]] _XFP_INLINE_API static __pinned __rare(__pinned __x) noexcept
  {
    return __power<-2>(__x.__at_most(129 * __binade));
  }
};

using __float_exp  = __float_exponential<__base::__e>;
using __float_exp2 = __float_exponential<__base::__two>;

// e^__x - 1, for |__x| up to 20. One float of ln 2 serves, since where k is large its callers barely depend on r.
template <int = 0>
[[nodiscard]] _XFP_INLINE_API __pinned __short_expm1(__pinned __x) noexcept
{
  constexpr auto __p = __float_expm1_polynomial;
  const __nearest_integer __k(__x, __log2_e);
  const __pinned __r     = __math::__exponent_residue<__base::__e>(__x, __k);
  const __pinned __power = __math::__power_of_two(__k);
  return __math::__fused(__power, __math::__series_from_zero<__base::__e>(__r, __p), __power - 1);
}

// With E = e^2x - 1, tanh x = E / (E + 2). A correction by the exact remainder undoes the rounding of the divisor.
struct __float_tanh : __without_rare_arguments
{
  template <int = 0>
  [[nodiscard]] _XFP_INLINE_API static __pinned __common(__pinned __x) noexcept
  {
    const __pinned __e         = __math::__short_expm1((__x.__abs() + __x.__abs()).__at_most(20));
    const __pinned __inverse   = __math::__rounded_reciprocal(__e + 2);
    const __pinned __quotient  = __e * __inverse;
    const __pinned __remainder = __math::__fused(-__quotient, __e, __math::__fused(__quotient, -2, __e));
    return __math::__fused(__remainder, __inverse, __quotient) * __pinned{1}.__with_sign_of(__x);
  }
};

// erf x = 1 - e^(ln erfc x), which rounds to 1 from 4 on.
struct __float_erf : __without_rare_arguments
{
  template <int = 0>
  [[nodiscard]] _XFP_INLINE_API static __pinned __common(__pinned __x) noexcept
  {
    constexpr auto __p = __float_erf_polynomial;
    const __pinned __a = __x.__abs().__at_most(4);
    return __math::__short_expm1(-__math::__fused(__a, __p(__a), __a)).__abs() * __pinned{1}.__with_sign_of(__x);
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_FLOAT_EXPONENTIAL_H
