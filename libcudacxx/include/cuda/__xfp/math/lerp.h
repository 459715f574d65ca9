// lerp: a + t (b - a), rounded once. The standard's guarantees for finite operands follow from that. What it leaves
// open, the sign of a zero and the result for an infinite or NaN operand, is as in stock libcu++.

#ifndef _XFP_MATH_LERP_H
#define _XFP_MATH_LERP_H

#include <cuda/__xfp/math/three_arguments.h>

namespace cuda::__xfp::__math
{
template <class _Real>
[[nodiscard]] _XFP_API constexpr _Real __weighted_sum(_Real __a, _Real __b, _Real __t) noexcept
{
  return __xfp::__opaque(__t * __b) + __xfp::__opaque(__xfp::__opaque(1 - __t) * __a);
}

template <class _Real>
[[nodiscard]] _XFP_API constexpr _Real __lerp_of_nonfinite(_Real __a, _Real __b, _Real __t) noexcept
{
  const _Real __difference = __b - __a;
  const _Real __stepped    = __a + __t * __difference;
  const bool __encloses_zero =
    !__xfp::__is_nan(__a) && !__xfp::__is_nan(__b)
    && (__xfp::__sign_bit(__a) != __xfp::__sign_bit(__b) || __xfp::__is_zero(__a) || __xfp::__is_zero(__b));
  if (!__encloses_zero)
  {
    return __xfp::__is_nan(__stepped) ? __b : __stepped;
  }
  // For two different numbers and an infinite t, the standard forbids the NaN that the weighted sum can give.
  const bool __ends_differ = __xfp::__is_finite(__difference) && !__xfp::__is_zero(__difference);
  return __ends_differ ? __stepped : __math::__weighted_sum(__a, __b, __t);
}

// A zero that comes from cancellation is +0. Only with an end at zero can it be -0.
template <class _Real>
[[nodiscard]] _XFP_API constexpr _Real __with_sign_of_zero(_Real __result, _Real __a, _Real __b, _Real __t) noexcept
{
  const bool __zero_at_end = __xfp::__is_zero(__result) && (__xfp::__is_zero(__a) || __xfp::__is_zero(__b));
  return __zero_at_end ? __math::__weighted_sum(__a, __b, __t) : __result;
}

// a + t b - t a, by Boldo and Melquiond's sum of three.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __lerp_in_software(_Tp __from, _Tp __to, _Tp __fraction) noexcept
{
  using _Real    = __working_t<_Tp>;
  const auto __a = __xfp::__convert<_Real>(__from);
  const auto __b = __xfp::__convert<_Real>(__to);
  const auto __t = __xfp::__convert<_Real>(__fraction);
  if (!__xfp::__is_finite(__from) || !__xfp::__is_finite(__to) || !__xfp::__is_finite(__fraction))
  {
    return __xfp::__convert<_Tp>(__math::__lerp_of_nonfinite(__a, __b, __t));
  }
  const __two_sum<_Real> __step(__xfp::__opaque(__t * __b), __xfp::__opaque(-__t * __a));
  const __two_sum<_Real> __sum(__a, __step.__nearest);
  const _Real __rest   = __two_sum<_Real>(__sum.__error, __step.__error).__to_odd();
  const _Real __result = __two_sum<_Real>(__sum.__nearest, __rest).__to_odd();
  return __xfp::__convert<_Tp>(__math::__with_sign_of_zero(__result, __a, __b, __t));
}

#if _XFP_HAS_GPU()
template <class _Tp>
[[nodiscard]] _XFP_COLD_API _Tp __lerp_out_of_line(_Tp __from, _Tp __to, _Tp __fraction) noexcept
{
  return __math::__lerp_in_software(__from, __to, __fraction);
}

// Unless a and b are very unlike in size, b - a is exact in float. Then one fma remains.
template <class _Tp>
[[nodiscard]] _XFP_DEVICE_API _Tp __gpu_lerp(_Tp __from, _Tp __to, _Tp __fraction) noexcept
{
  const auto __a          = __xfp::__convert<float>(__from);
  const auto __b          = __xfp::__convert<float>(__to);
  const auto __t          = __xfp::__convert<float>(__fraction);
  const float __step_down = __isa::__subtract_down(__b, __a);
  const float __step_up   = __isa::__subtract_up(__b, __a);
  const __pinned __result = __math::__fused_to_odd(__t, __step_up, __a);

  // Adding result * 0 makes the first test fail if anything is not finite. A zero needs its sign worked out.
  const bool __is_right = __math::__fused(__result, 0, __step_down) == __step_up && __result.__abs() > 0;
  return __is_right ? __result.__narrow<_Tp>() : __math::__lerp_out_of_line(__from, __to, __fraction);
}
#endif // _XFP_HAS_GPU()

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp lerp(_Tp __from, _Tp __to, _Tp __fraction) noexcept
{
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(_XFP_IS_GPU, (return __math::__gpu_lerp(__from, __to, __fraction);))
  }
  return __math::__lerp_in_software(__from, __to, __fraction);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_LERP_H
