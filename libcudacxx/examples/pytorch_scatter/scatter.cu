// out[index[row]][column] = max or sum of itself and source[row][column], for contiguous matrices of half or bf16.

#include <cuda/atomic>
#include <cuda/xfp>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdint>

struct scatter_arguments
{
  void* out;
  const void* source;
  const std::int64_t* index;
  unsigned out_rows;
  unsigned rows;
  unsigned columns;
};

template <class T, bool IsSum>
__global__ void scatter_kernel(scatter_arguments args)
{
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i >= args.rows * args.columns)
  {
    return;
  }
  const cuda::atomic_span<T, cuda::thread_scope_device> out(static_cast<T*>(args.out),
                                                            std::size_t{args.out_rows} * args.columns);
  const auto target = out[args.index[i / args.columns] * args.columns + i % args.columns];
  const T value     = static_cast<const T*>(args.source)[i];
  if constexpr (IsSum)
  {
    target.store_add(value, cuda::memory_order_relaxed);
  }
  else
  {
    // PyTorch's amax propagates NaN. Where that does not matter, store_max is faster still.
    target.store_fmaximum(value, cuda::memory_order_relaxed);
  }
}

extern "C" cudaError_t scatter(scatter_arguments args, bool is_bf16, bool is_sum, cudaStream_t stream)
{
  void (*const kernels[2][2])(scatter_arguments) = {
    {scatter_kernel<__half, false>, scatter_kernel<__half, true>},
    {scatter_kernel<__nv_bfloat16, false>, scatter_kernel<__nv_bfloat16, true>}};
  kernels[is_bf16][is_sum]<<<(args.rows * args.columns + 255) / 256, 256, 0, stream>>>(args);
  return cudaGetLastError();
}
