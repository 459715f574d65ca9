// A block's scale, from its largest magnitude. The order of the operations is torchao's, and decides the last bit.

#ifndef _XFP_BLOCK_SCALE_H
#define _XFP_BLOCK_SCALE_H

#include <cuda/__xfp/block/arithmetic.h>
#include <cuda/__xfp/block/fp_block.h>

namespace cuda::__xfp::__blocks
{
// The e8m0 code. Each rule adds to the mantissa of __largest, which carries where the rule takes the next scale up.
template <class _Fmt, scale_rule _Rule>
[[nodiscard]] _XFP_PACK_API int __mx_scale(float __largest) noexcept
{
  constexpr int __point       = __binary32::__mantissa_bits;
  constexpr unsigned __all    = __binary32::__mantissa_mask;
  constexpr unsigned __top    = __xfp::__to_bits(__largest_v<_Fmt>) & __all;
  constexpr unsigned __addend = _Rule == scale_rule::ceil    ? __all
                                : _Rule == scale_rule::even  ? 1U << (__point - _Fmt::__digits)
                                : _Rule == scale_rule::rceil ? __all - __top
                                                             : 0;

  // rceil is defined by a float quotient, which for this one magnitude is subnormal and rounds down to 2^-127.
  constexpr unsigned __rounds_down = (unsigned{_Fmt::__max_exponent} << __point) + __top + 1;

  const unsigned __bits = __xfp::__to_bits(__largest);
  const int __code      = static_cast<int>((__bits + __addend) >> __point) - _Fmt::__max_exponent;
  return __code < 0 || (_Rule == scale_rule::rceil && __bits == __rounds_down) ? 0 : __code;
}

// Zero counts, but no other value with a sign bit, and neither infinity nor NaN.
[[nodiscard]] _XFP_PACK_API bool __is_tensor_scale(float __t) noexcept
{
  return __xfp::__to_bits(__t) <= __binary32::__max_finite || __xfp::__is_zero(__t);
}

template <class _Fmt>
[[nodiscard]] _XFP_PACK_API float __tensor_scale(float __largest) noexcept
{
  constexpr float __reach = __largest_v<_Fmt> * __largest_v<__e4m3>;
  return __blocks::__quotient(__largest, __reach);
}

inline constexpr float __smallest_scale = __xfp::__convert<float>(__encoded<__e4m3>{__e4m3::__min_normal});

template <class _Fmt>
[[nodiscard]] _XFP_PACK_API __encoded<__e4m3> __two_level_scale(float __largest, float __t) noexcept
{
  const float __wanted =
    __blocks::__quotient(__blocks::__quotient(__largest, __largest_v<_Fmt>), __blocks::__size_of(__t));
  // 0 / 0 is the only NaN that matters here: a block of zeros in a tensor of zeros.
  return __xfp::__convert<__encoded<__e4m3>, fp_overflow::saturate>(
    __xfp::__is_nan(__wanted) ? __smallest_scale : __blocks::__greater(__wanted, __smallest_scale));
}

template <class _Fmt, scale_rule _Rule>
[[nodiscard]] _XFP_PACK_API float __float_scale(float __largest) noexcept
{
  const float __scale = __blocks::__quotient(__blocks::__greater(__largest, 1e-4F), __largest_v<_Fmt>);
  return _Rule == scale_rule::rceil
           ? __xfp::__from_bits<float>((__xfp::__to_bits(__scale) + __binary32::__mantissa_mask)
                                       & __binary32::__exponent_mask)
           : __scale;
}

// __largest has no sign bit. For least_error, this is the scale that the search starts from.
template <class _Block, scale_rule _Rule>
[[nodiscard]] _XFP_PACK_API typename _Block::scale_type __scale(float __largest, [[maybe_unused]] float __t) noexcept
{
  using _Fmt   = typename __block_traits<_Block>::__format;
  using _Scale = typename _Block::scale_type;

  bool __is_number = __xfp::__is_finite(__largest);
  unsigned __bits{};
  if constexpr (__recipe_v<_Block> == __recipe::__mx)
  {
    __bits = __blocks::__mx_scale<_Fmt, _Rule>(__largest);
  }
  else if constexpr (__recipe_v<_Block> == __recipe::__two_level)
  {
    __is_number = __is_number && __blocks::__is_tensor_scale(__t);
    __bits      = __blocks::__two_level_scale<_Fmt>(__largest, __t).__bits;
  }
  else
  {
    __bits = __xfp::__to_bits(__blocks::__float_scale<_Fmt, _Rule>(__largest));
  }
  return __xfp::__from_bits<_Scale>(__is_number ? __bits : __format_of_t<_Scale>::__magnitude_mask);
}

// An e8m0 code as a float. Code 0 is a subnormal, and the NaN has to gain a mantissa.
[[nodiscard]] _XFP_PACK_API float __mx_value(unsigned __code) noexcept
{
  const bool __special = __code == 0 || __code == __e8m0::__quiet_nan;
  return __xfp::__from_bits<float>(__code << __binary32::__mantissa_bits | (__special ? __binary32::__quiet_bit : 0));
}

// What the values are multiplied by, under a scale that is e8m0 or e4m3 and not NaN.
template <class _Scale>
[[nodiscard]] _XFP_PACK_API float __multiplier(_Scale __scale, [[maybe_unused]] float __t) noexcept
{
  if constexpr (__has_format_v<_Scale, __e8m0>)
  {
    return __blocks::__mx_value(__e8m0::__max_finite - __xfp::__to_bits(__scale));
  }
  else
  {
    // The cap keeps a zero from meeting an infinity when the tensor scale is zero or tiny.
    const float __inverse = __blocks::__quotient(1, __blocks::__size_of(__t));
    return __blocks::__lesser(__blocks::__quotient(__inverse, __xfp::__convert<float>(__scale)),
                              __largest_v<__binary32>);
  }
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_SCALE_H
