// Times cuda::segmented_reduce and reduce_along against inexact kernels that move the same bytes, and the host's loops.
//
// On the host, the rounding of each result costs more than a few terms do.

#include <cub/device/device_reduce.cuh>

#include <cuda/fp_pack>

#include "inputs.h"

#include <chrono>
#include <numeric>
#include <random>

using bf16 = __nv_bfloat16;

constexpr unsigned experts_of_token = 8;

template <class Launch>
double time_of(Launch launch)
{
  return bench::median_microseconds([] {}, launch, 9);
}

void add_row(bench::table& table, const std::string& label, double own, double other)
{
  table.add({label, bench::microseconds(own), bench::microseconds(other), bench::ratio(own / other)});
}

// Reads each token's rows and writes one, with next to no arithmetic.
__global__ void move_rows(uint4* tokens, const uint4* outputs, const unsigned* rows, unsigned packs)
{
  const unsigned token = thread_index() / packs;
  uint4 mixed{};
  for (unsigned i = 0; i < experts_of_token; ++i)
  {
    const uint4 next = outputs[rows[token * experts_of_token + i] * packs + thread_index() % packs];
    mixed            = {mixed.x ^ next.x, mixed.y ^ next.y, mixed.z ^ next.z, mixed.w ^ next.w};
  }
  tokens[thread_index()] = mixed;
}

void add_experts(bench::table& table)
{
  constexpr unsigned tokens = 8192;
  constexpr unsigned width  = 4096;
  constexpr unsigned terms  = tokens * experts_of_token;
  std::vector<unsigned> order(terms);
  std::vector<unsigned> starts(tokens + 1);
  std::iota(order.begin(), order.end(), 0);
  std::shuffle(order.begin(), order.end(), std::mt19937(1));
  std::generate(starts.begin(), starts.end(), [token = 0U]() mutable { return token++ * experts_of_token; });

  const auto outputs = normal_values<bf16>(std::size_t{terms} * width);
  const auto weights = normal_values<float>(terms);
  const auto results = bench::device_array<bf16>(std::size_t{tokens} * width);
  const auto rows    = upload(order);
  const auto offsets = upload(starts);
  const double exact = time_of([&] {
    cuda::segmented_reduce(stream,
                           matrix_of(outputs.get(), terms, width),
                           vector_of(offsets.get(), tokens + 1),
                           matrix_of(results.get(), tokens, width),
                           cuda::fp_op::sum,
                           cuda::fp_option::source_rows(vector_of(rows.get(), terms)),
                           cuda::fp_option::weights(vector_of(weights.get(), terms)));
  });
  add_row(table, "bf16 experts' outputs, against the traffic", exact, time_of([&] {
            move_rows<<<blocks_of(tokens * width / 8), threads_per_block>>>(
              reinterpret_cast<uint4*>(results.get()), reinterpret_cast<uint4*>(outputs.get()), rows.get(), width / 8);
          }));
}

struct add_as_floats
{
  template <class T, class U>
  __device__ float operator()(T x, U y) const
  {
    return cuda::fp_cast<float>(x) + cuda::fp_cast<float>(y);
  }
};

// The second half becomes the negative of the first, over so many binades that the bounds cannot tell the sum.
template <class T>
__global__ void mirror(T* values, unsigned half)
{
  values[half + thread_index()] = cuda::fp_cast<T>(-cuda::fp_cast<float>(values[thread_index()]));
}

template <class T>
void add_tensors(bench::table& table, const std::string& type, unsigned log_size, bool has_more)
{
  const unsigned size = 1U << log_size;
  const auto name     = type + ", 2^" + std::to_string(log_size);
  auto values         = normal_values<T>(size);
  const auto results  = bench::device_array<float>(size / 256);

  std::size_t bytes  = 1 << 20;
  const auto scratch = bench::device_array<char>(bytes);
  const double cub   = time_of([&] {
    bench::check(
      cub::DeviceReduce::Reduce(scratch.get(), bytes, values.get(), results.get(), size, add_as_floats{}, 0.F));
  });
  const auto rows_of = [&](unsigned width) {
    const unsigned rows = size / width;
    return time_of([&] {
      cuda::reduce_along<1>(
        stream, matrix_of(values.get(), rows, width), vector_of(results.get(), rows), cuda::fp_op::sum);
    });
  };
  add_row(table, name + ", whole", rows_of(size), cub);
  if (has_more)
  {
    add_row(table, name + ", each row of 4,096", rows_of(4096), cub);
    add_row(table,
            name + ", each column of 4,096",
            time_of([&] {
              cuda::reduce_along<0>(
                stream, matrix_of(values.get(), size / 4096, 4096), vector_of(results.get(), 4096), cuda::fp_op::sum);
            }),
            cub);
    values = normal_values<T>(size, 100);
    mirror<<<blocks_of(size / 2), threads_per_block>>>(values.get(), size / 2);
    add_row(table, name + ", whole, worst input", rows_of(size), cub);
  }
}

void print_host()
{
  constexpr std::size_t size = 1 << 24;
  std::vector<bf16> values(size);
  bench::check(cudaMemcpy(values.data(), normal_values<bf16>(size).get(), size * sizeof(bf16), cudaMemcpyDeviceToHost));
  std::vector<unsigned> indices(size / 64);
  std::generate(indices.begin(), indices.end(), [i = 0]() mutable { return bench::random(i++) % (size / 512); });
  std::vector<bf16> results(size / 8);

  bench::table table("reductions on the host", {"bf16 sum, one thread", "10^9 values a second"});
  const auto add = [&](const char* name, auto run) {
    const auto start = std::chrono::steady_clock::now();
    run();
    const std::chrono::duration<double, std::nano> taken = std::chrono::steady_clock::now() - start;
    table.add({name, bench::ratio(size / taken.count())});
  };
  add("scatter, 8 rows of 64 into each", [&] {
    cuda::scatter_reduce(matrix_of(values.data(), size / 64, 64),
                         vector_of(indices.data(), indices.size()),
                         matrix_of(results.data(), size / 512, 64),
                         cuda::fp_op::sum);
  });
  add("whole tensor",
      [&] { cuda::reduce_along<0>(vector_of(values.data(), size), vector_of(results.data(), 1), cuda::fp_op::sum); });
  table.print();
}

int main()
{
  keep_pool();
  bench::table table("segments and tensors", {"Sum", "Exact, µs", "Inexact, µs", "Ratio"});
  add_experts(table);
  for (const unsigned log_size : {26, 28})
  {
    add_tensors<__half>(table, "half", log_size, false);
    add_tensors<bf16>(table, "bf16", log_size, log_size == 28);
    add_tensors<float>(table, "float", log_size, false);
  }
  table.print();
  print_host();
}
