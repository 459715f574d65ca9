// What some frameworks lack for an exchange by DLPack.

#include "../devices.h"

namespace xfp_ops
{
// NumPy exports the types of ml_dtypes only as unsigned integers.
tvm::ffi::Tensor retyped(const tvm::ffi::Tensor& bits, DLDataType dtype)
{
  DLManagedTensor* const view = bits.ToDLPack();
  view->dl_tensor.dtype       = dtype;
  return tvm::ffi::Tensor::FromDLPack(view);
}

// JAX has no current stream, on which its later work would wait for ours.
void wait_for(TensorView tensor)
{
  run_where(1, {tensor}, []<class Where>(Where where) {
    if constexpr (std::is_same_v<Where, on_gpu>)
    {
      TVM_FFI_CHECK_CUDA_ERROR(cudaStreamSynchronize(where.stream.get()));
    }
  });
}
} // namespace xfp_ops

TVM_FFI_DLL_EXPORT_TYPED_FUNC(retyped, xfp_ops::retyped)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(wait_for, xfp_ops::wait_for)
