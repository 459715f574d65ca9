// Prints three CSV tables, with one row per contender: its time on each load in microseconds, and its score relative
// to the toolkit's integer atomic. The targets follow, as ratios of those times.
//
//   bench_atomic [ROWS [TABLES]]    Each is a regular expression, and limits the run to the names that match it.

#include "contender.h"

#include <map>
#include <regex>

namespace
{
struct table
{
  const char* name;
  const char* rows; // a regular expression
  int runs;
  std::size_t scored_loads; // the first ones
  std::vector<load> loads;
};

constexpr unsigned few = 1 << 18;

std::vector<table> all_tables()
{
  return {
    {"seven",
     "",
     9,
     7,
     {{"A", 1 << 16, 1, indices::random},
      {"B", 1 << 16, 1, indices::random, true},
      {"C", 1 << 22, 1 << 10, indices::random},
      {"D", 1 << 22, 1 << 10, indices::random, true},
      {"E", 1 << 22, 1 << 16, indices::sorted},
      {"F", 1 << 24, 1 << 20, indices::random},
      {"G", 1 << 24, 1 << 26, indices::random},
      {"S", 1 << 24, 1 << 20, indices::in_shared}}},
    {"skewed",
     "xfp atomic(_span)?<(half|bf16)>,(fetch_max|store_add)|xfp atomic_ref<(half|float)>,(fetch_max|store_add)",
     5,
     5,
     {{"Zipf 1M", 1 << 24, 1 << 20, indices::zipf},
      {"Zipf 50K", 1 << 22, 50257, indices::zipf},
      {"uniform 256", 1 << 22, 256, indices::random},
      {"uniform 1M", 1 << 24, 1 << 20, indices::random},
      {"sorted", 1 << 24, 1 << 12, indices::sorted},
      {"contiguous", 1 << 24, 1 << 20, indices::cyclic},
      {"clustered", 1 << 24, 1 << 20, indices::clustered}}},
    {"cliffs",
     "(toolkit|xfp atomic(_span|_ref)?)<(half|e4m3)>,(fetch_max|fetch_add|store_add)",
     3,
     8,
     {{"1000 cells", few, 1000, indices::random},
      {"1001 cells", few, 1001, indices::random},
      {"hot last of 1000", few, 1000, indices::hot_last},
      {"hot last of 1001", few, 1001, indices::hot_last},
      {"4 at random", few, 4, indices::random, true},
      {"2 alternating", few, 2, indices::cyclic, true},
      {"1 cell", few, 1, indices::random},
      {"4 blocks on 32", few, 32, indices::random, false, 4}}},
  };
}

// By "table,contender,operation,load". The load "mean" is the geometric mean of the scored ones.
using timings = std::map<std::string, double>;

// Returns whether all results but stock's were right.
bool run_table(const table& spec, const std::vector<contender>& contenders, const std::regex& filter, timings& times)
{
  std::printf("\n%s,operation", spec.name);
  std::map<operation, std::vector<prepared_load>> inputs;
  for (const load shape : spec.loads)
  {
    std::printf(",%s", shape.name);
    for (const operation op : {operation::max, operation::min, operation::add})
    {
      inputs[op].emplace_back(shape, op);
    }
  }
  std::printf(",score,results\n");

  const std::regex rows(spec.rows);
  std::map<std::tuple<operation, bool, bool>, double> integer_means;
  bool ours_are_right = true;
  for (const contender& entry : contenders)
  {
    const bool is_integer = entry.name == "toolkit<int>" || entry.name == "toolkit<long long>";
    const std::string row = entry.name + "," + entry.operation_name;
    if (!is_integer && !(std::regex_search(row, rows) && std::regex_search(row, filter)))
    {
      continue;
    }
    std::printf("%s", row.c_str());
    const std::string key = spec.name + ("," + row + ",");
    std::vector<double> row_times;
    bool right = true;
    for (const prepared_load& input : inputs[entry.op])
    {
      const outcome result = entry.run(input, spec.runs);
      std::printf(",%.1f", result.microseconds);
      row_times.push_back(times[key + input.shape.name] = result.microseconds);
      right = right && result.right;
    }
    row_times.resize(spec.scored_loads);

    // The integer atomics come first in the list, so each one's entry is its own.
    const double mean = times[key + "mean"] = bench::geometric_mean(row_times);
    const std::tuple kind{entry.op, entry.value_size == 8, entry.operation_name == "store_add"};
    std::printf(",%.2f,%s\n", mean / integer_means.emplace(kind, mean).first->second, right ? "right" : "WRONG");
    std::fflush(stdout);
    ours_are_right = ours_are_right && (right || entry.name.rfind("stock", 0) == 0);
  }
  return ours_are_right;
}

void print_targets(const timings& times)
{
  const auto target = [&](const std::string& ours, const std::string& baseline, double limit) {
    if (times.count(ours) != 0 && times.count(baseline) != 0)
    {
      const double ratio = times.at(ours) / times.at(baseline);
      std::printf("# %s: %.2f (at most %.2f) for %s against %s\n",
                  ratio <= limit ? "met" : "MISSED",
                  ratio,
                  limit,
                  ours.c_str(),
                  baseline.c_str());
    }
  };
  std::printf("\n");
  target("seven,xfp atomic_ref<half>,fetch_max,mean", "seven,toolkit<int>,fetch_max,mean", 1.2);
  for (const std::string type : {"half", "bf16"})
  {
    target("skewed,xfp atomic_span<" + type + ">,store_add,mean", "skewed,toolkit<int>,store_add,mean", 0.7);
  }
  for (const std::string zipf : {"Zipf 1M", "Zipf 50K"})
  {
    target("skewed,xfp atomic<half>,fetch_max," + zipf, "skewed,toolkit<int>,fetch_max," + zipf, 1.1);
  }
  const std::vector<load> cliffs = all_tables().back().loads;
  for (const std::string view : {"atomic", "atomic_ref", "atomic_span"})
  {
    const std::string row = "cliffs,xfp " + view + "<half>,";
    target(row + "fetch_max,2 alternating", row + "fetch_max,4 at random", 2);
    for (const load shape : cliffs)
    {
      target(row + "fetch_add," + shape.name, std::string("cliffs,toolkit<half>,fetch_add,") + shape.name, 1);
    }
  }
}
} // namespace

int main(int argc, char** argv)
{
  std::vector<contender> contenders;
  add_peers(contenders);
  add_stock(contenders);
  add_xfp(contenders);

  bench::print_device();
  const std::regex rows(argc > 1 ? argv[1] : "");
  const std::regex tables(argc > 2 ? argv[2] : "");
  timings times;
  bool ours_are_right = true;
  for (const table& spec : all_tables())
  {
    if (std::regex_search(spec.name, tables))
    {
      ours_are_right = run_table(spec, contenders, rows, times) && ours_are_right;
    }
  }
  print_targets(times);
  return ours_are_right ? 0 : 1;
}
