// Prints one CSV row per contender: its time on each load in microseconds, and its score relative to the toolkit's
// integer atomic. An argument limits the rows to those whose name matches it as a regular expression.

#include "contender.h"

#include <map>
#include <regex>

int main(int argc, char** argv)
{
  std::vector<contender> contenders;
  add_peers(contenders);
  add_stock(contenders);
  add_xfp(contenders);

  std::map<operation, std::vector<prepared_load>> inputs;
  for (const operation op : {operation::max, operation::min, operation::add})
  {
    for (const load shape : loads)
    {
      inputs[op].emplace_back(shape, op);
    }
  }

  bench::print_device();
  std::printf("contender,operation");
  for (const load shape : loads)
  {
    std::printf(",%c", shape.name);
  }
  std::printf(",score,results\n");

  const std::regex filter(argc > 1 ? argv[1] : "");
  std::map<std::tuple<operation, bool, bool>, double> integer_means;
  bool ours_are_right = true;
  for (const contender& entry : contenders)
  {
    const bool is_integer = entry.name == "toolkit<int>" || entry.name == "toolkit<long long>";
    const std::string row = entry.name + "," + entry.operation_name;
    if (!is_integer && !std::regex_search(row, filter))
    {
      continue;
    }
    std::printf("%s", row.c_str());
    std::vector<double> times;
    bool right = true;
    for (const prepared_load& input : inputs[entry.op])
    {
      const outcome result = entry.run(input);
      std::printf(",%.1f", result.microseconds);
      times.push_back(result.microseconds);
      right = right && result.right;
    }
    times.resize(scored_loads);

    // The integer atomics come first in the list, so each one's entry is its own.
    const double mean = bench::geometric_mean(times);
    const std::tuple kind{entry.op, entry.value_size == 8, entry.operation_name == "store_add"};
    std::printf(",%.2f,%s\n", mean / integer_means.emplace(kind, mean).first->second, right ? "right" : "WRONG");
    std::fflush(stdout);
    ours_are_right = ours_are_right && (right || entry.name.rfind("stock", 0) == 0);
  }
  return ours_are_right ? 0 : 1;
}
