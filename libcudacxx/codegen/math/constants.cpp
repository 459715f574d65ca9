// Prints the body of math/constants.h: the numbers, and the polynomials that are as accurate as float allows.

#include "approximation.h"

#include <mpfr.h>

namespace
{
using namespace codegen;

void print_inverse_pi()
{
  std::printf("inline constexpr double __inverse_pi_in_double = %a;\n", static_cast<double>(1 / pi));
  std::puts("\n// The first 192 bits of 1/pi.");
  MPFR_DECL_INIT(rest, 256);
  mpfr_const_pi(rest, MPFR_RNDN);
  mpfr_ui_div(rest, 1, rest, MPFR_RNDN);
  for (int word = 0; word < 3; ++word)
  {
    mpfr_mul_2ui(rest, rest, 64, MPFR_RNDN);
    std::printf(
      "inline constexpr unsigned long long __inverse_pi_word%d = 0x%016lx;\n", word, mpfr_get_ui(rest, MPFR_RNDZ));
    mpfr_frac(rest, rest, MPFR_RNDN);
  }
}
} // namespace

int main()
{
  const real sqrt_half = std::sqrt(real{0.5});
  const real log10_2   = std::log10(real{2});
  print_constant("ln2", std::log(real{2}));
  print_constant("log2_e", 1 / std::log(real{2}));
  print_constant("log2_10", std::log2(real{10}));
  print_constant("log10_2", log10_2);
  print_constant("log10_2_tail", log10_2 - static_cast<float>(log10_2));
  print_constant("sqrt_half", sqrt_half);
  print_constant("ln_sqrt_two_pi", std::log(2 * pi) / 2);
  print_constant("pi", pi);
  print_constant("pi_tail", pi - static_cast<float>(pi));
  print_constant("inverse_pi", 1 / pi);
  print_inverse_pi();

  // clang-format off
  print_polynomial("exp2", "2^x", [](real x) { return std::exp2(x); }, one_plus, -0.5, 0.5, 6);
  print_polynomial("log", "ln(1 + x)", [](real x) { return std::log1p(x); }, times, sqrt_half - 1, 2 * sqrt_half - 1, 9);
  print_polynomial("sinpi", "sin(pi x) / pi", [](real x) { return std::sin(pi * x) / pi; }, odd, 0, 0.5, 4);
  print_polynomial("atan", "atan x", [](real x) { return std::atan(x); }, odd, 0, 1, 7);
  // clang-format on
}
