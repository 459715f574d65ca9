// The members of numeric_limits, from a descriptor.

#ifndef _XFP_FORMAT_LIMITS_H
#define _XFP_FORMAT_LIMITS_H

#include <cuda/__xfp/format/bits.h>

namespace cuda::__xfp
{
// floor(log10(__significand * 2^__exponent)). Only 1 is a power of both 2 and 10, and no limit of a format lies close
// enough to a power of ten for double's rounding to matter.
[[nodiscard]] _XFP_API constexpr int __floor_log10(double __significand, int __exponent) noexcept
{
  int __result = 0;
  for (; __exponent > 0; --__exponent)
  {
    __significand *= 2;
  }
  for (; __exponent < 0; ++__exponent)
  {
    __significand /= 2;
  }
  for (; __significand >= 10; ++__result)
  {
    __significand /= 10;
  }
  for (; __significand < 1; --__result)
  {
    __significand *= 10;
  }
  return __result;
}

// The two enumerations are parameters because std and cuda::std each have their own.
template <class _Tp, class _RoundStyle, class _DenormStyle>
class __limits
{
  using _Fmt = __format_of_t<_Tp>;

  [[nodiscard]] _XFP_API static constexpr _Tp __power_of_two(int __exponent) noexcept
  {
    return __xfp::__from_bits<_Tp>(__exponent >= _Fmt::__min_exponent
                                     ? (__exponent + _Fmt::__bias) << _Fmt::__mantissa_bits
                                     : _Fmt::__min_normal >> (_Fmt::__min_exponent - __exponent));
  }

public:
  using type = _Tp;

  static constexpr bool is_specialized = true;
  static constexpr bool is_signed      = _Fmt::__has_sign;
  static constexpr bool is_integer     = false;
  static constexpr bool is_exact       = false;
  static constexpr bool is_bounded     = true;
  static constexpr bool is_modulo      = false;

  // bf16 is not one of the standard's named formats, but follows its rules, and C++23's bfloat16_t says so too.
  static constexpr bool is_iec559 = _Fmt::__has_infinity && _Fmt::__width >= 16;

  static constexpr int radix        = 2;
  static constexpr int digits       = _Fmt::__digits;
  static constexpr int digits10     = __xfp::__floor_log10(1, digits - 1);
  static constexpr int max_digits10 = __xfp::__floor_log10(1, digits) + 2;

  static constexpr int min_exponent   = _Fmt::__min_exponent + 1;
  static constexpr int max_exponent   = _Fmt::__max_exponent + 1;
  static constexpr int min_exponent10 = -__xfp::__floor_log10(1, -_Fmt::__min_exponent);
  static constexpr int max_exponent10 =
    __xfp::__floor_log10((_Fmt::__max_finite & _Fmt::__mantissa_mask) + _Fmt::__mantissa_mask + 1,
                         _Fmt::__max_exponent - _Fmt::__mantissa_bits);

  static constexpr bool has_infinity      = _Fmt::__has_infinity;
  static constexpr bool has_quiet_NaN     = _Fmt::__has_nan;
  static constexpr bool has_signaling_NaN = _Fmt::__quiet_bit > 1;
  static constexpr bool has_denorm_loss   = false;
  static constexpr bool traps             = false;
  static constexpr bool tinyness_before   = false;

  // The standard fixes these values: denorm_absent is 0, denorm_present 1 and round_to_nearest 1.
  static constexpr _DenormStyle has_denorm = static_cast<_DenormStyle>(_Fmt::__has_zero ? 1 : 0);
  static constexpr _RoundStyle round_style = static_cast<_RoundStyle>(1);

  // The parentheses keep <windows.h>'s macros away.
  [[nodiscard]] _XFP_API static constexpr _Tp(min)() noexcept
  {
    return __xfp::__from_bits<_Tp>(_Fmt::__min_normal);
  }

  [[nodiscard]] _XFP_API static constexpr _Tp(max)() noexcept
  {
    return __xfp::__from_bits<_Tp>(_Fmt::__max_finite);
  }

  [[nodiscard]] _XFP_API static constexpr _Tp lowest() noexcept
  {
    return is_signed ? __xfp::__negate((max) ()) : (min) ();
  }

  [[nodiscard]] _XFP_API static constexpr _Tp epsilon() noexcept
  {
    return __power_of_two(1 - digits);
  }

  [[nodiscard]] _XFP_API static constexpr _Tp round_error() noexcept
  {
    return __power_of_two(-1);
  }

  [[nodiscard]] _XFP_API static constexpr _Tp denorm_min() noexcept
  {
    return __power_of_two(_Fmt::__min_exponent - _Fmt::__mantissa_bits);
  }

  [[nodiscard]] _XFP_API static constexpr _Tp infinity() noexcept
  {
    return __xfp::__from_bits<_Tp>(_Fmt::__infinity);
  }

  [[nodiscard]] _XFP_API static constexpr _Tp quiet_NaN() noexcept
  {
    return __xfp::__from_bits<_Tp>(_Fmt::__quiet_nan);
  }

  [[nodiscard]] _XFP_API static constexpr _Tp signaling_NaN() noexcept
  {
    return __xfp::__from_bits<_Tp>(has_signaling_NaN ? _Fmt::__infinity | _Fmt::__quiet_bit >> 1 : 0);
  }
};
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_LIMITS_H
