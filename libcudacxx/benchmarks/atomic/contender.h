// Times one way of updating cells on one load, and checks what it leaves in them.
//
// A way is a class with a `value` type, a `cell` type that starts with the value's bytes, and
//   template <operation Op, bool InShared> static auto update(cell* cells, unsigned size, unsigned index, value x)
// which returns the old value, or nothing.

#ifndef XFP_BENCH_ATOMIC_CONTENDER_H
#define XFP_BENCH_ATOMIC_CONTENDER_H

#include "loads.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

#include <string>
#include <type_traits>

struct outcome
{
  double microseconds;
  bool right;
};

struct contender
{
  std::string name;
  std::string operation_name;
  operation op;
  std::size_t value_size;
  outcome (*run)(const prepared_load&, int runs);
};

void add_peers(std::vector<contender>& list);
void add_stock(std::vector<contender>& list);
void add_xfp(std::vector<contender>& list);

// The stock and the xfp halves of the program instantiate these with different types of the same name.
namespace // NOLINT(misc-anonymous-namespace-in-header)
{
// The values of a minimum or maximum are scaled to fit fp8.
template <class T>
__device__ T to_value(int number, operation op)
{
  return static_cast<T>(static_cast<float>(number) / (sizeof(T) == 1 && op != operation::add ? 64 : 1));
}

template <class T>
__global__ void make_values(load shape, operation op, T* values)
{
  const unsigned update = blockIdx.x * block_size + threadIdx.x;
  values[update]        = to_value<T>(shape.value_of(update, op), op);
}

template <class Way, operation Op, bool InShared, class T>
__device__ void update_and_keep(typename Way::cell* cells, unsigned size, unsigned index, T x, T* old)
{
  if constexpr (std::is_void_v<decltype(Way::template update<Op, InShared>(cells, size, index, x))>)
  {
    Way::template update<Op, InShared>(cells, size, index, x);
  }
  else
  {
    *old = Way::template update<Op, InShared>(cells, size, index, x);
  }
}

template <class Way, operation Op, class T>
__global__ void
in_global(typename Way::cell* cells, load shape, const unsigned* cell_of_update, const T* values, T* olds)
{
#pragma unroll 1
  for (unsigned update = blockIdx.x * block_size + threadIdx.x; update < shape.updates;
       update += gridDim.x * block_size)
  {
    update_and_keep<Way, Op, false>(cells, shape.cells, cell_of_update[update], values[update], &olds[update]);
  }
}

template <class Way, operation Op, class T>
__global__ void in_shared(typename Way::cell* cells, load, const unsigned* cell_of_update, const T* values, T* olds)
{
  using cell = typename Way::cell;
  struct alignas(cell) bytes
  {
    char data[sizeof(cell)];
  };
  __shared__ bytes local[block_size];
  local[threadIdx.x] = {};
  __syncthreads();
  for (unsigned step = 0; step < updates_per_shared_cell; ++step)
  {
    const unsigned update = (blockIdx.x * updates_per_shared_cell + step) * block_size + threadIdx.x;
    const unsigned index  = cell_of_update[update] % block_size;
    update_and_keep<Way, Op, true>(reinterpret_cast<cell*>(local), block_size, index, values[update], &olds[update]);
  }
  __syncthreads();
  reinterpret_cast<bytes*>(cells)[blockIdx.x * block_size + threadIdx.x] = local[threadIdx.x];
}

// Rounding is monotonic, so a minimum or maximum is the rounded integer one. A sum is the integer one if its random
// walk cannot plausibly (eight standard deviations) leave the range where the type counts exactly.
template <class T, class Cell>
__global__ void
count_wrong(load shape, operation op, const Cell* cells, const int* count, const int* result, int* wrong)
{
  const unsigned cell = blockIdx.x * block_size + threadIdx.x;
  if (cell < shape.cells)
  {
    const auto found   = static_cast<float>(*reinterpret_cast<const T*>(&cells[cell]));
    const auto steps   = static_cast<float>(count[cell]);
    const float reach  = fminf(steps, 8 * sqrtf(steps));
    const float odd    = 2 * floorf((reach - 1) / 2) + 1;
    const bool exact   = op != operation::add || static_cast<float>(static_cast<T>(odd)) == odd;
    const auto correct = static_cast<float>(to_value<T>(result[cell], op));
    if (exact ? found != correct : !(fabsf(found) <= reach))
    {
      atomicAdd(wrong, 1);
    }
  }
}

template <class Way, operation Op>
outcome run(const prepared_load& input, int runs)
{
  using T           = typename Way::value;
  using cell        = typename Way::cell;
  const load shape  = input.shape;
  const auto values = bench::device_array<T>(shape.updates);
  const auto olds   = bench::device_array<T>(shape.updates);
  const auto cells  = bench::device_array<cell>(shape.cells + 3); // fp8 cells need their whole word
  make_values<<<blocks_for(shape.updates), block_size>>>(shape, Op, values.get());

  const bool shared     = shape.pattern == indices::in_shared;
  const auto kernel     = shared ? in_shared<Way, Op, T> : in_global<Way, Op, T>;
  const unsigned blocks = shape.blocks != 0 ? shape.blocks : blocks_for(shared ? shape.cells : shape.updates);
  const double time     = bench::median_microseconds(
    [&] { bench::check(cudaMemsetAsync(cells.get(), 0, shape.cells * sizeof(cell))); },
    [&] { kernel<<<blocks, block_size>>>(cells.get(), shape, input.cell_of_update.get(), values.get(), olds.get()); },
    runs);

  const auto counter = bench::device_array<int>(1);
  int wrong          = 0;
  bench::check(cudaMemset(counter.get(), 0, sizeof(int)));
  count_wrong<T><<<blocks_for(shape.cells), block_size>>>(
    shape, Op, cells.get(), input.count.get(), input.result.get(), counter.get());
  bench::check(cudaMemcpy(&wrong, counter.get(), sizeof(int), cudaMemcpyDeviceToHost));
  return {time, wrong == 0};
}

template <class T>
std::string name_of()
{
  return std::is_same_v<T, __half>          ? "half"
         : std::is_same_v<T, __nv_bfloat16> ? "bf16"
         : std::is_same_v<T, __nv_fp8_e4m3> ? "e4m3"
         : std::is_same_v<T, __nv_fp8_e5m2> ? "e5m2"
         : std::is_floating_point_v<T>      ? (sizeof(T) == 4 ? "float" : "double")
                                            : (sizeof(T) == 4 ? "int" : "long long");
}

template <class Way, operation Op>
contender enter(const std::string& family, const char* operation_name)
{
  using T = typename Way::value;
  return {family + "<" + name_of<T>() + ">", operation_name, Op, sizeof(T), run<Way, Op>};
}
} // namespace

#endif // XFP_BENCH_ATOMIC_CONTENDER_H
