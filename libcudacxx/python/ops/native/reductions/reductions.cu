// The exact reductions of <cuda/fp_algorithm>.

#include <cuda/fp_algorithm>

#include "../devices.h"
#include "../scratch.h"
#include "bags.h"

namespace xfp_ops
{
namespace option = cuda::fp_option;
using tvm::ffi::String;

// What all three reductions take. Only a scatter can keep the old results as terms.
struct request
{
  int threads;
  allocator allocate;
  TensorView values;
  TensorView results;
  String op;
  Optional<TensorView> source_rows;
  Optional<TensorView> weights;
  Optional<TensorView> extreme_rows;
};

// Calls reduce(values, results, op, options...). Each combination here is a set of kernels, so rare ones are left out.
template <std::size_t Rank, class Reduce>
void with_types(const request& of, Reduce reduce)
{
  const auto call = [&]<class Value, class Result>(Value, Result, auto... rest) {
    reduce(view_of<const Value, 2>("the values", of.values), view_of<Result, Rank>("the results", of.results), rest...);
  };
  const bool is_sum   = of.op == "sum" || of.op == "mean";
  const auto addition = of.op == "sum" ? cuda::fp_op::sum : cuda::fp_op::mean;
  const auto extreme  = of.op == "min" ? cuda::fp_op::min : cuda::fp_op::max;
  if (!is_sum && of.op != "min" && of.op != "max")
  {
    refuse("ValueError", "the operation must be sum, mean, min or max, not ", of.op);
  }
  if (is_sum ? of.extreme_rows.has_value() : of.weights.has_value())
  {
    refuse("ValueError", "only a sum or a mean has weights, and only a min or a max has the row that holds it");
  }

  if (is_sum && !of.weights && holds<float>(of.results))
  {
    visit_type<float, __half, __nv_bfloat16, __nv_fp8_e4m3, __nv_fp8_e5m2>(
      "the values", of.values, [&](auto value) { call(value, 0.F, addition); });
    return;
  }
  visit_type<float, __half, __nv_bfloat16>("the values", of.values, [&](auto value) {
    if (of.weights)
    {
      call(value, value, addition, option::weights(view_of<const float, 1>("the weights", of.weights.value())));
    }
    else if (of.extreme_rows)
    {
      call(
        value, value, extreme, option::extreme_rows(view_of<std::int64_t, Rank>("the rows", of.extreme_rows.value())));
    }
    else
    {
      is_sum ? call(value, value, addition) : call(value, value, extreme);
    }
  });
}

// Calls algorithm([stream,] values, groups..., results, op, options...).
template <std::size_t Rank, class Algorithm, class... Groups>
void run(const request& of, Optional<TensorView> integers, Algorithm algorithm, const Groups&... groups)
{
  for (const auto& input : {Optional<TensorView>(of.values), integers, of.source_rows, of.weights})
  {
    require_apart(of.results, input);
  }
  run_where(
    of.threads, {of.values, of.results, integers, of.source_rows, of.weights, of.extreme_rows}, [&](auto where) {
      scratch memory{of.allocate, of.values.device()};
      with_types<Rank>(of, [&](auto values, auto results, auto... rest) {
        const auto finish = [&](auto... options) {
          if constexpr (std::is_same_v<decltype(where), on_gpu>)
          {
            algorithm(where.stream, values, groups..., results, options..., option::scratch(std::ref(memory)));
          }
          else
          {
            algorithm(values, groups..., results, options..., option::parallel_for(where));
          }
        };
        if constexpr (sizeof...(Groups) > 0)
        {
          if (of.source_rows)
          {
            return finish(
              rest..., option::source_rows(view_of<const std::int64_t, 1>("the source rows", of.source_rows.value())));
          }
        }
        finish(rest...);
      });
    });
}

template <class Groups>
void scatter(const request& of, Optional<TensorView> indices, const Groups& groups, bool overwrites)
{
  const auto algorithm = [=](const auto&... arguments) {
    cuda::scatter_reduce(arguments..., option::overwrite(overwrites));
  };
  run<2>(of, indices, algorithm, groups);
}

template <class Visit>
void visit_indices(TensorView indices, Visit visit)
{
  visit_type<std::int32_t, std::int64_t>(
    "the indices", indices, [&]<class Index>(Index) { visit(view_of<const Index, 1>("the indices", indices)); });
}

void scatter_reduce(int threads,
                    const allocator& allocate,
                    TensorView indices,
                    TensorView values,
                    TensorView table,
                    const String& op,
                    bool overwrites,
                    Optional<TensorView> source_rows,
                    Optional<TensorView> weights,
                    Optional<TensorView> extreme_rows)
{
  visit_indices(indices, [&](auto line) {
    scatter({threads, allocate, values, table, op, source_rows, weights, extreme_rows}, indices, line, overwrites);
  });
}

// Returns scatter_reduce without its indices.
tvm::ffi::Function scatter_plan(int threads, const allocator& allocate, TensorView indices, std::size_t rows)
{
  scratch memory{allocate, indices.device()};
  std::shared_ptr<cuda::scatter_plan> plan;
  run_where(threads, {indices}, [&](auto where) {
    visit_indices(indices, [&](auto line) {
      if constexpr (std::is_same_v<decltype(where), on_gpu>)
      {
        plan = std::make_shared<cuda::scatter_plan>(where.stream, line, rows, option::scratch(std::ref(memory)));
      }
      else
      {
        plan = std::make_shared<cuda::scatter_plan>(line, rows);
      }
    });
  });
  return tvm::ffi::Function::FromTyped([memory, plan](int threads,
                                                      const allocator& allocate,
                                                      TensorView values,
                                                      TensorView table,
                                                      const String& op,
                                                      bool overwrites,
                                                      Optional<TensorView> source_rows,
                                                      Optional<TensorView> weights,
                                                      Optional<TensorView> extreme_rows) {
    require_same_device(memory.device, values.device());
    scatter(
      {threads, allocate, values, table, op, source_rows, weights, extreme_rows}, std::nullopt, *plan, overwrites);
  });
}

void segmented_reduce(int threads,
                      const allocator& allocate,
                      TensorView offsets,
                      TensorView values,
                      TensorView results,
                      const String& op,
                      Optional<TensorView> source_rows,
                      Optional<TensorView> weights,
                      Optional<TensorView> extreme_rows)
{
  run<2>(
    {threads, allocate, values, results, op, source_rows, weights, extreme_rows},
    offsets,
    [](const auto&... arguments) { cuda::segmented_reduce(arguments...); },
    view_of<const std::int64_t, 1>("the offsets", offsets));
}

void reduce_columns(int threads,
                    const allocator& allocate,
                    TensorView values,
                    TensorView results,
                    const String& op,
                    Optional<TensorView> extreme_rows)
{
  run<1>({threads, allocate, values, results, op, std::nullopt, std::nullopt, extreme_rows},
         std::nullopt,
         [](const auto&... arguments) { cuda::reduce_along<0>(arguments...); });
}
} // namespace xfp_ops

TVM_FFI_DLL_EXPORT_TYPED_FUNC(bag_bounds, xfp_ops::bag_bounds)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(scatter_reduce, xfp_ops::scatter_reduce)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(scatter_plan, xfp_ops::scatter_plan)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(segmented_reduce, xfp_ops::segmented_reduce)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(reduce_columns, xfp_ops::reduce_columns)
