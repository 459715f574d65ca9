// Calls a function object with each index below a count, on either device.

#ifndef XFP_OPS_BLOCKS_FOR_EACH_H
#define XFP_OPS_BLOCKS_FOR_EACH_H

#include "../devices.h"

namespace xfp_ops
{
template <class Task>
__global__ void for_each_kernel(std::size_t count, Task task)
{
  if (const std::size_t i = std::size_t{blockIdx.x} * blockDim.x + threadIdx.x; i < count)
  {
    task(i);
  }
}

template <class Task>
void for_each(on_gpu gpu, std::size_t count, Task task)
{
  constexpr unsigned threads = 256;
  if (count > 0)
  {
    for_each_kernel<<<(count + threads - 1) / threads, threads, 0, gpu.stream.get()>>>(count, task);
    TVM_FFI_CHECK_CUDA_ERROR(cudaGetLastError());
  }
}

template <class Task>
void for_each(on_cpu cpu, std::size_t count, Task task)
{
  cpu.for_ranges(count, Task::values, [task](std::size_t i, std::size_t end) {
    for (; i < end; ++i)
    {
      task(i);
    }
  });
}
} // namespace xfp_ops

#endif // XFP_OPS_BLOCKS_FOR_EACH_H
