// Sums and means are the exact ones, rounded once, for every call, layout and length, and nothing else is written.
// MODELS: 90
// VARIANT: -DFORMATS=0
// VARIANT: -DFORMATS=1

#include "support/trial.h"

// One double holds a warp's sum of the first kind, and the second needs bounds.
#if FORMATS == 0
using narrow = experiment<family::sums, __half>;
using wide   = experiment<family::sums, float, float, __nv_bfloat16>;
#else
using narrow = experiment<family::sums, __nv_fp8_e5m2, float>;
using wide   = experiment<family::sums, __nv_bfloat16>;
#endif

// Segments of several pieces, side by side, in each way to hold columns. Where terms cancel, their sums are redone.
template <class Experiment>
void check_split_segments(data values)
{
  Experiment::run({call::scatter, {1100, 3, 0, 600, 257}, 136, layout::dense, values, false, false, false, 1});
  Experiment::run({call::segmented, {5, 2500, 1030}, 31, layout::misaligned, values, true, false, true, 2});
  Experiment::run({call::planned, {20'000, 9000}, 1, layout::dense, values, false, false, false, 3});
  Experiment::run({call::along, {70'000}, 1, layout::transposed, values, false, false, false, 4});
}

int main()
{
  // Twenty trials meet every call with every kind of data. The model is too slow for more.
  const unsigned trials      = test::has_device() ? 100 : 20;
  const std::size_t elements = test::has_device() ? 300'000 : 8000;
  run_random_trials<narrow>(0, trials, elements);
  run_random_trials<wide>(1000, trials, elements);
  check_split_segments<narrow>(data::moderate);
  check_split_segments<wide>(data::cancelling);

  for (const std::size_t length : {9, 1500})
  {
    narrow::run({call::scatter, {length}, 20, layout::vast, data::moderate, false, false, false, 10});
  }

  // Inputs that one launch takes, and the largest of them.
  run_random_trials<narrow>(2000, trials, 300);
  run_random_trials<wide>(3000, trials, 300);
  const std::size_t few = test::has_device() ? 512 : 40;
  for (const call kind : {call::scatter, call::segmented})
  {
    wide::run({kind, {few - 9, 0, 9}, 300, layout::misaligned, data::cancelling, false, false, true, 11});
    narrow::run({kind, std::vector<std::size_t>(few, 1), 3, layout::dense, data::special, true, false, false, 12});
  }

  // More rows and terms than one thread block groups, so that rows compete for its slots, and than the grid takes at
  // once.
  std::vector<std::size_t> lengths(test::has_device() ? 250'000 : 5000);
  std::generate(lengths.begin(), lengths.end(), [i = 0]() mutable { return test::random(i++) % 3; });
  narrow::run(
    {call::scatter, lengths, test::has_device() ? 24U : 8U, layout::dense, data::moderate, false, false, false, 5});

  for (const call kind : {call::scatter, call::planned, call::segmented, call::along})
  {
    narrow::run({kind, {0}, 8, layout::dense, data::moderate, true, false, false, 6});
    narrow::run({kind, {70}, 0, layout::dense, data::moderate, false, false, true, 7});
  }
  narrow::run({call::scatter, {}, 8, layout::dense, data::moderate, false, false, false, 8});
  narrow::run({call::segmented, {}, 8, layout::dense, data::moderate, false, false, false, 9});
}
