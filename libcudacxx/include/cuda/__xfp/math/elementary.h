// The transcendental functions of one argument: widen to float, run the kernel, round once.

#ifndef _XFP_MATH_ELEMENTARY_H
#define _XFP_MATH_ELEMENTARY_H

#include <cuda/__xfp/math/fits.h>
#include <cuda/__xfp/math/function_list.h>

namespace cuda::__xfp::__math
{
template <class _Kernel, class _Tp>
[[nodiscard]] _XFP_API _Tp __evaluate_kernel(_Tp __x) noexcept
{
  using _Fmt                = __fitted_format_t<__format_of_t<_Tp>>;
  constexpr auto __table    = __fit_v<_Kernel, _Fmt>;
  const auto __wide         = __pinned::__widen(__x);
  const __pinned __argument = _Kernel::__kind == __symmetry::__none ? __wide : __wide.__abs();
  const __pinned __result =
    __table.__correct(__argument, _Kernel::template __evaluate<_Fmt>(__argument, __table.__terms));
  return __result.__xor_sign(_Kernel::__kind == __symmetry::__odd ? __wide.__bits() : 0).template __narrow<_Tp>();
}

#define _XFP_DEFINE_FUNCTION(_Name, _Arity, _Needs, _Kind)     \
  template <class _Tp>                                         \
  [[nodiscard]] _XFP_API _Tp _Name(_Tp __x) noexcept           \
  {                                                            \
    return __math::__evaluate_kernel<__##_Name##_kernel>(__x); \
  }
_XFP_FOR_EACH_FITTED_FUNCTION(_XFP_DEFINE_FUNCTION)
#undef _XFP_DEFINE_FUNCTION
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_ELEMENTARY_H
