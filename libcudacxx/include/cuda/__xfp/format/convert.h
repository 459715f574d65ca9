// Conversion between any two formats.
//
// A NaN gives what the GPU's instructions give, so that every target agrees. That is __canonical_nan, except that a
// copy or a plain shift (bf16 to float, e5m2 to half) keeps the bits, and that a double gets the sign and payload of
// the float.

#ifndef _XFP_FORMAT_CONVERT_H
#define _XFP_FORMAT_CONVERT_H

#include <cuda/__xfp/format/convert_gpu.h>
#include <cuda/__xfp/format/convert_host.h>
#include <cuda/__xfp/format/round_float.h>

namespace cuda::__xfp
{
// The bits of a power of two that is normal in _Fmt.
template <class _Fmt>
[[nodiscard]] _XFP_API constexpr unsigned long long __power_of_two_bits(int __exponent) noexcept
{
  return static_cast<unsigned long long>(__exponent + _Fmt::__bias) << _Fmt::__mantissa_bits;
}

// Multiplies by 2^-_Shift, to nearest even.
template <int _Shift, class _Word>
[[nodiscard]] _XFP_API constexpr _Word __shift_fields(_Word __fields) noexcept
{
  if constexpr (_Shift > 0)
  {
    return __xfp::__round_fixed_point<_Shift>(__fields);
  }
  else
  {
    return __fields << -_Shift;
  }
}

// A shortcut for the usual cases, in which the fields only shift, without __round's search for the leading bit.
// Otherwise false.
template <fp_overflow _Policy, class _Fmt, class _From>
[[nodiscard]] _XFP_API constexpr bool __convert_by_shifting([[maybe_unused]] _From __x,
                                                            [[maybe_unused]] __encoded<_Fmt>& __result) noexcept
{
  using _Src                             = __format_of_t<_From>;
  using _Word                            = __uint_least_t<(_Fmt::__width > 32 || _Src::__width > 32 ? 64 : 32)>;
  [[maybe_unused]] constexpr int __shift = _Src::__mantissa_bits - _Fmt::__mantissa_bits;

  if constexpr (_Fmt::__has_infinity && _Src::__has_infinity && _Fmt::__exponent_bits == _Src::__exponent_bits
                && _Policy != fp_overflow::saturate)
  {
    // One format is the upper part of the other, as bf16 is of float.
    __result = __xfp::__from_bits<__encoded<_Fmt>>(__xfp::__shift_fields<__shift, _Word>(__xfp::__to_bits(__x)));
    return __shift < 0 || !__xfp::__is_nan(__x);
  }
  else if constexpr (_Fmt::__has_sign && _Src::__has_sign)
  {
    // __x must be normal in both formats, and below the last binade of either. There, both codes are linear in
    // exponent + fraction, so result - code(2^low) = (source - code(2^low)) / 2^shift.
    constexpr int __low  = _Fmt::__min_exponent > _Src::__min_exponent ? _Fmt::__min_exponent : _Src::__min_exponent;
    constexpr int __high = _Fmt::__max_exponent < _Src::__max_exponent ? _Fmt::__max_exponent : _Src::__max_exponent;
    constexpr _Word __source_start = __xfp::__power_of_two_bits<_Src>(__low);
    constexpr _Word __source_end   = __xfp::__power_of_two_bits<_Src>(__high);
    constexpr _Word __result_start = __xfp::__power_of_two_bits<_Fmt>(__low);

    const _Word __offset = __xfp::__magnitude(__x) - __source_start;
    if (__offset >= __source_end - __source_start)
    {
      return false;
    }
    __result = __xfp::__from_magnitude<__encoded<_Fmt>>(__xfp::__sign_bit(__x),
                                                        __result_start + __xfp::__shift_fields<__shift>(__offset));
    return true;
  }
  else
  {
    return false;
  }
}

template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From>
[[nodiscard]] _XFP_API constexpr _To __convert(_From __x) noexcept
{
  using _Fmt = __format_of_t<_To>;
  if constexpr (__has_format_v<_From, _Fmt> && _Policy != fp_overflow::saturate)
  {
    return __xfp::__from_bits<_To>(__xfp::__to_bits(__x));
  }
  else if constexpr (_Policy == fp_overflow::saturate && __contains_v<_Fmt, __format_of_t<_From>>)
  {
    // Only an infinity can overflow, and the pattern before it is the largest finite one.
    const auto __widened = __xfp::__convert<__encoded<_Fmt>>(__x);
    return __xfp::__from_bits<_To>(__widened.__bits - (__xfp::__is_inf(__x) ? 1 : 0));
  }
  else if constexpr (__target_is_gpu && __rounds_as_float_v<_To, _From> && _Fmt::__width <= 8
                     && !__has_pair_cvt_v<_Fmt> && !__contains_v<_Fmt, __format_of_t<_From>>)
  {
    // These formats have so few binades that a warp would take both of the routes below.
    return __xfp::__round_float<_To, _Policy>(__xfp::__convert<float>(__x), __nearest_even_t{});
  }
  else
  {
    __encoded<_Fmt> __result{};
    bool __done = false;
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      NV_IF_ELSE_TARGET(_XFP_IS_GPU,
                        (__done = __xfp::__gpu_convert<_Policy>(__x, __result);),
                        (__done = __xfp::__host_convert<_Policy>(__x, __result);))
    }
    if (__done || __xfp::__convert_by_shifting<_Policy>(__x, __result))
    {
      return __xfp::__from_bits<_To>(__result.__bits);
    }
    if (__xfp::__is_finite(__x))
    {
      return __xfp::__round<_To, _Policy>(__xfp::__decompose(__x));
    }
    if (__xfp::__is_inf(__x))
    {
      return __xfp::__overflow<_To, _Policy>(__xfp::__sign_bit(__x));
    }
    if constexpr (__has_format_v<_To, __binary64>)
    {
      const auto __nan     = __xfp::__convert<__encoded<__binary32>>(__x);
      const auto __payload = static_cast<unsigned long long>(__nan.__bits & __binary32::__mantissa_mask);
      return __xfp::__from_magnitude<_To>(__xfp::__sign_bit(__nan),
                                          _Fmt::__quiet_nan
                                            | __payload << (_Fmt::__mantissa_bits - __binary32::__mantissa_bits));
    }
    else
    {
      return __xfp::__canonical_nan<_To>(); // in a format without NaN, this is the largest value
    }
  }
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_CONVERT_H
