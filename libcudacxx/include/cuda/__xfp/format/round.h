// The general converter: from an exact binary number to any format, in any rounding mode, in integer arithmetic. It
// defines the result. Every other route is a shortcut, whose gain benchmarks/fp_cast/shortcuts.cu measures.

#ifndef _XFP_FORMAT_ROUND_H
#define _XFP_FORMAT_ROUND_H

#include <cuda/__xfp/base/integers.h>
#include <cuda/__xfp/format/classify.h>
#include <cuda/__xfp/format/rounding_step.h>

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

// The codes of a format's magnitudes count up with their values. So this finds the code of the neighbour nearer zero,
// which the rounding may then increment, even into the next binade.
template <class _Tp, fp_overflow _Policy = fp_overflow::standard, class _Uint, class _Rounding = __nearest_even_t>
[[nodiscard]] _XFP_API constexpr _Tp __round(__exact<_Uint> __x, _Rounding __rounding = {}) noexcept
{
  using _Fmt  = __format_of_t<_Tp>;
  using _Word = __significand_t<_Tp>;
  if constexpr (_Fmt::__mantissa_bits == 0 && ::cuda::std::is_same_v<_Rounding, __nearest_even_t>)
  {
    // A significand of one digit is always odd, so a tie goes up.
    return __xfp::__round<_Tp, _Policy>(__x, __deterministic<__direction::__nearest_away>{});
  }
  else
  {
    if (__x.__significand == 0)
    {
      return __xfp::__from_magnitude<_Tp>(__x.__negative, 0);
    }
    if (__x.__negative && !_Fmt::__has_sign)
    {
      return __xfp::__overflow<_Tp, _Policy>(true);
    }
    const int __leading = __xfp::__leading_exponent(__x);
    if (!_Fmt::__has_zero && __leading < _Fmt::__min_exponent)
    {
      return __xfp::__from_bits<_Tp>(0); // the only neighbour
    }
    if (__leading <= _Fmt::__max_exponent)
    {
      // code = (binade + bias - 1) * 2^mantissa_bits + |x| / 2^(binade - mantissa_bits). The 1 is the leading digit's.
      const int __binade  = __leading > _Fmt::__min_exponent ? __leading : _Fmt::__min_exponent;
      const int __dropped = __binade - _Fmt::__mantissa_bits - __x.__exponent;
      const _Word __base  = (static_cast<_Word>(__binade + _Fmt::__bias) - 1) << _Fmt::__mantissa_bits;
      const _Word __code =
        __dropped > 0 ? __xfp::__shift_right_rounded(__x.__significand, __dropped, __rounding, __x.__negative, __base)
                      : __base + (static_cast<_Word>(__x.__significand) << -__dropped);
      if (__code <= _Fmt::__max_finite)
      {
        return __xfp::__from_magnitude<_Tp>(__x.__negative, __code);
      }
    }
    return __xfp::__stays_finite<_Fmt>(__rounding, __x.__negative)
             ? __xfp::__from_magnitude<_Tp>(__x.__negative, _Fmt::__max_finite)
             : __xfp::__overflow<_Tp, _Policy>(__x.__negative);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_ROUND_H
