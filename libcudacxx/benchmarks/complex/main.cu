// Times cuda::std::complex of half and bf16 against stock libcu++.

#include "table.h"
#include "timings.h"

int main()
{
  const auto stock = time_stock();
  const auto ours  = time_xfp();

  using column            = double timing::*;
  constexpr column ways[] = {&timing::vectorized, &timing::scalar, &timing::in_registers};
  std::vector<double> ratios[3];
  bench::table table("complex",
                     {"xfp / stock, microseconds",
                      "16 bytes a thread",
                      "Ratio",
                      "One element a thread",
                      "Ratio",
                      "In registers",
                      "Ratio"});
  for (std::size_t i = 0; i < ours.size(); ++i)
  {
    bench::table::cells row{std::string(ours[i].type) + " " + ours[i].operation};
    for (int way = 0; way < 3; ++way)
    {
      ratios[way].push_back(ours[i].*ways[way] / stock[i].*ways[way]);
      row.push_back(bench::microseconds(ours[i].*ways[way]) + " / " + bench::microseconds(stock[i].*ways[way]));
      row.push_back(bench::ratio(ratios[way].back()));
    }
    table.add(row);
  }
  table.add({"Geometric mean (worst)",
             "",
             bench::mean_and_worst(ratios[0]),
             "",
             bench::mean_and_worst(ratios[1]),
             "",
             bench::mean_and_worst(ratios[2])});
  table.print();
}
