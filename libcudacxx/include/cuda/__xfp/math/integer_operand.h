// Operators between a floating-point value and an integer, which is not rounded first.
//
// An integer that the value's format holds is simply converted. For a constant the compiler decides that, and drops the
// rest of this file.

#ifndef _XFP_MATH_INTEGER_OPERAND_H
#define _XFP_MATH_INTEGER_OPERAND_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/format/compare.h>
#include <cuda/__xfp/math/arithmetic.h>
#include <cuda/__xfp/math/pinned_float.h>
#include <cuda/__xfp/math/terms.h>

namespace cuda::__xfp
{
// Whether an operand is a value of _Fmt. One that is no integer has already been promoted to a format that holds it.
template <class _Fmt, class _Operand>
[[nodiscard]] _XFP_PACK_API constexpr bool __is_exact_in([[maybe_unused]] const _Operand& __operand) noexcept
{
  if constexpr (::cuda::std::is_integral_v<_Operand>)
  {
    const auto __n    = __xfp::__decompose_integer(__operand);
    const auto __size = __n.__significand;
    using _Uint       = decltype(__n.__significand);
    constexpr auto __largest =
      __xfp::__truncate<_Uint>(__xfp::__decompose(__encoded<_Fmt>{_Fmt::__max_finite})); // saturates
    // With size = odd * 2^k, (size - 1) & ~size is 2^k - 1, so this asks whether odd < 2^digits. Zero passes.
    const bool __has_few_digits = __size >> _Fmt::__digits <= ((__size - 1) & ~__size);
    return __has_few_digits && __size <= __largest && (_Fmt::__has_sign || (!__n.__negative && __size != 0));
  }
  else
  {
    return true;
  }
}

// The type in which a value of _Fmt is compared with an integer that _Fmt lacks. It has more digits, so the integer
// rounded to odd is on the same side of every value. e8m0's least value is a subnormal float, which could be flushed.
template <class _Fmt>
using __comparison_t = ::cuda::std::conditional_t < _Fmt::__width<32 && _Fmt::__has_zero, float, double>;

// __a _Op __b for finite operands and a divisor that is not zero, as a double that rounds as the exact result does.
template <__operation _Op, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_API constexpr double __result_in_double(_Lhs __a, _Rhs __b) noexcept
{
  const auto __x = __math::__terms_of(__a);
  const auto __y = __math::__terms_of(__b);
  if constexpr (_Op == __operation::__add)
  {
    return (__x + __y).__to_odd();
  }
  else if constexpr (_Op == __operation::__subtract)
  {
    return (__x - __y).__to_odd();
  }
  else
  {
    const auto __divisor = __xfp::__opaque(__xfp::__widen_to_odd<double>(__b));
    const auto __plain   = __xfp::__built_in_result<_Op>(__xfp::__widen_to_odd<double>(__a), __divisor);
    if (__xfp::__is_exact_in<__binary32>(__a) && __xfp::__is_exact_in<__binary32>(__b))
    {
      return __plain; // the product of two floats is exact, and their quotient is a tie only if the exact one is
    }
    if constexpr (_Op == __operation::__multiply)
    {
      return (__x * __y).__to_odd();
    }
    else
    {
      const auto __quotient = __math::__shorten(__plain);
      const double __rest   = (__x - __quotient * __y).__to_odd();
      return __math::__to_odd(__quotient.__values[0], __xfp::__sign_bit(__divisor) ? __xfp::__negate(__rest) : __rest);
    }
  }
}

// An integer's sign as 1 or -1. Any other operand stays as it is.
template <class _Tp, class _Operand>
[[nodiscard]] _XFP_API constexpr _Tp __sign_of_integer(_Operand __operand) noexcept
{
  if constexpr (::cuda::std::is_integral_v<_Operand>)
  {
    return __xfp::__from_magnitude<_Tp>(__xfp::__decompose_integer(__operand).__negative, __format_of_t<_Tp>::__one);
  }
  else
  {
    return __operand;
  }
}

// One operand is a _Tp, and the other an integer that is not zero.
template <__operation _Op, class _Tp, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_COLD_API constexpr _Tp __calculate_in_double(_Lhs __a, _Rhs __b) noexcept
{
  // Beside an infinity, a NaN or a divisor of zero, only the integer's sign matters.
  const auto __x = __xfp::__sign_of_integer<_Tp>(__a);
  const auto __y = __xfp::__sign_of_integer<_Tp>(__b);
  if (!__xfp::__is_finite(__x) || !__xfp::__is_finite(__y) || (_Op == __operation::__divide && __xfp::__is_zero(__y)))
  {
    return _Op == __operation::__subtract ? __xfp::__calculate_special<__operation::__add>(__x, __xfp::__negate(__y))
                                          : __xfp::__calculate_special<_Op>(__x, __y);
  }
  return __xfp::__convert<_Tp>(__xfp::__result_in_double<_Op>(__a, __b));
}

// On a GPU, __a _Op __b rounded to odd. Most GPUs are far slower in double.
template <__operation _Op>
[[nodiscard]] _XFP_PACK_API float __result_in_float(float __a, float __b) noexcept
{
  if constexpr (_Op == __operation::__divide)
  {
    const __math::__pinned __quotient = __xfp::__gpu_quotient<__binary32>(__a, __b);
    const __math::__pinned __rest     = __math::__fused(-__quotient, __b, __a);
    return __math::__to_odd(__quotient.__value, __rest.__xor_sign(__xfp::__to_bits(__b)).__value);
  }
  else
  {
    return _Op == __operation::__multiply ? __math::__fused_to_odd(__a, __b, -0.F)
                                          : __math::__fused_to_odd(__b, _Op == __operation::__add ? 1.F : -1.F, __a);
  }
}

// One operand is a _Tp, and the other an integer that _Tp lacks. _Tp is float or has a core format.
template <__operation _Op, class _Tp, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_PACK_API constexpr _Tp __calculate_with_integer(_Lhs __a, _Rhs __b) noexcept
{
  if constexpr (__target_is_gpu && __is_extended_v<_Tp>)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED() && __xfp::__is_exact_in<__binary32>(__a) && __xfp::__is_exact_in<__binary32>(__b))
    {
      return __xfp::__convert<_Tp>(__xfp::__result_in_float<_Op>(__xfp::__cast<float>(__a), __xfp::__cast<float>(__b)));
    }
  }
  return __xfp::__calculate_in_double<_Op, _Tp>(__a, __b);
}

// The same for a comparison, and for a _Tp of any format. The two are never equal.
template <__relation _Relation, class _Tp, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_PACK_API constexpr bool __compare_with_integer(_Lhs __a, _Rhs __b) noexcept
{
  using _Wide = __comparison_t<__format_of_t<_Tp>>;
  return _Relation != __relation::__equal && __xfp::__widen_to_odd<_Wide>(__a) < __xfp::__widen_to_odd<_Wide>(__b);
}

// In these two, _Tp has a core format, and each operand is a _Tp or an integer.
template <__operation _Op, class _Tp, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_PACK_API constexpr _Tp __calculate_as(_Lhs __a, _Rhs __b) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if constexpr (!::cuda::std::is_same_v<_Lhs, _Rhs>)
  {
    if (!__xfp::__is_exact_in<_Fmt>(__a) || !__xfp::__is_exact_in<_Fmt>(__b))
    {
      return __xfp::__calculate_with_integer<_Op, _Tp>(__a, __b);
    }
  }
  return __xfp::__calculate<_Op>(__xfp::__cast<_Tp>(__a), __xfp::__cast<_Tp>(__b));
}

template <__relation _Relation, class _Tp, class _Lhs, class _Rhs>
[[nodiscard]] _XFP_PACK_API constexpr bool __compare_as(_Lhs __a, _Rhs __b) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if constexpr (!::cuda::std::is_same_v<_Lhs, _Rhs>)
  {
    if (!__xfp::__is_exact_in<_Fmt>(__a) || !__xfp::__is_exact_in<_Fmt>(__b))
    {
      return __xfp::__compare_with_integer<_Relation, _Tp>(__a, __b);
    }
  }
  return __xfp::__compare<_Relation>(__xfp::__cast<_Tp>(__a), __xfp::__cast<_Tp>(__b));
}
} // namespace cuda::__xfp

#endif // _XFP_MATH_INTEGER_OPERAND_H
