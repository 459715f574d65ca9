// Times cuda::std::complex of half and bf16 against stock libcu++.

#include "bench.h"
#include "timings.h"

int main()
{
  bench::print_device();
  const auto stock = time_stock();
  const auto ours  = time_xfp();

  std::printf("# microseconds for 2^27 operations: xfp, stock, and their ratio\n");
  std::printf("%-14s %22s %22s %22s\n", "", "16 bytes a thread", "one element a thread", "in registers");
  for (std::size_t i = 0; i < ours.size(); ++i)
  {
    std::printf("%-4s %-9s", ours[i].type, ours[i].operation);
    for (const auto column : {&timing::vectorized, &timing::scalar, &timing::in_registers})
    {
      std::printf(" %9.0f %6.0f %5.2f", ours[i].*column, stock[i].*column, ours[i].*column / stock[i].*column);
    }
    std::printf("\n");
  }
}
