// Packs, blocks and sums take and return an adopted type.

#include <cuda/exact_sum>
#include <cuda/fp_adopt/torch>
#include <cuda/fp_block>

// The adoption needs only the bits.
struct c10::BFloat16
{
  unsigned short x;
};

using pack = cuda::fp_pack<c10::BFloat16, 128>;

pack round_trip(pack x)
{
  return cuda::dequantize<c10::BFloat16>(cuda::quantize<cuda::fp8_e4m3_128>(cuda::std::exp(x * x[0])));
}

c10::BFloat16 total(cuda::exact_sum<c10::BFloat16> sum, pack x)
{
  sum += cuda::reduce_max(x);
  return cuda::fp_cast<c10::BFloat16>(sum.value<float>(), cuda::fp_round::toward_zero);
}
