// The functions on packs of float, what they promise, and the inputs to try them on.

#ifndef XFP_TEST_MATH_FLOAT_FUNCTIONS_H
#define XFP_TEST_MATH_FLOAT_FUNCTIONS_H

#include <cuda/fp_pack>

#include "libm.h"
#include "reference.h"

#include <cmath>

// Each row is X(namespace, name, the error allowed in ulps, MPFR's function, the function of a double x).
// clang-format off
#define FLOAT_FUNCTIONS(X)                                                                                        \
  X(cuda::std, exp,       2,   mpfr_exp,         ::exp(x))                                                        \
  X(cuda::std, exp2,      2,   mpfr_exp2,        ::exp2(x))                                                       \
  X(cuda::std, log,       2,   mpfr_log,         ::log(x))                                                        \
  X(cuda::std, log2,      2,   mpfr_log2,        ::log2(x))                                                       \
  X(cuda::std, tanh,      2,   mpfr_tanh,        ::tanh(x))                                                       \
  X(cuda::std, erf,       2,   mpfr_erf,         ::erf(x))                                                        \
  X(cuda::std, sin,       2,   mpfr_sin,         libm::sin(x))                                                    \
  X(cuda::std, cos,       2,   mpfr_cos,         libm::cos(x))                                                    \
  X(cuda::std, sqrt,      0.5, mpfr_sqrt,        ::sqrt(x))                                                       \
  X(cuda,      rsqrt,     2,   exact_rsqrt,      1 / ::sqrt(x))                                                   \
  X(cuda,      sigmoid,   4,   exact::sigmoid,   logistic(x))                                                     \
  X(cuda,      silu,      4,   exact::silu,      gated(x, logistic(x)))                                           \
  X(cuda,      gelu,      4,   exact::gelu,      gated(x, ::erfc(-x * M_SQRT1_2) / 2))                            \
  X(cuda,      gelu_tanh, 4,   exact::gelu_tanh, gated(x, logistic(M_2_SQRTPI * M_SQRT2 * x * (1 + 0.044715 * x * x)))) \
  X(cuda,      softplus,  4,   exact::softplus,  (x > 0 ? x : 0) + ::log1p(::exp(-::fabs(x))))
// clang-format on

namespace test::of_float
{
TEST_FUNC inline double logistic(double x)
{
  return 1 / (1 + ::exp(-x));
}

TEST_FUNC inline double gated(double x, double probability)
{
  return probability == 0 ? -0.0 : x * probability;
}

#define DEFINE_FUNCTION(home, f, bound, exact, formula) \
  struct f                                              \
  {                                                     \
    static constexpr const char* name = #f;             \
    static constexpr double ulps      = bound;          \
                                                        \
    template <class Pack>                               \
    TEST_FUNC Pack operator()(const Pack& x) const      \
    {                                                   \
      return home::f(x);                                \
    }                                                   \
                                                        \
    TEST_FUNC static double in_double(double x)         \
    {                                                   \
      return formula;                                   \
    }                                                   \
  };
FLOAT_FUNCTIONS(DEFINE_FUNCTION)
#undef DEFINE_FUNCTION

// The error in units in the last place of the true result. It is vast for a wrong sign, even of a zero, for a missing
// or a spurious infinity, and for any NaN but the GPU's.
TEST_FUNC inline double ulps(float result, double truth)
{
  constexpr double vast = 1e9;
  if (truth != truth || is_nan(result))
  {
    return truth != truth && bits(result) == 0x7fffffff ? 0 : vast;
  }
  const double wide = static_cast<double>(result);
  if (bits(result) >> 31 != bits(truth) >> 63)
  {
    return vast;
  }
  if (::fabs(truth) >= 0x1.ffffffp127 || ::fabs(wide) >= 0x1p128)
  {
    return ::fabs(truth) >= 0x1.ffffffp127 && ::fabs(wide) >= 0x1p128 ? 0 : vast;
  }
  const double binade = from_bits<double>(bits(truth) & 0x7ffULL << 52);
  return ::fabs(wide - truth) * 0x1p23 / ::fmax(binade, 0x1p-126);
}

// The index-th input. First come the neighbours of the places where a function changes its ways, then in turn any float
// and one between 2^-12 and 256.
TEST_FUNC inline float input(unsigned long long index)
{
  // Among them are the floats nearest to a multiple of pi/2, below 2^20 and of all.
  // clang-format off
  constexpr float edges[] = {
    0, 0x1p-126F, 0x1p-100F, 0.70710678F, 1, 4, 9.96875F, 10, 11, 13, 14.5F, 70.70101F, 87, 87.33654F, 88.72284F, 102,
    103.97208F, 110, 126, 128, 150, 0x1p20F, 0x1.f9cbe2p7F, 0x1.f37c8ap95F, 0x1.47d0fep34F, 0x1.fffffep127F};
  // clang-format on
  constexpr unsigned around = 14;
  if (index < around * sizeof(edges) / sizeof(float))
  {
    return from_bits<float>((bits(edges[index / around]) + index % around / 2 - 3) ^ index % 2 << 31);
  }
  const unsigned long long noise = random(index);
  return from_bits<float>(index % 2 == 0 ? noise : (noise & 0x807fffff) | (115 + (noise >> 32) % 20) << 23);
}
} // namespace test::of_float

#endif // XFP_TEST_MATH_FLOAT_FUNCTIONS_H
