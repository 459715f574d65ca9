// Sums and means are the exact ones, rounded once, for every call, layout and length, and nothing else is written.
// MODELS: 90
// VARIANT: -DFORMATS=0
// VARIANT: -DFORMATS=1

#include "support/trial.h"

#if defined(TEST_GPU_MODEL)
constexpr unsigned trials      = 20;
constexpr std::size_t elements = 8000;
#else
const unsigned trials      = test::has_device() ? 100 : 40;
const std::size_t elements = test::has_device() ? 300'000 : 30'000;
#endif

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
  Experiment{{call::scatter, {1100, 3, 0, 600, 257}, 136, layout::dense, values, false, false, false, 1}};
  Experiment{{call::segmented, {5, 2500, 1030}, 31, layout::misaligned, values, true, false, true, 2}};
  Experiment{{call::planned, {20'000, 9000}, 1, layout::dense, values, false, false, false, 3}};
  Experiment{{call::along, {70'000}, 1, layout::transposed, values, false, false, false, 4}};
}

int main()
{
  run_random_trials<narrow>(0, trials, elements);
  run_random_trials<wide>(1000, trials, elements);
  check_split_segments<narrow>(data::moderate);
  check_split_segments<wide>(data::cancelling);

  for (const std::size_t length : {9, 1500})
  {
    narrow{{call::scatter, {length}, 20, layout::vast, data::moderate, false, false, false, 10}};
  }

  // More rows and terms than one thread block groups, so that rows compete for its slots.
  std::vector<std::size_t> lengths(5000);
  std::generate(lengths.begin(), lengths.end(), [i = 0]() mutable { return test::random(i++) % 3; });
  narrow{{call::scatter, lengths, 8, layout::dense, data::moderate, false, false, false, 5}};

  for (const call kind : {call::scatter, call::planned, call::segmented, call::along})
  {
    narrow{{kind, {0}, 8, layout::dense, data::moderate, true, false, false, 6}};
    narrow{{kind, {70}, 0, layout::dense, data::moderate, false, false, true, 7}};
  }
  narrow{{call::scatter, {}, 8, layout::dense, data::moderate, false, false, false, 8}};
  narrow{{call::segmented, {}, 8, layout::dense, data::moderate, false, false, false, 9}};
}
