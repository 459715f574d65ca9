"""A PyTorch extension that uses xfp from its wheel: the maximum of each bin of bfloat16 values."""

import torch
import xfp
from torch.utils.cpp_extension import load_inline

SOURCE = """
#include <cuda/xfp> // an error, if the toolkit's CCCL were to come first

#include <cuda/atomic>
#include <cuda_bf16.h>

#include <ATen/core/Tensor.h>
#include <c10/cuda/CUDAStream.h>
#include <torch/library.h>

__global__ void kernel(const __nv_bfloat16* values, const int64_t* bins, __nv_bfloat16* maxima, int64_t size)
{
  const int64_t i = int64_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (i < size)
  {
    cuda::atomic_ref<__nv_bfloat16, cuda::thread_scope_device>(maxima[bins[i]]).fetch_max(values[i]);
  }
}

void bin_max(const at::Tensor& values, const at::Tensor& bins, at::Tensor& maxima)
{
  kernel<<<values.numel() / 256 + 1, 256, 0, c10::cuda::getCurrentCUDAStream()>>>(
    reinterpret_cast<const __nv_bfloat16*>(values.const_data_ptr<at::BFloat16>()),
    bins.const_data_ptr<int64_t>(),
    reinterpret_cast<__nv_bfloat16*>(maxima.mutable_data_ptr<at::BFloat16>()),
    values.numel());
}

TORCH_LIBRARY(xfp_example, library)
{
  library.def("bin_max(Tensor values, Tensor bins, Tensor(a!) maxima) -> ()", &bin_max);
}
"""
SIZE, BINS = 1 << 20, 1000


def main() -> None:
    load_inline(
        "xfp_example",
        cpp_sources=[],
        cuda_sources=SOURCE,
        extra_include_paths=[xfp.get_include()],
        is_python_module=False,
        no_implicit_headers=True,
    )

    torch.manual_seed(0)
    values = (torch.randn(SIZE, device="cuda") - 3).to(torch.bfloat16)
    bins = torch.randint(BINS, (SIZE,), device="cuda")
    maxima = torch.full((BINS,), -torch.inf, dtype=torch.bfloat16, device="cuda")
    expected = maxima.scatter_reduce(0, bins, values, "amax")

    torch.ops.xfp_example.bin_max(values, bins, maxima)
    torch.testing.assert_close(maxima, expected, rtol=0, atol=0)
    print(f"PyTorch {torch.__version__}: {BINS} maxima equal scatter_reduce's.")


if __name__ == "__main__":
    main()
