// Rows on the CPU. One thread takes a row, and computes the terms of each sum into a buffer.
//
// The members are host and device functions only because the formulas that call them are.

#ifndef XFP_OPS_ROWS_CPU_ROWS_H
#define XFP_OPS_ROWS_CPU_ROWS_H

#include "values.h"

namespace xfp_ops::rows
{
struct cpu_segment
{
  static constexpr int lanes = fold_distance;

  using span = cuda::std::span<const float>;

  float* buffer; // for the terms, in whole packs
  float* other_buffer;
  size_t start;
  int length;

  template <class T>
  XFP_OPS_INLINE fp_pack<T, lanes> load(int k, const T* row, float padding) const
  {
    fp_pack<T, lanes> pack(padding);
    copy(k, &pack, row + start + k * lanes, sizeof(T));
    return pack;
  }

  template <class T>
  XFP_OPS_INLINE auto read(const T* row, float padding) const
  {
    return [=, *this](int k) { return load(k, row, padding); };
  }

  template <class Values>
  XFP_OPS_INLINE span terms(const Values& values) const
  {
    store(buffer, values);
    return {buffer, static_cast<size_t>(length)};
  }

  template <class Values>
  XFP_OPS_INLINE span other_terms(const Values& values) const
  {
    store(other_buffer, values);
    return {other_buffer, static_cast<size_t>(length)};
  }

  XFP_OPS_INLINE static float sum(span x)
  {
    return cuda::reduce_add(x);
  }

  template <class Values>
  XFP_OPS_INLINE moments_of<float> moments(const Values& values, bool wants_sum) const
  {
    using floats       = fp_pack<float, lanes>;
    const auto pack_at = values(*this);
    size_t count       = 0;
    for (int k = 0; k * lanes < length; count += lanes)
    {
      moments_of<floats> partial{-0.F, -0.F};
      for (const int end = k + folds; k < end && k * lanes < length; ++k)
      {
        const floats pack = pack_at(k);
        floats terms(0.F);
        copy(k, &terms, &pack, sizeof(float));
        partial = {add_value{}(partial.sum, terms), add_square{}(partial.squares, terms)};
      }
      partial.sum.store(buffer + count);
      partial.squares.store(other_buffer + count);
    }
    return {wants_sum ? sum({buffer, count}) : 0, sum({other_buffer, count})};
  }

  XFP_OPS_INLINE static float dot(span x, span y)
  {
    return cuda::dot(x, y);
  }

  template <class T, class Values>
  XFP_OPS_INLINE void write(T* row, const Values& values) const
  {
    store(row + start, values);
  }

private:
  // A copy of constant size is a few vector instructions, at any alignment.
  XFP_OPS_INLINE void copy(int k, void* target, const void* source, size_t size_of_lane) const
  {
    const int left = length - k * lanes;
    left >= lanes ? memcpy(target, source, lanes * size_of_lane) : memcpy(target, source, left * size_of_lane);
  }

  template <class T, class Values>
  XFP_OPS_INLINE void store(T* target, const Values& values) const
  {
    const auto pack_at = values(*this);
    for (int k = 0; k * lanes < length; ++k)
    {
      const auto pack = fp_cast<T>(pack_at(k));
      copy(k, target + k * lanes, &pack, sizeof(T));
    }
  }
};

// The layout of a streamed_row.
struct cpu_segments
{
  cpu_segment first;
  size_t width;

  template <class Visit>
  XFP_OPS_INLINE void for_each_segment(Visit visit) const
  {
    for (cpu_segment segment = first; segment.start < width; segment.start += first.length)
    {
      segment.length = at_most(first.length, width - segment.start);
      visit(segment);
    }
  }

  template <class Values>
  XFP_OPS_INLINE float largest(const Values& values) const
  {
    fp_pack<float, 2> best(-INFINITY);
    for_each_segment(
      [&](const cpu_segment& segment) { best = {cuda::reduce_max(best), cuda::reduce_max(segment.terms(values))}; });
    return cuda::reduce_max(best);
  }

  XFP_OPS_INLINE static bool is_leader()
  {
    return true;
  }
};
} // namespace xfp_ops::rows

#endif // XFP_OPS_ROWS_CPU_ROWS_H
