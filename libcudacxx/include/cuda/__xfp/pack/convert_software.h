// The shortcuts to and from fp8, fp6, fp4 and e8m0 for GPUs that lack the instructions. They use the arithmetic of a
// wide format, float, half or bf16, on whole words.
//
// Times a power of two, a small format's subnormals become the wide one's. Then the small format's exponent and
// mantissa fields are the middle bits of the wide value, and only a shift remains.

#ifndef _XFP_PACK_CONVERT_SOFTWARE_H
#define _XFP_PACK_CONVERT_SOFTWARE_H

#include <cuda/__xfp/pack/quad.h>

namespace cuda::__xfp
{
// The value that a magnitude of _Small would have if the format had no specials, in every lane of a word of _Wide.
template <class _Wide, class _Small>
[[nodiscard]] _XFP_API constexpr unsigned __splat_normal(unsigned __magnitude) noexcept
{
  return __xfp::__splat<_Wide>(__xfp::__power_of_two_bits<_Wide>(-_Small::__bias)
                               + (__magnitude << (_Wide::__mantissa_bits - _Small::__mantissa_bits)));
}

// _Small has a sign and no infinity.
template <class _Wide, class _Small>
[[nodiscard]] _XFP_PACK_API __quad<_Wide> __widen_in_software(const __quad<_Small>& __x) noexcept
{
  static_assert(_Small::__has_sign && !_Small::__has_infinity);
  constexpr int __dropped = _Wide::__mantissa_bits - _Small::__mantissa_bits;
  constexpr int __shift   = __dropped - (8 - _Small::__width);
  constexpr unsigned __mask =
    __xfp::__splat<_Wide>(_Wide::__sign_mask | unsigned{_Small::__magnitude_mask} << __dropped);
  constexpr unsigned __scale = __xfp::__splat_power_of_two<_Wide>(_Wide::__bias - _Small::__bias);

  const auto __widen = [](unsigned __extended) {
    const unsigned __value = __xfp::__word_multiply<_Wide>(__extended << __shift & __mask, __scale);
    if constexpr (_Small::__has_nan)
    {
      constexpr unsigned __nan = __xfp::__splat_normal<_Wide, _Small>(_Small::__quiet_nan);
      const unsigned __is_nan  = __xfp::__word_at_least<_Wide>(__xfp::__word_abs<_Wide>(__value), __nan);
      return __xfp::__blend(__is_nan, __xfp::__splat<_Wide>(_Wide::__magnitude_mask), __value);
    }
    else
    {
      return __value;
    }
  };
  return __xfp::__map_words(__widen, __xfp::__sign_extend_bytes<_Wide>(__xfp::__top_bytes<_Small>(__x)));
}

// What four of fp4's eight magnitudes, from __first on, become in _To, as top bytes.
template <class _To>
[[nodiscard]] _XFP_API constexpr unsigned __fp4_table(int __first) noexcept
{
  unsigned __table = 0;
  for (int __i = 0; __i < 4; ++__i)
  {
    const unsigned __bits =
      __xfp::__convert<__encoded<_To>>(__xfp::__from_bits<__encoded<__e2m1>>(__first + __i)).__bits;
    __table |= __bits << (8 * __i + 8 - _To::__width);
  }
  return __table;
}

// The four lanes of fp4 are the four selectors of one permutation, which looks them up. _To has at most 8 bits.
template <class _To>
[[nodiscard]] _XFP_PACK_API __quad<_To> __widen_fp4_by_table(const __quad<__e2m1>& __x) noexcept
{
  static_assert(__contains_v<_To, __e2m1>);
  constexpr unsigned __lower = __xfp::__fp4_table<_To>(0);
  constexpr unsigned __upper = __xfp::__fp4_table<_To>(4);
  const unsigned __dense     = __x.__bits.__word(0);
  // The first permutation brings each lane's sign to the top of its byte, and the second looks up its magnitude.
  return __xfp::__from_top_bytes<_To>(__xfp::__blend(
    0x80808080, __xfp::__permute(__dense << 4, __dense, 0x5140), __xfp::__permute(__lower, __upper, __dense & 0x7777)));
}

// Whether __narrow_in_software's sums stay finite in _Wide.
template <class _Wide, class _Small>
inline constexpr bool __can_round_in_v =
  _Small::__max_exponent + (_Small::__has_infinity ? 1 : 0) + _Wide::__mantissa_bits - _Small::__mantissa_bits
  <= _Wide::__max_exponent;

template <class _Small, fp_overflow _Policy, class _Wide>
[[nodiscard]] _XFP_PACK_API __quad<_Small> __narrow_in_software(const __quad<_Wide>& __x) noexcept
{
  static_assert(_Small::__has_sign && __can_round_in_v<_Wide, _Small>);
  constexpr auto __rule        = _Small::__has_nan ? __nan_rule::__propagate : __nan_rule::__prefer_number;
  constexpr unsigned __limit   = __xfp::__splat_normal<_Wide, _Small>(__overflow_magnitude_v<_Small, _Policy>);
  constexpr unsigned __normal  = __xfp::__splat_power_of_two<_Wide>(_Small::__min_exponent);
  constexpr unsigned __spacing = __xfp::__splat_power_of_two<_Wide>(_Wide::__mantissa_bits - _Small::__mantissa_bits);
  constexpr unsigned __scale   = __xfp::__splat_power_of_two<_Wide>(_Small::__bias - _Wide::__bias);
  constexpr unsigned __minus   = __xfp::__splat<_Wide>(_Wide::__sign_mask);

  // With b the binade of x, at least _Small's least normal, and s = 2^(digits dropped), the last place of x + b s is
  // _Small's spacing at x. So (x + b s) - b s is x rounded to nearest even. A NaN that gets through comes out as all
  // ones, which is _Small's NaN too.
  const auto __magnitude = [](unsigned __word) {
    const unsigned __clamped =
      __xfp::__word_clamp<__extreme::__minimum, __rule, _Wide>(__xfp::__word_abs<_Wide>(__word), __limit);
    const unsigned __binade = __xfp::__word_clamp<__extreme::__maximum, __nan_rule::__prefer_number, _Wide>(
      __clamped & __xfp::__splat<_Wide>(_Wide::__exponent_mask), __normal);
    const unsigned __sum     = __xfp::__word_fma<_Wide>(__binade, __spacing, __clamped);
    const unsigned __rounded = __xfp::__word_fma<_Wide>(__binade, __spacing | __minus, __sum);
    return __xfp::__word_multiply<_Wide>(__rounded, __scale) << (_Wide::__exponent_bits - _Small::__exponent_bits);
  };

  // A product clears the sign of a NaN and keeps every other.
  const auto __sign = [](unsigned __word) { return __xfp::__word_multiply<_Wide>(__word, __spacing); };

  return __xfp::__from_top_bytes<_Small>(
    __xfp::__blend(0x80808080,
                   __xfp::__top_bytes<_Wide>(__xfp::__map_words(__sign, __x)),
                   __xfp::__top_bytes<_Wide>(__xfp::__map_words(__magnitude, __x))));
}

// Floats cut to bf16, with the last bit set if any was lost. They round to fp6 and fp4 as the floats do, and two a word
// halve that work. That pays from sm_90 on.
template <class _Float>
[[nodiscard]] _XFP_PACK_API __quad<__bfloat16> __narrow_to_odd_bfloat16(const __quad<_Float>& __x) noexcept
{
  return __xfp::__from_words<__quad<__bfloat16>>([&](int __i) {
    const unsigned __first  = __x.__bits.__word(2 * __i);
    const unsigned __second = __x.__bits.__word(2 * __i + 1);
    // 0x5410 joins the two low halves, and 0x7632 the high ones. Each low half becomes min(half, 1).
    unsigned __lost = __xfp::__permute(__first, __second, 0x5410);
    if constexpr (__xfp::__target_has(__feature::__min_u16x2))
    {
      __lost = __isa::__min_u16x2(__lost, 0x10001);
    }
    else
    {
      __lost = ((__lost & 0xffff) != 0 ? 1 : 0) | (__lost > 0xffff ? 0x10000 : 0);
    }
    return __xfp::__permute(__first, __second, 0x7632) | __lost;
  });
}

// An e8m0 is the exponent field of a float or a bf16, except for the least one, which is subnormal there, and for NaN.
template <class _Wide>
[[nodiscard]] _XFP_PACK_API __quad<_Wide> __widen_e8m0_in_software(const __quad<__e8m0>& __x) noexcept
{
  constexpr unsigned __least = __xfp::__splat<_Wide>(_Wide::__min_normal / 2);
  const auto __widen         = [](unsigned __extended) {
    const unsigned __power = __xfp::__word_clamp<__extreme::__maximum, __nan_rule::__prefer_number, _Wide>(
      __extended << _Wide::__mantissa_bits & __xfp::__splat<_Wide>(_Wide::__exponent_mask), __least);
    return __xfp::__word_fma<_Wide>(__power, 0, __power); // infinity times zero is NaN
  };
  return __xfp::__map_words(__widen, __xfp::__sign_extend_bytes<_Wide>(__x.__bits.__word(0)));
}

template <fp_overflow _Policy>
[[nodiscard]] _XFP_PACK_API __quad<__e8m0> __narrow_to_e8m0_in_software(const __quad<__binary32>& __x) noexcept
{
  constexpr unsigned __factor = __xfp::__to_bits(__e8m0_rounding_factor);
  const auto __narrow         = [](unsigned __word) {
    unsigned __scaled = __xfp::__word_multiply<__binary32>(__word, __factor);
    if constexpr (__saturates_v<__e8m0, _Policy>)
    {
      __scaled = __xfp::__word_clamp<__extreme::__minimum, __nan_rule::__prefer_number, __binary32>(
        __scaled, __binary32::__max_finite);
    }
    // The shift puts the exponent field in the top byte. A negative number or a NaN sets all of that.
    return __scaled << 1 | ~__xfp::__word_at_least<__binary32>(__word, 0);
  };
  return __xfp::__from_top_bytes<__e8m0>(__xfp::__top_bytes<__binary32>(__xfp::__map_words(__narrow, __x)));
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_CONVERT_SOFTWARE_H
