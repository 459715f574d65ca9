// Times cuda::scatter_reduce against the inexact atomic packs. Usage: bench_scatter_reduce [FILE of gradients.py]
//
// A time counts all that a call does. Grouping costs one scattered atomic and one scattered store for each row, which
// is much beside a row of 128 bytes. The baseline is the sum by atomic packs, for max too.

#include <cuda/atomic>
#include <cuda/fp_pack>

#include "../rows/loads.h"
#include "inputs.h"

#include <fstream>

// Each thread adds 16 bytes.
template <class T>
__global__ void add_packs(cuda::atomic_span<T, cuda::thread_scope_device> table,
                          const T* values,
                          const unsigned* indices,
                          int log_width)
{
  using pack       = cuda::fp_pack<T, 16 / sizeof(T)>;
  const unsigned i = thread_index() * pack::size();
  table.store_add(
    (indices[i >> log_width] << log_width) + i % (1U << log_width), pack::load(values + i), cuda::memory_order_relaxed);
}

__global__ void
add_elements(cuda::atomic_span<__half, cuda::thread_scope_device> table, const __half* values, const unsigned* indices)
{
  table[indices[thread_index()]].store_add(values[thread_index()], cuda::memory_order_relaxed);
}

template <class T>
__global__ void repeat(T* values, const float* pattern, unsigned period)
{
  values[thread_index()] = cuda::fp_cast<T>(pattern[thread_index() % period]);
}

// Makes the terms of each table row a huge value, tiny ones, and the first one's negative. No pair of doubles bounds
// that closely enough, so every result of three terms or more is summed again as an integer.
template <class T>
__global__ void make_cancel(T* values, const float* factors, unsigned width)
{
  const float factor     = factors[thread_index() / width];
  values[thread_index()] = cuda::fp_cast<T>(factor != 0 ? factor : cuda::fp_cast<float>(values[thread_index()]));
}

template <class T>
struct job
{
  std::size_t terms;
  std::size_t table_rows;
  std::size_t width;
  const T* values;
  const unsigned* indices;
  std::size_t misalignment = 0;
  std::shared_ptr<T> table = bench::device_array<T>(table_rows * width + misalignment);

  template <class Launch>
  double time(Launch launch) const
  {
    const auto clear = [&] { bench::check(cudaMemsetAsync(table.get(), 0, table_rows * width * sizeof(T))); };
    return bench::median_microseconds(clear, launch, 9);
  }

  template <class Indices, class Operation, class... Options>
  void reduce(const Indices& groups, Operation op, Options... options) const
  {
    cuda::scatter_reduce(stream,
                         matrix_of(values + misalignment, terms, width),
                         groups,
                         matrix_of(table.get() + misalignment, table_rows, width),
                         op,
                         options...);
  }

  template <class Operation>
  double exact(Operation op) const
  {
    return time([&] { reduce(vector_of(indices, terms), op); });
  }

  double planned() const
  {
    const cuda::scatter_plan plan(stream, vector_of(indices, terms), table_rows);
    return time([&] { reduce(plan, cuda::fp_op::sum); });
  }

  double atomic() const
  {
    return time([&] {
      add_packs<T><<<blocks_of(terms * width * sizeof(T) / 16), threads_per_block>>>(
        {table.get(), table_rows * width}, values, indices, __builtin_ctzll(width));
    });
  }

  double scratch_megabytes() const
  {
    std::shared_ptr<char> memory;
    std::size_t size    = 0;
    const auto allocate = [&](std::size_t bytes) { return (memory = bench::device_array<char>(size = bytes)).get(); };
    reduce(vector_of(indices, terms), cuda::fp_op::sum, cuda::fp_option::scratch(allocate));
    bench::check(cudaDeviceSynchronize());
    return static_cast<double>(size) / 1e6;
  }
};

using times = std::vector<double>;

class five_loads
{
  std::vector<std::vector<unsigned>> indices_;
  std::vector<std::shared_ptr<unsigned>> on_device_;

public:
  five_loads()
  {
    for (int i = 0; i < scored_loads; ++i)
    {
      on_device_.push_back(upload(indices_.emplace_back(make_indices(loads[i]))));
    }
  }

  static bench::table table(const char* name)
  {
    bench::table::cells header{"µs"};
    std::transform(loads, loads + scored_loads, std::back_inserter(header), [](const load& l) { return l.name; });
    header.emplace_back("Ratio (worst)");
    return {name, header};
  }

  // measure(job, the indices on the host)
  template <class T, class Measure>
  times each(const std::shared_ptr<T>& values, Measure measure, unsigned narrower = 0, unsigned misalignment = 0) const
  {
    times all;
    for (int i = 0; i < scored_loads; ++i)
    {
      const load& l = loads[i];
      const job<T> one{
        indices_[i].size(), l.table_rows, l.width - narrower, values.get(), on_device_[i].get(), misalignment};
      all.push_back(measure(one, indices_[i]));
    }
    return all;
  }
};

void add_row(bench::table& table, const std::string& label, const times& own, const times& baseline)
{
  times ratios(own.size());
  std::transform(own.begin(), own.end(), baseline.begin(), ratios.begin(), std::divides<>{});
  auto row = row_of(label.c_str(), own);
  row.push_back(bench::mean_and_worst(ratios));
  table.add(row);
}

const auto by_atomics = [](const auto& one, const auto&) { return one.atomic(); };
const auto by_sum     = [](const auto& one, const auto&) { return one.exact(cuda::fp_op::sum); };
const auto by_plan    = [](const auto& one, const auto&) { return one.planned(); };

template <class T>
double worst_input(const job<T>& one, const std::vector<unsigned>& indices)
{
  std::vector<float> factors(one.terms);
  std::vector<unsigned> left(one.table_rows);
  std::vector<bool> has_begun(one.table_rows);
  std::for_each(indices.begin(), indices.end(), [&](unsigned row) { ++left[row]; });
  for (std::size_t i = 0; i < one.terms; ++i)
  {
    const bool is_last    = --left[indices[i]] == 0;
    factors[i]            = !has_begun[indices[i]] ? 0x1p100F : is_last ? -0x1p100F : 0;
    has_begun[indices[i]] = true;
  }
  const auto values = normal_values<T>(source_size);
  make_cancel<<<blocks_of(source_size), threads_per_block>>>(values.get(), upload(factors).get(), one.width);
  return job<T>{one.terms, one.table_rows, one.width, values.get(), one.indices}.exact(cuda::fp_op::sum);
}

template <class T>
void add_wide_type(bench::table& table,
                   const five_loads& five,
                   const std::string& name,
                   const std::vector<float>& gradients)
{
  const auto values   = normal_values<T>(source_size);
  const times atomics = five.each(values, by_atomics);
  add_row(table, name + ", atomic packs", atomics, atomics);
  add_row(table, name + " sum", five.each(values, by_sum), atomics);
  add_row(table, name + " sum, with a plan", five.each(values, by_plan), atomics);
  add_row(table, name + " sum, worst input", five.each(values, worst_input<T>), atomics);
  if (!gradients.empty())
  {
    repeat<<<blocks_of(source_size), threads_per_block>>>(values.get(), upload(gradients).get(), gradients.size());
    add_row(table, name + " sum, gradients", five.each(values, by_sum), atomics);
  }
}

// The loads' kinds of index, at other sizes.
void print_sizes()
{
  const auto values = normal_values<__half>(10 * std::size_t{source_size});
  bench::table table("scatter_reduce at other sizes",
                     {"half sum", "Rows", "Width", "Table rows", "µs", "Atomics, µs", "Scratch, MB"});
  const auto add = [&](const char* name, unsigned terms, load shape) {
    const unsigned width = shape.width;
    shape.width          = std::max(width, 64U); // for 2^20 indices at most
    const auto pattern   = make_indices(shape);
    std::vector<unsigned> indices(terms);
    for (unsigned i = 0; i < terms; ++i)
    {
      indices[i] = pattern[i % pattern.size()] + i / pattern.size() * shape.table_rows;
    }
    const std::size_t rows = shape.table_rows * ((terms - 1) / pattern.size() + 1);
    const auto on_device   = upload(indices);
    const job<__half> one{terms, rows, width, values.get(), on_device.get()};
    const auto by_elements = [&] {
      return one.time([&] {
        add_elements<<<blocks_of(terms), threads_per_block>>>({one.table.get(), rows}, one.values, one.indices);
      });
    };
    auto row = row_of(
      name,
      {1.0 * terms, 1.0 * width, 1.0 * rows, one.exact(cuda::fp_op::sum), width > 1 ? one.atomic() : by_elements()});
    row.push_back(bench::format("%.1f", one.scratch_megabytes()));
    table.add(row);
  };
  add("graph Zipf", 1U << 20, loads[2]);
  add("graph Zipf, ten times", 10U << 20, loads[2]);
  add("Zipf, one element", 1U << 20, {"", 1, 1U << 17, pattern::zipf});
  add("uniform, one element", 1U << 20, {"", 1, 1U << 17, pattern::uniform});
  add("embed Zipf, few rows", 1000, loads[0]);
  table.print();
}

int main(int count, char** arguments)
{
  std::vector<float> gradients;
  if (count > 1)
  {
    std::ifstream file(arguments[1], std::ios::binary);
    for (float value = 0; file.read(reinterpret_cast<char*>(&value), sizeof value);)
    {
      gradients.push_back(value);
    }
    bench::require(!gradients.empty(), "cannot read the gradients");
  }
  keep_pool();

  const five_loads five;
  const auto halves   = normal_values<__half>(source_size + threads_per_block);
  const times atomics = five.each(halves, by_atomics);
  const times aligned = five.each(halves, by_sum);

  auto table = five_loads::table("scatter_reduce");
  add_row(table, "half, atomic packs", atomics, atomics);
  add_row(table, "half sum", aligned, atomics);
  add_row(table, "half sum, with a plan", five.each(halves, by_plan), atomics);
  add_row(table,
          "half mean",
          five.each(halves, [](const auto& one, const auto&) { return one.exact(cuda::fp_op::mean); }),
          atomics);
  add_row(table,
          "half max",
          five.each(halves, [](const auto& one, const auto&) { return one.exact(cuda::fp_op::max); }),
          atomics);
  add_wide_type<__nv_bfloat16>(table, five, "bf16", gradients);
  add_wide_type<float>(table, five, "float", gradients);
  table.print();

  auto awkward = five_loads::table("scatter_reduce, awkward calls");
  add_row(awkward, "one column fewer", five.each(halves, by_sum, 1), aligned);
  add_row(awkward, "misaligned", five.each(halves, by_sum, 0, 1), aligned);
  keep_pool(0);
  add_row(awkward, "from an empty pool", five.each(halves, by_sum), aligned);
  keep_pool();
  awkward.print();

  print_sizes();
}
