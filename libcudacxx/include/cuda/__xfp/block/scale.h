// A block's scale, from its largest magnitude.

#ifndef _XFP_BLOCK_SCALE_H
#define _XFP_BLOCK_SCALE_H

#include <cuda/__xfp/block/two_level.h>

namespace cuda::__xfp::__blocks
{
// Whether a saturated element would break the rounding's promise: no bias, or a bound on one side.
template <class _Rounding>
inline constexpr bool __forbids_saturation_v =
  !__is_deterministic_v<_Rounding> || ::cuda::std::is_same_v<_Rounding, __deterministic<__direction::__up>>
  || ::cuda::std::is_same_v<_Rounding, __deterministic<__direction::__down>>;

// The least mantissa field of a block's largest magnitude under which a rule takes twice floor's scale.
template <class _Fmt, scale_rule _Rule, bool _RoundsUp>
[[nodiscard]] _XFP_API constexpr unsigned __doubling_threshold() noexcept
{
  constexpr unsigned __two       = __binary32::__min_normal;
  constexpr unsigned __largest   = __xfp::__to_bits(__largest_v<_Fmt>) & __binary32::__mantissa_mask;
  constexpr unsigned __half_step = __two >> _Fmt::__digits;
  constexpr unsigned __tie_stays = _Fmt::__max_finite % 2 == 0 ? 1 : 0;
  return _Rule == scale_rule::floor                ? __two
         : _Rule == scale_rule::ceil               ? 1
         : _Rule == scale_rule::even               ? __two - __half_step
         : _Rule == scale_rule::rceil || _RoundsUp ? __largest + 1
         : _Rule == scale_rule::standard           ? __largest + __half_step + __tie_stays
                                                   : __two;
}

// The e8m0 code. With __largest = m * 2^k, adding 2^23 - threshold to its bits makes the exponent field
// 127 + k + (m reaches the threshold ? 1 : 0).
template <class _Fmt, scale_rule _Rule, bool _RoundsUp>
[[nodiscard]] _XFP_PACK_API int __mx_scale(float __largest) noexcept
{
  constexpr int __point          = __binary32::__mantissa_bits;
  constexpr unsigned __threshold = __blocks::__doubling_threshold<_Fmt, _Rule, _RoundsUp>();

  // rceil is defined by a float quotient, which for this one magnitude is subnormal and rounds down to 2^-127.
  constexpr unsigned __rounds_down = (unsigned{_Fmt::__max_exponent} << __point) + __threshold;

  const unsigned __bits = __xfp::__to_bits(__largest);
  const int __code      = static_cast<int>((__bits + (1U << __point) - __threshold) >> __point) - _Fmt::__max_exponent;
  return __code < 0 || (_Rule == scale_rule::rceil && __bits == __rounds_down) ? 0 : __code;
}

// __largest / __reach, for a __largest above zero. A subnormal quotient has too few digits to be rounded down.
template <bool _RoundsUp>
[[nodiscard]] _XFP_PACK_API float __covering_quotient(float __largest, float __reach) noexcept
{
  const float __nearest = __blocks::__quotient(__largest, __reach);
  if (_RoundsUp || !__xfp::__is_normal(__nearest))
  {
    const bool __falls_short = __xfp::__sign_bit(__math::__fused(__nearest, __reach, -__pinned{__largest}).__value);
    return __xfp::__from_bits<float>(__xfp::__to_bits(__nearest) + (__falls_short ? 1 : 0));
  }
  return __nearest;
}

template <class _Fmt>
[[nodiscard]] _XFP_PACK_API float __tensor_scale(float __largest) noexcept
{
  return __xfp::__is_finite(__largest) && !__xfp::__is_zero(__largest)
           ? __blocks::__covering_quotient<false>(__largest, __reach_v<_Fmt>)
           : __largest;
}

// The least power of two that is at least __x, which is positive and finite.
[[nodiscard]] _XFP_PACK_API float __power_of_two_above(float __x) noexcept
{
  // A normal float's mantissa field carries into the exponent unless it is zero.
  const auto __of_normal = [](float __normal) {
    return __xfp::__from_bits<float>((__xfp::__to_bits(__normal) + __binary32::__mantissa_mask)
                                     & __binary32::__exponent_mask);
  };
  return __xfp::__is_normal(__x) ? __of_normal(__x)
                                 : __blocks::__product(__of_normal(__blocks::__product(__x, 0x1p24F)), 0x1p-24F);
}

template <class _Fmt, scale_rule _Rule, bool _RoundsUp>
[[nodiscard]] _XFP_PACK_API float __float_scale(float __largest) noexcept
{
  if constexpr (_Rule == scale_rule::deepseek)
  {
    return __blocks::__quotient(__blocks::__greater(__largest, 1e-4F), __largest_v<_Fmt>);
  }
  else
  {
    if (__xfp::__is_zero(__largest))
    {
      return __xfp::__from_bits<float>(__binary32::__min_normal); // so that a consumer can take its reciprocal
    }
    const float __scale =
      __blocks::__covering_quotient < _RoundsUp && _Rule == scale_rule::standard > (__largest, __largest_v<_Fmt>);
    return _Rule == scale_rule::rceil ? __blocks::__power_of_two_above(__scale) : __scale;
  }
}

// __largest has no sign bit. For least_error, this is the scale that the search starts from.
template <class _Block, scale_rule _Rule, class _Rounding>
[[nodiscard]] _XFP_PACK_API typename _Block::scale_type
__scale(float __largest, [[maybe_unused]] const __tensor_scale_t<_Block, _Rule>& __t) noexcept
{
  using _Fmt   = typename __block_traits<_Block>::__format;
  using _Scale = typename _Block::scale_type;

  constexpr bool __rounds_up = __forbids_saturation_v<_Rounding>;
  bool __is_number           = __xfp::__is_finite(__largest);
  unsigned __bits{};
  if constexpr (__recipe_v<_Block> == __recipe::__mx)
  {
    __bits = __blocks::__mx_scale<_Fmt, _Rule, __rounds_up>(__largest);
  }
  else if constexpr (__recipe_v<_Block> == __recipe::__two_level)
  {
    __is_number = __is_number && __t.__is_valid;
    __bits      = __t.template __scale<_Rule, __rounds_up>(__largest);
  }
  else
  {
    __bits = __xfp::__to_bits(__blocks::__float_scale<_Fmt, _Rule, __rounds_up>(__largest));
  }
  return __xfp::__from_bits<_Scale>(__is_number ? __bits : __format_of_t<_Scale>::__magnitude_mask);
}

// An e8m0 code as a float: 2^(code - 127). Code 0 is a subnormal, and the NaN has to gain a mantissa.
[[nodiscard]] _XFP_PACK_API float __mx_value(unsigned __code) noexcept
{
  const bool __special = __code == 0 || __code == __e8m0::__quiet_nan;
  return __xfp::__from_bits<float>(__code << __binary32::__mantissa_bits | (__special ? __binary32::__quiet_bit : 0));
}

template <class _Scale>
[[nodiscard]] _XFP_PACK_API float __value_of(_Scale __scale) noexcept
{
  if constexpr (__recipe_of_v<_Scale> == __recipe::__mx)
  {
    return __blocks::__mx_value(__xfp::__to_bits(__scale));
  }
  else
  {
    return __xfp::__convert<float>(__scale);
  }
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_SCALE_H
