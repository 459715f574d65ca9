// Times <cuda/std/cmath> on half and bf16, beside a copy of the same arrays and beside stock libcu++.

#include "bench.h"
#include "functions.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <functional>
#include <map>
#include <numeric>
#include <string>

namespace
{
constexpr std::size_t elements = std::size_t{1} << 28;

template <class T>
__global__ void fill(void* values, int seed, float low, float high)
{
  const std::size_t i        = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x;
  static_cast<T*>(values)[i] = low + (high - low) * (static_cast<float>(bench::random(seed * elements + i)) * 0x1p-32F);
}

// Microseconds for 2^28 calls, or NaN if there is no such function.
double measure(launcher launch, arrays data, int calls_per_element)
{
  data.size /= calls_per_element;
  const auto run = [&] { launch(data); };
  return launch != nullptr ? bench::median_microseconds([] {}, run) : NAN;
}

// The first operand takes every pattern in turn, and the others random ones.
__global__ void fill_patterns(void* values, int operand)
{
  const unsigned i                        = blockIdx.x * blockDim.x + threadIdx.x;
  static_cast<unsigned short*>(values)[i] = operand == 0 ? i : bench::random(operand * elements + i);
}

template <class T>
std::vector<T> results_of(launcher launch, const arrays& data)
{
  std::vector<T> results(data.size);
  launch(data);
  bench::check(cudaMemcpy(results.data(), data.results, data.size * sizeof(T), cudaMemcpyDeviceToHost));
  return results;
}

// On how many inputs the two libraries disagree, or NaN if stock has no such function.
template <class T>
double count_differences(launcher ours, launcher stock, int operands, arrays data)
{
  if (stock == nullptr)
  {
    return NAN;
  }
  data.size = operands == 1 ? 1 << 16 : 1 << 24;
  for (int operand = 0; operand < operands; ++operand)
  {
    fill_patterns<<<data.size / 256, 256>>>(data.operands[operand], operand);
  }
  const auto differ = [](float x, float y) {
    return !(std::isnan(x) && std::isnan(y)) && (x != y || std::signbit(x) != std::signbit(y));
  };
  const std::vector<T> first  = results_of<T>(ours, data);
  const std::vector<T> second = results_of<T>(stock, data);
  return std::inner_product(first.begin(), first.end(), second.begin(), 0, std::plus<>{}, differ);
}

// Stock's time over ours, for a group of functions.
struct speedups
{
  std::vector<double> ratios;
  std::string worst_case;

  void add(double ratio, const char* type, const char* name)
  {
    if (ratios.empty() || ratio < *std::min_element(ratios.begin(), ratios.end()))
    {
      worst_case = std::string(type) + " " + name;
    }
    ratios.push_back(ratio);
  }

  void print(const char* title, const char* load) const
  {
    std::printf("%s, %s: geometric mean %.2f, worst %.2f (%s)\n",
                title,
                load,
                bench::geometric_mean(ratios),
                *std::min_element(ratios.begin(), ratios.end()),
                worst_case.c_str());
  }
};

struct summary
{
  speedups map;
  speedups chain;
};

template <class T>
void run(const char* type, kernels function::* of_type, const arrays& data, std::map<group, summary>& summaries)
{
  const std::vector<function> ours  = xfp_functions();
  const std::vector<function> stock = stock_functions();
  for (std::size_t i = 0; i < ours.size(); ++i)
  {
    const function& f = ours[i];
    for (int operand = 0; operand < f.operands; ++operand)
    {
      fill<T><<<elements / 256, 256>>>(
        data.operands[operand], operand, operand == 0 ? f.low : -4, operand == 0 ? f.high : 4);
    }
    const double map         = measure((f.*of_type).map, data, 1);
    const double stock_map   = measure((stock[i].*of_type).map, data, 1);
    const double chain       = measure((f.*of_type).chain, data, chain_length);
    const double stock_chain = measure((stock[i].*of_type).chain, data, chain_length);
    const double differences = count_differences<T>((f.*of_type).map, (stock[i].*of_type).map, f.operands, data);
    std::printf(
      "%-4s %-10s %6.0f %6.0f %6.0f %6.0f %9.0f\n", type, f.name, map, stock_map, chain, stock_chain, differences);
    if (!std::isnan(stock_map))
    {
      summaries[f.kind].map.add(stock_map / map, type, f.name);
      summaries[f.kind].chain.add(stock_chain / chain, type, f.name);
    }
  }
}
} // namespace

int main()
{
  bench::print_device();
  std::printf(
    "# Microseconds for 2^28 calls: one for each element, then %d chained. nan: stock has no such function.\n",
    chain_length);
  std::printf("# Results that differ: of all 2^16 for one operand, else of 2^24 sampled.\n");
  std::printf("%-15s %6s %6s %6s %6s %9s\n", "", "map", "stock", "chain", "stock", "differ");

  const auto memory = bench::device_array<unsigned short>(4 * elements);
  const auto part   = [&](int i) { return memory.get() + i * elements; };
  const arrays data{{part(0), part(1), part(2)}, part(3), elements};
  std::map<group, summary> summaries;
  run<__half>("half", &function::half, data, summaries);
  run<__nv_bfloat16>("bf16", &function::bf16, data, summaries);
  std::puts("# Stock's time over ours");
  for (const auto& [kind, title] : {std::pair{group::transcendental, "Transcendental functions and roots"},
                                    std::pair{group::extension, "C23's functions"},
                                    std::pair{group::other, "Other functions"}})
  {
    summaries[kind].map.print(title, "map");
    summaries[kind].chain.print(title, "chain");
  }
}
