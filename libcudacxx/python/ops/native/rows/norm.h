// LayerNorm and RMSNorm of a row, and the gradient of that row. RMSNorm is a LayerNorm whose mean counts as zero.

#ifndef XFP_OPS_ROWS_NORM_H
#define XFP_OPS_ROWS_NORM_H

#include "scaling.h"

namespace xfp_ops::rows
{
struct alignas(16) statistics
{
  float scale; // a power of two
  float pivot;
  float factor;
  float offset;

  template <class Pack>
  XFP_OPS_INLINE Pack normalize(const Pack& x) const
  {
    return fma(fma(x, scale, -pivot), factor, offset);
  }
};

template <class T>
struct norm_input
{
  using value_type                    = T;
  static constexpr bool takes_moments = true;

  const T* input;
  parameter<T> weight;
  size_t width;
  float epsilon;
  bool is_centered;
  float share = 1 / static_cast<float>(width); // of one value in a mean

  // Finds the row's statistics, and returns it normalized.
  //
  // The variance is the mean square less the squared mean. Where that would lose more than a bit, the row is measured
  // again around its mean. Where it is near the ends of float's range, the row is measured again with a scale.
  template <class Row>
  XFP_OPS_INLINE auto measure(const Row& row, size_t index, statistics& found) const
  {
    constexpr int most_pivots = 4;
    constexpr float least     = 0x1p-100F;

    const T* const source = input + index * width;
    float scale           = 1;
    float pivot           = 0;
    bool is_scaled        = false;
    for (int pivots = 0;;)
    {
      const auto x         = row.keep(map([=](auto x) { return fma(x, scale, -pivot); }, row.read(source)));
      const auto moments   = row.moments(x, is_centered);
      const float mean     = product(moments.sum, share);
      const float variance = fmaf(epsilon * scale, scale, fmaf(-mean, mean, moments.squares * share));
      if (mean * mean > variance && pivots++ < most_pivots)
      {
        pivot += mean;
      }
      else if (!(variance >= least && variance <= 1 / least) && !is_scaled)
      {
        scale     = power_of_two(-exponent_of(fmaxf(row.absmax(row.read(source)), sqrtf(epsilon))));
        pivot     = 0;
        pivots    = 0;
        is_scaled = true;
      }
      else
      {
        // After scaling only a row of equal values has no variance. Its epsilon may have underflowed.
        const bool is_flat = variance < least;
        const float factor = cuda::rsqrt(is_flat ? epsilon : variance);
        found              = {
          is_flat ? 1 : scale, is_flat ? pivot * power_of_two(-exponent_of(scale)) : pivot, factor, -mean * factor};
        return map([found](auto x) { return fma(x, found.factor, found.offset); }, x);
      }
    }
  }
};

template <class T>
struct norm : norm_input<T>
{
  static constexpr bool is_gradient = false;

  parameter<T> bias;
  T* output;

  template <class Row>
  XFP_OPS_INLINE void operator()(const Row& row, size_t index) const
  {
    statistics found;
    const auto y      = this->measure(row, index, found);
    T* const target   = output + index * this->width;
    const auto affine = [](auto y, auto w, auto b) { return fma(y, w, b); };

    // Choosing among the parameters' types for each pack takes a quarter of a GPU's instructions.
    if constexpr (sizeof(T) < sizeof(float))
    {
      if (const T* const weights = this->weight.narrow; weights != nullptr && bias.wide == nullptr)
      {
        return bias.narrow != nullptr
                 ? row.write(target, map(affine, y, cached(weights), cached(bias.narrow)))
                 : row.write(target, map([](auto y, auto w) { return y * w; }, y, cached(weights)));
      }
    }
    row.write(target, map(affine, y, this->weight, bias));
  }
};

// With y the normalized row and h the output's gradient times the weight, the input's gradient is
// (h - mean(h) - y * mean(h * y)) over the row's deviation.
template <class T>
struct norm_gradient : norm_input<T>
{
  static constexpr bool is_gradient = true;

  const T* gradient;
  T* output;
  statistics* of_rows; // for the gradient of the weight

  template <class Row>
  XFP_OPS_INLINE void operator()(const Row& row, size_t index) const
  {
    const auto g = row.read(gradient + index * this->width);
    statistics found;
    const auto y = row.keep(this->measure(row, index, found));
    if (row.is_leader())
    {
      of_rows[index] = found;
    }

    const int exponent = exponent_of(row.absmax(g));
    const auto weigh   = [unit = power_of_two(-exponent)](auto g, auto w) { return g * unit * w; };
    const auto h       = row.keep(map(weigh, g, this->weight));
    const float offset = this->is_centered ? product(row.sum(h), this->share) : 0;
    const float slope  = product(row.dot(h, y), this->share);

    // Both scales together can be beyond float's range, so each half is applied by itself.
    const int shift    = exponent + exponent_of(found.scale);
    const float first  = power_of_two(shift / 2);
    const float second = power_of_two(shift - shift / 2);
    const auto project = [=](auto h, auto y) { return fma(y, -slope, h - offset) * found.factor * first * second; };
    row.write(output + index * this->width, map(project, h, y));
  }
};
} // namespace xfp_ops::rows

#endif // XFP_OPS_ROWS_NORM_H
