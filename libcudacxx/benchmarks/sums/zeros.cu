// Row scatters of float with zeros among the values: packs on atomic_span, which keep subnormals, against the toolkit's
// atomicAdd(float4*), which flushes them.

#include "../rows/loads.h"
#include "values.h"

using span = cuda::atomic_span<float, cuda::thread_scope_device>;

// Zeroes runs of values at random.
__global__ void zero_some(float* values, unsigned percent, unsigned run)
{
  if (bench::random(thread_index() / run) % 100 < percent)
  {
    values[thread_index()] = 0;
  }
}

template <bool ByToolkit>
__global__ void scatter(span table, const float* source, const unsigned* index, unsigned width)
{
  const unsigned i  = thread_index() * 4;
  const unsigned at = index[i / width] * width + i % width;
  const auto values = cuda::fp_pack<float, 4>::load(source + i);
  if constexpr (ByToolkit)
  {
    NV_IF_ELSE_TARGET(
      NV_PROVIDES_SM_90, (atomicAdd(reinterpret_cast<float4*>(table.data() + at), values);), (__trap();))
  }
  else
  {
    table.store_add(at, values, cuda::memory_order_relaxed);
  }
}

bench::table::cells compare(const char* label, unsigned percent, unsigned run)
{
  const auto source = normal_values<float>(source_size);
  zero_some<<<blocks_of(source_size), threads_per_block>>>(source.get(), percent, run);
  std::vector<double> ratios;
  for (int number = 0; number < scored_loads; ++number)
  {
    const load& shape                 = loads[number];
    const unsigned size               = shape.width * shape.table_rows;
    const std::vector<unsigned> drawn = make_indices(shape);
    const auto index                  = bench::device_array<unsigned>(drawn.size());
    const auto table                  = bench::device_array<float>(size);
    bench::check(cudaMemcpy(index.get(), drawn.data(), drawn.size() * sizeof(unsigned), cudaMemcpyDefault));
    const auto time = [&](auto kernel) {
      return bench::median_microseconds([&] { bench::check(cudaMemsetAsync(table.get(), 0, size * sizeof(float))); },
                                        [&] {
                                          kernel<<<blocks_of(source_size / 4), threads_per_block>>>(
                                            {table.get(), size}, source.get(), index.get(), shape.width);
                                        });
    };
    ratios.push_back(time(scatter<false>) / time(scatter<true>));
  }
  auto row = row_of(label, ratios, "%.2f");
  row.push_back(bench::ratio(bench::geometric_mean(ratios)));
  return row;
}

int main()
{
  bench::table::cells header{"Time over the toolkit's"};
  for (int number = 0; number < scored_loads; ++number)
  {
    header.emplace_back(loads[number].name);
  }
  header.emplace_back("Geometric mean");
  bench::table table("float-zeros", header);
  table.add(compare("no zeros", 0, 1));
  table.add(compare("1% zeros", 1, 1));
  table.add(compare("50% zeros", 50, 1));
  table.add(compare("50% zeros, in runs of 1,024", 50, 1024));
  table.add(compare("all zeros", 100, 1));
  table.print();
}
