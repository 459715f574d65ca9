// Prints the body of math/fits.h: for each kernel, a polynomial and the hard cases, for half and fp8 and for bf16.
// Arguments, if any, name the functions to fit.

#include "estimate_errors.h"

#include <cuda/__xfp/math/kernels/cube_root.h>
#include <cuda/__xfp/math/kernels/error_functions.h>
#include <cuda/__xfp/math/kernels/gamma.h>
#include <cuda/__xfp/math/kernels/inverse_trigonometric.h>

#include "fitter.h"
#include "print.h"

#include <mpfr.h>

#include <cstdlib>

namespace
{
namespace xfp  = cuda::__xfp;
namespace math = xfp::__math;
using codegen::real;

struct function
{
  const char* name;
  int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  real (*ideal)(real z); // what the polynomial stands for, to within a percent: where the bisection starts
};

[[noreturn]] void fail(const function& f, const char* reason, float x = 0)
{
  std::fprintf(stderr, "error: %s(%a): %s\n", f.name, x, reason);
  std::exit(1);
}

float rounded_to_odd(const function& f, float x)
{
  MPFR_DECL_INIT(argument, 24);
  MPFR_DECL_INIT(result, 24);
  mpfr_set_flt(argument, x, MPFR_RNDN);
  const bool inexact    = f.exact(result, argument, MPFR_RNDZ) != 0;
  const float truncated = mpfr_get_flt(result, MPFR_RNDZ);
  return xfp::__from_bits<float>(xfp::__to_bits(truncated) | (inexact || mpfr_cmp_d(result, truncated) != 0 ? 1 : 0));
}

// Rises with the value, by one from each to the next.
template <class T>
int order_key(T x)
{
  const auto magnitude = static_cast<int>(xfp::__magnitude(x));
  return xfp::__sign_bit(x) ? ~magnitude : magnitude;
}

// Whether a result for x rounds too low (-1), right (0) or too high (1), in each format that has x and uses this fit.
template <class Fitted>
int judge(float x, float result, float truth)
{
  if (std::isnan(result) || std::isnan(truth))
  {
    return std::isnan(result) && std::isnan(truth) ? 0 : 1;
  }
  int verdict      = 0;
  const auto check = [&](auto zero) {
    using T = decltype(zero);
    if constexpr (xfp::__is_core_v<T> && std::is_same_v<math::__fitted_format_t<xfp::__format_of_t<T>>, Fitted>)
    {
      if (verdict == 0 && xfp::__convert<float>(xfp::__convert<T>(x)) == x)
      {
        const int gap = order_key(xfp::__convert<T>(result)) - order_key(xfp::__convert<T>(truth));
        verdict       = (gap > 0) - (gap < 0);
      }
    }
  };
#define CHECK_FORMAT(T, Format) check(xfp::__encoded<Format>{});
  _XFP_FOR_EACH_PORTABLE_TYPE(CHECK_FORMAT)
  return verdict;
}

// The first float from low to high for which a rising predicate holds, or the one after high.
template <class Predicate>
float first_where(float low, float high, Predicate holds)
{
  const auto at   = [](long long key) { return xfp::__from_magnitude<float>(key < 0, key < 0 ? ~key : key); };
  long long first = order_key(low);
  for (long long last = order_key(high) + 1LL; first < last;)
  {
    const long long middle = first + (last - first) / 2;
    holds(at(middle)) ? last = middle : first = middle + 1;
  }
  return at(first);
}

// Nothing if any plausible value of the polynomial will do; an empty interval if none will.
template <class Kernel, class Fitted>
std::optional<codegen::constraint> constrain(const function& f, float x, float truth)
{
  float z            = 0;
  const auto verdict = [&](float value) {
    const auto constant = [&](math::__pinned argument) {
      z = argument.__value;
      return math::__pinned{value};
    };
    estimate_errors::rewind();
    return judge<Fitted>(x, Kernel::template __evaluate<Fitted>(x, constant).__value, truth);
  };
  verdict(1);
  const real ideal = f.ideal(std::abs(z) < 0x1p-16 ? 0x1p-16 : z); // the formulas cancel at zero
  const real start = std::isfinite(ideal) ? ideal : 1;
  const real reach = std::abs(start) / 8 + 1.0 / 64;
  const auto low   = static_cast<float>(start - reach);
  const auto high  = static_cast<float>(start + reach);
  if (verdict(low) == 0 && verdict(high) == 0)
  {
    return std::nullopt;
  }
  const int slope    = verdict(high) > verdict(low) ? 1 : -1;
  const float lowest = first_where(low, high, [&](float value) { return slope * verdict(value) >= 0; });
  const float beyond = first_where(low, high, [&](float value) { return slope * verdict(value) > 0; });
  return codegen::constraint{x, z, lowest, std::nextafter(beyond, -INFINITY)};
}

template <class Kernel, class Fitted>
void print_fit(const function& f, const char* format)
{
  std::vector<math::__hard_case> cases;
  std::vector<codegen::constraint> constraints;
  const unsigned patterns = Kernel::__kind == math::__symmetry::__none ? 2 * Fitted::__sign_mask : Fitted::__sign_mask;
  for (unsigned bits = 0; bits < patterns; ++bits)
  {
    const auto x = xfp::__convert<float>(xfp::__from_bits<xfp::__encoded<Fitted>>(bits));
    cases.push_back({x, rounded_to_odd(f, x)});
    estimate_errors::for_each_combination(estimate_errors::extremes, [&] {
      const auto c = constrain<Kernel, Fitted>(f, x, cases.back().__result);
      if (c && c->lowest <= c->highest && (constraints.empty() || !(*c == constraints.back())))
      {
        constraints.push_back(*c);
      }
    });
  }
  const std::optional<codegen::fit> fit = codegen::cheapest_fit(constraints);
  if (!fit)
  {
    fail(f, "no polynomial fits");
  }

  // The kernel itself has the last word on which cases are hard.
  const auto polynomial = [&](math::__pinned z) {
    return math::__pinned{codegen::horner(fit->coefficients, z.__value)};
  };
  std::vector<std::string> hard;
  for (const auto [x, truth] : cases)
  {
    bool right = true;
    estimate_errors::for_each_combination(estimate_errors::all, [&, x = x, truth = truth] {
      right &= judge<Fitted>(x, Kernel::template __evaluate<Fitted>(x, polynomial).__value, truth) == 0;
    });
    if (!right)
    {
      if (x == 0 || !std::isfinite(x) || !std::isfinite(truth) || hard.size() == 16)
      {
        fail(f, "the kernel is wrong here, and no table should hide that", x);
      }
      hard.push_back("{" + codegen::literal(x) + ", " + codegen::literal(truth) + "}");
    }
  }
  std::printf("\ntemplate <>\ninline constexpr auto __fit_v<__%s_kernel, %s> = __fit<%zu, %zu>{\n  {{%s}},\n  {%s}};\n",
              f.name,
              format,
              fit->coefficients.size(),
              hard.size(),
              codegen::wrap(fit->coefficients, 4).c_str(),
              codegen::wrap(hard, 3).c_str());
}

int exact_lgamma(mpfr_ptr result, mpfr_srcptr x, mpfr_rnd_t rounding)
{
  int sign = 0;
  return mpfr_lgamma(result, &sign, x, rounding);
}

// The ideal polynomials that several kernels share.
real expm1_tail(real r)
{
  return (std::expm1(r) - r) / (r * r);
}

real log1p_tail(real f)
{
  return (std::log1p(f) - f) / (f * f);
}

template <real (*Function)(real)>
real odd_tail(real square)
{
  return (Function(std::sqrt(square)) / std::sqrt(square) - 1) / square;
}

// ln(a!) / a, and a, for the variable of the gamma kernels.
template <class Kernel>
std::pair<real, real> log_factorial_ratio(real z)
{
  const real a = (Kernel::__b + Kernel::__c) / (1 - z) - Kernel::__c + 0x1p-20;
  return {std::lgamma(1 + a) / a, a};
}
} // namespace

int main(int argc, char** argv)
{
  const std::set<std::string> names(argv + 1, argv + argc);
  const auto print = [&](auto kernel, const function& f) {
    if (names.empty() || names.count(f.name) != 0)
    {
      print_fit<decltype(kernel), xfp::__binary16>(f, "__binary16");
      print_fit<decltype(kernel), xfp::__bfloat16>(f, "__bfloat16");
    }
  };

  std::puts("template <class _Kernel, class _Fmt>\ninline constexpr auto __fit_v = nullptr;");
  // clang-format off
  print(math::__exp_kernel{}, {"exp", mpfr_exp, [](real r) { return std::expm1(r) / r; }});
  print(math::__exp2_kernel{}, {"exp2", mpfr_exp2, [](real r) { return (std::exp2(r) - 1) / r; }});
  print(math::__expm1_kernel{}, {"expm1", mpfr_expm1, expm1_tail});
  print(math::__sinh_kernel{}, {"sinh", mpfr_sinh, expm1_tail});
  print(math::__cosh_kernel{}, {"cosh", mpfr_cosh, expm1_tail});
  print(math::__tanh_kernel{}, {"tanh", mpfr_tanh, expm1_tail});
  print(math::__log_kernel{}, {"log", mpfr_log, [](real f) { return std::log1p(f) / f; }});
  print(math::__log2_kernel{}, {"log2", mpfr_log2, [](real f) { return std::log2(1 + f) / f; }});
  print(math::__log10_kernel{}, {"log10", mpfr_log10, [](real f) { return std::log10(1 + f) / f; }});
  print(math::__log1p_kernel{}, {"log1p", mpfr_log1p, log1p_tail});
  print(math::__asinh_kernel{}, {"asinh", mpfr_asinh, log1p_tail});
  print(math::__acosh_kernel{}, {"acosh", mpfr_acosh, log1p_tail});
  print(math::__atanh_kernel{}, {"atanh", mpfr_atanh, log1p_tail});
  print(math::__sin_kernel{}, {"sin", mpfr_sin, odd_tail<sinl>});
  print(math::__cos_kernel{}, {"cos", mpfr_cos, odd_tail<sinl>});
  print(math::__tan_kernel{}, {"tan", mpfr_tan, odd_tail<tanl>});
  print(math::__asin_kernel{}, {"asin", mpfr_asin, odd_tail<asinl>});
  print(math::__acos_kernel{}, {"acos", mpfr_acos, odd_tail<asinl>});
  print(math::__atan_kernel{}, {"atan", mpfr_atan, odd_tail<atanl>});
  print(math::__cbrt_kernel{}, {"cbrt", mpfr_cbrt, [](real d) { return (std::pow(1 - d, real{-2} / 3) - 1) / d; }});
  print(math::__erf_kernel{}, {"erf", mpfr_erf, [](real square) { return odd_tail<erfl>(square) * square; }});
  print(math::__erfc_kernel{}, {"erfc", mpfr_erfc, [](real a) { return std::log2(std::erfc(a)) / a; }});
  // clang-format on
  print(math::__tgamma_kernel{}, {"tgamma", mpfr_gamma, [](real z) {
                                    return log_factorial_ratio<math::__tgamma_kernel>(z).first / std::log(real{2});
                                  }});
  print(math::__lgamma_kernel{}, {"lgamma", exact_lgamma, [](real z) {
                                    const auto [ratio, a] = log_factorial_ratio<math::__lgamma_kernel>(z);
                                    return ratio / (a - 1);
                                  }});
}
