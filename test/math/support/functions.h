// The functions under test as function objects, and the inputs to try them on.

#ifndef XFP_TEST_MATH_FUNCTIONS_H
#define XFP_TEST_MATH_FUNCTIONS_H

#include <cuda/std/cmath>
#include <cuda/std/numeric>

#include "reference.h"

#include <array>
#include <vector>

// Each row is X(name, MPFR's function).
// clang-format off
#define UNARY_FUNCTIONS(X)                                                                                  \
  X(exp, mpfr_exp) X(exp2, mpfr_exp2) X(expm1, mpfr_expm1)                                                  \
  X(log, mpfr_log) X(log2, mpfr_log2) X(log10, mpfr_log10) X(log1p, mpfr_log1p)                             \
  X(sinpi, mpfr_sinpi) X(cospi, mpfr_cospi) X(tanpi, mpfr_tanpi)                                            \
  X(asinpi, mpfr_asinpi) X(acospi, mpfr_acospi) X(atanpi, mpfr_atanpi)                                      \
  X(exp10, mpfr_exp10) X(exp2m1, mpfr_exp2m1) X(exp10m1, mpfr_exp10m1)                                      \
  X(log2p1, mpfr_log2p1) X(log10p1, mpfr_log10p1)                                                           \
  X(sqrt, mpfr_sqrt) X(rsqrt, exact_rsqrt) X(cbrt, mpfr_cbrt)                                               \
  X(sin, mpfr_sin) X(cos, mpfr_cos) X(tan, mpfr_tan) X(asin, mpfr_asin) X(acos, mpfr_acos) X(atan, mpfr_atan) \
  X(sinh, mpfr_sinh) X(cosh, mpfr_cosh) X(tanh, mpfr_tanh)                                                  \
  X(asinh, mpfr_asinh) X(acosh, mpfr_acosh) X(atanh, mpfr_atanh)                                            \
  X(erf, mpfr_erf) X(erfc, mpfr_erfc) X(tgamma, mpfr_gamma) X(lgamma, exact_lgamma)                         \
  X(floor, mpfr_rint_floor) X(ceil, mpfr_rint_ceil) X(trunc, mpfr_rint_trunc) X(round, mpfr_rint_round)     \
  X(rint, mpfr_rint_roundeven) X(nearbyint, mpfr_rint_roundeven)

#define BINARY_FUNCTIONS(X)                                                                                 \
  X(pow, mpfr_pow) X(atan2, mpfr_atan2) X(hypot, mpfr_hypot) X(fmod, mpfr_fmod) X(remainder, mpfr_remainder) \
  X(fdim, mpfr_dim) X(midpoint, exact_midpoint) X(fmin, mpfr_min) X(fmax, mpfr_max) X(atan2pi, mpfr_atan2pi)

#define TERNARY_FUNCTIONS(X) X(fma, mpfr_fma) X(lerp, exact_lerp)
// clang-format on

namespace test::function
{
namespace api
{
#define IMPORT(name, operands, needs, kind) using _XFP_NAMESPACE_OF(kind)::name;
_XFP_FOR_EACH_MATH_FUNCTION(IMPORT)
#undef IMPORT
using cuda::std::midpoint;
} // namespace api

#define DEFINE_FUNCTION(f, unused)            \
  struct f                                    \
  {                                           \
    static constexpr const char* name = #f;   \
    template <class... Ts>                    \
    TEST_FUNC auto operator()(Ts... xs) const \
    {                                         \
      return api::f(xs...);                   \
    }                                         \
  };
UNARY_FUNCTIONS(DEFINE_FUNCTION)
BINARY_FUNCTIONS(DEFINE_FUNCTION)
TERNARY_FUNCTIONS(DEFINE_FUNCTION)
#undef DEFINE_FUNCTION
} // namespace test::function

namespace test
{
template <class T, std::size_t Arity>
using inputs = std::vector<std::array<T, Arity>>;

template <class T>
std::vector<T> every_value()
{
  std::vector<T> values;
  for (unsigned long long i = 0; i < spec<T>::get().count(); ++i)
  {
    values.push_back(from_bits<T>(i));
  }
  return values;
}

// Zeros, infinities, NaN, the ends of each range and the values at which pow changes its ways.
template <class T>
std::vector<T> special_values()
{
  constexpr format f              = spec<T>::get();
  const unsigned long long normal = 1ULL << f.mantissa_bits;
  const unsigned long long one    = bits(nearest<T>(1));
  std::vector<T> values;
  for (const unsigned long long sign : {0ULL, f.sign_bit()})
  {
    for (const auto magnitude : {0ULL,
                                 1ULL,
                                 3ULL,
                                 normal - 1,
                                 normal,
                                 one - normal,
                                 one - 1,
                                 one,
                                 one + 1,
                                 one + normal,
                                 bits(nearest<T>(3)),
                                 f.max_bits,
                                 f.max_bits + 1,
                                 f.magnitude_mask()})
    {
      values.push_back(from_bits<T>(sign | magnitude));
    }
  }
  return values;
}

// Values with few digits make ties, and values of like size make results that neither overflow nor vanish.
template <class T>
T sample(unsigned long long row, unsigned long long column)
{
  constexpr format f = spec<T>::get();
  const auto style   = random(row);
  const auto noise   = random(style + column);
  auto pattern       = noise % f.count();
  if (style % 4 != 0)
  {
    const auto binade = f.bias - 4 + (noise >> 16) % 8;
    pattern           = (pattern & f.sign_bit()) | binade << f.mantissa_bits | pattern % (1ULL << f.mantissa_bits);
  }
  const auto dropped = style / 4 % 2 == 0 ? (noise >> 32) % (f.mantissa_bits + 1) : 0;
  return from_bits<T>(pattern >> dropped << dropped);
}

// Every combination if there are at most 2^16. Otherwise all combinations of special values, and seeded samples.
template <class T, std::size_t Arity>
inputs<T, Arity> make_inputs(unsigned samples = 1 << 16)
{
  const bool exhaustive       = sizeof(T) * Arity <= 2;
  const std::vector<T> values = exhaustive ? every_value<T>() : special_values<T>();
  inputs<T, Arity> rows(static_cast<std::size_t>(std::pow(values.size(), Arity)));
  for (std::size_t i = 0; i < rows.size(); ++i)
  {
    std::size_t digits = i;
    for (T& x : rows[i])
    {
      x = values[digits % values.size()];
      digits /= values.size();
    }
  }
  for (unsigned i = 0; !exhaustive && i < samples; ++i)
  {
    rows.emplace_back();
    for (std::size_t column = 0; column < Arity; ++column)
    {
      rows.back()[column] = sample<T>(i, column);
    }
  }
  return rows;
}

// Ends the test unless the two results have the same bits, even if they are NaN.
template <class T, std::size_t Arity>
void expect(const char* name, const std::array<T, Arity>& row, T got, T wanted)
{
  if (bits(got) != bits(wanted))
  {
    std::printf("%s with %d mantissa bits, of", name, spec<T>::get().mantissa_bits);
    for (const T x : row)
    {
      std::printf(" %a", value(x));
    }
    std::printf(": got %a (%#llx), wanted %a (%#llx)\n", value(got), bits(got), value(wanted), bits(wanted));
    std::exit(1);
  }
}
} // namespace test

#endif // XFP_TEST_MATH_FUNCTIONS_H
