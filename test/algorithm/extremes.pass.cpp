// Minima and maxima, with the first row that holds each. -0 is below +0, and a NaN beats every number.
// MODELS: 60

#include "support/trial.h"

int main()
{
  using halves    = experiment<family::extremes, __half>;
  using with_rows = experiment<family::extremes_and_rows, __nv_fp8_e4m3, __half, __nv_bfloat16>;

  const unsigned trials      = test::has_device() ? 100 : 20;
  const std::size_t elements = test::has_device() ? 300'000 : 8000;
  run_random_trials<halves>(0, trials, elements);
  run_random_trials<with_rows>(1000, trials, elements);
  run_random_trials<with_rows>(2000, trials, 300); // most of which one launch takes
  halves::run({call::along, {70'000}, 1, layout::misaligned, data::moderate, true, false, false, 1});
  with_rows::run({call::scatter, {1100, 3, 0, 600}, 136, layout::dense, data::ties, false, false, true, 2});
}
