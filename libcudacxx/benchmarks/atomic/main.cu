// Times each contender on each load, in microseconds. Its score is its time relative to the toolkit's integer atomic:
// the geometric mean over the loads, and the worst of them. The last table has the targets.
//
//   bench_atomic [TABLES [ROWS]]    Each is a regular expression, and limits the run to the names that match it.

#include "contender.h"
#include "table.h"

#include <map>
#include <regex>

namespace
{
struct experiment
{
  std::string name;
  const char* rows; // a regular expression for "contender,operation"
  int runs;
  std::size_t scored_loads; // the first ones
  std::vector<load> loads;
};

std::vector<load> seven_loads_and_shared()
{
  return {{"A", 1 << 16, 1, indices::random},
          {"B", 1 << 16, 1, indices::random, true},
          {"C", 1 << 22, 1 << 10, indices::random},
          {"D", 1 << 22, 1 << 10, indices::random, true},
          {"E", 1 << 22, 1 << 16, indices::sorted},
          {"F", 1 << 24, 1 << 20, indices::random},
          {"G", 1 << 24, 1 << 26, indices::random},
          {"S", 1 << 24, 1 << 20, indices::in_shared}};
}

// The last two are where looking for equal addresses in a warp costs most and gains least.
std::vector<load> skewed_loads()
{
  return {{"Zipf 1M", 1 << 24, 1 << 20, indices::zipf},
          {"Zipf 50K", 1 << 22, 50257, indices::zipf},
          {"uniform 256", 1 << 22, 256, indices::random},
          {"uniform 1M", 1 << 24, 1 << 20, indices::random},
          {"sorted", 1 << 24, 1 << 12, indices::sorted},
          {"contiguous", 1 << 24, 1 << 20, indices::cyclic},
          {"clustered", 1 << 24, 1 << 20, indices::clustered}};
}

// Cliffs are where a small change of the input can cost much time.
constexpr unsigned cliff_updates = 1 << 18;

std::vector<load> max_cliffs()
{
  return {{"4 at random", cliff_updates, 4, indices::random, true},
          {"2 alternating", cliff_updates, 2, indices::cyclic, true},
          {"1 cell", cliff_updates, 1, indices::random, true}};
}

std::vector<load> add_cliffs()
{
  return {{"1000 cells", cliff_updates, 1000, indices::random},
          {"1001 cells", cliff_updates, 1001, indices::random},
          {"hot last of 1000", cliff_updates, 1000, indices::hot_last},
          {"hot last of 1001", cliff_updates, 1001, indices::hot_last},
          {"1 cell", cliff_updates, 1, indices::random},
          {"4 blocks on 32", cliff_updates, 32, indices::random, false, 4}};
}

std::vector<experiment> all_experiments()
{
  return {{"atomic_max", ",fetch_max", 9, 7, seven_loads_and_shared()},
          {"atomic_other_extrema", "(int|half|float)>,fetch_(min|fmaximum)", 9, 7, seven_loads_and_shared()},
          {"atomic_add", "_add", 3, 7, seven_loads_and_shared()},
          {"atomic_skewed",
           "(toolkit<int|xfp atomic\\w*<(half|float)|span<bf16)>,(fetch_max|store_add)",
           3,
           5,
           skewed_loads()},
          {"atomic_max_cliffs", "(toolkit|xfp atomic\\w*)<(int|half|e4m3)>,fetch_max", 9, 3, max_cliffs()},
          {"atomic_add_cliffs", "(toolkit|xfp atomic\\w*)<(int|half|e4m3)>,\\w*_add", 3, 6, add_cliffs()}};
}

// By "table,contender,operation,load". The load "mean" is the geometric mean of the scored ones.
using timings = std::map<std::string, double>;

// The row of the integer atomic that a contender is compared with.
std::string baseline_of(const contender& entry)
{
  const std::string operation_name = entry.op == operation::max   ? "fetch_max"
                                     : entry.op == operation::min ? "fetch_min"
                                                                  : entry.operation_name;
  return (entry.value_size == 8 ? "toolkit<long long>," : "toolkit<int>,") + operation_name;
}

void run_experiment(const experiment& spec,
                    const std::vector<contender>& contenders,
                    const std::regex& filter,
                    timings& times)
{
  bench::table::cells header{""};
  std::map<operation, std::vector<prepared_load>> inputs;
  for (const load shape : spec.loads)
  {
    header.emplace_back(shape.name);
    for (const operation op : {operation::max, operation::min, operation::add})
    {
      inputs[op].emplace_back(shape, op);
    }
  }
  header.emplace_back("Score");
  bench::table table(spec.name, header);

  // The integer atomics come first in the list. They are timed even where they are not shown.
  const std::regex rows(spec.rows);
  for (const contender& entry : contenders)
  {
    const std::string row = entry.name + "," + entry.operation_name;
    const bool is_shown   = std::regex_search(row, rows) && std::regex_search(row, filter);
    if (!is_shown && row != baseline_of(entry))
    {
      continue;
    }
    bench::table::cells cells{"`" + entry.name + "` `" + entry.operation_name + "`"};
    std::vector<double> own;
    std::vector<double> ratios;
    for (const prepared_load& input : inputs[entry.op])
    {
      const auto key       = [&](const std::string& name) { return spec.name + "," + name + "," + input.shape.name; };
      const outcome result = entry.run(input, spec.runs);
      bench::require(result.right || entry.name.rfind("stock", 0) == 0, ("a wrong result in " + key(row)).c_str());
      own.push_back(times[key(row)] = result.microseconds);
      ratios.push_back(result.microseconds / times.at(key(baseline_of(entry))));
      cells.push_back(bench::microseconds(result.microseconds) + (result.right ? "" : " (wrong)"));
    }
    own.resize(spec.scored_loads);
    ratios.resize(spec.scored_loads);
    times[spec.name + "," + row + ",mean"] = bench::geometric_mean(own);
    cells.push_back(bench::mean_and_worst(ratios));
    if (is_shown)
    {
      table.add(cells);
    }
  }
  table.print();
}

void print_targets(const timings& times)
{
  bench::table table("atomic_targets", {"", "Ratio", "Target", "Met"});

  // The largest ratio of two rows over some loads. It is left out if a filter has skipped a row.
  const auto target = [&](const std::string& label,
                          const std::string& ours,
                          const std::string& baseline,
                          const std::vector<std::string>& loads,
                          double limit) {
    double worst = 0;
    for (const std::string& load_name : loads)
    {
      if (times.count(ours + load_name) == 0 || times.count(baseline + load_name) == 0)
      {
        return;
      }
      worst = std::max(worst, times.at(ours + load_name) / times.at(baseline + load_name));
    }
    table.add({label, bench::format("%.3f", worst), bench::ratio(limit), worst <= limit ? "yes" : "no"});
  };

  target("`atomic_ref<half>` max against `atomicMax(int*)`, workloads A to G",
         "atomic_max,xfp atomic_ref<half>,fetch_max,",
         "atomic_max,toolkit<int>,fetch_max,",
         {"mean"},
         1.2);
  target("`atomic<half>` max against `atomicMax(int*)`, the worse Zipf workload",
         "atomic_skewed,xfp atomic<half>,fetch_max,",
         "atomic_skewed,toolkit<int>,fetch_max,",
         {"Zipf 1M", "Zipf 50K"},
         1.1);
  for (const std::string type : {"half", "bf16"})
  {
    target("`atomic_span<" + type + ">` `store_add` against `atomicAdd(int*)`, skewed workloads",
           "atomic_skewed,xfp atomic_span<" + type + ">,store_add,",
           "atomic_skewed,toolkit<int>,store_add,",
           {"mean"},
           0.7);
  }
  std::vector<std::string> cliffs;
  for (const load shape : add_cliffs())
  {
    cliffs.emplace_back(shape.name);
  }
  for (const std::string view : {"atomic<half>", "atomic_span<half>", "atomic_ref<half>"})
  {
    const std::string max_row = "atomic_max_cliffs,xfp " + view + ",fetch_max,";
    target("`" + view + "` max, alternating threads against random ones",
           max_row + "2 alternating",
           max_row + "4 at random",
           {""},
           2);
    target("`" + view + "` `fetch_add` against the toolkit's, the worst cliff",
           "atomic_add_cliffs,xfp " + view + ",fetch_add,",
           "atomic_add_cliffs,toolkit<half>,fetch_add,",
           cliffs,
           1);
  }
  table.print();
}
} // namespace

int main(int argc, char** argv)
{
  std::vector<contender> contenders;
  add_peers(contenders);
  add_stock(contenders);
  add_xfp(contenders);

  const std::regex tables(argc > 1 ? argv[1] : "");
  const std::regex rows(argc > 2 ? argv[2] : "");
  timings times;
  for (const experiment& spec : all_experiments())
  {
    if (std::regex_search(spec.name, tables))
    {
      run_experiment(spec, contenders, rows, times);
    }
  }
  print_targets(times);
}
