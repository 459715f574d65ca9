// The roundings and the block functions name what is wrong with a call.
// CASE: ONE_DRAW_FOR_A_PACK an array of N for a pack of N
// CASE: SHORT_PACK a pack as long as the block
// CASE: FOREIGN_RULE lacks that scale_rule
// CASE: LEAST_ERROR_IN_PARTS needs all the values of the block
// CASE: TENSOR_SCALE_FOR_MX Only a block with an e4m3 scale
// CASE: ONE_FP4_A_BYTE elements are stored densely
// REQUIRES: fp6

#include <cuda/fp_block>

template <class T>
cuda::std::mdspan<T, cuda::std::dextents<int, 2>> matrix();

void misuse()
{
  [[maybe_unused]] const cuda::fp_pack<float, 16> values{};
#if defined(ONE_DRAW_FOR_A_PACK)
  (void) cuda::fp_cast<__half>(values, cuda::fp_round::stochastic{7});
#elif defined(SHORT_PACK)
  (void) cuda::quantize<cuda::mxfp4>(values);
#elif defined(FOREIGN_RULE)
  (void) cuda::quantize<cuda::nvfp4, cuda::scale_rule::floor>(values);
#elif defined(LEAST_ERROR_IN_PARTS)
  (void) cuda::block_scale<cuda::mxfp4, cuda::scale_rule::least_error>(1.0F);
#elif defined(TENSOR_SCALE_FOR_MX)
  (void) cuda::dequantize<float>(cuda::mxfp4{}, 2.0F);
#elif defined(ONE_FP4_A_BYTE)
  cuda::quantize<cuda::mxfp4>(matrix<float>(), matrix<__nv_fp4_e2m1>(), matrix<char>());
#endif
}
