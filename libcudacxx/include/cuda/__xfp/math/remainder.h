// fmod, remainder and remquo, which are exact.

#ifndef _XFP_MATH_REMAINDER_H
#define _XFP_MATH_REMAINDER_H

#include <cuda/__xfp/format/compare.h>
#include <cuda/__xfp/math/arithmetic.h>
#include <cuda/__xfp/math/estimates.h>
#include <cuda/__xfp/math/sign.h>

namespace cuda::__xfp::__math
{
// Of two magnitudes, rounded toward zero.
template <class _Tp>
struct __division
{
  _Tp __remainder;
  unsigned __quotient; // its low bits
};

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __division<_Tp> __long_division(_Tp __x, _Tp __y) noexcept
{
  if (!__xfp::__is_finite(__x) || __xfp::__is_nan(__y) || __xfp::__is_zero(__y))
  {
    return {__xfp::__quiet_nan<_Tp>(), 0};
  }
  if (__xfp::__magnitude(__x) < __xfp::__magnitude(__y))
  {
    return {__math::fabs(__x), 0};
  }
  constexpr int __room  = 32 - __format_of_t<_Tp>::__digits;
  const auto __dividend = __xfp::__decompose(__x);
  const auto __divisor  = __xfp::__decompose(__y);
  unsigned __rest       = __dividend.__significand;
  unsigned __quotient   = 0;
  int __gap             = __dividend.__exponent - __divisor.__exponent;
  do
  {
    const int __shift = __gap < __room ? __gap : __room;
    __quotient        = (__quotient << __shift) + (__rest << __shift) / __divisor.__significand;
    __rest            = (__rest << __shift) % __divisor.__significand;
    __gap -= __shift;
  } while (__gap > 0);
  return {__xfp::__round<_Tp>(__exact<unsigned>{false, __rest, __divisor.__exponent}), __quotient};
}

template <class _Tp>
[[nodiscard]] _XFP_COLD_API __division<_Tp> __long_division_out_of_line(_Tp __x, _Tp __y) noexcept
{
  return __math::__long_division(__x, __y);
}

// Below 2^20, the estimate rounds to the quotient or to the integer above it, and the remainder of either is exact.
template <class _Tp>
[[nodiscard]] _XFP_API __division<_Tp> __divide_by_estimate(_Tp __x, _Tp __y) noexcept
{
  const __pinned __a       = __pinned::__widen(__x).__abs();
  const __pinned __b       = __pinned::__widen(__y).__abs();
  const __pinned __inverse = __math::__reciprocal_estimate(__b);
  const __nearest_integer __k(__a, __inverse);
  if (__k.__value() < 0x1p20F && __inverse > 0)
  {
    const __pinned __rest = __math::__fused(-__k.__value(), __b, __a);
    const bool __too_far  = __rest < 0;
    return {__math::__select(__too_far, __rest + __b, __rest).__narrow<_Tp>(), __k.__low_bits() - (__too_far ? 1 : 0)};
  }
  return __math::__long_division_out_of_line(__x, __y);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __division<_Tp> __divide_magnitudes(_Tp __x, _Tp __y) noexcept
{
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(NV_IS_DEVICE, (return __math::__divide_by_estimate(__x, __y);))
  }
  return __math::__long_division(__x, __y);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp fmod(_Tp __x, _Tp __y) noexcept
{
  return __math::copysign(__math::__divide_magnitudes(__x, __y).__remainder, __x);
}

// Stores the sign and the three low bits of the quotient, which is the least that C allows.
template <class _Tp>
_XFP_API constexpr _Tp remquo(_Tp __x, _Tp __y, int* __quotient) noexcept
{
  const auto [__below, __floor] = __math::__divide_magnitudes(__x, __y);
  const _Tp __above             = __xfp::__subtract(__math::fabs(__y), __below); // exact if it is the smaller
  const bool __round_up         = __floor % 2 != 0 ? __xfp::__compare<__relation::__less_equal>(__above, __below)
                                                   : __xfp::__compare<__relation::__less>(__above, __below);
  const auto __low_bits         = static_cast<int>((__floor + (__round_up ? 1 : 0)) % 8);
  *__quotient                   = __xfp::__sign_bit(__x) != __xfp::__sign_bit(__y) ? -__low_bits : __low_bits;
  return __math::copysign(__round_up ? __above : __below, __round_up ? __xfp::__negate(__x) : __x);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp remainder(_Tp __x, _Tp __y) noexcept
{
  int __quotient = 0;
  return __math::remquo(__x, __y, &__quotient);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_REMAINDER_H
