// fma, lerp and hypot of three. Products are exact in the working type, and sums are rounded to odd, which keeps all
// that the final rounding needs to know.

#ifndef _XFP_MATH_THREE_ARGUMENTS_H
#define _XFP_MATH_THREE_ARGUMENTS_H

#include <cuda/__xfp/math/estimates.h>

namespace cuda::__xfp::__math
{
// No product of two values overflows this type, is subnormal in it or loses a digit. So contraction and flushing
// change nothing below.
template <class _Tp>
using __working_t = ::cuda::std::conditional_t<__spans_float_v<__format_of_t<_Tp>>, double, float>;

template <class _Real>
struct __split_sum
{
  _Real __nearest;
  _Real __error;

  // Knuth's two-sum. The error is NaN if the sum is not finite.
  _XFP_API constexpr __split_sum(_Real __a, _Real __b) noexcept
      : __nearest(__a + __b)
      , __error((__a - (__nearest - (__nearest - __a))) + (__b - (__nearest - __a)))
  {}

  [[nodiscard]] _XFP_API constexpr _Real __to_odd() const noexcept
  {
    const auto __bits         = __xfp::__to_bits(__nearest);
    const bool __rounded_away = __xfp::__sign_bit(__nearest) != __xfp::__sign_bit(__error);
    return __error < 0 || __error > 0 ? __xfp::__from_bits<_Real>((__bits - (__rounded_away ? 1 : 0)) | 1) : __nearest;
  }
};

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __fma_in_software(_Tp __x, _Tp __y, _Tp __z) noexcept
{
  using _Real           = __working_t<_Tp>;
  const _Real __product = __xfp::__convert<_Real>(__x) * __xfp::__convert<_Real>(__y);
  return __xfp::__convert<_Tp>(__split_sum<_Real>(__product, __xfp::__convert<_Real>(__z)).__to_odd());
}

#define _XFP_RETURN_PTX_FMA(_Type)                                                           \
  unsigned short __result;                                                                   \
  asm("fma.rn." _Type " %0, %1, %2, %3;"                                                     \
      : "=h"(__result)                                                                       \
      : "h"(__xfp::__to_bits(__x)), "h"(__xfp::__to_bits(__y)), "h"(__xfp::__to_bits(__z))); \
  return __xfp::__from_register<_Tp>(__result)

template <class _Tp>
[[nodiscard]] _XFP_API _Tp __fma_at_run_time(_Tp __x, _Tp __y, _Tp __z) noexcept
{
  if constexpr (__has_format_v<_Tp, __binary16>)
  {
    NV_IF_ELSE_TARGET(
      NV_PROVIDES_SM_53, (_XFP_RETURN_PTX_FMA("f16");), (return __math::__fma_in_software(__x, __y, __z);))
  }
  else if constexpr (__has_format_v<_Tp, __bfloat16>)
  {
    NV_IF_ELSE_TARGET(
      NV_PROVIDES_SM_80, (_XFP_RETURN_PTX_FMA("bf16");), (return __math::__fma_in_software(__x, __y, __z);))
  }
  else
  {
    return __math::__fma_in_software(__x, __y, __z);
  }
}
#undef _XFP_RETURN_PTX_FMA

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp fma(_Tp __x, _Tp __y, _Tp __z) noexcept
{
  return _XFP_IS_CONSTANT_EVALUATED() ? __math::__fma_in_software(__x, __y, __z)
                                      : __math::__fma_at_run_time(__x, __y, __z);
}

// a + t b - t a, rounded once by Boldo and Melquiond's sum of three. The standard's guarantees follow from that.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp lerp(_Tp __from, _Tp __to, _Tp __fraction) noexcept
{
  using _Real    = __working_t<_Tp>;
  const auto __a = __xfp::__convert<_Real>(__from);
  const auto __b = __xfp::__convert<_Real>(__to);
  const auto __t = __xfp::__convert<_Real>(__fraction);

  const __split_sum<_Real> __step(__t * __b, -__t * __a);
  const __split_sum<_Real> __sum(__a, __step.__nearest);
  const _Real __rest   = __split_sum<_Real>(__sum.__error, __step.__error).__to_odd();
  const _Real __result = __split_sum<_Real>(__sum.__nearest, __rest).__to_odd();
  return __xfp::__convert<_Tp>(__xfp::__is_nan(__result) ? __a + __t * (__b - __a) : __result);
}

// Within one unit in the last place.
template <class _Tp>
[[nodiscard]] _XFP_API _Tp hypot(_Tp __x, _Tp __y, _Tp __z) noexcept
{
  using _Real    = __working_t<_Tp>;
  const auto __a = __xfp::__convert<_Real>(__x);
  const auto __b = __xfp::__convert<_Real>(__y);
  const auto __c = __xfp::__convert<_Real>(__z);
  _Real __root   = __a * __a + __b * __b + __c * __c;
  if constexpr (::cuda::std::is_same_v<_Real, float>)
  {
    // Not __square_root, whose last bit may depend on the GPU, and there are too many inputs to try.
    NV_IF_ELSE_TARGET(NV_IS_DEVICE, (asm("sqrt.rn.f32 %0, %0;" : "+f"(__root));), (__root = ::sqrtf(__root);))
  }
  else
  {
    __root = ::sqrt(__root);
  }
  const bool __infinite = __xfp::__is_inf(__x) || __xfp::__is_inf(__y) || __xfp::__is_inf(__z);
  return __infinite ? __xfp::__overflow<_Tp>(false) : __xfp::__convert<_Tp>(__root);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_THREE_ARGUMENTS_H
