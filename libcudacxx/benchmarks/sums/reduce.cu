// cub::DeviceReduce of 2^28 values: into a float, and into an exact sum by values and by packs.

#include "values.h"

#include <cub/device/device_reduce.cuh>

constexpr int size = 1 << 28;

template <class Accumulator>
struct outcome
{
  Accumulator total;
  double microseconds;
};

template <class Accumulator, class Input>
outcome<Accumulator> reduce(const Input* input, int count)
{
  const auto total  = bench::device_array<Accumulator>(1);
  std::size_t bytes = 0;
  const auto launch = [&](void* scratch) {
    bench::check(cub::DeviceReduce::Reduce(
      scratch, bytes, input, total.get(), count, cuda::std::plus<Accumulator>{}, Accumulator{}));
  };
  launch(nullptr);
  const auto scratch = bench::device_array<char>(bytes);
  const double time  = bench::median_microseconds([] {}, [&] { launch(scratch.get()); }, 21);
  return {read_back(total.get()), time};
}

template <class T, int N>
bench::table::cells compare(const char* label, unsigned binades)
{
  using Sum           = cuda::exact_sum<T>;
  const auto values   = normal_values<T>(size, binades);
  const auto baseline = reduce<float>(values.get(), size);
  const auto single   = reduce<Sum>(values.get(), size);
  const auto packed   = reduce<Sum>(reinterpret_cast<const cuda::fp_pack<T, N>*>(values.get()), size / N);
  bench::require((single.total - packed.total).template value<double>() == 0, "the two exact sums differ");
  return {label,
          bench::microseconds(baseline.microseconds),
          bench::microseconds(single.microseconds),
          bench::ratio(single.microseconds / baseline.microseconds),
          bench::microseconds(packed.microseconds),
          bench::ratio(packed.microseconds / baseline.microseconds)};
}

int main()
{
  bench::table table("sum-reduce",
                     {"Microseconds", "In float", "Exact, by values", "Ratio", "Exact, by packs", "Ratio"});
  table.add(compare<__half, 8>("half", 1));
  table.add(compare<float, 16>("float", 1));
  table.add(compare<float, 16>("float, spread over 200 binades", 200));
  table.print();
}
