// Runs a kernel in float if it can and in double if it must, and rounds the result once.
//
// A kernel is a class with two static functions of __parts:
//
//   __finite     a template over float and double. In float it may give up by returning NaN.
//   __nonfinite  in double, for an argument with an infinite or NaN part: the cases of C's Annex G.
//
// Eleven digits leave float 13 to spare, so a kernel need only avoid cancellation. It calls no function that
// --use_fast_math makes inaccurate in relative terms.

#ifndef _XFP_COMPLEX_EVALUATE_H
#define _XFP_COMPLEX_EVALUATE_H

#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/complex/float_range.h>

namespace cuda::__xfp::__cplx
{
inline constexpr double __pi = 0x1.921fb54442d18p+1;

template <class _Tp, class _Real>
[[nodiscard]] _XFP_API _Tp __round_result(_Real __x) noexcept
{
  return __xfp::__convert<_Tp>(__x);
}

template <class _Tp, class _Real>
[[nodiscard]] _XFP_API __parts<_Tp> __round_result(__parts<_Real> __z) noexcept
{
  return __cplx::__convert_parts<_Tp>(__z);
}

template <class _Kernel>
[[nodiscard]] _XFP_API auto __apply(__parts<double> __z) noexcept
{
  return __cplx::__both_finite(__z) ? _Kernel::__finite(__z) : _Kernel::__nonfinite(__z);
}

template <class _Kernel, class _Tp>
[[nodiscard]] _XFP_COLD_API auto __evaluate_in_double(__parts<_Tp> __z) noexcept
{
  return __cplx::__round_result<_Tp>(__cplx::__apply<_Kernel>(__cplx::__convert_parts<double>(__z)));
}

template <class _Kernel, class _Tp>
[[nodiscard]] _XFP_API auto __evaluate(__parts<_Tp> __z) noexcept
{
  const auto __result = _Kernel::__finite(__cplx::__convert_parts<float>(__z));
  const bool __keep   = __cplx::__is_moderate<__for_functions>(__z) && __cplx::__is_in_range<_Tp>(__result);
  return __cplx::__keep_or_redo(
    __keep, __cplx::__round_result<_Tp>(__result), [=] { return __cplx::__evaluate_in_double<_Kernel>(__z); });
}
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_EVALUATE_H
