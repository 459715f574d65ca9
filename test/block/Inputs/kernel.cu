#include <cuda/fp_block>

extern "C" __global__ void kernel(cuda::fp_pack<cuda::bfloat16, 16>* values, float t, unsigned long long seed)
{
  const cuda::fp_round::seeded rounding{seed, 16 * threadIdx.x};
  const auto block    = cuda::quantize<cuda::nvfp4, cuda::scale_rule::least_error>(values[threadIdx.x], t, rounding);
  values[threadIdx.x] = cuda::fp_cast<cuda::bfloat16>(cuda::dequantize<float>(block, t), cuda::fp_round::toward_zero);
}

extern "C" __global__ void rotate(const cuda::fp_pack<cuda::bfloat16, 32>* values, cuda::mxfp4* blocks)
{
  blocks[threadIdx.x] = cuda::quantize<cuda::mxfp4>(cuda::hadamard(values[threadIdx.x]));
}
