// Atomic additions give the bytes of a serial sum: in any order and launch shape, in every kind of memory.
// LIBS: -lpthread

#include "support/updates.h"

#include <thread>
#include <vector>

template <class Updates>
void check_on_host(const Updates& updates, const test::buffer<typename Updates::sum>& sums)
{
  std::vector<std::thread> threads;
  threads.reserve(4);
  for (unsigned first = 0; first < 4; ++first)
  {
    threads.emplace_back([&, first] {
      for (unsigned i = first; i < updates.count; i += 4)
      {
        updates.template apply<cuda::thread_scope_system>(sums.data(), updates.count - 1 - i);
      }
    });
  }
  for (std::thread& thread : threads)
  {
    thread.join();
  }
  updates.check_and_clear(sums.data());
}

#if TEST_HAS_CUDA
enum class memory
{
  global,
  shared,
  cluster, // the shared memory of both blocks of a cluster
  local,
};

// Not inlined, so that the kind of memory is found at run time.
template <class Updates>
__device__ __noinline__ void apply(Updates updates, typename Updates::sum* sums, unsigned i)
{
  updates.template apply<cuda::thread_scope_device>(sums, i);
}

__device__ void synchronize(memory kind)
{
  __syncthreads();
  if (kind == memory::cluster)
  {
    NV_IF_TARGET(NV_PROVIDES_SM_90, (__cluster_barrier_arrive(); __cluster_barrier_wait();))
  }
}

// Each block or thread sums in its own memory, and merges that into the global sums.
template <class Updates>
__global__ void __launch_bounds__(256) scatter(Updates updates, typename Updates::sum* global, memory kind)
{
  using sum = typename Updates::sum;
  __shared__ sum shared[Updates::cells];
  sum local[Updates::cells]{};
  for (unsigned k = threadIdx.x; k < Updates::cells; k += blockDim.x)
  {
    shared[k] = {};
  }
  sum* target = kind == memory::global ? global : kind == memory::local ? local : shared;
  if (kind == memory::cluster)
  {
    NV_IF_TARGET(NV_PROVIDES_SM_90,
                 (target = static_cast<sum*>(
                    __cluster_map_shared_rank(shared, __clusterRelativeBlockRank() ^ (threadIdx.x % 3 % 2)));))
  }
  synchronize(kind);
  for (unsigned i = blockIdx.x * blockDim.x + threadIdx.x; i < updates.count; i += gridDim.x * blockDim.x)
  {
    apply(updates, target, i);
  }
  synchronize(kind);
  for (unsigned k = 0; k < Updates::cells; ++k)
  {
    const cuda::atomic_ref<sum, cuda::thread_scope_device> total(global[k]);
    total.store_add(k % blockDim.x == threadIdx.x ? local[k] + shared[k] : local[k]);
  }
}

template <class Updates>
void check_on_device(const Updates& updates, const test::buffer<typename Updates::sum>& sums)
{
  cudaFuncAttributes kernel{};
  CHECK_CUDA(cudaFuncGetAttributes(&kernel, scatter<Updates>));
  for (const memory kind : {memory::global, memory::shared, memory::cluster, memory::local})
  {
    for (const unsigned threads : {256, 45})
    {
      cudaLaunchAttribute pairs{};
      pairs.id             = cudaLaunchAttributeClusterDimension;
      pairs.val.clusterDim = {2, 1, 1};
      const bool clustered = kind == memory::cluster && kernel.ptxVersion >= 90;
      const cudaLaunchConfig_t shape{threads == 256 ? 16 : 6, threads, 0, nullptr, &pairs, clustered ? 1U : 0U};
      CHECK_CUDA(cudaLaunchKernelEx(&shape, scatter<Updates>, updates, sums.data(), kind));
      test::finish_kernel();
      updates.check_and_clear(sums.data());
    }
  }
}
#endif

template <class Sum, class T, int N>
void check()
{
  using Updates = test::updates<Sum, T, N>;
  const test::buffer<Sum> sums(Updates::cells);
  for (const bool finite : {true, false})
  {
    const Updates updates{1 << 13, finite};
    check_on_host(updates, sums);
#if TEST_HAS_CUDA
    if (test::has_device())
    {
      check_on_device(updates, sums);
    }
#endif
  }
}

// Once on the host, and again on the GPU, which fills the sum to its capacity.
struct add_largest
{
  cuda::exact_sum<__half>* sum;

  TEST_FUNC void operator()(unsigned long long) const
  {
    cuda::atomic_ref<cuda::exact_sum<__half>>(*sum).store_sub(test::from_bits<__half>(0x7bff));
  }
};

int main()
{
  const test::buffer<cuda::exact_sum<__half>> total(1);
  test::for_each(1 << 20, add_largest{total.data()});
  CHECK(total[0].value<double>() == -65504 * (test::has_device() ? 0x1p21 : 0x1p20));

  check<cuda::exact_sum<__half>, __half, 8>();
  check<cuda::exact_sum<float>, float, 2>();
  check<cuda::fixed_sum<80>, __nv_bfloat16, 2>();
  check<cuda::exact_sum<__nv_fp8_e5m2>, __nv_fp8_e5m2, 16>();
}
