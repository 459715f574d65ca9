// A worked example through the interfaces that differ between bases: mdspan, its layouts and stream_ref. It needs no
// fp4, fp6 or e8m0, and its values have a type of the user's own.
// QUICK:

#include <cuda/fp_block>

#include "test.h"

struct own_bf16
{
  unsigned short bits;
};

template <>
struct cuda::fp_adopt<own_bf16>
{
  using as = cuda::bfloat16;
};

using cuda::std::mdspan;
using shape = cuda::std::dextents<int, 2>;
using block = cuda::fp_block<cuda::float8_e4m3, 4, float>;

using fixed_tiles = cuda::layout_tiled_scales::mapping<cuda::std::extents<int, 256, 8>>;
static_assert(fixed_tiles{}.required_span_size() == 2048 && fixed_tiles{}.is_exhaustive());
static_assert(fixed_tiles{}(128 + 33, 6) == 3 * 512 + 16 + 4 + 2);
static_assert(cuda::layout_tiled_scales::mapping<shape>{fixed_tiles{}} == fixed_tiles{});

template <class... Stream>
void round_trip(Stream... stream)
{
  const test::buffer<own_bf16> values(5);
  const test::buffer<cuda::float8_e4m3> elements(5);
  const test::buffer<float> scales(512);
  const float given[]    = {896, -34, 38, 1, -112};
  const float restored[] = {896, -32, 40, 1, -112}; // 17 and 19 are ties of e4m3
  for (int i = 0; i < 5; ++i)
  {
    values[i] = cuda::fp_cast<own_bf16>(given[i]);
  }

  const mdspan<own_bf16, shape> matrix(values.data(), 1, 5);
  const mdspan<cuda::float8_e4m3, shape> packed(elements.data(), 1, 5);
  const mdspan<float, shape, cuda::layout_tiled_scales> tiled(scales.data(), 1, 2);
  cuda::quantize<block>(stream..., matrix, packed, tiled);
  cuda::dequantize<block>(stream..., packed, mdspan<const float, shape, cuda::layout_tiled_scales>(tiled), matrix);
  (CHECK(cudaStreamSynchronize(stream) == 0), ...);

  CHECK(scales[0] == 2 && scales[1] == 0.25F && elements[0] == 448 && elements[4] == -448);
  for (int i = 0; i < 5; ++i)
  {
    CHECK_AT(i, cuda::fp_cast<float>(values[i]) == restored[i]);
  }
}

int main()
{
  round_trip();
#if TEST_HAS_CUDA
  if (test::has_device())
  {
    round_trip(cudaStream_t{});
  }
#endif
}
