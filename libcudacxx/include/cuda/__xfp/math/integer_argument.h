// The math functions of several arguments, where one is an integer that the result's type lacks. Each argument is a _Tp
// or an integer, and no integer is rounded first.
//
// The minima, the maxima and copysign are not here, because rounding the integer first does not change their results.

#ifndef _XFP_MATH_INTEGER_ARGUMENT_H
#define _XFP_MATH_INTEGER_ARGUMENT_H

#include <cuda/__xfp/format/cast_rounded.h>
#include <cuda/__xfp/math/atan2.h>
#include <cuda/__xfp/math/integer_operand.h>
#include <cuda/__xfp/math/lerp.h>
#include <cuda/__xfp/math/next.h>
#include <cuda/__xfp/math/pow.h>

namespace cuda::__xfp::__math::__with_integer
{
template <class _Arg>
[[nodiscard]] _XFP_API constexpr double __wide(_Arg __arg) noexcept
{
  return __xfp::__widen_to_odd<double>(__arg);
}

template <class... _Args>
[[nodiscard]] _XFP_API constexpr bool __are_finite(_Args... __args) noexcept
{
  return (__xfp::__is_finite(__with_integer::__wide(__args)) && ...);
}

#define _XFP_COMPARISON(_Name)                                                                  \
  template <class _Tp, class _Xp, class _Yp>                                                    \
  [[nodiscard]] _XFP_API constexpr bool _Name(_Xp __x, _Yp __y) noexcept                        \
  {                                                                                             \
    using _Wide = __comparison_t<__format_of_t<_Tp>>;                                           \
    return __math::_Name(__xfp::__widen_to_odd<_Wide>(__x), __xfp::__widen_to_odd<_Wide>(__y)); \
  }
_XFP_COMPARISON(isgreater)
_XFP_COMPARISON(isgreaterequal)
_XFP_COMPARISON(isless)
_XFP_COMPARISON(islessequal)
_XFP_COMPARISON(islessgreater)
_XFP_COMPARISON(isunordered)
#undef _XFP_COMPARISON

// The neighbours of an integer that _Tp lacks are its two roundings.
template <class _Tp, class _Xp, class _Yp>
[[nodiscard]] _XFP_API constexpr _Tp nextafter(_Xp __x, _Yp __y) noexcept
{
  if constexpr (::cuda::std::is_integral_v<_Xp>)
  {
    return __xfp::__is_nan(__y) ? __xfp::__canonical_nan<_Tp>()
           : __with_integer::isless<_Tp>(__x, __y)
             ? __xfp::__cast_rounded<_Tp, fp_overflow::standard>(__x, __deterministic<__direction::__up>{})
             : __xfp::__cast_rounded<_Tp, fp_overflow::standard>(__x, __deterministic<__direction::__down>{});
  }
  else
  {
    return __math::nexttoward(__x, __y);
  }
}

template <class _Tp, class _Xp, class _Yp>
[[nodiscard]] _XFP_API constexpr _Tp fdim(_Xp __x, _Yp __y) noexcept
{
  return __with_integer::islessequal<_Tp>(__x, __y)
           ? __xfp::__from_bits<_Tp>(0)
           : __xfp::__calculate_with_integer<__operation::__subtract, _Tp>(__x, __y);
}

template <class _Tp, class _Xp, class _Yp, class _Zp>
[[nodiscard]] _XFP_COLD_API constexpr _Tp fma(_Xp __x, _Yp __y, _Zp __z) noexcept
{
  return __xfp::__convert<_Tp>(
    __with_integer::__are_finite(__x, __y, __z)
      ? (__math::__terms_of(__x) * __math::__terms_of(__y) + __math::__terms_of(__z)).__to_odd()
      : __with_integer::__wide(__x) * __with_integer::__wide(__y) + __with_integer::__wide(__z));
}

template <class _Tp, class _Xp, class _Yp, class _Zp>
[[nodiscard]] _XFP_COLD_API constexpr _Tp lerp(_Xp __from, _Yp __to, _Zp __fraction) noexcept
{
  const double __a = __with_integer::__wide(__from);
  const double __b = __with_integer::__wide(__to);
  const double __t = __with_integer::__wide(__fraction);
  if (!__with_integer::__are_finite(__a, __b, __t))
  {
    return __xfp::__convert<_Tp>(__math::__lerp_of_nonfinite(__a, __b, __t));
  }
  const auto __start    = __math::__terms_of(__from);
  const double __result = (__start + __math::__terms_of(__fraction) * (__math::__terms_of(__to) - __start)).__to_odd();
  return __xfp::__convert<_Tp>(__math::__with_sign_of_zero(__result, __a, __b, __t));
}

template <class _Tp, class... _Args>
[[nodiscard]] _XFP_COLD_API _Tp hypot(_Args... __args) noexcept
{
  if (!__with_integer::__are_finite(__args...))
  {
    const bool __is_infinite = (__xfp::__is_inf(__with_integer::__wide(__args)) || ...);
    return __is_infinite ? __xfp::__overflow<_Tp>(false) : __xfp::__canonical_nan<_Tp>();
  }
  const auto __square = ((__math::__terms_of(__args) * __math::__terms_of(__args)) + ...);
  const auto __root   = __math::__shorten(::sqrt(__square.__to_odd()));
  return __xfp::__convert<_Tp>(__math::__to_odd(__root.__values[0], (__square - __root * __root).__to_odd()));
}

// A finite number that is not zero, with its leading digit in the top bit of a _Uint.
template <class _Uint, class _Number>
[[nodiscard]] _XFP_API constexpr __exact<_Uint> __align(_Number __x) noexcept
{
  const auto __parts  = __xfp::__decompose_number(__x);
  const int __leading = __xfp::__leading_exponent(__parts);
  const int __lowest  = __leading + 1 - static_cast<int>(8 * sizeof(_Uint));
  return {__parts.__negative, _Uint{__parts.__significand} << (__parts.__exponent - __lowest), __lowest};
}

// The remainder of a quotient that is rounded to nearest even if _ToNearest, and otherwise toward zero. It is found by
// long division, one bit at a time.
template <bool _ToNearest, class _Tp, class _Xp, class _Yp>
[[nodiscard]] _XFP_COLD_API constexpr _Tp __remainder_of(_Xp __x, _Yp __y) noexcept
{
  const double __dividend = __with_integer::__wide(__x);
  const double __divisor  = __with_integer::__wide(__y);
  if (!__xfp::__is_finite(__dividend) || __xfp::__is_nan(__divisor) || __xfp::__is_zero(__divisor))
  {
    return __xfp::__canonical_nan<_Tp>();
  }
  if (__xfp::__is_zero(__dividend) || __xfp::__is_inf(__divisor))
  {
    return __xfp::__cast<_Tp>(__x);
  }
  using _Uint = decltype(__xfp::__decompose_number(__x).__significand + __xfp::__decompose_number(__y).__significand);
  constexpr int __top = 8 * sizeof(_Uint) - 1;
  auto __rest         = __with_integer::__align<_Uint>(__x);
  const auto __unit   = __with_integer::__align<_Uint>(__y);
  if (__rest.__exponent < __unit.__exponent)
  {
    // To nearest, a dividend above half the divisor has the quotient 1. With a and b as the significands, and b's last
    // bit worth twice a's, the remainder is a - 2 b = -(b - (a - b)).
    const _Uint __a = __rest.__significand;
    const _Uint __b = __unit.__significand;
    if (_ToNearest && __rest.__exponent + 1 == __unit.__exponent && __a > __b)
    {
      __rest = {!__rest.__negative, __b - (__a - __b), __rest.__exponent};
    }
    return __xfp::__round<_Tp>(__rest);
  }
  bool __is_odd = __rest.__significand >= __unit.__significand;
  __rest.__significand -= __is_odd ? __unit.__significand : 0;
  for (; __rest.__exponent > __unit.__exponent; --__rest.__exponent)
  {
    __is_odd             = __rest.__significand >> __top != 0 || __rest.__significand << 1 >= __unit.__significand;
    __rest.__significand = (__rest.__significand << 1) - (__is_odd ? __unit.__significand : 0);
  }
  const _Uint __above = __unit.__significand - __rest.__significand;
  if (_ToNearest && __above < __rest.__significand + (__is_odd ? 1 : 0))
  {
    __rest = {!__rest.__negative, __above, __rest.__exponent};
  }
  return __xfp::__round<_Tp>(__rest);
}

template <class _Tp, class _Xp, class _Yp>
[[nodiscard]] _XFP_API constexpr _Tp fmod(_Xp __x, _Yp __y) noexcept
{
  return __with_integer::__remainder_of<false, _Tp>(__x, __y);
}

template <class _Tp, class _Xp, class _Yp>
[[nodiscard]] _XFP_API constexpr _Tp remainder(_Xp __x, _Yp __y) noexcept
{
  return __with_integer::__remainder_of<true, _Tp>(__x, __y);
}

// The last three round a result in double, so they can take the wrong neighbour if it lies within 2^-20 ulp of a tie.
template <class _Tp, class _Xp, class _Yp>
[[nodiscard]] _XFP_COLD_API _Tp pow(_Xp __x, _Yp __y) noexcept
{
  const double __base     = __with_integer::__wide(__x);
  const double __exponent = __with_integer::__wide(__y);
  double __power          = ::pow(__base, __exponent);
  if constexpr (::cuda::std::is_integral_v<_Yp>)
  {
    // From 2^53 on, every double is even.
    __power = __xfp::__from_magnitude<double>(__xfp::__sign_bit(__base) && __y % 2 != 0, __xfp::__magnitude(__power));
  }
  return __xfp::__convert<_Tp>(__exponent == 1 ? __base : __math::__snap_to_tie<_Tp>(__power));
}

template <class _Tp, class _Yp, class _Xp>
[[nodiscard]] _XFP_API _Tp atan2(_Yp __y, _Xp __x) noexcept
{
  return __math::__atan2_in_double<__angle_unit::__radians, _Tp>(__y, __x);
}

template <class _Tp, class _Yp, class _Xp>
[[nodiscard]] _XFP_API _Tp atan2pi(_Yp __y, _Xp __x) noexcept
{
  return __math::__atan2_in_double<__angle_unit::__half_turns, _Tp>(__y, __x);
}
} // namespace cuda::__xfp::__math::__with_integer

#endif // _XFP_MATH_INTEGER_ARGUMENT_H
