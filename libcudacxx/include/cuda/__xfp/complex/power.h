// pow(z, w) = exp(w log z), in double.
//
// The angle of z is split into whole eighths of a turn and a rest. The eighths times w are exact, so that pow(i, 2) is
// -1 + 0i, and an overflowing pow(-2, 1000) keeps its zero part.

#ifndef _XFP_COMPLEX_POWER_H
#define _XFP_COMPLEX_POWER_H

#include <cuda/__xfp/complex/exponential.h>
#include <cuda/__xfp/complex/fixed_point.h>
#include <cuda/__xfp/complex/logarithm.h>
#include <cuda/__xfp/complex/multiplication.h>

namespace cuda::__xfp::__cplx
{
// z = |z| * cis(__eighths * pi/4 + arg(__rest)), where __rest is as large as z unless z is on a diagonal.
struct __split_angle
{
  int __eighths;
  __parts<double> __rest;
};

[[nodiscard]] _XFP_API __split_angle __split(__parts<double> __z) noexcept
{
  const int __side = __xfp::__sign_bit(__z.__im) ? -1 : 1;
  if (::fabs(__z.__re) == ::fabs(__z.__im))
  {
    return {__side * (__z.__re > 0 ? 1 : 3), {::fabs(__z.__re), 0}};
  }
  const int __quarters = __side * (::fabs(__z.__im) > ::fabs(__z.__re) ? 1 : (__z.__re > 0 ? 0 : 2));
  return {2 * __quarters, __cplx::__rotate(__z, -__quarters)};
}

// w log z in fixed point, for exponents so large that double would lose the angle. It leaves out Re w times the
// eighths, which the caller adds exactly, and reduces the imaginary part to about one turn.
template <class _Fixed>
[[nodiscard]] _XFP_COLD_API __parts<double> __precise_exponent(__split_angle __z, __parts<double> __w) noexcept
{
  const auto __log_of = [](__parts<double> __x) {
    return __cplx::__refine_log<_Fixed>(__x, {::log(__abs_kernel::__finite(__x)), __arg_kernel::__finite(__x)});
  };
  const auto __diagonal = __log_of({1, 1}); // log(2)/2 + i pi/4

  int __binade = 0;
  (void) ::frexp(__z.__rest.__re, &__binade);
  __binade -= 1; // so that 1 has an exact logarithm
  auto __log = __log_of({::ldexp(__z.__rest.__re, -__binade), ::ldexp(__z.__rest.__im, -__binade)});
  __log.__re = __log.__re + __diagonal.__re * _Fixed(2 * __binade + (__z.__eighths & 1));

  const auto __product = __log * __fixed_complex<_Fixed>{_Fixed{__w.__re}, _Fixed{__w.__im}};
  const auto __growth  = __product.__re - __diagonal.__im * _Fixed{__z.__eighths * __w.__im};
  auto __angle         = __product.__im;
  for (int __step = 0; __step < 3; ++__step) // each removes 50 bits
  {
    __angle = __angle - __diagonal.__im * _Fixed{8 * ::rint(__angle.__to_double() / (2 * __pi))};
  }
  return {__growth.__to_double(), __angle.__to_double()};
}

// z is finite and not zero, and w is finite.
template <class _Tp>
[[nodiscard]] _XFP_API __parts<double> __finite_power(__parts<double> __z, __parts<double> __w) noexcept
{
  const auto __angle           = __cplx::__split(__z);
  const double __log_magnitude = __cplx::__log_abs(__z);
  const double __rest          = __arg_kernel::__finite(__angle.__rest);
  const double __damping       = __w.__im * (__angle.__eighths * (__pi / 4) + __rest);
  __parts<double> __exponent{__w.__re * __log_magnitude - __damping, __w.__re * __rest + __w.__im * __log_magnitude};

  // Double leaves an absolute error of 2^-16 in terms of this size.
  constexpr int __limit = 34;
  if constexpr (__format_of_t<_Tp>::__max_exponent + 8 > __limit)
  {
    const double __cancelling = ::fmin(::fabs(__w.__re * __log_magnitude), ::fabs(__damping));
    if (__cancelling + ::fabs(__w.__re * __rest) + ::fabs(__w.__im * __log_magnitude) > (1LL << __limit))
    {
      __exponent = __cplx::__precise_exponent<__fixed_point<6, 5>>(__angle, __w);
    }
  }

  const double __quarters  = ::fmod(__w.__re * __angle.__eighths / 2, 4.0);
  const double __whole     = ::rint(__quarters);
  const double __magnitude = ::exp(__cplx::__clamp_exponent(__exponent.__re, 700));
  const auto __unit =
    __cplx::__rotate(__cplx::__cis((__quarters - __whole) * (__pi / 2) + __exponent.__im), static_cast<int>(__whole));

  // An angle of exactly zero has the sign that it has in stock's exp(w * log z).
  if (__xfp::__is_zero(__unit.__im) && __xfp::__is_zero(__w.__re * __angle.__eighths))
  {
    return {__magnitude,
            __cplx::__with_sign_of(0, __w.__re * __arg_kernel::__finite(__z) + __w.__im * __log_magnitude)};
  }
  return {__magnitude * __unit.__re, __magnitude * __unit.__im};
}

template <class _Tp>
[[nodiscard]] _XFP_COLD_API __parts<_Tp> __power(__parts<_Tp> __base, __parts<_Tp> __exponent) noexcept
{
  const auto __z = __cplx::__convert_parts<double>(__base);
  const auto __w = __cplx::__convert_parts<double>(__exponent);
  __parts<double> __result{1, 0}; // as with real numbers, anything to the power of zero is 1
  if (__cplx::__both_finite(__z) && __cplx::__both_finite(__w) && !__cplx::__both_zero(__z))
  {
    __result = __cplx::__finite_power<_Tp>(__z, __w);
  }
  else if (!__cplx::__both_zero(__w))
  {
    __result = __exp_kernel::__nonfinite(__cplx::__nonfinite_product(__w, __cplx::__apply<__log_kernel>(__z)));
  }
  return __cplx::__convert_parts<_Tp>(__result);
}
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_POWER_H
