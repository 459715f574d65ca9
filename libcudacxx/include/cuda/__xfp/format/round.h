// The one rounding converter: from an exact binary number to any format, in integer arithmetic.

#ifndef _XFP_FORMAT_ROUND_H
#define _XFP_FORMAT_ROUND_H

#include <cuda/__xfp/base/integers.h>
#include <cuda/__xfp/format/classify.h>

_XFP_BEGIN_NAMESPACE_CUDA

// What a conversion makes of an infinite value, or of one that rounds beyond the largest finite one.
enum class fp_overflow
{
  standard, // infinity if the format has one, else the largest finite value
  saturate, // the largest finite value
  nonfinite, // infinity if the format has one, else NaN
};

_XFP_END_NAMESPACE_CUDA

namespace cuda::__xfp
{
// The number (-1)^negative * significand * 2^exponent. _Uint is at least as wide as unsigned.
template <class _Uint>
struct __exact
{
  bool __negative;
  _Uint __significand;
  int __exponent;
};

template <class _Tp>
using __significand_t = __uint_least_t<(sizeof(_Tp) <= 4 ? 32 : 64)>;

// __x must be finite.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr __exact<__significand_t<_Tp>> __decompose(_Tp __x) noexcept
{
  using _Fmt                = __format_of_t<_Tp>;
  using _Uint               = __significand_t<_Tp>;
  const _Uint __bits        = __xfp::__magnitude(__x);
  const auto __field        = static_cast<int>(__bits >> _Fmt::__mantissa_bits);
  const bool __normal       = __field != 0 || !_Fmt::__has_zero;
  const _Uint __leading_bit = static_cast<_Uint>(__normal) << _Fmt::__mantissa_bits;
  return {__xfp::__sign_bit(__x),
          (__bits & _Fmt::__mantissa_mask) | __leading_bit,
          (__normal ? __field : 1) - _Fmt::__bias - _Fmt::__mantissa_bits};
}

// floor(log2 |__x|). __x must not be zero.
template <class _Uint>
[[nodiscard]] _XFP_API constexpr int __leading_exponent(__exact<_Uint> __x) noexcept
{
  return __x.__exponent + static_cast<int>(8 * sizeof(_Uint)) - 1 - ::cuda::std::countl_zero(__x.__significand);
}

// The result for an infinite or too large value.
template <class _Tp, fp_overflow _Policy = fp_overflow::standard>
[[nodiscard]] _XFP_API constexpr _Tp __overflow(bool __negative) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if constexpr (_Fmt::__has_infinity && _Policy != fp_overflow::saturate)
  {
    return __xfp::__from_magnitude<_Tp>(__negative, _Fmt::__infinity);
  }
  else
  {
    const bool __to_nan = _Policy == fp_overflow::nonfinite || (__negative && !_Fmt::__has_sign);
    return __xfp::__from_magnitude<_Tp>(__negative, __to_nan ? _Fmt::__quiet_nan : _Fmt::__max_finite);
  }
}

// __value / 2^__shift for a positive __shift, to nearest, ties to even.
template <class _Uint>
[[nodiscard]] _XFP_API constexpr _Uint __shift_right_rounded(_Uint __value, int __shift) noexcept
{
  if (__shift > static_cast<int>(8 * sizeof(_Uint)))
  {
    return 0;
  }
  const _Uint __halves   = __value >> (__shift - 1);
  const bool __past_half = __halves << (__shift - 1) != __value;
  const _Uint __floor    = __halves >> 1;
  return __floor + (__halves & (__floor | static_cast<_Uint>(__past_half)) & 1);
}

// To nearest, ties to even. A one-digit significand is always odd, so e8m0's ties go up with no special case.
template <class _Tp, fp_overflow _Policy = fp_overflow::standard, class _Uint>
[[nodiscard]] _XFP_API constexpr _Tp __round(__exact<_Uint> __x) noexcept
{
  using _Fmt  = __format_of_t<_Tp>;
  using _Word = __significand_t<_Tp>;
  if (__x.__significand == 0)
  {
    return __xfp::__from_magnitude<_Tp>(__x.__negative, 0);
  }
  const int __leading = __xfp::__leading_exponent(__x);
  if (__leading > _Fmt::__max_exponent || (__x.__negative && !_Fmt::__has_sign))
  {
    return __xfp::__overflow<_Tp, _Policy>(__x.__negative);
  }

  const int __binade  = __leading > _Fmt::__min_exponent ? __leading : _Fmt::__min_exponent;
  const int __dropped = __binade - _Fmt::__mantissa_bits - __x.__exponent;
  const _Word __kept  = __dropped > 0 ? static_cast<_Word>(__xfp::__shift_right_rounded(__x.__significand, __dropped))
                                      : static_cast<_Word>(__x.__significand) << -__dropped;

  // The leading bit of __kept, and a carry out of it, add to the exponent field.
  _Word __bits = (static_cast<_Word>(__binade - _Fmt::__min_exponent) << _Fmt::__mantissa_bits) + __kept;
  if constexpr (!_Fmt::__has_zero)
  {
    __bits -= __bits != 0 ? 1 : 0; // no field is spent on subnormals
  }
  return __bits > _Fmt::__max_finite ? __xfp::__overflow<_Tp, _Policy>(__x.__negative)
                                     : __xfp::__from_magnitude<_Tp>(__x.__negative, __bits);
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_ROUND_H
