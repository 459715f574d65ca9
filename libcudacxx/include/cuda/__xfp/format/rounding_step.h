// The one rounding step. A magnitude is a whole part and a fraction. Each rounding mode is an amount that is added to
// the fraction before it is dropped, so that the sum carries exactly if the magnitude rounds away from zero.

#ifndef _XFP_FORMAT_ROUNDING_STEP_H
#define _XFP_FORMAT_ROUNDING_STEP_H

#include <cuda/__xfp/base/traits.h>

namespace cuda::__xfp
{
enum class __direction
{
  __nearest_even,
  __nearest_away,
  __toward_zero,
  __up,
  __down,
  __odd,
};

template <__direction _Direction>
struct __deterministic
{};

using __nearest_even_t = __deterministic<__direction::__nearest_even>;

template <class _Rounding>
inline constexpr bool __is_deterministic_v = false;

template <__direction _Direction>
inline constexpr bool __is_deterministic_v<__deterministic<_Direction>> = true;

// The amount for a fraction of _Bits bits, which may fill its _Word.
template <int _Bits, class _Word = unsigned, __direction _Direction>
[[nodiscard]] _XFP_API constexpr _Word __increment(__deterministic<_Direction>, bool __negative, bool __is_odd) noexcept
{
  constexpr _Word __one_half   = _Word{1} << (_Bits - 1);
  constexpr _Word __almost_one = __one_half - 1 + __one_half;
  switch (_Direction)
  {
    case __direction::__nearest_even:
      return __one_half - 1 + static_cast<_Word>(__is_odd);
    case __direction::__nearest_away:
      return __one_half;
    case __direction::__up:
      return __negative ? 0 : __almost_one;
    case __direction::__down:
      return __negative ? __almost_one : 0;
    case __direction::__odd:
      return __is_odd ? 0 : __almost_one;
    default:
      return 0;
  }
}

// For fp_round::stochastic with one lane, the amount is random / 2^16. _Bits is at least 16.
template <int _Bits, class _Word = unsigned, class _Stochastic>
[[nodiscard]] _XFP_API constexpr _Word __increment(_Stochastic __rounding, bool, bool) noexcept
{
  return _Word{__rounding.bits[0]} << (_Bits - 16);
}

// __position / 2^_Bits, rounded. __position + 2^_Bits must fit the _Word.
template <int _Bits, class _Word, class _Rounding = __nearest_even_t>
[[nodiscard]] _XFP_API constexpr _Word
__round_fixed_point(_Word __position, _Rounding __rounding = {}, bool __negative = false) noexcept
{
  const _Word __amount = __xfp::__increment<_Bits, _Word>(__rounding, __negative, (__position >> _Bits & 1) != 0);
  return static_cast<_Word>(__position + __amount) >> _Bits;
}

// __base + __value / 2^__shift, rounded, for any __value and any positive __shift.
template <class _Uint, class _Rounding = __nearest_even_t, class _Whole = _Uint>
[[nodiscard]] _XFP_API constexpr _Whole __shift_right_rounded(
  _Uint __value, int __shift, _Rounding __rounding = {}, bool __negative = false, _Whole __base = 0) noexcept
{
  // The fraction is in units of 2^-width. If it has bits below those, it is less than 1/2, and then a deterministic
  // mode asks only whether it is zero.
  constexpr int __width = 8 * sizeof(_Uint);
  _Whole __whole        = __base;
  _Uint __fraction      = __value != 0 ? 1 : 0;
  if (__shift <= __width)
  {
    __whole += static_cast<_Whole>(__value >> (__shift - 1) >> 1);
    __fraction = __value << (__width - __shift);
  }
  else if (!__is_deterministic_v<_Rounding> && __shift < 2 * __width)
  {
    __fraction = __value >> (__shift - __width);
  }
  // f + a >= 2^width is f > ~a.
  return __whole + (__fraction > ~__xfp::__increment<__width, _Uint>(__rounding, __negative, __whole % 2 != 0) ? 1 : 0);
}

// Whether the least excess over a value of the format can change the result.
template <class _Rounding>
inline constexpr bool __needs_sticky_bit_v = false;

template <__direction _Direction>
inline constexpr bool __needs_sticky_bit_v<__deterministic<_Direction>> =
  _Direction != __direction::__nearest_away && _Direction != __direction::__toward_zero;

// Whether a finite value beyond the range of _Fmt is rounded toward zero, and so becomes the largest finite value.
template <class _Fmt, class _Rounding>
[[nodiscard]] _XFP_API constexpr bool __stays_finite(_Rounding __rounding, bool __negative) noexcept
{
  return __is_deterministic_v<_Rounding>
         && __xfp::__increment<16>(__rounding, __negative, _Fmt::__max_finite % 2 != 0) == 0;
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_ROUNDING_STEP_H
