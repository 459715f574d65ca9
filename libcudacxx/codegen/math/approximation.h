// Prints constants, and the polynomials that come nearest to a function, as C++ source.

#ifndef XFP_CODEGEN_APPROXIMATION_H
#define XFP_CODEGEN_APPROXIMATION_H

#include "minimax.h"
#include "print.h"

namespace codegen
{
constexpr real pi = M_PIl;

inline void print_constant(const char* name, real value)
{
  std::printf("inline constexpr float __%s = %s;\n", name, literal(static_cast<float>(value)).c_str());
}

// How the polynomial p enters the result.
struct form
{
  const char* text;
  real (*variable)(real x); // p's argument
  real (*fixed)(real x); // the result is fixed + factor * p
  real (*factor)(real x);
};

// clang-format off
inline const form one_plus{"1 + x p(x)", [](real x) { return x; }, [](real) -> real { return 1; }, [](real x) { return x; }};
inline const form times{"x p(x)", [](real x) { return x; }, [](real) -> real { return 0; }, [](real x) { return x; }};
inline const form odd{"x + x^3 p(x^2)", [](real x) { return x * x; }, [](real x) { return x; }, [](real x) { return x * x * x; }};
// clang-format on

// The error is taken relative to unit(x), or else to f(x).
inline void print_polynomial(const char* name,
                             const char* text,
                             real (*f)(real),
                             form p,
                             real low,
                             real high,
                             int terms,
                             real (*unit)(real) = nullptr)
{
  constexpr int samples = 2000;
  std::vector<interval> intervals;
  for (int i = 0; i < samples; ++i)
  {
    const real x    = low + (high - low) * (i + real{0.5}) / samples;
    const real size = unit != nullptr ? unit(x) : f(x);
    intervals.push_back({p.variable(x), (f(x) - p.fixed(x)) / p.factor(x), std::abs(size / p.factor(x))});
  }
  const std::vector<float> coefficients = float_minimax(intervals, terms);
  real error                            = 0;
  for (const auto& [z, middle, radius] : intervals)
  {
    error = std::max(error, std::abs(evaluate(coefficients, z) - middle) / radius);
  }
  std::printf(
    "\n// %s = %s from %.3Lg to %.3Lg, with a relative error of 2^%.1Lf.\n", text, p.text, low, high, std::log2(error));
  std::printf(
    "inline constexpr __polynomial<%d> __%s_polynomial{\n  {%s}};\n", terms, name, wrap(coefficients, 3).c_str());
}
} // namespace codegen

#endif // XFP_CODEGEN_APPROXIMATION_H
