// The activations in MPFR, which lacks them, with the signature of its own functions.

#ifndef XFP_CODEGEN_EXACT_ACTIVATIONS_H
#define XFP_CODEGEN_EXACT_ACTIVATIONS_H

#include <mpfr.h>

namespace exact
{
// Near zero, a result differs from x / 2 by a relative x, which can be 2^-149. That must still show.
constexpr mpfr_prec_t precision = 192;
constexpr mpfr_rnd_t nearest    = MPFR_RNDN;

// Beyond 256 no float tells a result from its limit, and the formulas would be slow or give infinity times zero.
inline void clamp(mpfr_ptr result, mpfr_srcptr x)
{
  const bool beyond = mpfr_nan_p(x) == 0 && mpfr_cmpabs_ui(x, 256) > 0;
  beyond ? mpfr_set_si(result, 256 * mpfr_sgn(x), nearest) : mpfr_set(result, x, nearest);
}

// y becomes 1 / (1 + e^-y).
inline void logistic(mpfr_ptr y)
{
  mpfr_neg(y, y, nearest);
  mpfr_exp(y, y, nearest);
  mpfr_add_ui(y, y, 1, nearest);
  mpfr_ui_div(y, 1, y, nearest);
}

// x times a probability, where the limit at -infinity is -0.
inline int gated(mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr probability, mpfr_rnd_t rounding)
{
  return mpfr_inf_p(x) != 0 && mpfr_sgn(x) < 0 ? mpfr_set_d(result, -0.0, rounding)
                                               : mpfr_mul(result, x, probability, rounding);
}

inline int sigmoid(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
  MPFR_DECL_INIT(y, precision);
  clamp(y, x);
  logistic(y);
  return mpfr_set(result, y, rounding);
}

inline int silu(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
  MPFR_DECL_INIT(y, precision);
  clamp(y, x);
  logistic(y);
  return gated(result, x, y, rounding);
}

// x erfc(-x / sqrt 2) / 2.
inline int gelu(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
  MPFR_DECL_INIT(y, precision);
  MPFR_DECL_INIT(root, precision);
  clamp(y, x);
  mpfr_sqrt_ui(root, 2, nearest);
  mpfr_div(y, y, root, nearest);
  mpfr_neg(y, y, nearest);
  mpfr_erfc(y, y, nearest);
  mpfr_div_2ui(y, y, 1, nearest);
  return gated(result, x, y, rounding);
}

// x (1 + tanh z) / 2 with z = sqrt(2 / pi) (x + 0.044715 x^3). As x sigmoid 2z, it does not cancel.
inline int gelu_tanh(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
  MPFR_DECL_INIT(y, precision);
  MPFR_DECL_INIT(z, precision);
  clamp(y, x);
  mpfr_pow_ui(z, y, 3, nearest);
  mpfr_mul_ui(z, z, 44715, nearest);
  mpfr_div_ui(z, z, 1000000, nearest);
  mpfr_add(z, z, y, nearest);
  mpfr_const_pi(y, nearest);
  mpfr_ui_div(y, 8, y, nearest);
  mpfr_sqrt(y, y, nearest);
  mpfr_mul(y, y, z, nearest);
  logistic(y);
  return gated(result, x, y, rounding);
}

// ln(1 + e^x).
inline int softplus(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
  MPFR_DECL_INIT(y, precision);
  clamp(y, x);
  mpfr_exp(y, y, nearest);
  mpfr_log1p(y, y, nearest);
  return mpfr_set(result, mpfr_cmp_ui(x, 256) > 0 ? x : y, rounding);
}
} // namespace exact

#endif // XFP_CODEGEN_EXACT_ACTIVATIONS_H
