// One descriptor per format. Everything else that xfp knows about a format derives from it.
//
//   | sign (0 or 1 bit) | exponent field | mantissa field |      the last two together are the magnitude
//
// The bias is always IEEE 754's, 2^(exponent bits - 1) - 1. A format with another bias cannot be described.

#ifndef _XFP_FORMAT_DESCRIPTOR_H
#define _XFP_FORMAT_DESCRIPTOR_H

#include <cuda/__xfp/base/traits.h>

namespace cuda::__xfp
{
// Which bit patterns stand for infinity and NaN.
enum class __specials
{
  __ieee, // the all-ones exponent is infinity or NaN
  __nan_only, // the all-ones magnitude is NaN
  __none, // every pattern is a number
};

// Which numbers a format has.
enum class __domain
{
  __signed_with_zero, // a sign bit; exponent field 0 holds zero and the subnormals
  __positive, // a scale factor: no sign bit, no zero, no subnormals
};

template <int _ExponentBits, int _MantissaBits, __specials _Specials, __domain _Domain = __domain::__signed_with_zero>
struct __float_format
{
  static_assert(_ExponentBits >= 2, "A format needs 2 exponent bits or more: with fewer, 1 is not a normal number.");
  static_assert(_Specials != __specials::__ieee || _MantissaBits >= 1,
                "IEEE 754's special values need a mantissa bit, which tells NaN from infinity.");
  static_assert(_Domain != __domain::__positive || (_MantissaBits == 0 && _Specials == __specials::__nan_only),
                "A format without a sign must hold only powers of two and one NaN: rounding to it assumes that.");

  static constexpr bool __has_sign     = _Domain == __domain::__signed_with_zero;
  static constexpr bool __has_zero     = __has_sign;
  static constexpr bool __has_infinity = _Specials == __specials::__ieee;
  static constexpr bool __has_nan      = _Specials != __specials::__none;

  // Whether every sum, product and quotient has an answer in the format. The others only store values.
  static constexpr bool __has_arithmetic = __has_sign && __has_nan;

  static constexpr int __exponent_bits = _ExponentBits;
  static constexpr int __mantissa_bits = _MantissaBits;
  static constexpr int __digits        = _MantissaBits + 1;
  static constexpr int __width         = (__has_sign ? 1 : 0) + _ExponentBits + _MantissaBits;
  static constexpr int __bias          = (1 << (_ExponentBits - 1)) - 1;

  static_assert(__width <= 8 || __width == 16 || __width == 32 || __width == 64,
                "A format's width must be at most 8 bits, or 16, 32 or 64: only a byte may have unused bits.");
  static_assert(__width <= 16 || (__has_infinity && _ExponentBits == (__width == 32 ? 8 : 11)),
                "A format wider than 16 bits must be float's or double's: all others are computed in float.");
  static_assert(
    !__has_arithmetic || __width >= 8,
    "A format with a sign and a NaN has arithmetic, so it must fill its bytes: atomics and complex need that.");

  using __bits_t = __uint_least_t<__width>;

  static constexpr __bits_t __mantissa_mask  = (1ULL << _MantissaBits) - 1;
  static constexpr __bits_t __magnitude_mask = (1ULL << (_ExponentBits + _MantissaBits)) - 1;
  static constexpr __bits_t __exponent_mask  = __magnitude_mask ^ __mantissa_mask;
  static constexpr __bits_t __sign_mask      = __has_sign ? __magnitude_mask + 1ULL : 0;

  // The magnitude bits of particular values. If the format lacks one, its constant is 0.
  static constexpr __bits_t __quiet_bit = __has_infinity ? __mantissa_mask / 2 + 1 : 0;
  static constexpr __bits_t __infinity  = __has_infinity ? __exponent_mask : 0;
  static constexpr __bits_t __quiet_nan =
    __has_infinity ? __infinity | __quiet_bit : (__has_nan ? __magnitude_mask : 0);
  static constexpr __bits_t __max_finite = __has_infinity ? __infinity - 1 : __magnitude_mask - (__has_nan ? 1 : 0);
  static constexpr __bits_t __min_normal = __has_zero ? __mantissa_mask + 1 : 0;
  static constexpr __bits_t __one        = static_cast<__bits_t>(__bias) << _MantissaBits;

  // floor(log2) of the smallest normal and of the largest finite value. numeric_limits reports each plus one.
  static constexpr int __min_exponent = (__has_zero ? 1 : 0) - __bias;
  static constexpr int __max_exponent = static_cast<int>(__max_finite >> _MantissaBits) - __bias;

  // The same for the smallest value above zero.
  static constexpr int __tiniest_exponent = __min_exponent - _MantissaBits;

  static constexpr bool __fits_half = __digits <= 11 && __max_exponent <= 15 && __tiniest_exponent >= -24;
  static constexpr bool __fits_bf16 = __digits <= 8 && __max_exponent <= 127 && __tiniest_exponent >= -133;

  static_assert(!__has_arithmetic || __width > 16 || __fits_half || (__fits_bf16 && __width == 16),
                "A small format with arithmetic must be bf16, or half must hold its values: the GPU compares it as "
                "half, and the math functions are fitted to those two.");
  static_assert(__has_arithmetic || __fits_bf16,
                "bf16 must hold the values of a format without arithmetic: they are compared as bf16.");
};

using __binary64 = __float_format<11, 52, __specials::__ieee>;
using __binary32 = __float_format<8, 23, __specials::__ieee>;
using __binary16 = __float_format<5, 10, __specials::__ieee>;
using __bfloat16 = __float_format<8, 7, __specials::__ieee>;
using __e5m2     = __float_format<5, 2, __specials::__ieee>;
using __e4m3     = __float_format<4, 3, __specials::__nan_only>;
using __e3m2     = __float_format<3, 2, __specials::__none>;
using __e2m3     = __float_format<2, 3, __specials::__none>;
using __e2m1     = __float_format<2, 1, __specials::__none>;
using __e8m0     = __float_format<8, 0, __specials::__nan_only, __domain::__positive>;

// Whether every value of _Narrow is a value of _Wide: C++23's conversion rank.
template <class _Wide, class _Narrow>
inline constexpr bool __contains_v =
  _Wide::__digits >= _Narrow::__digits && _Wide::__max_exponent >= _Narrow::__max_exponent
  && _Wide::__tiniest_exponent <= _Narrow::__tiniest_exponent && (_Wide::__has_sign || !_Narrow::__has_sign)
  && (_Wide::__has_infinity || !_Narrow::__has_infinity) && (_Wide::__has_nan || !_Narrow::__has_nan);
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_DESCRIPTOR_H
