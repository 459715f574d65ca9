// The shape of the generated tables.
//
// A function of one argument is a *kernel*: a fixed sequence of float operations around one polynomial. The generator
// chooses the coefficients so that the float result, rounded to the format, is right for every input, and lists the few
// inputs for which it cannot.

#ifndef _XFP_MATH_POLYNOMIAL_H
#define _XFP_MATH_POLYNOMIAL_H

#include <cuda/__xfp/math/pinned_float.h>

namespace cuda::__xfp::__math
{
template <int _Terms>
struct __polynomial
{
  float __coefficients[_Terms]; // from the constant term up

  // Horner's rule, by recursion so that the coefficients become immediate operands.
  template <int _Power = 0>
  [[nodiscard]] _XFP_INLINE_API __pinned operator()([[maybe_unused]] __pinned __z) const noexcept
  {
    if constexpr (_Power + 1 == _Terms)
    {
      return __coefficients[_Power];
    }
    else
    {
      return __math::__fused(operator()<_Power + 1>(__z), __z, __coefficients[_Power]);
    }
  }
};

// An input that the polynomial gets wrong. The result is rounded to odd, so it rounds to each format as the true one.
struct __hard_case
{
  float __argument;
  float __result;
};

template <int _Terms, int _HardCases = 0>
struct __fit
{
  __polynomial<_Terms> __terms;
  __hard_case __hard_cases[_HardCases == 0 ? 1 : _HardCases];

  template <int _Index = 0>
  [[nodiscard]] _XFP_INLINE_API __pinned __correct([[maybe_unused]] __pinned __x, __pinned __result) const noexcept
  {
    if constexpr (_Index == _HardCases)
    {
      return __result;
    }
    else
    {
      const __hard_case __case = __hard_cases[_Index];
      return __correct<_Index + 1>(__x, __math::__select(__x == __case.__argument, __case.__result, __result));
    }
  }
};

// The kernel of an odd or an even function is given |x|. For an odd one, the sign is put back afterwards.
enum class __symmetry
{
  __none,
  __odd,
  __even,
};

// Each kernel has one fit for half and one for bf16. A format uses half's if half holds all its values.
template <class _Fmt>
using __fitted_format_t = ::cuda::std::conditional_t<__contains_v<__binary16, _Fmt>, __binary16, __bfloat16>;
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_POLYNOMIAL_H
