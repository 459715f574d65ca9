// The logarithms and the inverse hyperbolic functions: x = 2^k (1 + f), with 1 + f between sqrt(1/2) and sqrt(2).

#ifndef _XFP_MATH_KERNELS_LOGARITHM_H
#define _XFP_MATH_KERNELS_LOGARITHM_H

#include <cuda/__xfp/math/estimates.h>
#include <cuda/__xfp/math/series.h>

namespace cuda::__xfp::__math
{
// k, in the place of a float's exponent field. Subtracting it from the bits of __x divides by 2^k.
template <int = 0>
[[nodiscard]] _XFP_API unsigned __log_exponent(__pinned __x) noexcept
{
  return (__x.__bits() - __pinned{__sqrt_half}.__bits()) & ~__binary32::__mantissa_mask;
}

// k * __log_of_two + __rest.
template <int = 0>
[[nodiscard]] _XFP_API __pinned __add_binades(unsigned __exponent, float __log_of_two, __pinned __rest) noexcept
{
  return __math::__fused(static_cast<float>(static_cast<int>(__exponent)), __log_of_two * 0x1p-23F, __rest);
}

// __result if __x is normal and positive. Otherwise log __x is infinite or NaN, and the estimate gives that exactly.
template <int = 0>
[[nodiscard]] _XFP_API __pinned __with_log_special_cases(__pinned __result, __pinned __x) noexcept
{
  const __pinned __estimate = __math::__log2_estimate(__x);
  return __math::__select(__estimate.__abs() < __pinned::__infinity(), __result, __estimate);
}

template <__base _Base>
struct __logarithm_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, [[maybe_unused]] _Polynomial __p) noexcept
  {
    const __normalized<_Fmt> __normal(__x);
    const auto __unscaled = [&](__pinned __log2) {
      return __math::__select(__normal.__was_subnormal, __log2 - __subnormal_shift, __log2);
    };
    const __pinned __estimate = __math::__log2_estimate(__normal.__value);

    // In base e, the estimate would leave bf16 three hard cases, which cost more than the polynomial.
    if constexpr (__estimates_suffice_v<_Fmt> && _Base != __base::__e)
    {
      constexpr float __biased_log10_2 = __log10_2 + 0x1p-24F; // leaves no hard case but 1
      return _Base == __base::__two ? __unscaled(__estimate) : __unscaled(__estimate) * __biased_log10_2;
    }
    else
    {
      // k is the estimate, rounded. Where the result is infinite or NaN, so is k, and no test is needed.
      const __nearest_integer __k(__estimate);
      const unsigned __exponent = __k.__low_bits() << __binary32::__mantissa_bits;
      const __pinned __f        = __pinned::__with_bits(__normal.__value.__bits() - __exponent) - 1;
      const __pinned __binades  = __unscaled(__k.__value());
      return _Base == __base::__two ? __math::__fused(__f, __p(__f), __binades)
                                    : __math::__fused(__binades, __log_of_two_v<_Base>, __f * __p(__f));
    }
  }
};

using __log_kernel   = __logarithm_kernel<__base::__e>;
using __log2_kernel  = __logarithm_kernel<__base::__two>;
using __log10_kernel = __logarithm_kernel<__base::__ten>;

// log_b((1 + __x) * 2^__binades), with __binades in the form of __log_exponent. The rounded 1 + __x only chooses k.
template <__base _Base = __base::__e, class _Polynomial>
[[nodiscard]] _XFP_API __pinned __log_of_one_plus(__pinned __x, _Polynomial __p, unsigned __binades = 0) noexcept
{
  const unsigned __exponent = __math::__log_exponent(__x + 1);
  const __pinned __four_units =
    __pinned::__with_bits(__pinned{4}.__bits() - __exponent); // 2^-k itself may be subnormal
  const __pinned __f = __pinned::__with_bits(__x.__bits() - __exponent) + __math::__fused(__four_units, 0.25F, -1);
  return __math::__add_binades(
    __exponent + __binades, __log_of_two_v<_Base>, __math::__series_from_zero<_Base>(__f, __p));
}

template <__base _Base>
struct __log_of_one_plus_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    return __math::__with_log_special_cases(__math::__log_of_one_plus<_Base>(__x, __p).__with_sign_of(__x), __x + 1);
  }
};

using __log1p_kernel   = __log_of_one_plus_kernel<__base::__e>;
using __log2p1_kernel  = __log_of_one_plus_kernel<__base::__two>;
using __log10p1_kernel = __log_of_one_plus_kernel<__base::__ten>;

// The power of two by which to divide an x whose square would overflow, in the form of __log_exponent. From 2^20 up,
// asinh x and acosh x round as ln 2x does, so the logarithm of that power can be added afterwards.
template <class _Fmt>
[[nodiscard]] _XFP_API unsigned __excess_binades([[maybe_unused]] __pinned __x) noexcept
{
  if constexpr (__has_float_range_v<_Fmt>)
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
    return __math::__with_log_special_cases(__twice, __gap).__abs() * 0.5F;
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_LOGARITHM_H
