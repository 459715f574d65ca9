// Correctly rounded + - * / for the core formats.
//
// A core format has at most 11 digits, so float (24 >= 2 * 11 + 2) and double are wide enough that rounding an
// operation's result to them first does not change the final one.

#ifndef _XFP_MATH_ARITHMETIC_H
#define _XFP_MATH_ARITHMETIC_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/math/opaque.h>

namespace cuda::__xfp
{
enum class __operation
{
  __add,
  __subtract,
  __multiply,
  __divide,
};

// The built-in operator.
template <__operation _Op, class _Real>
[[nodiscard]] _XFP_API constexpr _Real __built_in_result(_Real __a, _Real __b) noexcept
{
  return _Op == __operation::__add        ? __a + __b
         : _Op == __operation::__subtract ? __a - __b
         : _Op == __operation::__multiply ? __a * __b
                                          : __a / __b;
}

// On a GPU, a quotient of two values of _Fmt that rounds to _Fmt as the exact one does.
template <class _Fmt>
[[nodiscard]] _XFP_API float __ptx_quotient([[maybe_unused]] float __a, [[maybe_unused]] float __b) noexcept
{
  float __quotient{};
  if constexpr (__contains_v<__binary16, _Fmt>)
  {
    // Nothing overflows or is subnormal in float, so div.rn's branch is not needed. One Newton step leaves barely more
    // than half an ulp of error, and a quotient that is no tie is a whole ulp from one. Where the remainder is zero or
    // NaN, the first estimate is already the answer.
    _XFP_PTX(
      "{ .reg .f32 inverse, estimate, rest; .reg .pred inexact;"
      "  rcp.approx.ftz.f32 inverse, %2; mul.rn.f32 estimate, %1, inverse;"
      "  neg.f32 rest, %2; fma.rn.f32 rest, rest, estimate, %1; setp.ne.f32 inexact, rest, 0f00000000;"
      "  @inexact fma.rn.f32 estimate, rest, inverse, estimate; mov.f32 %0, estimate; }" : "=f"(__quotient) : "f"(__a),
      "f"(__b));
  }
  else
  {
    _XFP_PTX("div.rn.f32 %0, %1, %2;" : "=f"(__quotient) : "f"(__a), "f"(__b));
  }
  return __quotient;
}

#if _XFP_HAS_CUDA_COMPILER()
// The explicit .rn keeps ptxas from fusing a product into a sum, and inline PTX is out of reach of -ftz.
#  define _XFP_PTX_CALCULATE(_Type, _Register)                                                        \
    if constexpr (_Op == __operation::__add)                                                          \
    {                                                                                                 \
      asm("add.rn." _Type " %0, %1, %2;" : "=" _Register(__result) : _Register(__a), _Register(__b)); \
    }                                                                                                 \
    else if constexpr (_Op == __operation::__subtract)                                                \
    {                                                                                                 \
      asm("sub.rn." _Type " %0, %1, %2;" : "=" _Register(__result) : _Register(__a), _Register(__b)); \
    }                                                                                                 \
    else if constexpr (_Op == __operation::__multiply)                                                \
    {                                                                                                 \
      asm("mul.rn." _Type " %0, %1, %2;" : "=" _Register(__result) : _Register(__a), _Register(__b)); \
    }

// bf16 had fma before add and mul: y * 1 + x, y * -1 + x and y * x + -0.
template <__operation _Op>
[[nodiscard]] _XFP_DEVICE_API unsigned short __ptx_bf16_by_fma(unsigned short __a, unsigned short __b) noexcept
{
  constexpr unsigned short __minus_zero = __bfloat16::__sign_mask;
  constexpr unsigned short __unit       = __bfloat16::__one | (_Op == __operation::__subtract ? __minus_zero : 0);
  const unsigned short __factor         = _Op == __operation::__multiply ? __a : __unit;
  const unsigned short __addend         = _Op == __operation::__multiply ? __minus_zero : __a;
  unsigned short __result{};
  asm("fma.rn.bf16 %0, %1, %2, %3;" : "=h"(__result) : "h"(__b), "h"(__factor), "h"(__addend));
  return __result;
}

template <__operation _Op, class _Tp>
[[nodiscard]] _XFP_DEVICE_API _Tp __ptx_calculate(_Tp __x, _Tp __y) noexcept
{
  if constexpr (sizeof(_Tp) == 2 && _Op != __operation::__divide)
  {
    [[maybe_unused]] const unsigned short __a = __xfp::__to_bits(__x);
    [[maybe_unused]] const unsigned short __b = __xfp::__to_bits(__y);
    [[maybe_unused]] unsigned short __result{};
    if constexpr (__has_format_v<_Tp, __binary16>)
    {
      NV_IF_TARGET(NV_PROVIDES_SM_53, (_XFP_PTX_CALCULATE("f16", "h") return __xfp::__from_register<_Tp>(__result);))
    }
    else
    {
      NV_DISPATCH_TARGET(NV_PROVIDES_SM_90,
                         (_XFP_PTX_CALCULATE("bf16", "h") return __xfp::__from_register<_Tp>(__result);),
                         NV_PROVIDES_SM_80,
                         (return __xfp::__from_register<_Tp>(__xfp::__ptx_bf16_by_fma<_Op>(__a, __b));))
    }
  }
  const auto __a = __xfp::__convert<float>(__x);
  const auto __b = __xfp::__convert<float>(__y);
  float __result{};
  _XFP_PTX_CALCULATE("f32", "f")
  if constexpr (_Op == __operation::__divide)
  {
    __result = __xfp::__ptx_quotient<__format_of_t<_Tp>>(__a, __b);
  }
  return __xfp::__convert<_Tp>(__result);
}
#  undef _XFP_PTX_CALCULATE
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
    return __xfp::__canonical_nan<_Tp>();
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
    return _Op == __operation::__subtract ? __xfp::__calculate_special<__operation::__add>(__x, __xfp::__negate(__y))
                                          : __xfp::__calculate_special<_Op>(__x, __y);
  }
  // In _Wide nothing overflows or is subnormal, so a host that flushes to zero gets the same result.
  using _Wide    = ::cuda::std::conditional_t<__has_format_v<_Tp, __bfloat16>, double, float>;
  const auto __a = __xfp::__convert<_Wide>(__x);
  const auto __b = __xfp::__convert<_Wide>(__y);
  // -ffast-math would replace a division by a known or repeated divisor with a product, which rounds twice.
  return __xfp::__convert<_Tp>(
    __xfp::__built_in_result<_Op>(__a, _Op == __operation::__divide ? __xfp::__opaque(__b) : __b));
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __add(_Tp __x, _Tp __y) noexcept
{
  return __xfp::__calculate<__operation::__add>(__x, __y);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __subtract(_Tp __x, _Tp __y) noexcept
{
  return __xfp::__calculate<__operation::__subtract>(__x, __y);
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
