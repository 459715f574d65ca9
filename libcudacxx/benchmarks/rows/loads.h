// The scatters that models do: whole rows of a source, each into the row of a table that its index names.

#ifndef XFP_BENCH_ROWS_LOADS_H
#define XFP_BENCH_ROWS_LOADS_H

#include "bench.h"

#include <algorithm>
#include <numeric>
#include <random>
#include <vector>

enum class pattern
{
  zipf, // rank r has probability 1/r, and the ranks are shuffled
  uniform,
  sorted,
};

struct load
{
  const char* name;
  unsigned width;
  unsigned table_rows;
  pattern indices;
};

inline constexpr unsigned source_size = 1U << 26;

// The first five make the score. pytorch.py has the same table.
inline constexpr int scored_loads = 5;
inline constexpr load loads[]     = {
  {"embed Zipf", 1024, 50257, pattern::zipf},
  {"embed unif", 1024, 50257, pattern::uniform},
  {"graph Zipf", 64, 1U << 17, pattern::zipf},
  {"graph unif", 64, 1U << 17, pattern::uniform},
  {"pooling", 256, 1024, pattern::sorted},
  {"graph sort", 64, 1U << 17, pattern::sorted},
};

inline std::vector<unsigned> make_indices(const load& shape)
{
  std::vector<double> weights(shape.table_rows, 1);
  std::mt19937 generator(1);
  if (shape.indices == pattern::zipf)
  {
    std::generate(weights.begin(), weights.end(), [rank = 0]() mutable { return 1.0 / ++rank; });
    std::shuffle(weights.begin(), weights.end(), generator);
  }
  std::discrete_distribution<unsigned> draw(weights.begin(), weights.end());
  std::vector<unsigned> indices(source_size / shape.width);
  std::generate(indices.begin(), indices.end(), [&] { return draw(generator); });
  if (shape.indices == pattern::sorted)
  {
    std::sort(indices.begin(), indices.end());
  }
  return indices;
}

#endif // XFP_BENCH_ROWS_LOADS_H
