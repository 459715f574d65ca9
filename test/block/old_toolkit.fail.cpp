// A toolkit without fp6, fp4 and e8m0 still has the blocks with float scales, and names the cause for the others.
// REQUIRES: !fp6
// QUICK:
// CASE: MXFP8 Use CUDA 12.8 or newer
// CASE: NVFP4 use CUDA 12.8 or newer

#include <cuda/fp_block>

#if defined(MXFP8)
using format       = cuda::mxfp8_e4m3;
constexpr int size = 32;
#elif defined(NVFP4)
using format       = cuda::nvfp4;
constexpr int size = 16;
#else
using format       = cuda::fp8_e4m3_128;
constexpr int size = 128;
#endif

auto round_trip(cuda::fp_pack<float, size> values)
{
  return cuda::dequantize<float>(cuda::quantize<format>(values));
}
