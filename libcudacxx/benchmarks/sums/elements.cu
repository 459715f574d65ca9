// One addition a thread on skewed indices, the scatter alone.

#include "../atomic/loads.h"
#include "values.h"

#include <functional>

constexpr load skewed[] = {
  {"Zipf 1M", 1 << 24, 1 << 20, indices::zipf},
  {"Zipf 50K", 1 << 22, 50257, indices::zipf},
  {"unif 256", 1 << 22, 256, indices::random},
  {"unif 1M", 1 << 24, 1 << 20, indices::random},
  {"sorted", 1 << 24, 4096, indices::sorted},
};

// Sums in double are exact here: multiples of 2^-24, far below 2^29.
__global__ void prepare(load shape, const __half* values, unsigned* index, double* exact)
{
  const unsigned i = thread_index();
  index[i]         = shape.cell_of(i);
  atomicAdd(&exact[index[i]], __half2float(values[i]));
}

template <class Accumulator>
__global__ void
scatter(cuda::atomic_span<Accumulator, cuda::thread_scope_device> table, const __half* values, const unsigned* index)
{
  const unsigned i = thread_index();
  if constexpr (std::is_same_v<Accumulator, float>)
  {
    atomicAdd(table.data() + index[i], __half2float(values[i]));
  }
  else
  {
    table[index[i]].store_add(values[i], cuda::memory_order_relaxed);
  }
}

template <class Accumulator>
__global__ void count_inexact(const Accumulator* table, const double* exact, unsigned cells, unsigned* count)
{
  const unsigned i = thread_index();
  if (i < cells && value_of<double>(table[i]) != exact[i])
  {
    atomicAdd(count, 1);
  }
}

template <class Accumulator>
std::vector<double> measure(const __half* values)
{
  std::vector<double> times;
  for (const load& shape : skewed)
  {
    const auto index   = bench::device_array<unsigned>(shape.updates);
    const auto exact   = bench::device_array<double>(shape.cells);
    const auto table   = bench::device_array<Accumulator>(shape.cells);
    const auto inexact = bench::device_array<unsigned>(1);
    bench::check(cudaMemset(exact.get(), 0, shape.cells * sizeof(double)));
    bench::check(cudaMemset(inexact.get(), 0, sizeof(unsigned)));
    prepare<<<blocks_of(shape.updates), threads_per_block>>>(shape, values, index.get(), exact.get());
    times.push_back(bench::median_microseconds(
      [&] { bench::check(cudaMemsetAsync(table.get(), 0, shape.cells * sizeof(Accumulator))); },
      [&] {
        scatter<Accumulator>
          <<<blocks_of(shape.updates), threads_per_block>>>({table.get(), shape.cells}, values, index.get());
      }));
    count_inexact<<<blocks_of(shape.cells), threads_per_block>>>(table.get(), exact.get(), shape.cells, inexact.get());
    bench::require(cuda::std::is_floating_point_v<Accumulator> || read_back(inexact.get()) == 0, "a sum is not exact");
  }
  return times;
}

int main()
{
  bench::table::cells header{"Microseconds"};
  for (const load& shape : skewed)
  {
    header.emplace_back(shape.name);
  }
  header.emplace_back("Against the first (worst)");
  bench::table table("sum-elements", header);

  const auto values   = normal_values<__half>(1 << 24);
  const auto baseline = measure<float>(values.get());
  const auto add_row  = [&](const char* label, const std::vector<double>& times) {
    std::vector<double> ratios(times.size());
    std::transform(times.begin(), times.end(), baseline.begin(), ratios.begin(), std::divides<>{});
    auto row = row_of(label, times);
    row.push_back(bench::mean_and_worst(ratios));
    table.add(row);
  };
  add_row("`atomicAdd(float*)`", baseline);
  add_row("span of half", measure<__half>(values.get()));
  add_row("span of `exact_sum<__half>`", measure<cuda::exact_sum<__half>>(values.get()));
  add_row("span of `exact_sum<float>`", measure<cuda::exact_sum<float>>(values.get()));
  table.print();
}
