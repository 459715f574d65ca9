// The norms and softmaxes of contiguous arrays, whose rows are their last `width` values.

#include "columns.h"
#include "softmax.h"

namespace xfp_ops::rows
{
using optional_array = Optional<TensorView>;
using arrays         = std::initializer_list<optional_array>;

// Calls run(where, T{}, rows, is_aligned), where T is the type of the first array.
template <class Run>
void run_rows(int threads, size_t width, arrays all, Run run)
{
  const TensorView input = all.begin()->value();
  bool is_aligned        = true;
  for (const optional_array& array : all)
  {
    if (array)
    {
      const TensorView view = array.value();
      is_aligned &= (reinterpret_cast<std::uintptr_t>(view.data_ptr()) + view.byte_offset()) % 16 == 0;
      if (view.numel() != 0 && !view.IsContiguous())
      {
        refuse("ValueError", "the arrays must be contiguous");
      }
    }
  }
  run_where(threads, all, [&](auto where) {
    visit_type<float, __half, __nv_bfloat16>("the input", input, [&](auto type) {
      if (width != 0)
      {
        run(where, type, input.numel() / width, is_aligned);
      }
    });
  });
}

template <class T>
T* values_of(const char* name, TensorView array, size_t count)
{
  if (static_cast<size_t>(array.numel()) != count)
  {
    refuse("ValueError", name, " must have ", count, " values, not ", array.numel());
  }
  return data_of<T>(name, array);
}

// A parameter or its gradient.
template <class Result, class T>
Result narrow_or_wide(const char* name, const optional_array& array, size_t width, auto... rest)
{
  if (!array)
  {
    return {nullptr, nullptr, rest...};
  }
  if (holds<float>(array.value()))
  {
    return {nullptr, values_of<float>(name, array.value(), width), rest...};
  }
  if (!holds<T>(array.value()))
  {
    refuse("TypeError", name, " must be float32 or of the input's type, not ", array.value().dtype());
  }
  return {values_of<T>(name, array.value(), width), nullptr, rest...};
}

template <class T>
norm_input<T> norm_input_of(TensorView input, const optional_array& weight, size_t width, double eps, bool is_centered)
{
  return {data_of<const T>("the input", input),
          narrow_or_wide<parameter<T>, T>("the weight", weight, width, 1.F),
          width,
          static_cast<float>(eps),
          is_centered};
}

void norm_forward(int threads,
                  TensorView input,
                  optional_array weight,
                  optional_array bias,
                  TensorView output,
                  size_t width,
                  double eps,
                  bool is_centered)
{
  run_rows(threads, width, {input, weight, bias, output}, [&]<class T>(auto where, T, size_t rows, bool is_aligned) {
    const norm<T> formula{norm_input_of<T>(input, weight, width, eps, is_centered),
                          narrow_or_wide<parameter<T>, T>("the bias", bias, width, -0.F), // x + -0 is x, even for -0
                          values_of<T>("the output", output, rows * width)};
    for_each_row(where, formula, rows, is_aligned);
  });
}

size_t norm_scratch_bytes(int, size_t rows, size_t width, bool sums_columns)
{
  return rows * sizeof(statistics) + (sums_columns ? runs_of(rows) * width * sizeof(column_sums) : 0);
}

void norm_backward(int threads,
                   TensorView gradient,
                   TensorView input,
                   optional_array weight,
                   TensorView of_input,
                   optional_array of_weight,
                   optional_array of_bias,
                   TensorView scratch,
                   size_t width,
                   double eps,
                   bool is_centered)
{
  const arrays all = {input, gradient, weight, of_input, of_weight, of_bias, scratch};
  run_rows(threads, width, all, [&]<class T>(auto where, T, size_t rows, bool is_aligned) {
    const bool sums_columns = of_weight || of_bias;
    const size_t bytes      = norm_scratch_bytes(threads, rows, width, sums_columns);
    const norm_gradient<T> formula{
      norm_input_of<T>(input, weight, width, eps, is_centered),
      values_of<const T>("the gradient", gradient, rows * width),
      values_of<T>("the input's gradient", of_input, rows * width),
      reinterpret_cast<statistics*>(values_of<std::uint8_t>("the scratch memory", scratch, bytes))};
    for_each_row(where, formula, rows, is_aligned);
    if (sums_columns)
    {
      auto* const sums = reinterpret_cast<column_sums*>(formula.of_rows + rows);
      sum_columns(where,
                  sum_rows<T>{formula.input, formula.gradient, formula.of_rows, sums, rows, width},
                  narrow_or_wide<parameter_gradient<T>, T>("the weight's gradient", of_weight, width),
                  narrow_or_wide<parameter_gradient<T>, T>("the bias's gradient", of_bias, width));
    }
  });
}

void softmax_forward(int threads, TensorView input, TensorView output, size_t width, bool is_log)
{
  run_rows(threads, width, {input, output}, [&]<class T>(auto where, T, size_t rows, bool is_aligned) {
    const softmax<T> formula{
      data_of<const T>("the input", input), values_of<T>("the output", output, rows * width), width, is_log};
    for_each_row(where, formula, rows, is_aligned);
  });
}

void softmax_backward(
  int threads, TensorView gradient, TensorView output, TensorView of_input, size_t width, bool is_log)
{
  run_rows(threads, width, {output, gradient, of_input}, [&]<class T>(auto where, T, size_t rows, bool is_aligned) {
    const softmax_gradient<T> formula{data_of<const T>("the output", output),
                                      values_of<const T>("the gradient", gradient, rows * width),
                                      values_of<T>("the input's gradient", of_input, rows * width),
                                      width,
                                      is_log};
    for_each_row(where, formula, rows, is_aligned);
  });
}
} // namespace xfp_ops::rows

TVM_FFI_DLL_EXPORT_TYPED_FUNC(norm_forward, xfp_ops::rows::norm_forward)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(norm_scratch_bytes, xfp_ops::rows::norm_scratch_bytes)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(norm_backward, xfp_ops::rows::norm_backward)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(softmax_forward, xfp_ops::rows::softmax_forward)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(softmax_backward, xfp_ops::rows::softmax_backward)
