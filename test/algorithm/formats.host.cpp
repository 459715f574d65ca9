// The host's loops, on many more inputs and mixtures of formats than the GPU's tests can afford.

#include "support/trial.h"

int main()
{
  using e4m3 = __nv_fp8_e4m3;
  using e5m2 = __nv_fp8_e5m2;
  using bf16 = __nv_bfloat16;
  run_random_trials<experiment<family::sums, float>>(0, 300, 10'000);
  run_random_trials<experiment<family::sums, __half>>(6000, 100, 10'000);
  run_random_trials<experiment<family::sums, e4m3, e5m2>>(1000, 100, 10'000);
  run_random_trials<experiment<family::sums, e5m2, e4m3, __half>>(2000, 100, 10'000);
  run_random_trials<experiment<family::sums, bf16, float, bf16>>(3000, 100, 10'000);
  run_random_trials<experiment<family::sums, float, __half>>(4000, 100, 10'000);
  run_random_trials<experiment<family::extremes_and_rows, float, bf16>>(5000, 200, 10'000);

  for (const data values : {data::moderate, data::cancelling})
  {
    experiment<family::sums, float>::run({call::scatter, {3'000'000}, 1, layout::dense, values, true, false, false, 1});

    // Several tasks for a row: by its terms, by its columns, and by both. Short rows lie between them.
    const trial cut{call::scatter, {3, 1100, 0, 2, 500, 1}, 290, layout::misaligned, values, false, false, true, 2};
    experiment<family::sums, bf16, float, bf16>::run(cut);
    experiment<family::extremes_and_rows, float, bf16>::run(cut);
    experiment<family::sums, __half>::run(
      {call::segmented, {2, 0}, 140'000, layout::dense, values, true, false, false, 3});
    experiment<family::extremes_and_rows, float, bf16>::run(
      {call::along, {300'000}, 1, layout::dense, values, true, false, false, 4});
  }
}
