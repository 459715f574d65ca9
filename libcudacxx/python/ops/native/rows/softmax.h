// The softmax of a row or its logarithm, and their gradients.

#ifndef XFP_OPS_ROWS_SOFTMAX_H
#define XFP_OPS_ROWS_SOFTMAX_H

#include "scaling.h"

namespace xfp_ops::rows
{
template <class T>
struct softmax
{
  using value_type                    = T;
  static constexpr bool is_gradient   = false;
  static constexpr bool takes_moments = false;

  const T* input;
  T* output;
  size_t width;
  bool is_log;

  template <class Row>
  XFP_OPS_INLINE void operator()(const Row& row, size_t index) const
  {
    const T* const source = input + index * width;
    T* const target       = output + index * width;
    const auto x          = row.read(source, -INFINITY);
    const float peak      = row.max(x);
    const auto powers     = row.keep(map([peak](auto x) { return exp(x - peak); }, x));
    const float total     = row.sum(powers);
    if (is_log)
    {
      // Reading the row again spares the registers that would have kept it.
      const float excess = log(fp_pack<float, 1>(total))[0];
      row.write(target, map([=](auto x) { return x - peak - excess; }, row.read(source)));
    }
    else
    {
      row.write(target, map([factor = 1 / total](auto power) { return power * factor; }, powers));
    }
  }
};

// From the result y and its gradient g: y * (g - sum(g * y)), or for the logarithm g - exp(y) * sum(g).
template <class T>
struct softmax_gradient
{
  using value_type                    = T;
  static constexpr bool is_gradient   = true;
  static constexpr bool takes_moments = false;

  const T* input; // y
  const T* gradient;
  T* output;
  size_t width;
  bool is_log;

  template <class Row>
  XFP_OPS_INLINE void operator()(const Row& row, size_t index) const
  {
    T* const target     = output + index * width;
    const auto results  = row.read(input + index * width);
    const auto unscaled = row.read(gradient + index * width);
    const int exponent  = exponent_of(row.absmax(unscaled));
    const float size    = power_of_two(exponent);
    const auto g        = row.keep(map([unit = power_of_two(-exponent)](auto g) { return g * unit; }, unscaled));
    if (is_log)
    {
      const float total = row.sum(g);
      row.write(target, map([=](auto g, auto y) { return fma(exp(y), -total, g) * size; }, g, results));
    }
    else
    {
      const auto y      = row.keep(results);
      const float total = row.dot(g, y);
      row.write(target, map([=](auto g, auto y) { return (g - total) * y * size; }, g, y));
    }
  }
};
} // namespace xfp_ops::rows

#endif // XFP_OPS_ROWS_SOFTMAX_H
