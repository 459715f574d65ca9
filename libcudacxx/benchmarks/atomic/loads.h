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
  per_block, // random among the cells of the block, which keeps them in shared memory
};

constexpr unsigned block_size = 256;

// In the shared-memory load, a block has one cell per thread, and each thread makes this many updates.
constexpr unsigned updates_per_shared_cell = 16;

struct load
{
  char name;
  unsigned updates;
  unsigned cells;
  indices pattern;
  bool rising; // otherwise the values are uniform

  __host__ __device__ unsigned cell_of(unsigned update) const
  {
    const unsigned noise = bench::random(update);
    if (pattern == indices::per_block)
    {
      return update / (block_size * updates_per_shared_cell) * block_size + noise % block_size;
    }
    return pattern == indices::sorted ? update / (updates / cells) : noise % cells;
  }

  // Sums take steps of 1 in either direction, so that they stay finite.
  __host__ __device__ int value_of(unsigned update, operation op) const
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

// The first seven make the score.
constexpr int scored_loads = 7;
constexpr load loads[]     = {
  {'A', 1 << 16, 1, indices::random, false},
  {'B', 1 << 16, 1, indices::random, true},
  {'C', 1 << 22, 1 << 10, indices::random, false},
  {'D', 1 << 22, 1 << 10, indices::random, true},
  {'E', 1 << 22, 1 << 16, indices::sorted, false},
  {'F', 1 << 24, 1 << 20, indices::random, false},
  {'G', 1 << 24, 1 << 26, indices::random, false},
  {'S', 1 << 24, 1 << 20, indices::per_block, false},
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
