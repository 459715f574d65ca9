// fmod, remainder and remquo, which are exact.

#ifndef _XFP_MATH_REMAINDER_H
#define _XFP_MATH_REMAINDER_H

#include <cuda/__xfp/math/arithmetic.h>
#include <cuda/__xfp/math/estimates.h>
#include <cuda/__xfp/math/sign.h>

namespace cuda::__xfp::__math
{
template <class _Tp>
struct __division
{
  _Tp __remainder;
  unsigned __quotient; // the low bits of its magnitude
};

// |x| / |y|, rounded toward zero. x is finite, and y is neither zero nor NaN.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr __division<_Tp> __long_division(_Tp __x, _Tp __y) noexcept
{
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

// The quotient is rounded to nearest even if _ToNearest, and otherwise toward zero.
template <bool _ToNearest, class _Tp>
[[nodiscard]] _XFP_API constexpr __division<_Tp> __divide_by_integers(_Tp __x, _Tp __y) noexcept
{
  if (!__xfp::__is_finite(__x) || __xfp::__is_nan(__y) || __xfp::__is_zero(__y))
  {
    return {__xfp::__canonical_nan<_Tp>(), 0};
  }
  const auto [__below, __floor] = __math::__long_division(__x, __y);
  if constexpr (_ToNearest)
  {
    const _Tp __above = __xfp::__subtract(__math::fabs(__y), __below); // exact if it is the smaller
    if (__xfp::__magnitude(__above) < __xfp::__magnitude(__below) + __floor % 2)
    {
      return {__math::copysign(__above, __xfp::__negate(__x)), __floor + 1};
    }
  }
  return {__math::copysign(__below, __x), __floor};
}

template <bool _ToNearest, class _Tp>
[[nodiscard]] _XFP_COLD_API __division<_Tp> __divide_out_of_line(_Tp __x, _Tp __y) noexcept
{
  return __math::__divide_by_integers<_ToNearest>(__x, __y);
}

// Below 2^20, the estimated quotient is at most 1 from the wanted one, and its remainder is exact in float.
template <bool _ToNearest, class _Tp>
[[nodiscard]] _XFP_API __division<_Tp> __divide_by_estimate(_Tp __x, _Tp __y) noexcept
{
  const __pinned __wide    = __pinned::__widen(__x);
  const __pinned __a       = __wide.__abs();
  const __pinned __b       = __pinned::__widen(__y).__abs();
  const __pinned __inverse = __math::__reciprocal_estimate(__b);
  const __nearest_integer __k(__a, __inverse);
  if (__k.__value() < 0x1p20F && __inverse > 0)
  {
    // To nearest, twice the remainder may be at most b, and with an odd quotient at most the float below b.
    const __pinned __rest   = __math::__fused(-__k.__value(), __b, __a);
    const __pinned __limit  = __pinned::__with_bits(__b.__bits() - __k.__low_bits() % 2);
    const bool __is_off     = _ToNearest ? __rest.__abs() * 2 > __limit : __rest < 0;
    const __pinned __step   = _ToNearest ? __pinned{1}.__with_sign_of(__rest) : -1;
    const __pinned __result = __math::__select(__is_off, __math::__fused(-__step, __b, __rest), __rest);
    return {__result.__xor_sign(__wide.__bits()).__narrow<_Tp>(),
            __math::__select(__is_off, __k.__shifted + __step, __k.__shifted).__bits()};
  }
  return __math::__divide_out_of_line<_ToNearest>(__x, __y);
}

template <bool _ToNearest, class _Tp>
[[nodiscard]] _XFP_API constexpr __division<_Tp> __divide_with_remainder(_Tp __x, _Tp __y) noexcept
{
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(_XFP_IS_GPU, (return __math::__divide_by_estimate<_ToNearest>(__x, __y);))
  }
  return __math::__divide_by_integers<_ToNearest>(__x, __y);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp fmod(_Tp __x, _Tp __y) noexcept
{
  return __math::__divide_with_remainder<false>(__x, __y).__remainder;
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp remainder(_Tp __x, _Tp __y) noexcept
{
  return __math::__divide_with_remainder<true>(__x, __y).__remainder;
}

// Stores the sign and the three low bits of the quotient, which is the least that C allows.
template <class _Tp>
_XFP_API constexpr _Tp remquo(_Tp __x, _Tp __y, int* __quotient) noexcept
{
  const __division<_Tp> __result = __math::__divide_with_remainder<true>(__x, __y);
  const auto __low_bits          = static_cast<int>(__result.__quotient % 8);
  *__quotient                    = __xfp::__sign_bit(__x) != __xfp::__sign_bit(__y) ? -__low_bits : __low_bits;
  return __result.__remainder;
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_REMAINDER_H
