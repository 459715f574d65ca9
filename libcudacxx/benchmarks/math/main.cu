// Times <cuda/std/cmath> on half and bf16, beside a copy of the same arrays and beside stock libcu++.
//
// Arguments are spread evenly over a range that suits the function. Stock has no rsqrt, so its figure is the toolkit's
// hrsqrt. For C23's functions it is the float formula that a user of stock would write.

#include "functions.h"
#include "table.h"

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

// One function on one type.
struct measurement
{
  double map[2]; // with xfp, and with stock
  double chain[2];
  double differences;
};

template <class T>
measurement measure_both(const function& f, kernels ours, kernels stock, const arrays& data)
{
  for (int operand = 0; operand < f.operands; ++operand)
  {
    fill<T>
      <<<elements / 256, 256>>>(data.operands[operand], operand, operand == 0 ? f.low : -4, operand == 0 ? f.high : 4);
  }
  return {{measure(ours.map, data, 1), measure(stock.map, data, 1)},
          {measure(ours.chain, data, chain_length), measure(stock.chain, data, chain_length)},
          count_differences<T>(ours.map, stock.map, f.operands, data)};
}

std::string both(const double (&times)[2])
{
  return bench::microseconds(times[0]) + (std::isnan(times[1]) ? "" : " / " + bench::microseconds(times[1]));
}

std::string count(double differences)
{
  return std::isnan(differences) ? "" : bench::format("%.0f", differences);
}

// xfp's times over stock's, for a group of functions.
struct ratios
{
  std::vector<double> values;
  std::vector<std::string> names;

  void add(const double (&times)[2], const std::string& name)
  {
    if (!std::isnan(times[1]))
    {
      values.push_back(times[0] / times[1]);
      names.push_back(name);
    }
  }

  const std::string& worst() const
  {
    return names[std::max_element(values.begin(), values.end()) - values.begin()];
  }
};
} // namespace

int main()
{
  const auto memory = bench::device_array<unsigned short>(4 * elements);
  const auto part   = [&](int i) { return memory.get() + i * elements; };
  const arrays data{{part(0), part(1), part(2)}, part(3), elements};

  const std::vector<function> ours  = xfp_functions();
  const std::vector<function> stock = stock_functions();
  bench::table each("math-functions",
                    {"Function", "Stock differs, half", "bf16", "Map, half", "bf16", "Chain, half", "bf16"});
  std::map<group, ratios> map;
  std::map<group, ratios> chain;
  for (std::size_t i = 0; i < ours.size(); ++i)
  {
    const function& f      = ours[i];
    const std::string name = std::string("`") + f.name + "`";
    const measurement half = measure_both<__half>(f, f.half, stock[i].half, data);
    const measurement bf16 = measure_both<__nv_bfloat16>(f, f.bf16, stock[i].bf16, data);
    each.add({name,
              count(half.differences),
              count(bf16.differences),
              both(half.map),
              both(bf16.map),
              both(half.chain),
              both(bf16.chain)});
    map[f.kind].add(half.map, "half " + name);
    map[f.kind].add(bf16.map, "bf16 " + name);
    chain[f.kind].add(half.chain, "half " + name);
    chain[f.kind].add(bf16.chain, "bf16 " + name);
  }

  bench::table summary("math", {"xfp's time over stock's: mean (worst)", "Map", "Worst", "Chain", "Worst"});
  for (const auto& [kind, title] : {std::pair{group::transcendental, "Transcendental functions and roots"},
                                    std::pair{group::extension, "C23's functions"},
                                    std::pair{group::other, "Other functions"}})
  {
    summary.add({title,
                 bench::mean_and_worst(map[kind].values),
                 map[kind].worst(),
                 bench::mean_and_worst(chain[kind].values),
                 chain[kind].worst()});
  }
  summary.print();
  each.print();
}
