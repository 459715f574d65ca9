// The two passes that give a softmax its numerators. NVRTC compiles them when the program runs.

#ifndef XFP_JIT_SOFTMAX_KERNELS_CUH
#define XFP_JIT_SOFTMAX_KERNELS_CUH

#include <cuda/atomic>
#include <cuda/std/cmath>

#include <cuda_fp16.h>

extern "C" __global__ void find_maximum(const __half* values, int size, __half* maximum)
{
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < size)
  {
    cuda::atomic_ref<__half, cuda::thread_scope_device>(*maximum).fetch_max(values[i], cuda::memory_order_relaxed);
  }
}

extern "C" __global__ void exponentiate(const __half* values, int size, const __half* maximum, __half* results)
{
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i < size)
  {
    results[i] = cuda::std::exp(__hsub(values[i], *maximum));
  }
}

#endif // XFP_JIT_SOFTMAX_KERNELS_CUH
