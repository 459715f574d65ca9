// Row scatters of half and bf16: packs on atomic_span against hand-written vector code. pytorch.py times PyTorch.
//
// By hand is one red.add.v4, or a 16-byte load and then one red.max.v4 if a lane changes. cp.reduce.async.bulk from
// shared memory was no faster than the vector red on any load, so xfp does not use it.

#include "kernels.h"
#include "loads.h"
#include "table.h"

// Normally distributed, by Box and Muller's method.
template <class T>
__global__ void fill_kernel(T* source)
{
  const unsigned long long i = thread_index();
  const float radius         = sqrtf(-2 * logf((static_cast<float>(bench::random(2 * i)) + 1) * 0x1p-32F));
  source[i] = cuda::fp_cast<T>(radius * cospif(static_cast<float>(bench::random(2 * i + 1)) * 0x1p-31F));
}

template <class T>
__global__ void total_kernel(const T* table, std::size_t size, double* total)
{
  double magnitudes = 0;
  for (std::size_t i = thread_index(); i < size; i += std::size_t{gridDim.x} * block_size)
  {
    magnitudes += fabs(cuda::fp_cast<double>(table[i]));
  }
  cuda::atomic_ref<double>(*total).store_add(magnitudes, relaxed);
}

template <class T>
struct way
{
  const char* name;
  void (*kernel)(scatter<T>);
  unsigned per_thread = lanes;
  unsigned offset     = 0; // of the table from an aligned address, in elements
};

struct result
{
  double microseconds;
  double total; // of the table's magnitudes
};

class comparison
{
  std::shared_ptr<float> source_ = bench::device_array<float>(source_size / 2);
  std::shared_ptr<float> cells_  = bench::device_array<float>(source_size / 2);
  std::shared_ptr<double> total_ = bench::device_array<double>(1);
  std::vector<std::shared_ptr<unsigned>> indices_;
  bench::table table_{"rows", header()};

  static bench::table::cells header()
  {
    bench::table::cells names{"µs"};
    for (const load& shape : loads)
    {
      names.emplace_back(shape.name);
    }
    names.insert(names.end(), {"Score", "Against by hand (worst)"});
    return names;
  }

  template <class T>
  result run(const way<T>& how, std::size_t number) const
  {
    const load& shape      = loads[number];
    const std::size_t size = std::size_t{shape.table_rows} * shape.width;
    T* const cells         = reinterpret_cast<T*>(cells_.get()) + how.offset;
    const scatter<T> job{{cells, size}, reinterpret_cast<T*>(source_.get()), indices_[number].get(), shape.width};

    result outcome{};
    outcome.microseconds =
      bench::median_microseconds([&] { bench::check(cudaMemset(cells, 0, size * sizeof(T))); },
                                 [&] { how.kernel<<<source_size / how.per_thread / block_size, block_size>>>(job); });
    bench::check(cudaMemset(total_.get(), 0, sizeof(double)));
    total_kernel<<<256, block_size>>>(cells, size, total_.get());
    bench::check(cudaMemcpy(&outcome.total, total_.get(), sizeof(double), cudaMemcpyDefault));
    return outcome;
  }

public:
  comparison()
  {
    for (const load& shape : loads)
    {
      const std::vector<unsigned> drawn = make_indices(shape);
      indices_.push_back(bench::device_array<unsigned>(drawn.size()));
      bench::check(cudaMemcpy(indices_.back().get(), drawn.data(), drawn.size() * sizeof(unsigned), cudaMemcpyDefault));
    }
  }

  // The first way is the yardstick, for the time and for the result.
  template <class T>
  void add(std::initializer_list<way<T>> ways)
  {
    fill_kernel<<<source_size / block_size, block_size>>>(reinterpret_cast<T*>(source_.get()));
    std::vector<result> yardstick;
    for (const way<T>& how : ways)
    {
      bench::table::cells row{how.name};
      std::vector<double> times;
      std::vector<double> ratios;
      for (std::size_t number = 0; number < std::size(loads); ++number)
      {
        const result outcome = run(how, number);
        if (&how == ways.begin())
        {
          yardstick.push_back(outcome);
        }
        bench::require(std::abs(outcome.total / yardstick[number].total - 1) < 0.01, "two ways disagree");
        row.push_back(bench::microseconds(outcome.microseconds));
        times.push_back(outcome.microseconds);
        ratios.push_back(outcome.microseconds / yardstick[number].microseconds);
      }
      times.resize(scored_loads);
      ratios.resize(scored_loads);
      row.insert(row.end(), {bench::microseconds(bench::geometric_mean(times)), bench::mean_and_worst(ratios)});
      table_.add(row);
    }
  }

  void print() const
  {
    table_.print();
  }
};

int main()
{
  using bf16 = __nv_bfloat16;

  cudaFuncAttributes compiled{};
  bench::check(cudaFuncGetAttributes(&compiled, add_by_hand<__half>));
  bench::require(compiled.ptxVersion >= 90, "the hand-written code needs sm_90 or newer");

  comparison all;
  all.add<__half>({{"half add: by hand", add_by_hand<__half>},
                   {"half add: **packs**", add_packs<__half>},
                   {"half add: packs at odd indices", add_packs<__half>, lanes, 1},
                   {"half add: elements", add_elements<__half>, 1}});
  all.add<__half>({{"half max: by hand", max_by_hand<__half>},
                   {"half max: **packs**", max_packs<__half>},
                   {"half max: packs at odd indices", max_packs<__half>, lanes, 1},
                   {"half max: elements", max_elements<__half>, 1},
                   {"half max: `store_fmaximum`", fmaximum_packs<__half>},
                   {"half max: `fetch_max`, NaNs put back", max_restoring_nans<__half>}});
  all.add<bf16>({{"bf16 add: by hand", add_by_hand<bf16>}, {"bf16 add: **packs**", add_packs<bf16>}});
  all.add<bf16>({{"bf16 max: by hand", max_by_hand<bf16>}, {"bf16 max: **packs**", max_packs<bf16>}});
  all.print();
}
