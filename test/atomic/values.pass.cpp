// The trials of trials.h, in every kind of memory.

#include "cluster.h"
#include "trials.h"

using test::row, test::trial;

template <class View>
struct on_stack
{
  TEST_FUNC void operator()(unsigned long long number) const
  {
    row<typename View::cell> local{};
    test::check_trial<View>(local.cells(), number);
  }
};

#if TEST_HAS_CUDA
constexpr unsigned block_size = 128;

// In `rows` if it is given, else in shared memory. A step above one thins the trials out.
template <class View>
__global__ void in_memory(row<typename View::cell>* rows, unsigned step)
{
  __shared__ row<typename View::cell> shared[block_size];
  const unsigned thread = blockIdx.x * block_size + threadIdx.x;
  auto& mine            = rows != nullptr ? rows[thread] : shared[threadIdx.x];
  for (unsigned number = thread * step; number < trial<typename View::type>::count;
       number += gridDim.x * block_size * step)
  {
    test::check_trial<View>(mine.cells(), number);
  }
}

// The last block of the cluster works on the first one's shared memory.
template <class View>
__global__ void in_other_block(unsigned step)
{
  __shared__ row<typename View::cell> shared[block_size];
  test::sync_cluster();
  for (unsigned number = threadIdx.x * step; blockIdx.x == gridDim.x - 1 && number < trial<typename View::type>::count;
       number += block_size * step)
  {
    test::check_trial<View>(test::in_first_block(shared)[threadIdx.x].cells(), number);
  }
  test::sync_cluster();
}

template <class View>
void check_device_memories()
{
  constexpr unsigned blocks = 64;
  using row_type            = row<typename View::cell>;
  row_type* global          = nullptr;
  row_type* mapped          = nullptr;
  CHECK_CUDA(cudaMalloc(&global, blocks * block_size * sizeof(row_type)));
  CHECK_CUDA(cudaMallocHost(&mapped, blocks * block_size * sizeof(row_type)));
  in_memory<View><<<blocks, block_size>>>(global, 1);
  in_memory<View><<<blocks, block_size>>>(nullptr, 1);
  in_memory<View><<<blocks, block_size>>>(mapped, sizeof(typename View::type) == 1 ? 251 : 29);
  test::launch_cluster(in_other_block<View>, block_size, 7U);
  CHECK_CUDA(cudaFree(global));
  CHECK_CUDA(cudaFreeHost(mapped));
}
#endif

int main()
{
  test::each_atomic_view([](auto view) {
    using View = typename decltype(view)::type;
    test::for_each(trial<typename View::type>::count, on_stack<View>{});
#if TEST_HAS_CUDA
    if (test::has_device())
    {
      check_device_memories<View>();
    }
#endif
  });
}
