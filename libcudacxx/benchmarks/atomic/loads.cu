#include "loads.h"

namespace
{
__global__ void solve(load shape, operation op, unsigned* cell_of_update, int* count, int* result)
{
  const unsigned update  = blockIdx.x * block_size + threadIdx.x;
  const unsigned cell    = shape.cell_of(update);
  const int value        = shape.value_of(update, op);
  cell_of_update[update] = cell;
  atomicAdd(&count[cell], 1);
  switch (op)
  {
    case operation::max:
      atomicMax(&result[cell], value);
      break;
    case operation::min:
      atomicMin(&result[cell], value);
      break;
    case operation::add:
      atomicAdd(&result[cell], value);
      break;
  }
}
} // namespace

prepared_load::prepared_load(load shape, operation op)
    : shape(shape)
    , op(op)
    , cell_of_update(bench::device_array<unsigned>(shape.updates))
    , count(bench::device_array<int>(shape.cells))
    , result(bench::device_array<int>(shape.cells))
{
  bench::check(cudaMemset(count.get(), 0, shape.cells * sizeof(int)));
  bench::check(cudaMemset(result.get(), 0, shape.cells * sizeof(int)));
  solve<<<blocks_for(shape.updates), block_size>>>(shape, op, cell_of_update.get(), count.get(), result.get());
  bench::check(cudaDeviceSynchronize());
}
