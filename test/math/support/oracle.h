// Correctly rounded results, from MPFR.

#ifndef XFP_TEST_MATH_ORACLE_H
#define XFP_TEST_MATH_ORACLE_H

#include "functions.h"

#include <mpfr.h>

#include <tuple>

namespace test
{
// A double as an MPFR number, without allocation.
template <int Precision = 53>
struct number
{
  mp_limb_t limbs[(Precision + GMP_NUMB_BITS - 1) / GMP_NUMB_BITS];
  mpfr_t value;

  explicit number(double x = 0)
  {
    mpfr_custom_init_set(value, MPFR_ZERO_KIND, 0, Precision, limbs);
    mpfr_set_d(value, x, MPFR_RNDN);
  }

  number(const number&)            = delete;
  number& operator=(const number&) = delete;
};

// Enough for any sum of products of bf16 values.
using exact_number = number<640>;

inline int exact_lgamma(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
  int sign = 0;
  return mpfr_lgamma(result, &sign, x, rounding);
}

// MPFR makes +infinity of -0, where C23 and IEEE 754 keep the sign.
inline int exact_rsqrt(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
  return mpfr_zero_p(x) ? mpfr_ui_div(result, 1, x, rounding) : mpfr_rec_sqrt(result, x, rounding);
}

inline int exact_midpoint(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t rounding)
{
  exact_number sum;
  mpfr_add(sum.value, x, y, MPFR_RNDN);
  return mpfr_div_2ui(result, sum.value, 1, rounding);
}

inline int exact_lerp(mpfr_ptr result, mpfr_srcptr a, mpfr_srcptr b, mpfr_srcptr t, mpfr_rnd_t rounding)
{
  exact_number difference;
  mpfr_sub(difference.value, b, a, MPFR_RNDN);
  return mpfr_fma(result, t, difference.value, a, rounding);
}

// The result, rounded to odd in double and from there to T: the two steps make one rounding to nearest.
template <class T, class Exact, std::size_t Arity>
T correctly_rounded(Exact exact, const std::array<T, Arity>& row)
{
  number<> result;
  const int inexact =
    std::apply([&](auto... xs) { return exact(result.value, number<>(value(xs)).value..., MPFR_RNDZ); }, row);
  const double truncated = mpfr_get_d(result.value, MPFR_RNDZ);
  return nearest<T>(from_bits<double>(bits(truncated) | (inexact != 0 ? 1 : 0)));
}
} // namespace test

#endif // XFP_TEST_MATH_ORACLE_H
