// The gradients of a norm's weight and bias, which are sums over the rows.
//
// Each term is exact in double, and no sum overflows there. The order depends only on the number of rows: runs of them
// are added one by one, then runs of those sums, and so on.

#ifndef XFP_OPS_ROWS_COLUMNS_H
#define XFP_OPS_ROWS_COLUMNS_H

#include "launch.h"
#include "norm.h"

namespace xfp_ops::rows
{
inline constexpr size_t run_length = 64;

struct alignas(16) column_sums
{
  double weight = 0;
  double bias   = 0;
};

// Each of the three steps takes one run of Count adjacent columns at a time.
template <class T>
struct sum_rows
{
  const T* input;
  const T* gradient;
  const statistics* of_rows;
  column_sums* sums; // for each run and column
  size_t rows;
  size_t width;

  template <int Count>
  XFP_OPS_INLINE void take(size_t run, size_t column) const
  {
    double weights[Count] = {};
    double biases[Count]  = {};
    const size_t first    = run * run_length;
    const int count       = at_most(run_length, rows - first);
    XFP_OPS_UNROLL(8)
    for (int i = 0; i < count; ++i)
    {
      const auto x = load<Count>(input + (first + i) * width + column);
      const auto g = load<Count>(gradient + (first + i) * width + column);
      const auto y = of_rows[first + i].normalize(x);
      for (int lane = 0; lane < Count; ++lane)
      {
        weights[lane] += double{g[lane]} * y[lane];
        biases[lane] += g[lane];
      }
    }
    for (int lane = 0; lane < Count; ++lane)
    {
      sums[run * width + column + lane] = {weights[lane], biases[lane]};
    }
  }

  template <int Count>
  XFP_OPS_INLINE static fp_pack<float, Count> load(const T* source)
  {
    if constexpr (Count == 1)
    {
      return fp_cast<float>(*source);
    }
    else
    {
      fp_pack<T, Count> pack;
      memcpy(static_cast<void*>(&pack), source, sizeof(pack));
      return fp_cast<float>(pack);
    }
  }
};

// Adds runs of the sums that are `step` apart, each into its first one.
struct sum_sums
{
  column_sums* sums;
  size_t count;
  size_t step;
  size_t width;

  template <int Count>
  XFP_OPS_INLINE void take(size_t run, size_t column) const
  {
    column_sums* const first = sums + run * run_length * step * width + column;
    const int terms          = at_most(run_length, count - run * run_length);
    column_sums totals[Count];
    XFP_OPS_UNROLL(8)
    for (int i = 0; i < terms; ++i)
    {
      for (int lane = 0; lane < Count; ++lane)
      {
        const column_sums term = first[i * step * width + lane];
        totals[lane]           = {totals[lane].weight + term.weight, totals[lane].bias + term.bias};
      }
    }
    for (int lane = 0; lane < Count; ++lane)
    {
      first[lane] = totals[lane];
    }
  }
};

// Where a gradient goes, if it is wanted.
template <class T>
struct parameter_gradient
{
  T* narrow;
  float* wide;

  XFP_OPS_INLINE void store(size_t column, double sum) const
  {
    if (narrow != nullptr)
    {
      narrow[column] = fp_cast<T>(sum);
    }
    if (wide != nullptr)
    {
      wide[column] = fp_cast<float>(sum);
    }
  }
};

template <class T>
struct round_sums
{
  const column_sums* sums;
  parameter_gradient<T> weight;
  parameter_gradient<T> bias;

  template <int Count>
  XFP_OPS_INLINE void take(size_t, size_t column) const
  {
    for (size_t i = column; i < column + Count; ++i)
    {
      weight.store(i, sums[i].weight);
      bias.store(i, sums[i].bias);
    }
  }
};

template <class Step>
void for_each_column(on_cpu cpu, const Step& step, size_t runs, size_t width)
{
  constexpr size_t lanes = cpu_segment::lanes;
  const size_t packs     = ceil_div(width, lanes);
  cpu.for_ranges(runs * packs, run_length * lanes, [&](size_t begin, size_t end) {
    for (size_t item = begin; item < end; ++item)
    {
      const size_t first = item % packs * lanes;
      if (first + lanes <= width)
      {
        step.template take<lanes>(item / packs, first);
        continue;
      }
      for (size_t column = first; column < width; ++column)
      {
        step.template take<1>(item / packs, column);
      }
    }
  });
}

template <class Step>
__global__ void column_kernel(const Step step, size_t runs, size_t width)
{
  if (const size_t item = size_t{blockIdx.x} * blockDim.x + threadIdx.x; item < runs * width)
  {
    step.template take<1>(item / width, item % width);
  }
}

template <class Step>
void for_each_column(on_gpu gpu, const Step& step, size_t runs, size_t width)
{
  constexpr size_t threads = 256;
  column_kernel<<<ceil_div(runs * width, threads), threads, 0, gpu.stream.get()>>>(step, runs, width);
  TVM_FFI_CHECK_CUDA_ERROR(cudaGetLastError());
}

// Without rows there is one empty run, whose sums are zero.
constexpr size_t runs_of(size_t rows)
{
  return std::max<size_t>(ceil_div(rows, run_length), 1);
}

template <class Where, class T>
void sum_columns(Where where, const sum_rows<T>& terms, parameter_gradient<T> weight, parameter_gradient<T> bias)
{
  for_each_column(where, terms, runs_of(terms.rows), terms.width);
  for (size_t count = runs_of(terms.rows), step = 1; count > 1; count = runs_of(count), step *= run_length)
  {
    for_each_column(where, sum_sums{terms.sums, count, step, terms.width}, runs_of(count), terms.width);
  }
  for_each_column(where, round_sums<T>{terms.sums, weight, bias}, 1, terms.width);
}
} // namespace xfp_ops::rows

#endif // XFP_OPS_ROWS_COLUMNS_H
