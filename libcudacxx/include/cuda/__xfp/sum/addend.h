// Turns a value into the words of a sum.

#ifndef _XFP_SUM_ADDEND_H
#define _XFP_SUM_ADDEND_H

#include <cuda/__xfp/math/pinned_float.h>
#include <cuda/__xfp/sum/grid.h>

namespace cuda::__xfp
{
[[nodiscard]] _XFP_API constexpr long long __with_sign(bool __negative, unsigned long long __size) noexcept
{
  return __negative ? -static_cast<long long>(__size) : static_cast<long long>(__size);
}

[[nodiscard]] _XFP_API constexpr unsigned __infinity_flag(bool __negative) noexcept
{
  return __negative ? __sum_flags::__minus_infinity : __sum_flags::__plus_infinity;
}

// __count times 2^__exponent, which is the weight of the last bit of some finite _Tp.
template <class _Grid, class _Tp>
[[nodiscard]] _XFP_API constexpr __words_of_t<_Grid> __scaled_count(long long __count, int __exponent) noexcept
{
  using _Fmt                = __format_of_t<_Tp>;
  constexpr int __max_shift = _Fmt::__max_exponent - _Fmt::__mantissa_bits - _Grid::__unit_exponent;
  return __words_of_t<_Grid>::template __of_count<__max_shift>(__count, __exponent - _Grid::__unit_exponent);
}

// The general way, in integer arithmetic.
template <class _Grid, class _Tp>
[[nodiscard]] _XFP_API constexpr __words_of_t<_Grid> __addend_from_fields(_Tp __x) noexcept
{
  using _Words = __words_of_t<_Grid>;
  if (!__xfp::__is_finite(__x))
  {
    return _Words::__of_flags(__xfp::__is_nan(__x) ? __sum_flags::__nan
                                                   : __xfp::__infinity_flag(__xfp::__sign_bit(__x)));
  }
  const auto __parts              = __xfp::__decompose(__x);
  const unsigned long long __size = __parts.__significand;
  if constexpr (_Grid::__size > 1)
  {
    // Only exact_sum is this wide, and each of its addends fits as it is.
    return __xfp::__scaled_count<_Grid, _Tp>(__xfp::__with_sign(__parts.__negative, __size), __parts.__exponent);
  }
  else
  {
    if (__size == 0)
    {
      return {};
    }
    if (__xfp::__leading_exponent(__parts) - _Grid::__unit_exponent >= _Words::__digits)
    {
      return _Words::__of_flags(__xfp::__infinity_flag(__parts.__negative));
    }
    const int __shift  = __parts.__exponent - _Grid::__unit_exponent;
    const auto __count = __shift < 0 ? __xfp::__shift_right_rounded(__size, -__shift) : __size << __shift;
    return _Words::__of_count(__xfp::__with_sign(__parts.__negative, __count));
  }
}

// Whether the GPU can scale a _Tp to units as a float. The product is exact, unless it is too small or too large to
// be counted anyway.
template <class _Grid, class _Tp>
inline constexpr bool __scales_as_float_v =
  _Grid::__size == 1 && __contains_v<__binary32, __format_of_t<_Tp>>
  && __binary32::__min_exponent <= -_Grid::__unit_exponent && -_Grid::__unit_exponent <= __binary32::__max_exponent;

#if _XFP_HAS_GPU()
template <class _Grid, class _Tp>
[[nodiscard]] _XFP_DEVICE_API __math::__pinned __in_units(_Tp __x) noexcept
{
  return __math::__pinned::__widen(__x) * __math::__pinned::__power_of_two(-_Grid::__unit_exponent);
}

inline constexpr float __count_limit = 1LL << __sum_words<1>::__digits;

[[nodiscard]] _XFP_DEVICE_API __sum_words<1> __addend_from_units(__math::__pinned __units) noexcept
{
  // Each is 1 on the near side of a limit, and 0 beyond it or for a NaN. Comparisons would be plainer, but a reduction
  // is bound by the GPU's integer unit, which they share.
  const float __below_top    = ::__saturatef((__count_limit - __units).__value);
  const float __above_bottom = ::__saturatef((__count_limit + __units).__value);

  // From 2^23 on, a float's last bits are those of its integer value.
  constexpr float __all_flags = 0x1p23F + __sum_flags::__nan;
  const auto __shifted_flags  = __math::__fused(__above_bottom, -2.0F, __math::__pinned{__all_flags} - __below_top);
  const unsigned __flags      = __shifted_flags.__bits() & __sum_flags::__nan;

  const float __held = __units.__abs() < __count_limit ? __units.__value : 0.0F;
  return __sum_words<1>::__of_count(::__float2ll_rn(__held)).__with_flags(__flags);
}
#endif // _XFP_HAS_GPU()

template <class _Grid, class _Tp>
[[nodiscard]] _XFP_API constexpr __words_of_t<_Grid> __addend(_Tp __x) noexcept
{
  if constexpr (__scales_as_float_v<_Grid, _Tp>)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      NV_IF_TARGET(_XFP_IS_GPU, (return __xfp::__addend_from_units(__xfp::__in_units<_Grid>(__x));))
    }
  }
  return __xfp::__addend_from_fields<_Grid>(__x);
}
} // namespace cuda::__xfp

#endif // _XFP_SUM_ADDEND_H
