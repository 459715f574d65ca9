// The model's version of the CUDA runtime. Device memory is the host's, and every call is complete when it returns.

#ifndef XFP_TEST_GPU_MODEL_RUNTIME_H
#define XFP_TEST_GPU_MODEL_RUNTIME_H

#include <cuda_runtime_api.h>

#include "threads.h"

// Thread blocks run one after another, so they can all use one variable.
#undef __shared__
#define __shared__ static

#undef __launch_bounds__
#define __launch_bounds__(...)

namespace gpu_model
{
// A test lowers this to see what a failed allocation does.
inline std::size_t largest_allocation = SIZE_MAX;

inline std::vector<char> dynamic_shared_memory;

template <class... Parameters>
void launch_kernel(void (*kernel)(Parameters...),
                   cudaStream_t,
                   unsigned thread_blocks,
                   unsigned threads,
                   std::size_t dynamic_shared_bytes,
                   Parameters... arguments)
{
  CHECK(threads >= 1 && threads <= 1024 && dynamic_shared_bytes <= 48 << 10);
  // A kernel must leave the bytes beyond its share alone.
  constexpr std::size_t guard = 1 << 16;
  dynamic_shared_memory.assign(dynamic_shared_bytes + guard, 'Z');
  launch(dim3(thread_blocks), dim3(threads), [&] { kernel(arguments...); });
  CHECK(std::all_of(dynamic_shared_memory.end() - guard, dynamic_shared_memory.end(), [](char c) { return c == 'Z'; }));
}
} // namespace gpu_model

extern "C" {
inline cudaError_t cudaGetLastError()
{
  return cudaSuccess;
}

inline const char* cudaGetErrorString(cudaError_t)
{
  return "an error of the model";
}

// Only the default stream exists, and it needs no function of the driver.
inline cudaError_t
cudaGetDriverEntryPointByVersion(const char*, void**, unsigned, unsigned long long, cudaDriverEntryPointQueryResult*)
{
  return cudaErrorNotSupported;
}

inline cudaError_t cudaMemsetAsync(void* devPtr, int value, std::size_t count, cudaStream_t)
{
  std::memset(devPtr, value, count);
  return cudaSuccess;
}

// As on a GPU, new memory is not zero.
inline cudaError_t cudaMallocAsync(void** devPtr, std::size_t size, cudaStream_t)
{
  if (size > gpu_model::largest_allocation)
  {
    return cudaErrorMemoryAllocation;
  }
  const std::size_t padded = (size / 256 + 1) * 256;
  *devPtr                  = std::memset(std::aligned_alloc(256, padded), 0xa5, padded);
  return cudaSuccess;
}

inline cudaError_t cudaFreeAsync(void* devPtr, cudaStream_t)
{
  std::free(devPtr);
  return cudaSuccess;
}
}

#endif // XFP_TEST_GPU_MODEL_RUNTIME_H
