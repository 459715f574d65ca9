// The logarithms and the inverse hyperbolic functions: x = 2^k (1 + f), with 1 + f between sqrt(1/2) and sqrt(2).

#ifndef _XFP_MATH_KERNELS_LOGARITHM_H
#define _XFP_MATH_KERNELS_LOGARITHM_H

#include <cuda/__xfp/math/constants.h>
#include <cuda/__xfp/math/estimates.h>

namespace cuda::__xfp::__math
{
// k, in the place of a float's exponent field. Subtracting it from the bits of __x divides by 2^k.
[[nodiscard]] _XFP_API unsigned __log_exponent(__pinned __x) noexcept
{
  return (__x.__bits() - __pinned{__sqrt_half}.__bits()) & ~__binary32::__mantissa_mask;
}

// k * __log_of_two + __rest.
[[nodiscard]] _XFP_API __pinned __add_binades(unsigned __exponent, float __log_of_two, __pinned __rest) noexcept
{
  return __math::__fused(static_cast<float>(static_cast<int>(__exponent)), __log_of_two * 0x1p-23F, __rest);
}

// __result if __x is normal and positive, else the logarithm of __x: a limit, which the estimate gives exactly.
[[nodiscard]] _XFP_API __pinned __or_log_limit(__pinned __result, __pinned __x) noexcept
{
  const __pinned __estimate = __math::__log2_estimate(__x);
  return __math::__select(__estimate.__abs() < __pinned::__infinity(), __result, __estimate);
}

// The logarithm of a positive number, and something finite for any other. __p(f) is log(1 + f) / f in the same base.
template <class _Fmt, class _Polynomial>
[[nodiscard]] _XFP_API __pinned __logarithm(__lifted<_Fmt> __x, float __log_of_two, _Polynomial __p) noexcept
{
  constexpr unsigned __lifted_by = __lift << __binary32::__mantissa_bits;
  const unsigned __exponent      = __math::__log_exponent(__x.__value);
  const __pinned __f             = __pinned::__with_bits(__x.__value.__bits() - __exponent) - 1;
  return __math::__add_binades(__exponent - (__x.__was_subnormal ? __lifted_by : 0), __log_of_two, __f * __p(__f));
}

template <__base _Base>
struct __logarithm_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    constexpr float __log_of_two = _Base == __base::__two ? 1 : _Base == __base::__e ? __ln2 : __log10_2;
    const __lifted<_Fmt> __normal(__x);
    return __math::__or_log_limit(__math::__logarithm(__normal, __log_of_two, __p), __normal.__value);
  }
};

using __log_kernel   = __logarithm_kernel<__base::__e>;
using __log2_kernel  = __logarithm_kernel<__base::__two>;
using __log10_kernel = __logarithm_kernel<__base::__ten>;

// ln(1 + __x) + __binades * ln 2, with __binades in the form of __log_exponent. 1 + __x is never rounded.
template <class _Polynomial>
[[nodiscard]] _XFP_API __pinned __log_of_one_plus(__pinned __x, _Polynomial __p, unsigned __binades = 0) noexcept
{
  const unsigned __exponent = __math::__log_exponent(__x + 1);
  const __pinned __four_units =
    __pinned::__with_bits(__pinned{4}.__bits() - __exponent); // 2^-k itself may be subnormal
  const __pinned __f = __pinned::__with_bits(__x.__bits() - __exponent) + __math::__fused(__four_units, 0.25F, -1);
  return __math::__add_binades(__exponent + __binades, __ln2, __math::__fused(__f * __f, __p(__f), __f));
}

struct __log1p_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    return __math::__or_log_limit(__math::__log_of_one_plus(__x, __p).__with_sign_of(__x), __x + 1);
  }
};

// From 2^20 up, asinh x and acosh x are ln 2x, so binades can be taken out of an x whose square would overflow.
template <class _Fmt>
[[nodiscard]] _XFP_API unsigned __excess_binades([[maybe_unused]] __pinned __x) noexcept
{
  if constexpr (__spans_float_v<_Fmt>)
  {
    constexpr __pinned __large = 0x1p20F;
    return (__x.__at_least(__large).__bits() & __binary32::__exponent_mask) - __large.__bits();
  }
  else
  {
    return 0;
  }
}

// asinh x = ln(1 + x + x^2 / (1 + sqrt(1 + x^2))).
struct __asinh_kernel
{
  static constexpr __symmetry __kind = __symmetry::__odd;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const unsigned __excess = __math::__excess_binades<_Fmt>(__x);
    const __pinned __a      = __pinned::__with_bits(__x.__bits() - __excess);
    const __pinned __ratio =
      __math::__quotient<_Fmt>(__a, __math::__square_root<_Fmt>(__math::__fused(__a, __a, 1)) + 1);
    const __pinned __result = __math::__log_of_one_plus(__math::__fused(__a, __ratio, __a), __p, __excess);
    return __math::__select(__x < __pinned::__infinity(), __result, __x);
  }
};

// acosh x = ln(1 + (x - 1) + sqrt(x^2 - 1)).
struct __acosh_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const unsigned __excess    = __math::__excess_binades<_Fmt>(__x);
    const __pinned __a         = __pinned::__with_bits(__x.__bits() - __excess);
    const __pinned __above_one = (__a - 1) + __math::__square_root<_Fmt>(__math::__fused(__a, __a, -1));
    const __pinned __result    = __math::__log_of_one_plus(__above_one, __p, __excess);
    return __math::__select(__x >= 1, __math::__select(__x < __pinned::__infinity(), __result, __x), __pinned::__nan());
  }
};

// atanh x = ln(1 + 2x / (1 - x)) / 2.
struct __atanh_kernel
{
  static constexpr __symmetry __kind = __symmetry::__odd;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const __pinned __gap   = 1 - __x;
    const __pinned __twice = __math::__log_of_one_plus(__math::__quotient<_Fmt>(__x + __x, __gap), __p);
    return __math::__or_log_limit(__twice, __gap).__abs() * 0.5F;
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_LOGARITHM_H
