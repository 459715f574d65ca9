// The values of a row, for formulas that are written once for every way of holding it.
//
// A formula gets a `row`, which has these members:
//
//   read(pointer, padding)                  values from memory
//   keep(values)                            the same values, computed only once if the row is in registers
//   sum(v), dot(v, w)                       of values from `keep`: a float, in every thread that shares the row
//   moments(v, wants_sum)                   the same, for the sum and the sum of squares in one pass; see `folds`
//   max(v), absmax(v)                       the same, for values from `read` whose padding cannot win
//   write(pointer, values)                  rounds and stores
//   is_leader()                             true in one of those threads
//
// A row is visited in segments. Values are a function of a segment, which gives a function from k to the caller's k-th
// pack in it. So all loads of a segment can start before the first pack is computed.

#ifndef XFP_OPS_ROWS_VALUES_H
#define XFP_OPS_ROWS_VALUES_H

#include <cuda/fp_pack>
#include <cuda/fp_reduce>

#define XFP_OPS_INLINE __host__ __device__ __forceinline__

#if defined(__CUDA_ARCH__)
#  define XFP_OPS_PRAGMA(text) _Pragma(#text)
#  define XFP_OPS_UNROLL(...)  XFP_OPS_PRAGMA(unroll __VA_ARGS__)
#else
#  define XFP_OPS_UNROLL(...)
#endif

namespace xfp_ops::rows
{
using cuda::fp_cast;
using cuda::fp_pack;
using std::size_t;

XFP_OPS_INLINE int at_most(int limit, size_t count)
{
  return count < static_cast<size_t>(limit) ? static_cast<int>(count) : limit;
}

// Unlike the operator of float, that of a pack is never fused with an addition.
XFP_OPS_INLINE float product(float x, float y)
{
  return (fp_pack<float, 1>(x) * y)[0];
}

// The moments take a quarter of the instructions, since they first add four values in float: in each 128 columns those
// that are 32 apart, in ascending order. In every layout one thread has all four.
inline constexpr int fold_distance = 32;
inline constexpr int folds         = 4;

template <class Number>
struct moments_of
{
  Number sum;
  Number squares;
};

struct add_value
{
  XFP_OPS_INLINE auto operator()(const auto& before, const auto& x) const
  {
    return before + x;
  }
};

struct add_square
{
  XFP_OPS_INLINE auto operator()(const auto& before, const auto& x) const
  {
    return fma(x, x, before);
  }
};

// The function takes a pack of floats from each of the operands.
template <class Function, class... Values>
XFP_OPS_INLINE auto map(Function function, const Values&... operands)
{
  return [=](const auto& segment) {
    return [function, ... packs = operands(segment)](int k) { return function(fp_cast<float>(packs(k))...); };
  };
}

// Values that are in the cache, and so are loaded only when they are needed.
template <class T>
XFP_OPS_INLINE auto cached(const T* source)
{
  return [=](const auto& segment) { return [=](int k) { return segment.load(k, source, 0); }; };
}

// A weight or a bias, of the row's type or of float. Without either, each value is `absent`.
template <class T>
struct parameter
{
  const T* narrow;
  const float* wide;
  float absent;

  template <class Segment>
  XFP_OPS_INLINE auto operator()(const Segment& segment) const
  {
    return [*this, segment](int k) {
      if constexpr (sizeof(T) < sizeof(float))
      {
        if (narrow != nullptr)
        {
          return fp_cast<float>(segment.load(k, narrow, 0));
        }
      }
      return wide != nullptr ? segment.load(k, wide, 0) : fp_pack<float, Segment::lanes>(absent);
    };
  }
};

// A row that stays in memory. A sum adds its segments' sums in order, so its bits depend on their length alone.
template <class Layout>
struct streamed_row : Layout
{
  template <class T>
  XFP_OPS_INLINE auto read(const T* source, float padding = 0) const
  {
    return [=](const auto& segment) { return segment.read(source, padding); };
  }

  template <class Values>
  XFP_OPS_INLINE Values keep(const Values& values) const
  {
    return values;
  }

  template <class Values>
  XFP_OPS_INLINE float sum(const Values& values) const
  {
    return add_segments([&](const auto& segment) { return segment.sum(segment.terms(values)); });
  }

  template <class Values>
  XFP_OPS_INLINE moments_of<float> moments(const Values& values, bool wants_sum) const
  {
    moments_of<double> totals{};
    this->for_each_segment([&](const auto& segment) {
      const moments_of<float> part = segment.moments(values, wants_sum);
      totals                       = {totals.sum + part.sum, totals.squares + part.squares};
    });
    return {static_cast<float>(totals.sum), static_cast<float>(totals.squares)};
  }

  template <class Left, class Right>
  XFP_OPS_INLINE float dot(const Left& left, const Right& right) const
  {
    return add_segments(
      [&](const auto& segment) { return segment.dot(segment.terms(left), segment.other_terms(right)); });
  }

  template <class Values>
  XFP_OPS_INLINE float max(const Values& values) const
  {
    return this->largest(values);
  }

  template <class Values>
  XFP_OPS_INLINE float absmax(const Values& values) const
  {
    return this->largest(map([](auto x) { return fabs(x); }, values));
  }

  template <class T, class Values>
  XFP_OPS_INLINE void write(T* target, const Values& values) const
  {
    this->for_each_segment([&](const auto& segment) { segment.write(target, values); });
  }

private:
  template <class Sum>
  XFP_OPS_INLINE float add_segments(Sum sum_of) const
  {
    double total = 0;
    this->for_each_segment([&](const auto& segment) { total += sum_of(segment); });
    return static_cast<float>(total);
  }
};
} // namespace xfp_ops::rows

#endif // XFP_OPS_ROWS_VALUES_H
