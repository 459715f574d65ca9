// sin, cos and tan, and their forms in half turns. The angle is split into a whole number of steps, each of a half or a
// quarter turn, and a residue of at most half a step.

#ifndef _XFP_MATH_KERNELS_TRIGONOMETRIC_H
#define _XFP_MATH_KERNELS_TRIGONOMETRIC_H

#include <cuda/__xfp/math/estimates.h>
#include <cuda/__xfp/math/series.h>

namespace cuda::__xfp::__math
{
struct __reduced_angle
{
  __pinned __residue;
  unsigned __parity; // the top bit is set for an odd number of steps
};

// Payne and Hanek's reduction, for x from 2^16 up, where pi in two floats is too short. With x = m * 2^e, only the bits
// of 1/pi from the e-th on matter: those before add an even number of steps.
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
  if constexpr (__has_float_range_v<_Fmt>)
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

// cos x = sin(x + pi/2).
template <__symmetry _Kind>
struct __sine_kernel
{
  static constexpr __symmetry __kind = _Kind;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    const __reduced_angle __angle = __math::__reduce_angle < _Fmt, 1, _Kind == __symmetry::__even > (__x);
    return __math::__odd_series(__angle.__residue, __p).__xor_sign(__angle.__parity);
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

// An angle in half turns, small enough for __nearest_integer. From 2^20 up, every value is an even integer, and so
// stands for the same angle. Infinity becomes NaN, here or in the caller's subtraction.
template <class _Fmt>
[[nodiscard]] _XFP_API __pinned __limit_half_turns(__pinned __x) noexcept
{
  return __has_float_range_v<_Fmt> ? __math::__fused(__x, 0, __x.__at_most(0x1p20F)) : __x;
}

// cospi r = sinpi(1/2 - |r|). As C23 asks, a zero result is +0.
template <__symmetry _Kind>
struct __sine_pi_kernel
{
  static constexpr __symmetry __kind = _Kind;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    __x = __math::__limit_half_turns<_Fmt>(__x);
    const __nearest_integer __k(__x);
    const __pinned __r     = __x - __k.__value();
    const __pinned __angle = _Kind == __symmetry::__odd ? __r : 0.5F - __r.__abs();
    return __math::__odd_series<__angle_unit::__half_turns>(__angle.__xor_sign(__k.__parity()), __p);
  }
};

using __sinpi_kernel = __sine_pi_kernel<__symmetry::__odd>;
using __cospi_kernel = __sine_pi_kernel<__symmetry::__even>;

struct __tanpi_kernel
{
  static constexpr __symmetry __kind = __symmetry::__odd;

  template <class _Fmt, class _Polynomial>
  [[nodiscard]] _XFP_API static __pinned __evaluate(__pinned __x, _Polynomial __p) noexcept
  {
    __x = __math::__limit_half_turns<_Fmt>(__x);
    const __nearest_integer __k(__x, 2);
    const __pinned __r       = __math::__fused(__k.__value(), -0.5F, __x);
    const __pinned __tangent = __math::__odd_series<__angle_unit::__half_turns>(__r, __p);
    const bool __near_pole   = __k.__parity() != 0;
    const __pinned __result  = __math::__select(__near_pole, __math::__reciprocal<_Fmt>(-__tangent), __tangent);

    // C23 gives 0, 1/2, 1 and 3/2 the results +0, +infinity, -0 and -infinity, and so on in turn.
    const __pinned __on_step =
      __math::__select(__near_pole, __pinned::__infinity(), 0).__xor_sign(__k.__low_bits() << 30);
    return __math::__select(__r == 0, __on_step, __result);
  }
};
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_KERNELS_TRIGONOMETRIC_H
