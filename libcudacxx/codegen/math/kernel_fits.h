// Prints the fits of a kernel: a polynomial and the hard cases, for half and fp8 and for bf16. Include it first.

#ifndef XFP_CODEGEN_KERNEL_FITS_H
#define XFP_CODEGEN_KERNEL_FITS_H

#include "estimate_errors.h"

#include <cuda/__xfp/math/function_list.h>
#include <cuda/__xfp/math/polynomial.h>

#include "fitter.h"
#include "print.h"

#include <mpfr.h>

#include <cstdlib>

namespace codegen
{
namespace xfp  = cuda::__xfp;
namespace math = xfp::__math;

// In the place of a kernel's polynomial: one with these coefficients, which notes its argument.
struct trial_polynomial
{
  const std::vector<float>& coefficients;
  float& z;

  math::__pinned operator()(math::__pinned argument) const
  {
    z = argument.__value;
    return horner(coefficients, z);
  }
};

// One function, in one of the two formats that are fitted.
struct function
{
  const char* name;
  math::__symmetry symmetry;
  math::__pinned (*kernel)(math::__pinned, trial_polynomial);
  int (*exact)(mpfr_ptr, mpfr_srcptr, mpfr_rnd_t);
  std::size_t patience; // of cheapest_fit
};

[[noreturn]] inline void fail(const function& f, const char* reason, float x = 0)
{
  std::fprintf(stderr, "error: %s(%a): %s\n", f.name, x, reason);
  std::exit(1);
}

inline float rounded_to_odd(const function& f, float x)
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

// The kernel's result for x if its polynomial had this value, and the argument z at which it asks for that.
inline float result_with(const function& f, float x, float value, float& z)
{
  static std::vector<float> constant(1);
  constant[0] = value;
  estimate_errors::rewind();
  return f.kernel(x, {constant, z}).__value;
}

// Samples, by z, of the function that the polynomial stands for. They tell the bisection where to start.
using outline = std::map<float, float>;

// Adds the value nearest to zero with which the kernel gives the true result, if x determines that value well enough.
inline void add_to_outline(outline& samples, const function& f, float x, float truth)
{
  float z          = 0;
  const auto error = [&](float value) { return result_with(f, x, value, z) / truth - 1; };
  if (error(0) == error(1))
  {
    return;
  }
  for (int step = 0; step < 128; ++step)
  {
    const float low  = static_cast<float>(step % 2 == 0 ? step / 2 : -step / 2 - 1) / 4;
    const float high = low + 0.25F;
    const bool above = error(high) > 0;
    if (above == (error(low) > 0))
    {
      continue;
    }
    const float root = first_where(low, high, [&](float value) { return (error(value) > 0) == above; });
    if (std::abs(error(root)) < 0x1p-16F && std::abs(error(root + 0x1p-6F)) > 0x1p-17F)
    {
      samples.emplace(z, root);
      return;
    }
  }
}

// A kernel that does without its polynomial has no samples.
inline real interpolate(const outline& samples, float z)
{
  const auto next = samples.lower_bound(z);
  if (next == samples.begin())
  {
    return samples.empty() ? 1 : next->second;
  }
  const auto [z0, value0] = *std::prev(next);
  return next == samples.end() ? value0 : value0 + (next->second - value0) * (z - z0) / (next->first - z0);
}

// Nothing if any plausible value of the polynomial will do; an empty interval if none will.
template <class Fitted>
std::optional<constraint> constrain(const function& f, const outline& samples, float x, float truth)
{
  float z            = 0;
  const auto verdict = [&](float value) { return judge<Fitted>(x, result_with(f, x, value, z), truth); };
  verdict(1);
  const real start = interpolate(samples, z);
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
  return constraint{x, z, lowest, std::nextafter(beyond, -INFINITY)};
}

template <class Fitted>
void print_fit(const function& f, const char* format)
{
  std::vector<math::__hard_case> cases;
  outline samples;
  const unsigned patterns = f.symmetry == math::__symmetry::__none ? 2 * Fitted::__sign_mask : Fitted::__sign_mask;
  for (unsigned bits = 0; bits < patterns; ++bits)
  {
    const auto x = xfp::__convert<float>(xfp::__from_bits<xfp::__encoded<Fitted>>(bits));
    cases.push_back({x, rounded_to_odd(f, x)});
    if (bits % 7 == 0 && std::isnormal(cases.back().__result))
    {
      estimate_errors::for_each_combination(estimate_errors::extremes,
                                            [&] { add_to_outline(samples, f, x, cases.back().__result); });
    }
  }

  std::vector<constraint> constraints;
  for (const math::__hard_case& known : cases)
  {
    estimate_errors::for_each_combination(estimate_errors::extremes, [&] {
      const auto c = constrain<Fitted>(f, samples, known.__argument, known.__result);
      if (c && c->lowest <= c->highest && (constraints.empty() || !(*c == constraints.back())))
      {
        constraints.push_back(*c);
      }
    });
  }
  const std::optional<fit> fit = cheapest_fit(constraints, f.patience);
  if (!fit)
  {
    fail(f, "no polynomial fits");
  }

  // The kernel itself has the last word on which cases are hard.
  float z = 0;
  std::vector<std::string> hard;
  for (const auto [x, truth] : cases)
  {
    bool right = true;
    estimate_errors::for_each_combination(estimate_errors::all, [&, x = x, truth = truth] {
      right &= judge<Fitted>(x, f.kernel(x, {fit->coefficients, z}).__value, truth) == 0;
    });
    if (!right)
    {
      if (x == 0 || !std::isfinite(x) || !std::isfinite(truth) || hard.size() == 16)
      {
        fail(f, "the kernel is wrong here, and no table should hide that", x);
      }
      hard.push_back("{" + literal(x) + ", " + literal(truth) + "}");
    }
  }
  std::printf("\ntemplate <>\ninline constexpr auto __fit_v<__%s_kernel, %s> = __fit<%zu, %zu>{\n  {{%s}},\n  {%s}};\n",
              f.name,
              format,
              fit->coefficients.size(),
              hard.size(),
              wrap(fit->coefficients, 4).c_str(),
              wrap(hard, 3).c_str());
}

// Prints nothing if there are names, and the function's is not among them.
template <class Kernel>
void print_fits(const std::set<std::string>& names,
                const char* name,
                decltype(function::exact) exact,
                std::size_t patience)
{
  if (names.empty() || names.count(name) != 0)
  {
    print_fit<xfp::__binary16>({name, Kernel::__kind, Kernel::template __evaluate<xfp::__binary16>, exact, patience},
                               "__binary16");
    print_fit<xfp::__bfloat16>({name, Kernel::__kind, Kernel::template __evaluate<xfp::__bfloat16>, exact, patience},
                               "__bfloat16");
  }
}
} // namespace codegen

#endif // XFP_CODEGEN_KERNEL_FITS_H
