// Correctly rounded + - * / for the core formats.
//
// A core format has at most 11 digits, so float (24 >= 2 * 11 + 2) and double are wide enough that rounding an
// operation's result to them first does not change the final one.

#ifndef _XFP_MATH_ARITHMETIC_H
#define _XFP_MATH_ARITHMETIC_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/isa/arithmetic.h>
#include <cuda/__xfp/isa/float.h>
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
[[nodiscard]] _XFP_API float __gpu_quotient(float __a, float __b) noexcept
{
  // If half holds _Fmt, nothing overflows or is subnormal in float, so the branch of a division is not needed. One
  // Newton step leaves barely more than half an ulp of error, and a quotient that is no tie is a whole ulp from one.
  return __contains_v<__binary16, _Fmt> ? __isa::__refined_quotient(__a, __b) : __isa::__divide(__a, __b);
}

// One instruction on registers of _Type, which hold one value of _Fmt or a word of them. The target has fma for _Fmt.
template <__operation _Op, class _Fmt, __isa::__type _Type>
[[nodiscard]] _XFP_INLINE_API __isa::__register_t<_Type> __calculate_registers(__isa::__register_t<_Type> __x,
                                                                               __isa::__register_t<_Type> __y) noexcept
{
  if constexpr (_Fmt::__width == 16 && !__has_operators_v<_Fmt>)
  {
    // x + y = y * 1 + x, x - y = y * -1 + x, and x * y = x * y + -0.
    using _Register             = __isa::__register_t<_Type>;
    constexpr auto __minus_zero = static_cast<_Register>(0x10001U * _Fmt::__sign_mask);
    constexpr auto __unit =
      static_cast<_Register>(0x10001U * _Fmt::__one | (_Op == __operation::__subtract ? __minus_zero : 0));
    return _Op == __operation::__multiply ? __isa::__fma<_Type>(__x, __y, __minus_zero)
                                          : __isa::__fma<_Type>(__y, __unit, __x);
  }
  else if constexpr (_Op == __operation::__add)
  {
    return __isa::__add<_Type>(__x, __y);
  }
  else if constexpr (_Op == __operation::__subtract)
  {
    return __isa::__subtract<_Type>(__x, __y);
  }
  else if constexpr (_Op == __operation::__multiply)
  {
    return __isa::__multiply<_Type>(__x, __y);
  }
  else
  {
    return __isa::__divide<_Type>(__x, __y);
  }
}

#if _XFP_HAS_GPU()
template <__operation _Op, class _Tp>
[[nodiscard]] _XFP_DEVICE_API _Tp __gpu_calculate(_Tp __x, _Tp __y) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if constexpr (_Op == __operation::__divide)
  {
    return __xfp::__convert<_Tp>(
      __xfp::__gpu_quotient<_Fmt>(__xfp::__convert<float>(__x), __xfp::__convert<float>(__y)));
  }
  else if constexpr (_Fmt::__width == 16 && __has_fma_v<_Fmt>)
  {
    return __xfp::__from_register<_Tp>(
      __xfp::__calculate_registers<_Op, _Fmt, __scalar_type_v<_Fmt>>(__xfp::__to_bits(__x), __xfp::__to_bits(__y)));
  }
  else
  {
    return __xfp::__convert<_Tp>(__xfp::__calculate_registers<_Op, __binary32, __isa::__type::__f32>(
      __xfp::__convert<float>(__x), __xfp::__convert<float>(__y)));
  }
}
#endif // _XFP_HAS_GPU()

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
    NV_IF_TARGET(_XFP_IS_GPU, (return __xfp::__gpu_calculate<_Op>(__x, __y);))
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
