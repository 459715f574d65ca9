// The transcendental functions of one argument: widen to float, run the kernel, round once.

#ifndef _XFP_MATH_ELEMENTARY_H
#define _XFP_MATH_ELEMENTARY_H

#include <cuda/__xfp/math/fits.h>

namespace cuda::__xfp::__math
{
template <class _Kernel, class _Tp>
[[nodiscard]] _XFP_API _Tp __run(_Tp __x) noexcept
{
  using _Fmt              = __fitted_format_t<__format_of_t<_Tp>>;
  constexpr auto __table  = __fit_v<_Kernel, _Fmt>;
  const auto __wide       = __pinned::__widen(__x);
  const __pinned __input  = _Kernel::__kind == __symmetry::__none ? __wide : __wide.__abs();
  const __pinned __result = __table.__correct(__input, _Kernel::template __evaluate<_Fmt>(__input, __table.__terms));
  return __result.__flip(_Kernel::__kind == __symmetry::__odd ? __wide.__bits() : 0).template __narrow<_Tp>();
}

#define _XFP_DEFINE_FUNCTION(_Name)                  \
  template <class _Tp>                               \
  [[nodiscard]] _XFP_API _Tp _Name(_Tp __x) noexcept \
  {                                                  \
    return __math::__run<__##_Name##_kernel>(__x);   \
  }
_XFP_DEFINE_FUNCTION(exp)
_XFP_DEFINE_FUNCTION(exp2)
_XFP_DEFINE_FUNCTION(expm1)
_XFP_DEFINE_FUNCTION(log)
_XFP_DEFINE_FUNCTION(log2)
_XFP_DEFINE_FUNCTION(log10)
_XFP_DEFINE_FUNCTION(log1p)
_XFP_DEFINE_FUNCTION(cbrt)
_XFP_DEFINE_FUNCTION(sin)
_XFP_DEFINE_FUNCTION(cos)
_XFP_DEFINE_FUNCTION(tan)
_XFP_DEFINE_FUNCTION(asin)
_XFP_DEFINE_FUNCTION(acos)
_XFP_DEFINE_FUNCTION(atan)
_XFP_DEFINE_FUNCTION(sinh)
_XFP_DEFINE_FUNCTION(cosh)
_XFP_DEFINE_FUNCTION(tanh)
_XFP_DEFINE_FUNCTION(asinh)
_XFP_DEFINE_FUNCTION(acosh)
_XFP_DEFINE_FUNCTION(atanh)
_XFP_DEFINE_FUNCTION(erf)
_XFP_DEFINE_FUNCTION(erfc)
_XFP_DEFINE_FUNCTION(tgamma)
_XFP_DEFINE_FUNCTION(lgamma)
#undef _XFP_DEFINE_FUNCTION
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_ELEMENTARY_H
