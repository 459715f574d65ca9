// index_add of whole rows, end to end: zero the accumulators, scatter, and round them to the source's type.
// ../ops/scatter.py times PyTorch on the same loads.

#include "../rows/loads.h"
#include "values.h"

template <class Accumulator>
using span = cuda::atomic_span<Accumulator, cuda::thread_scope_device>;

// Each thread adds N values. Into double, which is the reference, it adds one.
template <int N, class Accumulator, class T>
__global__ void scatter(span<Accumulator> table, const T* source, const unsigned* index, unsigned width)
{
  const unsigned i  = thread_index() * N;
  const unsigned at = index[i / width] * width + i % width;
  const auto values = cuda::fp_pack<T, N>::load(source + i);
  if constexpr (std::is_same_v<Accumulator, double>)
  {
    table[at].store_add(cuda::fp_cast<double>(values[0]), cuda::memory_order_relaxed);
  }
  else if constexpr (std::is_same_v<Accumulator, float>)
  {
    table.store_add(at, cuda::fp_cast<float>(values), cuda::memory_order_relaxed);
  }
  else
  {
    table.store_add(at, values, cuda::memory_order_relaxed);
  }
}

// Four values a thread keep enough loads in flight.
template <class Accumulator, class T>
__global__ void round_all(const Accumulator* table, T* result, unsigned size)
{
  const unsigned first = blockIdx.x * 4 * threads_per_block + threadIdx.x;
  Accumulator totals[4];
  for (unsigned k = 0; k < 4; ++k)
  {
    totals[k] = table[min(first + k * threads_per_block, size - 1)];
  }
  for (unsigned k = 0; k < 4 && first + k * threads_per_block < size; ++k)
  {
    result[first + k * threads_per_block] = value_of<T>(totals[k]);
  }
}

struct errors
{
  double squared_error;
  double squared_size;
  unsigned misrounded;
};

template <class T>
__global__ void compare(const T* result, const double* exact, unsigned size, errors* out)
{
  errors mine{};
  for (unsigned i = thread_index(); i < size; i += gridDim.x * threads_per_block)
  {
    const double got = static_cast<float>(result[i]);
    mine.squared_error += (got - exact[i]) * (got - exact[i]);
    mine.squared_size += exact[i] * exact[i];
    mine.misrounded += got != static_cast<float>(T(exact[i])) ? 1 : 0;
  }
  atomicAdd(&out->squared_error, mine.squared_error);
  atomicAdd(&out->squared_size, mine.squared_size);
  atomicAdd(&out->misrounded, mine.misrounded);
}

// A load on the GPU. Its sums in double are exact for half: multiples of 2^-24, far below 2^29.
template <class T>
struct problem
{
  problem(const load& shape, const T* source)
      : width(shape.width)
      , size(shape.width * shape.table_rows)
      , source(source)
      , index(bench::device_array<unsigned>(source_size / width))
      , exact(bench::device_array<double>(size))
  {
    const std::vector<unsigned> indices = make_indices(shape);
    bench::check(cudaMemcpy(index.get(), indices.data(), indices.size() * sizeof(unsigned), cudaMemcpyHostToDevice));
    accumulate<1>(exact.get());
  }

  template <int N, class Accumulator>
  void accumulate(Accumulator* table) const
  {
    bench::check(cudaMemsetAsync(table, 0, size * sizeof(Accumulator)));
    scatter<N>
      <<<blocks_of(source_size / N), threads_per_block>>>(span<Accumulator>(table, size), source, index.get(), width);
  }

  unsigned width;
  unsigned size;
  const T* source;
  std::shared_ptr<unsigned> index;
  std::shared_ptr<double> exact;
};

struct tables
{
  bench::table time;
  bench::table error;
};

// Returns the number of results that are not the exact sum, rounded once.
template <class Accumulator, int N, class T>
unsigned measure(tables& out, const char* label, const std::vector<problem<T>>& problems)
{
  std::vector<double> times;
  std::vector<errors> found;
  for (const problem<T>& task : problems)
  {
    constexpr bool in_place = std::is_same_v<Accumulator, T>;
    const auto table        = bench::device_array<Accumulator>(task.size);
    const auto rounded      = bench::device_array<T>(task.size);
    T* result               = in_place ? reinterpret_cast<T*>(table.get()) : rounded.get();
    const auto launch       = [&] {
      task.template accumulate<N>(table.get());
      if (!in_place)
      {
        round_all<<<blocks_of(task.size / 4), threads_per_block>>>(table.get(), result, task.size);
      }
    };
    times.push_back(bench::median_microseconds([] {}, launch));
    const auto totals = bench::device_array<errors>(1);
    bench::check(cudaMemset(totals.get(), 0, sizeof(errors)));
    compare<<<512, threads_per_block>>>(result, task.exact.get(), task.size, totals.get());
    found.push_back(read_back(totals.get()));
  }
  times.push_back(bench::geometric_mean(times));
  out.time.add(row_of(label, times));

  bench::table::cells row{label};
  unsigned misrounded = 0;
  for (const errors& error : found)
  {
    row.push_back(bench::format("%.1e", std::sqrt(error.squared_error / error.squared_size)) + " ("
                  + std::to_string(error.misrounded) + ")");
    misrounded += error.misrounded;
  }
  out.error.add(row);
  return misrounded;
}

template <class T>
std::vector<problem<T>> make_problems(const T* source)
{
  std::vector<problem<T>> problems;
  problems.reserve(scored_loads);
  for (int i = 0; i < scored_loads; ++i)
  {
    problems.emplace_back(loads[i], source);
  }
  return problems;
}

bench::table make_table(const char* name, const char* corner, bool has_mean)
{
  bench::table::cells header{corner};
  for (int i = 0; i < scored_loads; ++i)
  {
    header.emplace_back(loads[i].name);
  }
  if (has_mean)
  {
    header.emplace_back("Geometric mean");
  }
  return {name, header};
}

int main()
{
  tables out{make_table("sum-rows", "Microseconds", true),
             make_table("sum-errors", "Relative error (misrounded results)", false)};

  const auto halves = normal_values<__half>(source_size);
  const auto half   = make_problems(halves.get());
  measure<__half, 8>(out, "half into half", half);
  measure<float, 4>(out, "half into float", half);
  const unsigned misrounded = measure<cuda::exact_sum<__half>, 8>(out, "half into `exact_sum<__half>`", half);

  const auto bf16s = normal_values<__nv_bfloat16>(source_size);
  const auto bf16  = make_problems(bf16s.get());
  measure<__nv_bfloat16, 8>(out, "bf16 into bf16", bf16);
  measure<float, 4>(out, "bf16 into float", bf16);
  measure<cuda::fixed_sum<-40>, 8>(out, "bf16 into `fixed_sum<-40>`", bf16);
  measure<cuda::exact_sum<__nv_bfloat16>, 1>(out, "bf16 into `exact_sum<__nv_bfloat16>`", bf16);

  out.time.print();
  out.error.print();
  bench::require(misrounded == 0, "an exact sum is not correctly rounded");
}
