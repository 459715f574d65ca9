// Correctly rounded multiplication and norm.
//
// A part has at most 11 digits, so a product of two is exact in float and in double: cancellation loses nothing, and it
// does not matter whether the compiler fuses a product into a sum.

#ifndef _XFP_COMPLEX_MULTIPLICATION_H
#define _XFP_COMPLEX_MULTIPLICATION_H

#include <cuda/__xfp/complex/float_range.h>
#include <cuda/__xfp/math/pinned_float.h>

namespace cuda::__xfp::__cplx
{
// The sum of two products of parts, or a number that rounds to a core format as the sum does. A term too small to
// survive in the sum still breaks a tie, so it is raised until it does survive.
[[nodiscard]] _XFP_API constexpr double __sticky_sum(double __x, double __y) noexcept
{
  const bool __x_leads  = __xfp::__magnitude(__x) >= __xfp::__magnitude(__y);
  const double __large  = __x_leads ? __x : __y;
  const double __small  = __x_leads ? __y : __x;
  const double __floor  = __large * 0x1p-28;
  const bool __too_weak = !__xfp::__is_zero(__small) && __xfp::__magnitude(__small) < __xfp::__magnitude(__floor);
  return __large + (__too_weak ? __cplx::__with_sign_of(__floor, __small) : __small);
}

[[nodiscard]] _XFP_API constexpr __parts<double> __plain_product(__parts<double> __z, __parts<double> __w) noexcept
{
  return {__z.__re * __w.__re - __z.__im * __w.__im, __z.__re * __w.__im + __z.__im * __w.__re};
}

// A finite number that points the same way as __z. A NaN part counts as zero.
[[nodiscard]] _XFP_API constexpr __parts<double> __direction(__parts<double> __z) noexcept
{
  const auto __reduce = [__infinite = __cplx::__either_inf(__z)](double __x) {
    const bool __vanishes = __infinite || __xfp::__is_nan(__x);
    return __cplx::__with_sign_of(__xfp::__is_inf(__x) ? 1.0 : (__vanishes ? 0.0 : __x), __x);
  };
  return {__reduce(__z.__re), __reduce(__z.__im)};
}

// Annex G: an infinity times anything but zero is an infinity, also where the plain formula makes both parts NaN.
[[nodiscard]] _XFP_API constexpr __parts<double> __nonfinite_product(__parts<double> __z, __parts<double> __w) noexcept
{
  const auto __plain = __cplx::__plain_product(__z, __w);
  if (!__cplx::__both_nan(__plain) || !(__cplx::__either_inf(__z) || __cplx::__either_inf(__w)))
  {
    return __plain;
  }
  const auto __toward = __cplx::__plain_product(__cplx::__direction(__z), __cplx::__direction(__w));
  return {__inf * __toward.__re, __inf * __toward.__im};
}

template <class _Tp>
[[nodiscard]] _XFP_COLD_API constexpr __parts<_Tp> __product_in_double(__parts<_Tp> __z, __parts<_Tp> __w) noexcept
{
  const auto [__a, __b] = __cplx::__convert_parts<double>(__z);
  const auto [__c, __d] = __cplx::__convert_parts<double>(__w);
  return __cplx::__convert_parts<_Tp>(
    __cplx::__both_finite(__z) && __cplx::__both_finite(__w)
      ? __parts<double>{__cplx::__sticky_sum(__a * __c, -(__b * __d)), __cplx::__sticky_sum(__a * __d, __b * __c)}
      : __cplx::__nonfinite_product({__a, __b}, {__c, __d}));
}

#if _XFP_HAS_GPU()
template <class _Tp>
[[nodiscard]] _XFP_DEVICE_API __parts<_Tp> __device_product(__parts<_Tp> __z, __parts<_Tp> __w) noexcept
{
  const auto [__a, __b] = __cplx::__convert_parts<float>(__z);
  const auto [__c, __d] = __cplx::__convert_parts<float>(__w);
  const __parts<float> __result{__math::__fused_to_odd(__a, __c, -(__b * __d)),
                                __math::__fused_to_odd(__a, __d, __b * __c)};
  // Only bf16 can leave float's range. In the others, float differs from double only where Annex G replaces two NaNs.
  const bool __keep = __math::__has_float_range_v<__format_of_t<_Tp>>
                        ? __cplx::__is_moderate<__for_products>(__z) && __cplx::__is_moderate<__for_products>(__w)
                        : __math::__pinned{__result.__re} == __result.__re;
  return __cplx::__keep_or_redo(
    __keep, __cplx::__convert_parts<_Tp>(__result), [=] { return __cplx::__product_in_double(__z, __w); });
}
#endif // _XFP_HAS_GPU()

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __parts<_Tp> __product(__parts<_Tp> __z, __parts<_Tp> __w) noexcept
{
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(_XFP_IS_GPU, (return __cplx::__device_product(__z, __w);))
  }
  return __cplx::__product_in_double(__z, __w);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __squared_size(__parts<_Tp> __z) noexcept
{
  return __cplx::__either_inf(__z) ? __xfp::__overflow<_Tp>(false)
                                   : __cplx::__product(__z, __cplx::__conjugate(__z)).__re;
}
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_MULTIPLICATION_H
