// Prints the body of math/float/constants.h: the numbers and polynomials of the functions of float.

#include "approximation.h"

#include <mpfr.h>

namespace
{
using namespace codegen;

constexpr real ln2 = M_LN2l;

// 2 ln 2 to 16 digits, so that its product with an exponent is exact.
constexpr real gauss_step = static_cast<int>(2 * ln2 * 0x1p15L) / 0x1p15L;

// Of those tried, these leave gelu the least rounding error with nine terms.
constexpr real gelu_pole   = 4;
constexpr real gelu_center = 1.25;

constexpr real gelu_variable(real x)
{
  return gelu_pole * x / (x + gelu_pole);
}

// gelu_tanh x = x sigmoid(tanh_factor x (x^2 + tanh_offset)).
constexpr real tanh_factor = M_2_SQRTPIl * M_SQRT2l * 0.044715L;
constexpr real tanh_offset = 1 / 0.044715L;

// A number as a head of some digits, and the rest.
void print_split(const std::string& name, real value, int digits)
{
  const real unit = std::ldexp(real{1}, std::ilogb(value) + 1 - digits);
  const real head = std::round(value / unit) * unit;
  print_constant(name.c_str(), head);
  print_constant((name + "_tail").c_str(), value - head);
}

// The third float of pi needs more digits than long double has.
void print_end_of_pi()
{
  MPFR_DECL_INIT(rest, 128);
  mpfr_const_pi(rest, MPFR_RNDN);
  for (int part = 0; part < 2; ++part)
  {
    mpfr_sub_d(rest, rest, mpfr_get_flt(rest, MPFR_RNDN), MPFR_RNDN);
  }
  print_constant("pi_end", mpfr_get_ld(rest, MPFR_RNDN));
}

real gelu_tail(real a)
{
  return a * std::erfc(a / std::sqrt(real{2})) / 2 * std::exp2(a * a / gauss_step);
}

// clang-format off
constexpr form plus_square{"x + x^2 p(x)", [](real x) { return x; }, [](real x) { return x; }, [](real x) { return x * x; }};
constexpr form plus_times{"x + x p(x)", [](real x) { return x; }, [](real x) { return x; }, [](real x) { return x; }};
constexpr form even{"1 + x^2 p(x^2)", [](real x) { return x * x; }, [](real) -> real { return 1; }, [](real x) { return x * x; }};
constexpr form of_ratio{"u p(u - center), for u = pole x / (x + pole),", [](real x) { return gelu_variable(x) - gelu_center; }, [](real) -> real { return 0; }, gelu_variable};
// clang-format on
} // namespace

int main()
{
  print_constant("ln2_tail", ln2 - static_cast<float>(ln2));
  print_end_of_pi();
  std::printf("inline constexpr double __pi_in_double = %a;\n", static_cast<double>(pi));
  print_constant("gauss_step", gauss_step);
  print_constant("gelu_pole", gelu_pole);
  print_constant("gelu_center", gelu_center);
  print_split("gelu_tanh_offset", tanh_offset, 20);
  print_split("gelu_tanh_step", ln2 / tanh_factor, 16);

  const real half_step = ln2 / 2 + 0x1p-12L;
  const real sqrt_half = std::sqrt(real{0.5});
  const real eighth    = pi / 4 + 0.05L;

  // The unit in the last place of a power doubles at 1.
  const auto binade = [](real x) -> real { return x < 0 ? 0.5 : 1; };

  // clang-format off
  print_polynomial("float_exp", "e^x", [](real x) { return std::exp(x); }, one_plus, -half_step, half_step, 5, binade);
  print_polynomial("float_exp2", "2^x", [](real x) { return std::exp2(x); }, one_plus, -0.5, 0.5, 5, binade);
  print_polynomial("relative_exp", "e^x", [](real x) { return std::exp(x); }, one_plus, -half_step, half_step, 5);
  print_polynomial("float_expm1", "e^x - 1", [](real x) { return std::expm1(x); }, plus_square, -half_step, half_step, 5);
  print_polynomial("float_erf", "-ln erfc x", [](real x) { return -std::log(std::erfc(x)); }, plus_times, 0, 4, 9,
                   [](real x) { return std::erf(x) / std::erfc(x); });
  print_polynomial("float_log", "ln(1 + x)", [](real x) { return std::log1p(x); }, plus_square, sqrt_half - 1, 2 * sqrt_half - 1, 8);
  print_polynomial("float_log2", "log2(1 + x)", [](real x) { return std::log1p(x) / ln2; }, plus_times, sqrt_half - 1, 2 * sqrt_half - 1, 9);
  print_polynomial("float_sin", "sin x", [](real x) { return std::sin(x); }, odd, 0, eighth, 3);
  print_polynomial("float_cos", "cos x", [](real x) { return std::cos(x); }, even, 0, eighth, 4);
  print_polynomial("softplus", "ln(1 + x)", [](real x) { return std::log1p(x); }, times, 0, 1, 10);
  print_polynomial("gauss", "2^(-x / step)", [](real x) { return std::exp2(-x / gauss_step); }, one_plus, -2 * half_step, 2 * half_step, 6);
  print_polynomial("gelu", "x Phi(-x) 2^(x^2 / step)", gelu_tail, of_ratio, 0, 14.5, 9,
                   [](real x) { return gelu_tail(x) * (x < 13.25 ? 1 : std::exp((x * x - 13.25 * 13.25) / 4)); });
  print_polynomial("gelu_tanh", "e^(factor x)", [](real x) { return std::exp(tanh_factor * x); }, one_plus, -half_step / tanh_factor, half_step / tanh_factor, 6);
  // clang-format on
}
