// The roundings and the block functions name what is wrong with a call.
// CASE: ONE_DRAW_FOR_A_PACK an array of N for a pack of N
// CASE: SHORT_PACK a pack as long as the block
// CASE: FOREIGN_RULE lacks that scale_rule
// CASE: LEAST_ERROR_IN_PARTS needs all the values of the block
// CASE: TENSOR_SCALE_FOR_MX Only a block with an e4m3 scale
// CASE: ONE_FP4_A_BYTE elements are stored densely
// CASE: NO_TENSOR_SCALE nvfp4 needs its tensor scale
// CASE: NO_TENSOR_SCALE_BACK nvfp4 needs its tensor scale
// CASE: BLOCK_FOR_VALUES Name the type of the values
// CASE: BYTE_AS_SCALE The scale is a byte
// CASE: BYTE_AS_SCALE_BACK The scale is a byte
// CASE: SHORT_PACK_IN_DOT cuda::dot takes a pack as long as the block
// CASE: ROTATION_OF_ROWS takes a rotation
// CASE: TWO_ROUNDINGS each at most once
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
#elif defined(SHORT_PACK_IN_DOT)
  (void) cuda::dot(cuda::mxfp4{}, values);
#elif defined(FOREIGN_RULE)
  (void) cuda::quantize<cuda::nvfp4, cuda::scale_rule::floor>(values);
#elif defined(LEAST_ERROR_IN_PARTS)
  (void) cuda::block_scale<cuda::mxfp4, cuda::scale_rule::least_error>(1.0F);
#elif defined(TENSOR_SCALE_FOR_MX)
  (void) cuda::dequantize<float>(cuda::mxfp4{}, 2.0F);
#elif defined(ONE_FP4_A_BYTE)
  cuda::quantize<cuda::mxfp4>(matrix<float>(), matrix<__nv_fp4_e2m1>(), matrix<char>());
#elif defined(NO_TENSOR_SCALE)
  (void) cuda::quantize<cuda::nvfp4>(values, cuda::fp_round::seeded{});
#elif defined(NO_TENSOR_SCALE_BACK)
  cuda::dequantize<cuda::nvfp4>(matrix<char>(), matrix<char>(), matrix<float>());
#elif defined(BLOCK_FOR_VALUES)
  (void) cuda::dequantize_elements<cuda::nvfp4>(cuda::nvfp4{}.elements, cuda::nvfp4{}.scale, 1.0F);
#elif defined(BYTE_AS_SCALE)
  (void) cuda::quantize_elements<cuda::mxfp4>(values, cuda::std::uint8_t{127});
#elif defined(BYTE_AS_SCALE_BACK)
  (void) cuda::dequantize_elements<float>(cuda::mxfp4{}.elements, cuda::std::uint8_t{127});
#elif defined(ROTATION_OF_ROWS)
  cuda::quantize<cuda::fp8_e4m3_row>(matrix<float>(), matrix<char>(), matrix<float>(), cuda::hadamard_signs{});
#elif defined(TWO_ROUNDINGS)
  (void) cuda::quantize<cuda::nvfp4>(values, 1.0F, cuda::fp_round::up, cuda::fp_round::down);
#endif
}
