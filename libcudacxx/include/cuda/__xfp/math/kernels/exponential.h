// The exponentials and the hyperbolic functions. In base b, x = k log_b(2) + r for an integer k, and b^x = 2^k b^r.

#ifndef _XFP_MATH_KERNELS_EXPONENTIAL_H
#define _XFP_MATH_KERNELS_EXPONENTIAL_H

#include <cuda/__xfp/isa/integer.h>
#include <cuda/__xfp/math/estimates.h>
#include <cuda/__xfp/math/exp_bias.h>
#include <cuda/__xfp/math/series.h>

namespace cuda::__xfp::__math
{
// 2^(__k + __offset), which must be normal.
template <int = 0>
[[nodiscard]] _XFP_API __pinned __power_of_two(__nearest_integer __k, int __offset = 0) noexcept
{
  return __pinned::__with_bits((__k.__low_bits() + __offset + __binary32::__bias) << __binary32::__mantissa_bits);
}

// __x * 2^(__k + __offset).
template <class _Fmt>
[[nodiscard]] _XFP_API __pinned __scale(__pinned __x, __nearest_integer __k, int __offset = 0) noexcept
{
  if constexpr (__has_float_range_v<_Fmt>)
  {
    // The power of two may be out of range for float, so it is applied as two factors.
    const unsigned __half = (__k.__low_bits() + __offset + 2 * __binary32::__bias) << (__binary32::__mantissa_bits - 1);
    const unsigned __floor = __half & __binary32::__exponent_mask;
    return __x * __pinned::__with_bits(__floor) * __pinned::__with_bits(2 * __half - __floor);
  }
  else
  {
    return __x * __math::__power_of_two(__k, __offset);
  }
}

// 2^(__x * __y) as __fraction * 2^__k. This is for kernels that spend their fitted polynomial on another step.
struct __split_power
{
  __nearest_integer __k;
  __pinned __fraction;
};

template <int = 0>
[[nodiscard]] _XFP_API __split_power __exp2_of_product(__pinned __x, __pinned __y) noexcept
{
  constexpr auto __p = __exp2_polynomial;
  const __nearest_integer __k(__x, __y);
  const __pinned __r = __math::__fused(__x, __y, -__k.__value());
  return {__k, __math::__fused(__r, __p(__r), 1)};
}

template <__base _Base>
inline constexpr float __log2_of_base_v = _Base == __base::__two ? 1
                                          : _Base == __base::__e ? __log2_e
                                                                 : __log2_10;

// r. In base 10, the error of a float log_b(2) would cost too many hard cases, so a second float makes up for it.
template <__base _Base>
[[nodiscard]] _XFP_API __pinned __exponent_residue(__pinned __x, __nearest_integer __k) noexcept
{
  const __pinned __r = __math::__fused(__k.__value(), -__log_of_two_v<_Base>, __x);
  return _Base == __base::__ten ? __math::__fused(__k.__value(), -__log10_2_tail, __r) : __r;
}

// For half, the estimate of e^x or 2^x rounds correctly unless the true result is very near a tie. A tiny bias carries
// those few results to the proper side, and is harmless to all others. Its sign comes from a 32-bit table, indexed by a
// hash of x that keeps apart the inputs that need opposite signs. generate_exp_bias.py finds the constants by following
// the kernel's steps, so change both together.
template <class _Table>
[[nodiscard]] _XFP_API __pinned __bias_for(__pinned __x) noexcept
{
  const unsigned __hash = __nearest_integer(__x, _Table::__multiplier).__low_bits();
  const unsigned __size = __pinned{_Table::__size}.__bits();
  return __pinned::__with_bits(__target_is_gpu
                                 ? __isa::__insert_sign(__isa::__shift_left_wrapped(_Table::__signs, __hash), __size)
                                 : __size | ((_Table::__signs << __hash % 32) & __binary32::__sign_mask));
}

template <__base _Base>
struct __exponential_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, [[maybe_unused]] _Polynomial __p) noexcept
  {
    if constexpr (!__estimates_suffice_v<_Fmt> && _Base == __base::__e)
    {
      return __math::__exp2_estimate(__math::__fused(__x, __log2_e, __math::__bias_for<__exp_bias>(__x)));
    }
    else if constexpr (!__estimates_suffice_v<_Fmt> && _Base == __base::__two)
    {
      // Added to a large x, the bias would be rounded away.
      return __math::__exp2_estimate(__x) * (__math::__bias_for<__exp2_bias>(__x) + 1);
    }
    else if constexpr (!__estimates_suffice_v<_Fmt>)
    {
      // b^__limit overflows the format, and b^-__limit rounds to zero.
      constexpr float __limit = (_Fmt::__digits + 2 - _Fmt::__min_exponent) * __log_of_two_v<_Base>;
      __x                     = __x.__at_least(-__limit).__at_most(__limit);
      const __nearest_integer __k(__x, __log2_of_base_v<_Base>);
      const __pinned __r = __math::__exponent_residue<_Base>(__x, __k);
      return __math::__scale<_Fmt>(__math::__fused(__r, __p(__r), 1), __k);
    }
    else if constexpr (_Base == __base::__two)
    {
      // The estimate flushes subnormal results, so it computes the square root of the power.
      const __pinned __root = __math::__exp2_estimate(__x * 0.5F);
      return __root * __root;
    }
    else
    {
      // Cut to 16 digits, log2(b) has an exact product with x. The polynomial makes up for the cut. The offset keeps
      // it just below 1, so that saturating it changes nothing unless x is out of range.
      constexpr auto __short_log = __pinned::__with_bits(__pinned{__log2_of_base_v<_Base> / 2}.__bits() & ~0xffU);
      const __pinned __root      = __math::__exp2_estimate(__math::__fused(__x, __short_log, 0x1p-10F));
      return __root * __p(__x).__saturate() * __root;
    }
  }
};

using __exp_kernel   = __exponential_kernel<__base::__e>;
using __exp2_kernel  = __exponential_kernel<__base::__two>;
using __exp10_kernel = __exponential_kernel<__base::__ten>;

// (b^__x - 1) / 4, for __x from -20 up. Dividing by 4 keeps it finite for as long as sinh is.
template <class _Fmt, __base _Base = __base::__e, class _Polynomial>
[[nodiscard]] _XFP_API __pinned __quarter_expm1(__pinned __x, _Polynomial __p) noexcept
{
  constexpr float __sinh_overflows = (_Fmt::__max_exponent + 2.125F) * __log_of_two_v<_Base>;
  __x                              = __x.__at_most(__sinh_overflows);
  const __nearest_integer __k(__x, __log2_of_base_v<_Base>);
  const __pinned __r     = __math::__exponent_residue<_Base>(__x, __k);
  const __pinned __power = __math::__power_of_two(__k, -2);
  return __math::__fused(__power, __math::__series_from_zero<_Base>(__r, __p), __power - 0.25F);
}

template <__base _Base>
struct __exponential_minus_one_kernel
{
  static constexpr __symmetry __kind = __symmetry::__none;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    return (__math::__quarter_expm1<_Fmt, _Base>(__x.__at_least(-20), __p) * 4).__with_sign_of(__x);
  }
};

using __expm1_kernel   = __exponential_minus_one_kernel<__base::__e>;
using __exp2m1_kernel  = __exponential_minus_one_kernel<__base::__two>;
using __exp10m1_kernel = __exponential_minus_one_kernel<__base::__ten>;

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

  // At half's limit on E, the quotient already rounds to 1 in every format. So all use that limit.
  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const __pinned __quarter = __math::__quarter_expm1<__binary16>(__x + __x, __p);
    return __math::__quotient<_Fmt>(__quarter, __quarter + 0.5F);
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_EXPONENTIAL_H
