// sin, cos and tan: x is a whole number of steps, of pi or of pi/2, and a residue of at most half a step.

#ifndef _XFP_MATH_KERNELS_TRIGONOMETRIC_H
#define _XFP_MATH_KERNELS_TRIGONOMETRIC_H

#include <cuda/__xfp/math/constants.h>
#include <cuda/__xfp/math/estimates.h>

namespace cuda::__xfp::__math
{
struct __reduced_angle
{
  __pinned __residue;
  unsigned __parity; // the top bit is set for an odd number of steps
};

// From 2^16 up, pi in two floats is too short. With x = m * 2^e, only the bits of 1/pi from the e-th on matter: those
// before add an even number of steps.
template <class _Fmt, int _StepsPerPi, bool _AddHalfStep>
[[nodiscard]] _XFP_COLD_API __reduced_angle __reduce_large_angle(__pinned __x) noexcept
{
  using _Word               = unsigned long long;
  constexpr _Word __halfway = _Word{1} << 62;

  const auto __exact = __xfp::__decompose(__x.__narrow<__encoded<_Fmt>>());
  const int __skip   = __exact.__exponent + _StepsPerPi - 2;
  const _Word __high = __skip < 64 ? __inverse_pi_word0 : __inverse_pi_word1;
  const _Word __low  = __skip < 64 ? __inverse_pi_word1 : __inverse_pi_word2;
  const _Word __unit = __high << (__skip & 63) | __low >> 1 >> (~__skip & 63);

  const _Word __steps       = __exact.__significand * __unit + (_AddHalfStep ? __halfway : 0); // 63 fraction bits
  const __pinned __fraction = static_cast<float>(static_cast<long long>(__steps << 1));
  return {__math::__fused(__fraction, __pi * 0x1p-64F / _StepsPerPi, __x * 0), // infinity gives NaN
          static_cast<unsigned>((__steps + __halfway) >> 32)};
}

// __x is not negative.
template <class _Fmt, int _StepsPerPi, bool _AddHalfStep = false>
[[nodiscard]] _XFP_API __reduced_angle __reduce_angle(__pinned __x) noexcept
{
  if constexpr (__spans_float_v<_Fmt>)
  {
    if (__x >= 0x1p16F)
    {
      return __math::__reduce_large_angle<_Fmt, _StepsPerPi, _AddHalfStep>(__x);
    }
  }
  constexpr float __per_step = __inverse_pi * _StepsPerPi;
  const __nearest_integer __k =
    _AddHalfStep ? __nearest_integer(__math::__fused(__x, __per_step, 0.5F)) : __nearest_integer(__x, __per_step);
  const __pinned __steps = _AddHalfStep ? __k.__value() - 0.5F : __k.__value();
  const __pinned __rough = __math::__fused(__steps, -__pi / _StepsPerPi, __x);
  return {__math::__fused(__steps, -__pi_tail / _StepsPerPi, __rough), __k.__parity()};
}

// __x + __x^3 * __p(__x^2).
template <class _Polynomial>
[[nodiscard]] _XFP_API __pinned __odd_series(__pinned __x, _Polynomial __p) noexcept
{
  const __pinned __square = __x * __x;
  return __math::__fused(__x * __square, __p(__square), __x);
}

// cos x = sin(x + pi/2).
template <__symmetry _Kind>
struct __sine_kernel
{
  static constexpr __symmetry __kind = _Kind;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const __reduced_angle __angle = __math::__reduce_angle < _Fmt, 1, _Kind == __symmetry::__even > (__x);
    return __math::__odd_series(__angle.__residue, __p).__flip(__angle.__parity);
  }
};

using __sin_kernel = __sine_kernel<__symmetry::__odd>;
using __cos_kernel = __sine_kernel<__symmetry::__even>;

// tan(x + pi/2) = -1 / tan x.
struct __tan_kernel
{
  static constexpr __symmetry __kind = __symmetry::__odd;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const __reduced_angle __angle = __math::__reduce_angle<_Fmt, 2>(__x);
    const __pinned __tangent      = __math::__odd_series(__angle.__residue, __p);
    return __math::__select(__angle.__parity >> 31 != 0, __math::__reciprocal<_Fmt>(-__tangent), __tangent);
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_TRIGONOMETRIC_H
