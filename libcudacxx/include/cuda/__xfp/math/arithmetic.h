// Correctly rounded + - * / for the core formats.
//
// A core format has at most 11 digits, so float (24 >= 2 * 11 + 2) and double are wide enough that rounding an
// operation's result to them first does not change the final one.

#ifndef _XFP_MATH_ARITHMETIC_H
#define _XFP_MATH_ARITHMETIC_H

#include <cuda/__xfp/format/convert.h>

namespace cuda::__xfp
{
enum class __operation
{
  __add,
  __multiply,
  __divide,
};

#if _XFP_HAS_CUDA_COMPILER()
// The explicit .rn keeps ptxas from fusing a product into a sum, and inline PTX is out of reach of -ftz.
template <__operation _Op, class _Tp>
[[nodiscard]] _XFP_DEVICE_API _Tp __ptx_calculate(_Tp __x, _Tp __y) noexcept
{
  if constexpr (sizeof(_Tp) == 2 && _Op != __operation::__divide)
  {
    const unsigned short __a = __xfp::__to_bits(__x);
    const unsigned short __b = __xfp::__to_bits(__y);
    unsigned short __result{};
    if constexpr (__has_format_v<_Tp, __binary16> && _Op == __operation::__add)
    {
      asm("add.rn.f16 %0, %1, %2;" : "=h"(__result) : "h"(__a), "h"(__b));
      return __xfp::__from_bits<_Tp>(__result);
    }
    else if constexpr (__has_format_v<_Tp, __binary16>)
    {
      asm("mul.rn.f16 %0, %1, %2;" : "=h"(__result) : "h"(__a), "h"(__b));
      return __xfp::__from_bits<_Tp>(__result);
    }
    else
    {
      // bf16 had fma before add and mul: x * 1 + y, and x * y + -0.
      constexpr bool __is_sum       = _Op == __operation::__add;
      const unsigned short __factor = __is_sum ? __bfloat16::__one : __b;
      const unsigned short __addend = __is_sum ? __b : __bfloat16::__sign_mask;
      NV_IF_ELSE_TARGET(NV_PROVIDES_SM_80,
                        (asm("fma.rn.bf16 %0, %1, %2, %3;" : "=h"(__result) : "h"(__a), "h"(__factor), "h"(__addend));
                         return __xfp::__from_bits<_Tp>(__result);),
                        ((void) __a; (void) __factor; (void) __addend; (void) __result;))
    }
  }
  const auto __a = __xfp::__convert<float>(__x);
  const auto __b = __xfp::__convert<float>(__y);
  float __result{};
  if constexpr (_Op == __operation::__add)
  {
    asm("add.rn.f32 %0, %1, %2;" : "=f"(__result) : "f"(__a), "f"(__b));
  }
  else if constexpr (_Op == __operation::__multiply)
  {
    asm("mul.rn.f32 %0, %1, %2;" : "=f"(__result) : "f"(__a), "f"(__b));
  }
  else
  {
    asm("div.rn.f32 %0, %1, %2;" : "=f"(__result) : "f"(__a), "f"(__b));
  }
  return __xfp::__convert<_Tp>(__result);
}
#endif // _XFP_HAS_CUDA_COMPILER()

// An operand is not finite, or the divisor is zero. A constant expression may not leave these to double.
template <__operation _Op, class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __calculate_special(_Tp __x, _Tp __y) noexcept
{
  const bool __signs_differ = __xfp::__sign_bit(__x) != __xfp::__sign_bit(__y);
  const bool __both_inf     = __xfp::__is_inf(__x) && __xfp::__is_inf(__y);
  const bool __invalid      = _Op == __operation::__add ? __both_inf && __signs_differ
                              : _Op == __operation::__multiply
                                ? __xfp::__is_zero(__x) || __xfp::__is_zero(__y)
                                : __both_inf || (__xfp::__is_zero(__x) && __xfp::__is_zero(__y));
  if (__invalid || __xfp::__is_nan(__x) || __xfp::__is_nan(__y))
  {
    return __xfp::__quiet_nan<_Tp>();
  }
  if (_Op == __operation::__add)
  {
    return __xfp::__is_inf(__x) ? __x : __y;
  }
  return _Op == __operation::__divide && __xfp::__is_inf(__y) ? __xfp::__from_magnitude<_Tp>(__signs_differ, 0)
                                                              : __xfp::__overflow<_Tp>(__signs_differ);
}

template <__operation _Op, class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __calculate(_Tp __x, _Tp __y) noexcept
{
  static_assert(__is_core_v<_Tp>);
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(NV_IS_DEVICE, (return __xfp::__ptx_calculate<_Op>(__x, __y);))
  }
  if (!__xfp::__is_finite(__x) || !__xfp::__is_finite(__y) || (_Op == __operation::__divide && __xfp::__is_zero(__y)))
  {
    return __xfp::__calculate_special<_Op>(__x, __y);
  }
  // In double nothing is subnormal, so a host that flushes to zero gets the same result.
  const auto __a = __xfp::__convert<double>(__x);
  const auto __b = __xfp::__convert<double>(__y);
  return __xfp::__convert<_Tp>(_Op == __operation::__add        ? __a + __b
                               : _Op == __operation::__multiply ? __a * __b
                                                                : __a / __b);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __add(_Tp __x, _Tp __y) noexcept
{
  return __xfp::__calculate<__operation::__add>(__x, __y);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __subtract(_Tp __x, _Tp __y) noexcept
{
  return __xfp::__add(__x, __xfp::__negate(__y));
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __multiply(_Tp __x, _Tp __y) noexcept
{
  return __xfp::__calculate<__operation::__multiply>(__x, __y);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __divide(_Tp __x, _Tp __y) noexcept
{
  return __xfp::__calculate<__operation::__divide>(__x, __y);
}
} // namespace cuda::__xfp

#endif // _XFP_MATH_ARITHMETIC_H
