// Taking a value apart into significand and exponent, and scaling it by a power of two.

#ifndef _XFP_MATH_EXPONENT_H
#define _XFP_MATH_EXPONENT_H

#include <cuda/__xfp/format/convert_integer.h>
#include <cuda/__xfp/math/pinned_float.h>

namespace cuda::__xfp::__math
{
inline constexpr int __largest_int = static_cast<int>(~0U >> 1);

#if defined(FP_ILOGB0)
inline constexpr int __ilogb_of_zero = FP_ILOGB0;
inline constexpr int __ilogb_of_nan  = FP_ILOGBNAN;
#else // ^^^ the host's values ^^^ / vvv CUDA's vvv
inline constexpr int __ilogb_of_zero = -__largest_int - 1;
inline constexpr int __ilogb_of_nan  = -__largest_int - 1;
#endif // FP_ILOGB0

// __fraction * 2^__exponent, with __fraction from 1/2 up to 1 in magnitude.
struct __binary_parts
{
  float __fraction;
  int __exponent;
};

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __is_finite_nonzero(_Tp __x) noexcept
{
  return __xfp::__is_finite(__x) && !__xfp::__is_zero(__x);
}

// Zero, infinity and NaN have no such parts. With __keep_whole, __x is its own fraction and the exponent is 0.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr __binary_parts __split(_Tp __x, bool __keep_whole = false) noexcept
{
  // The bits of a subnormal float, read as an integer and converted, are its value times 2^149.
  const __pinned __wide = __pinned::__widen(__x);
  const unsigned __size = __xfp::__magnitude(__wide.__value);
  const bool __subnormal =
    __has_float_range_v<__format_of_t<_Tp>> && __size < __binary32::__min_normal && !__keep_whole;
  const int __exponent    = __subnormal ? __binary32::__min_exponent - __binary32::__mantissa_bits : 0;
  const __pinned __scaled = static_cast<float>(static_cast<int>(__size));
  const unsigned __bits   = __math::__select(__subnormal, __scaled.__xor_sign(__wide.__bits()), __wide).__bits();
  // Subtracting e * 2^23 from the bits of a normal float divides it by 2^e.
  const unsigned __excess = __keep_whole ? 0 : (__bits & __binary32::__exponent_mask) - __xfp::__to_bits(0.5F);
  return {__xfp::__from_bits<float>(__bits - __excess),
          __exponent + (static_cast<int>(__excess) >> __binary32::__mantissa_bits)};
}

template <class _Tp>
_XFP_API constexpr _Tp frexp(_Tp __x, int* __exponent) noexcept
{
  const __binary_parts __parts = __math::__split(__x, !__math::__is_finite_nonzero(__x));
  *__exponent                  = __parts.__exponent;
  return __xfp::__convert<_Tp>(__parts.__fraction);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr int ilogb(_Tp __x) noexcept
{
  const int __special = __xfp::__is_zero(__x) ? __ilogb_of_zero : __xfp::__is_inf(__x) ? __largest_int : __ilogb_of_nan;
  return __math::__is_finite_nonzero(__x) ? __math::__split(__x).__exponent - 1 : __special;
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp logb(_Tp __x) noexcept
{
  const auto __exponent = static_cast<float>(__math::__split(__x).__exponent - 1);
  const auto __special  = __xfp::__is_zero(__x) ? __binary32::__sign_mask | __binary32::__infinity
                                                : __xfp::__magnitude(__xfp::__convert<float>(__x));
  return __xfp::__convert<_Tp>(
    __encoded<__binary32>{__math::__is_finite_nonzero(__x) ? __xfp::__to_bits(__exponent) : __special});
}

template <class _Tp, class _Integer>
[[nodiscard]] _XFP_API constexpr _Tp __times_power_of_two(_Tp __x, _Integer __n) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  constexpr int __limit =
    _Fmt::__max_exponent - _Fmt::__min_exponent + _Fmt::__digits + 2; // takes any value out of range
  const auto __shift = static_cast<int>(__n < -__limit ? -__limit : __n > __limit ? __limit : __n);
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    // A product that is inexact in float is far too small for the format.
    NV_IF_TARGET(_XFP_IS_GPU, ({
                   auto __product    = __pinned::__widen(__x);
                   const int __third = __has_float_range_v<_Fmt> ? __shift / 3 : 0;
                   if constexpr (__has_float_range_v<_Fmt>)
                   {
                     __product = __product * __pinned::__power_of_two(__third) * __pinned::__power_of_two(__third);
                   }
                   return (__product * __pinned::__power_of_two(__shift - 2 * __third)).template __narrow<_Tp>();
                 }))
  }
  auto __exact = __xfp::__decompose(__x);
  __exact.__exponent += __shift;
  return __xfp::__is_finite(__x) ? __xfp::__round<_Tp>(__exact) : __xfp::__canonicalize(__x);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp ldexp(_Tp __x, int __n) noexcept
{
  return __math::__times_power_of_two(__x, __n);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp scalbn(_Tp __x, int __n) noexcept
{
  return __math::__times_power_of_two(__x, __n);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp scalbln(_Tp __x, long __n) noexcept
{
  return __math::__times_power_of_two(__x, __n);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_EXPONENT_H
