// The access patterns that every contender runs, and the answers that they must give.

#ifndef XFP_BENCH_ATOMIC_LOADS_H
#define XFP_BENCH_ATOMIC_LOADS_H

#include "bench.h"

enum class operation
{
  max,
  min,
  add,
};

enum class indices
{
  random,
  sorted,
  zipf, // the cell of rank r has probability proportional to 1 / r, and the ranks are scattered over the cells
  cyclic, // each thread takes the cell after its neighbor's
  hot_last, // random, but a tenth of the updates go to the last cell
  clustered, // random among 256 cells that belong to the block
  in_shared, // the same, and the block keeps them in shared memory
};

constexpr unsigned block_size = 256;

// In the clustered and shared-memory loads, a block has one cell per thread, and each cell gets this many updates.
constexpr unsigned updates_per_shared_cell = 16;

struct load
{
  const char* name;
  unsigned updates;
  unsigned cells;
  indices pattern;
  bool rising     = false; // otherwise the values are uniform
  unsigned blocks = 0; // 0 for a thread per update

  __device__ unsigned cell_of(unsigned update) const
  {
    const unsigned noise = bench::random(update);
    switch (pattern)
    {
      case indices::sorted:
        return update / (updates / cells);
      case indices::zipf:
        return zipf_rank(noise) * 2654435761ULL % cells; // a prime, so no two ranks share a cell
      case indices::cyclic:
        return update % cells;
      case indices::hot_last:
        return noise % 10 == 0 ? cells - 1 : noise / 10 % cells;
      case indices::clustered:
      case indices::in_shared:
        return update / (block_size * updates_per_shared_cell) * block_size + noise % block_size;
      default:
        return noise % cells;
    }
  }

  // Inverts the harmonic number H(r), which is close to log(r + 1/2) + gamma.
  __device__ unsigned zipf_rank(unsigned noise) const
  {
    constexpr double gamma = 0.5772156649;
    return static_cast<unsigned>(ceil(exp(noise * 0x1p-32 * (log(cells + 0.5) + gamma) - gamma) - 0.5));
  }

  // Sums take steps of 1 in either direction, so that they stay finite.
  __device__ int value_of(unsigned update, operation op) const
  {
    const unsigned noise = bench::random(update + (1ULL << 32));
    if (op == operation::add)
    {
      return noise % 2 == 0 ? 1 : -1;
    }
    const int value = rising ? static_cast<int>(30000ULL * update / updates) : static_cast<int>(noise % 60001) - 30000;
    return op == operation::max ? value : -value;
  }
};

// A load on the GPU: each update's cell, and for each cell its number of updates and its result in integers.
struct prepared_load
{
  prepared_load(load shape, operation op);

  load shape;
  operation op;
  std::shared_ptr<unsigned> cell_of_update;
  std::shared_ptr<int> count;
  std::shared_ptr<int> result;
};

inline unsigned blocks_for(unsigned threads)
{
  return (threads + block_size - 1) / block_size;
}

#endif // XFP_BENCH_ATOMIC_LOADS_H
