// Division, as z * conj(w) / |w|^2. The products are exact, so each part goes through three roundings in float or
// double and a last one to its format. The host and the device do the same IEEE operations, and so get the same bits.

#ifndef _XFP_COMPLEX_DIVISION_H
#define _XFP_COMPLEX_DIVISION_H

#include <cuda/__xfp/complex/ieee.h>
#include <cuda/__xfp/complex/multiplication.h>

namespace cuda::__xfp::__cplx
{
template <class _Real>
[[nodiscard]] _XFP_API constexpr __parts<_Real> __plain_quotient(__parts<_Real> __z, __parts<_Real> __w) noexcept
{
  const _Real __norm = __w.__re * __w.__re + __w.__im * __w.__im;
  return {__cplx::__ratio(__z.__re * __w.__re + __z.__im * __w.__im, __norm),
          __cplx::__ratio(__z.__im * __w.__re - __z.__re * __w.__im, __norm)};
}

// Where the plain formula gives two NaNs, this finds the infinity or zero that C's Annex G asks for, if there is one.
[[nodiscard]] _XFP_API constexpr __parts<double> __recover_quotient(__parts<double> __z, __parts<double> __w) noexcept
{
  if (__cplx::__both_zero(__w))
  {
    const double __reciprocal = __cplx::__with_sign_of(__inf, __w.__re);
    return {__z.__re * __reciprocal, __z.__im * __reciprocal};
  }
  const bool __is_infinity = __cplx::__either_inf(__z) && __cplx::__both_finite(__w);
  const bool __is_nothing  = __cplx::__both_finite(__z) && __cplx::__either_inf(__w);
  const double __size      = __is_infinity ? __inf : (__is_nothing ? 0.0 : __nan);
  const auto __toward =
    __cplx::__plain_product(__cplx::__direction(__z), __cplx::__conjugate(__cplx::__direction(__w)));
  return {__size * __toward.__re, __size * __toward.__im};
}

template <class _Dividend, class _Tp>
[[nodiscard]] _XFP_COLD_API constexpr __parts<_Tp> __quotient_in_double(__parts<_Dividend> __z,
                                                                        __parts<_Tp> __w) noexcept
{
  const auto __x     = __cplx::__convert_parts<double>(__z);
  const auto __y     = __cplx::__convert_parts<double>(__w);
  const auto __plain = __cplx::__plain_quotient(__x, __y);
  return __cplx::__convert_parts<_Tp>(__cplx::__both_nan(__plain) ? __cplx::__recover_quotient(__x, __y) : __plain);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __parts<_Tp> __quotient(__parts<_Tp> __z, __parts<_Tp> __w) noexcept
{
  const bool __moderate = __cplx::__is_moderate<__for_products>(__z) && __cplx::__is_moderate<__for_products>(__w);
  if (_XFP_IS_CONSTANT_EVALUATED() && !__moderate) // where an overflow in float would be an error
  {
    return __cplx::__quotient_in_double(__z, __w);
  }
  const auto __result =
    __cplx::__plain_quotient(__cplx::__convert_parts<float>(__z), __cplx::__convert_parts<float>(__w));
  return __cplx::__keep_or_redo(__moderate && __cplx::__is_in_range<_Tp>(__result),
                                __cplx::__convert_parts<_Tp>(__result),
                                [=] { return __cplx::__quotient_in_double(__z, __w); });
}
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_DIVISION_H
