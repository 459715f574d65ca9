// Adds rows of halves into a table, as for an embedding's gradient: on the host, and on the GPU if there is one.

#include <cuda/fp_algorithm>

#include "example.h"

#include <algorithm>
#include <random>
#include <vector>

using half_t = cuda::float16;

template <class T, std::size_t Rank>
using tensor = cuda::std::mdspan<T, cuda::std::dextents<std::size_t, Rank>>;

int main()
{
  constexpr std::size_t rows       = 1 << 14;
  constexpr std::size_t width      = 64;
  constexpr std::size_t table_rows = 1000;
  constexpr std::size_t cells      = table_rows * width;

  const auto value_memory = example::shared_array<half_t>(rows * width);
  const auto index_memory = example::shared_array<int>(rows);
  const auto table_memory = example::shared_array<half_t>(cells);
  const tensor<half_t, 2> values(value_memory.get(), rows, width);
  const tensor<int, 1> indices(index_memory.get(), rows);
  const tensor<half_t, 2> table(table_memory.get(), table_rows, width);

  // Low indices are frequent, as words are. A double holds these sums exactly, so it can check them.
  std::mt19937 random(1);
  std::normal_distribution<float> noise;
  std::vector<double> exact(cells);
  std::vector<half_t> one_by_one(cells);
  for (std::size_t row = 0; row < rows; ++row)
  {
    indices[row] = static_cast<int>(table_rows / (1 + random() % table_rows) - 1);
    for (std::size_t column = 0; column < width; ++column)
    {
      const half_t value = value_memory[row * width + column] = half_t(noise(random));
      exact[indices[row] * width + column] += static_cast<double>(value);
      one_by_one[indices[row] * width + column] += value;
    }
  }
  const auto count_wrong = [&](const half_t* sums) {
    std::size_t wrong = 0;
    for (std::size_t i = 0; i < cells; ++i)
    {
      wrong += sums[i] != half_t(exact[i]) ? 1 : 0;
    }
    return wrong;
  };
  std::printf("Added one by one, as atomics do, %zu sums are misrounded.\n", count_wrong(one_by_one.data()));

  std::fill_n(table_memory.get(), cells, half_t{});
  cuda::scatter_reduce(values, indices, table, cuda::fp_op::sum);
  example::require(count_wrong(table_memory.get()) == 0, "a sum on the host is wrong");
  std::puts("With cuda::scatter_reduce on the host, none is.");

  if (!example::has_gpu())
  {
    std::puts("No GPU: the device half did not run.");
    return 0;
  }
  std::fill_n(table_memory.get(), cells, half_t{});
  cuda::scatter_reduce(cudaStreamPerThread, values, indices, table, cuda::fp_op::sum);
  example::wait_for_gpu();
  example::require(count_wrong(table_memory.get()) == 0, "a sum on the GPU is wrong");
  std::puts("On the GPU, none is either.");
}
