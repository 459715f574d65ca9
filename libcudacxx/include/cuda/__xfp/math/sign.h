// Classification and sign, for every format.

#ifndef _XFP_MATH_SIGN_H
#define _XFP_MATH_SIGN_H

#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/format/classify.h>

namespace cuda::__xfp::__math
{
template <class _Tp>
[[nodiscard]] _XFP_API constexpr int fpclassify(_Tp __x) noexcept
{
  return __xfp::__is_nan(__x)      ? FP_NAN
         : __xfp::__is_inf(__x)    ? FP_INFINITE
         : __xfp::__is_zero(__x)   ? FP_ZERO
         : __xfp::__is_normal(__x) ? FP_NORMAL
                                   : FP_SUBNORMAL;
}

#define _XFP_DEFINE_PREDICATE(_Name, _Predicate)                \
  template <class _Tp>                                          \
  [[nodiscard]] _XFP_API constexpr bool _Name(_Tp __x) noexcept \
  {                                                             \
    return __xfp::_Predicate(__x);                              \
  }
_XFP_DEFINE_PREDICATE(isfinite, __is_finite)
_XFP_DEFINE_PREDICATE(isinf, __is_inf)
_XFP_DEFINE_PREDICATE(isnan, __is_nan)
_XFP_DEFINE_PREDICATE(isnormal, __is_normal)
_XFP_DEFINE_PREDICATE(signbit, __sign_bit)
#undef _XFP_DEFINE_PREDICATE

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp fabs(_Tp __x) noexcept
{
  return __xfp::__from_bits<_Tp>(__xfp::__magnitude(__x));
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp abs(_Tp __x) noexcept
{
  return __math::fabs(__x);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp copysign(_Tp __x, _Tp __y) noexcept
{
  return __xfp::__from_bits<_Tp>(__xfp::__magnitude(__x) | (__xfp::__to_bits(__y) & __format_of_t<_Tp>::__sign_mask));
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_SIGN_H
