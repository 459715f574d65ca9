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

// From 32 bits on, atomic and atomic_ref are the same device code, and e5m2 differs from e4m3 only in its arithmetic.
template <class View>
constexpr bool repeats_device_code =
  std::is_same_v<View, test::as_ref<float>> || std::is_same_v<View, test::as_atomic<double>>
  || std::is_same_v<View, test::as_atomic<__nv_fp8_e5m2>> || std::is_same_v<View, test::as_span<__nv_fp8_e5m2>>;

template <class View>
void check()
{
  constexpr auto count = trial<typename View::type>::count;
  if constexpr (repeats_device_code<View>)
  {
    for (unsigned long long number = 0; number < count; ++number)
    {
      on_stack<View>{}(number);
    }
  }
  else
  {
    test::for_each(count, on_stack<View>{});
#if TEST_HAS_CUDA
    if (test::has_device())
    {
      check_device_memories<View>();
    }
#endif
  }
}

int main()
{
  test::each_atomic_view([](auto view) { check<typename decltype(view)::type>(); });
}
