// Launches a kernel as one cluster of two blocks where the target has clusters, and as one block elsewhere.

#ifndef XFP_TEST_CLUSTER_H
#define XFP_TEST_CLUSTER_H

#include "test.h"

#if TEST_HAS_CUDA
namespace test
{
// Returns the number of blocks.
template <class... Parameters, class... Arguments>
unsigned launch_cluster(void (*kernel)(Parameters...), unsigned block_size, Arguments... arguments)
{
  cudaFuncAttributes compiled{};
  CHECK_CUDA(cudaFuncGetAttributes(&compiled, kernel));
  const unsigned blocks = compiled.ptxVersion >= 90 ? 2 : 1;

  cudaLaunchAttribute shape{};
  shape.id             = cudaLaunchAttributeClusterDimension;
  shape.val.clusterDim = {blocks, 1, 1};
  const cudaLaunchConfig_t config{dim3(blocks), dim3(block_size), 0, nullptr, &shape, blocks - 1};
  CHECK_CUDA(cudaLaunchKernelEx(&config, kernel, arguments...));
  finish_kernel();
  return blocks;
}

__device__ inline void sync_cluster()
{
  NV_IF_ELSE_TARGET(NV_PROVIDES_SM_90,
                    (asm volatile("barrier.cluster.arrive; barrier.cluster.wait;" :: : "memory");),
                    (__syncthreads();))
}

// The first block's copy of a shared variable. That block reaches it directly, as a program without clusters would.
template <class T>
__device__ T* in_first_block(T* shared)
{
  NV_IF_TARGET(NV_PROVIDES_SM_90, (if (blockIdx.x != 0) { asm("mapa.u64 %0, %0, 0;" : "+l"(shared)); }))
  return shared;
}
} // namespace test
#endif

#endif // XFP_TEST_CLUSTER_H
