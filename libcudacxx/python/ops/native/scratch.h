// Scratch memory on the GPU, from the framework's own allocator.

#ifndef XFP_OPS_SCRATCH_H
#define XFP_OPS_SCRATCH_H

#include <tvm/ffi/extra/c_env_api.h>

#include "arrays.h"

namespace xfp_ops
{
// Takes a number of bytes, and returns a tensor. PyTorch passes none, since its tensors bring their allocator along.
using allocator = Optional<tvm::ffi::Function>;

// It may be released while kernels still use it, because the frameworks reuse memory only in the stream's order.
struct scratch
{
  allocator allocate;
  DLDevice device;
  tvm::ffi::Tensor bytes{};

  void* operator()(std::size_t size)
  {
    const auto count = static_cast<std::int64_t>(size);
    bytes            = allocate
                         ? allocate.value()(count).cast<tvm::ffi::Tensor>()
                         : tvm::ffi::Tensor::FromEnvAlloc(TVMFFIEnvTensorAlloc, {&count, 1}, dtype_of<std::uint8_t>(), device);
    return data_of<std::uint8_t>("the scratch memory", bytes);
  }
};
} // namespace xfp_ops

#endif // XFP_OPS_SCRATCH_H
