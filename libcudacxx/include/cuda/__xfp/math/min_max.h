// fmin, fmax and C23's four. All put -0 below +0.

#ifndef _XFP_MATH_MIN_MAX_H
#define _XFP_MATH_MIN_MAX_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/format/ordering.h>

namespace cuda::__xfp::__math
{
#if _XFP_HAS_CUDA_COMPILER()
#  define _XFP_PTX_EXTREMUM(_Suffix, _Register)                                \
    if constexpr (_Extreme == __extreme::__maximum)                            \
    {                                                                          \
      asm("max" _Suffix " %0, %0, %1;" : "+" _Register(__a) : _Register(__b)); \
    }                                                                          \
    else                                                                       \
    {                                                                          \
      asm("min" _Suffix " %0, %0, %1;" : "+" _Register(__a) : _Register(__b)); \
    }

#  define _XFP_RETURN_PTX_EXTREMUM(_Type)             \
    unsigned short __a       = __xfp::__to_bits(__x); \
    const unsigned short __b = __xfp::__to_bits(__y); \
    if constexpr (_Rule == __nan_rule::__propagate)   \
    {                                                 \
      _XFP_PTX_EXTREMUM(".NaN." _Type, "h")           \
    }                                                 \
    else                                              \
    {                                                 \
      _XFP_PTX_EXTREMUM("." _Type, "h")               \
    }                                                 \
    return __xfp::__from_register<_Tp>(__a)

// Before sm_80, only float has an instruction, and only half converts quickly both ways.
template <__extreme _Extreme, __nan_rule _Rule, class _Tp>
[[nodiscard]] _XFP_DEVICE_API _Tp __extremum_before_sm_80(_Tp __x, _Tp __y) noexcept
{
  if constexpr (__has_format_v<_Tp, __binary16> && _Rule == __nan_rule::__prefer_number)
  {
    auto __a       = __xfp::__convert<float>(__x);
    const auto __b = __xfp::__convert<float>(__y);
    _XFP_PTX_EXTREMUM(".f32", "f")
    return __xfp::__convert<_Tp>(__a);
  }
  else
  {
    return __xfp::__canonicalize(__xfp::__extremum<_Extreme, _Rule>(__x, __y));
  }
}

template <__extreme _Extreme, __nan_rule _Rule, class _Tp>
[[nodiscard]] _XFP_DEVICE_API _Tp __ptx_extremum(_Tp __x, _Tp __y) noexcept
{
  if constexpr (__has_format_v<_Tp, __binary16>)
  {
    NV_IF_TARGET(NV_PROVIDES_SM_80, (_XFP_RETURN_PTX_EXTREMUM("f16");))
  }
  else if constexpr (__has_format_v<_Tp, __bfloat16>)
  {
    NV_IF_TARGET(NV_PROVIDES_SM_80, (_XFP_RETURN_PTX_EXTREMUM("bf16");))
  }
  return __math::__extremum_before_sm_80<_Extreme, _Rule>(__x, __y);
}
#  undef _XFP_RETURN_PTX_EXTREMUM
#  undef _XFP_PTX_EXTREMUM
#endif // _XFP_HAS_CUDA_COMPILER()

#define _XFP_DEFINE_EXTREMUM(_Name, _Extreme, _Rule)                                                                 \
  template <class _Tp>                                                                                               \
  [[nodiscard]] _XFP_API constexpr _Tp _Name(_Tp __x, _Tp __y) noexcept                                              \
  {                                                                                                                  \
    if (!_XFP_IS_CONSTANT_EVALUATED())                                                                               \
    {                                                                                                                \
      NV_IF_TARGET(NV_IS_DEVICE, (return __math::__ptx_extremum<__extreme::_Extreme, __nan_rule::_Rule>(__x, __y);)) \
    }                                                                                                                \
    return __xfp::__canonicalize(__xfp::__extremum<__extreme::_Extreme, __nan_rule::_Rule>(__x, __y));               \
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
