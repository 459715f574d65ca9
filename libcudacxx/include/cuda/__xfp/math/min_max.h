// fmin, fmax and C23's four. All put -0 below +0.

#ifndef _XFP_MATH_MIN_MAX_H
#define _XFP_MATH_MIN_MAX_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/format/ordering.h>
#include <cuda/__xfp/isa/arithmetic.h>

namespace cuda::__xfp::__math
{
template <__extreme _Extreme, __nan_rule _Rule, __isa::__type _Type>
[[nodiscard]] _XFP_INLINE_API __isa::__register_t<_Type>
__extremum_of_registers(__isa::__register_t<_Type> __x, __isa::__register_t<_Type> __y) noexcept
{
  if constexpr (_Rule == __nan_rule::__propagate)
  {
    return _Extreme == __extreme::__maximum ? __isa::__max_or_nan<_Type>(__x, __y)
                                            : __isa::__min_or_nan<_Type>(__x, __y);
  }
  else
  {
    return _Extreme == __extreme::__maximum ? __isa::__max_number<_Type>(__x, __y)
                                            : __isa::__min_number<_Type>(__x, __y);
  }
}

#if _XFP_HAS_GPU()
template <__extreme _Extreme, __nan_rule _Rule, class _Tp>
[[nodiscard]] _XFP_DEVICE_API _Tp __gpu_extremum(_Tp __x, _Tp __y) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if constexpr (_Fmt::__width == 16 && __has_extrema_v<_Fmt>)
  {
    return __xfp::__from_register<_Tp>(__math::__extremum_of_registers<_Extreme, _Rule, __scalar_type_v<_Fmt>>(
      __xfp::__to_bits(__x), __xfp::__to_bits(__y)));
  }
  else if constexpr (__has_format_v<_Tp, __binary16> && _Rule == __nan_rule::__prefer_number)
  {
    // Float always has this instruction, and only half converts quickly both ways.
    return __xfp::__convert<_Tp>(__math::__extremum_of_registers<_Extreme, _Rule, __isa::__type::__f32>(
      __xfp::__convert<float>(__x), __xfp::__convert<float>(__y)));
  }
  else
  {
    return __xfp::__canonicalize(__xfp::__extremum<_Extreme, _Rule>(__x, __y));
  }
}
#endif // _XFP_HAS_GPU()

#define _XFP_DEFINE_EXTREMUM(_Name, _Extreme, _Rule)                                                                \
  template <class _Tp>                                                                                              \
  [[nodiscard]] _XFP_API constexpr _Tp _Name(_Tp __x, _Tp __y) noexcept                                             \
  {                                                                                                                 \
    if (!_XFP_IS_CONSTANT_EVALUATED())                                                                              \
    {                                                                                                               \
      NV_IF_TARGET(_XFP_IS_GPU, (return __math::__gpu_extremum<__extreme::_Extreme, __nan_rule::_Rule>(__x, __y);)) \
    }                                                                                                               \
    return __xfp::__canonicalize(__xfp::__extremum<__extreme::_Extreme, __nan_rule::_Rule>(__x, __y));              \
  }
_XFP_DEFINE_EXTREMUM(fmin, __minimum, __prefer_number)
_XFP_DEFINE_EXTREMUM(fmax, __maximum, __prefer_number)
_XFP_DEFINE_EXTREMUM(fminimum_num, __minimum, __prefer_number)
_XFP_DEFINE_EXTREMUM(fmaximum_num, __maximum, __prefer_number)
_XFP_DEFINE_EXTREMUM(fminimum, __minimum, __propagate)
_XFP_DEFINE_EXTREMUM(fmaximum, __maximum, __propagate)
#undef _XFP_DEFINE_EXTREMUM
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_MIN_MAX_H
