// Prints a benchmark's results as Markdown. ci/benchmark updates the tables of those names in docs/benchmarks.md.

#ifndef XFP_BENCH_TABLE_H
#define XFP_BENCH_TABLE_H

#include "bench.h"

#include <string>
#include <utility>

namespace bench
{
inline std::string format(const char* pattern, double value)
{
  char text[32];
  std::snprintf(text, sizeof text, pattern, value);
  return text;
}

inline std::string microseconds(double time)
{
  return format("%.0f", time);
}

inline std::string ratio(double value)
{
  return format("%.2f", value);
}

// The geometric mean of some ratios and the largest of them, so that no mean stands without its worst case.
inline std::string mean_and_worst(const std::vector<double>& ratios)
{
  return ratio(geometric_mean(ratios)) + " (" + ratio(*std::max_element(ratios.begin(), ratios.end())) + ")";
}

class table
{
public:
  using cells = std::vector<std::string>;

  table(std::string name, cells header)
      : name_(std::move(name))
      , rows_{std::move(header)}
  {}

  // The first cell is the row's label.
  void add(cells row)
  {
    require(row.size() == rows_[0].size(), "a table's row differs in length from its header");
    rows_.push_back(std::move(row));
  }

  // Ends with the GPU, and with the spread of the timings that were taken since the last table was printed.
  void print() const
  {
    std::printf("<!-- table: %s -->\n\n", name_.c_str());
    print_row(rows_[0]);
    cells alignment(rows_[0].size(), "--:");
    alignment[0] = "---";
    print_row(alignment);
    std::for_each(rows_.begin() + 1, rows_.end(), print_row);

    cudaDeviceProp device{};
    check(cudaGetDeviceProperties(&device, 0));
    std::printf("\n%s, CUDA %d.%d.", device.name, CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10);
    if (!spreads.empty())
    {
      std::sort(spreads.begin(), spreads.end());
      std::printf(" The runs of a timing typically differ by %.1f%%, and at most by %.0f%%.",
                  100 * spreads[spreads.size() / 2],
                  100 * spreads.back());
      spreads.clear();
    }
    std::printf("\n\n<!-- end -->\n\n");
    std::fflush(stdout);
  }

private:
  static void print_row(const cells& row)
  {
    for (const std::string& cell : row)
    {
      std::printf("| %s ", cell.c_str());
    }
    std::printf("|\n");
  }

  std::string name_;
  std::vector<cells> rows_;
};
} // namespace bench

#endif // XFP_BENCH_TABLE_H
