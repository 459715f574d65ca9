// What every example needs: to find a GPU, to share memory with it, and to check an answer.

#ifndef XFP_EXAMPLE_H
#define XFP_EXAMPLE_H

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <memory>

namespace example
{
inline void require(bool condition, const char* message)
{
  if (!condition)
  {
    std::fprintf(stderr, "error: %s\n", message);
    std::exit(1);
  }
}

inline void check(cudaError_t status)
{
  require(status == cudaSuccess, cudaGetErrorString(status));
}

inline bool has_gpu()
{
  int count = 0;
  return cudaGetDeviceCount(&count) == cudaSuccess && count > 0;
}

inline void wait_for_gpu()
{
  check(cudaGetLastError());
  check(cudaDeviceSynchronize());
}

// Uninitialized memory that the host and, if there is one, the GPU can both use.
template <class T>
std::shared_ptr<T[]> shared_array(std::size_t size)
{
  if (!has_gpu())
  {
    return std::shared_ptr<T[]>(new T[size]);
  }
  T* data = nullptr;
  check(cudaMallocManaged(&data, size * sizeof(T)));
  return {data, cudaFree};
}
} // namespace example

#endif // XFP_EXAMPLE_H
