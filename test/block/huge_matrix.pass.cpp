// More than 2^32 values, as many rows and as one row, against the function for one block.
// REQUIRES: cuda, fp6

#include <cuda/fp_block>

#include "reference.h"

using cuda::std::mdspan;
using shape  = cuda::std::dextents<std::size_t, 2>;
using values = cuda::fp_pack<__nv_bfloat16, 32>;

constexpr std::size_t rows    = 66000;
constexpr std::size_t columns = 65536 + 32;
constexpr std::size_t blocks  = rows * columns / 32;

TEST_FUNC values input(unsigned long long block)
{
  const auto noise = test::random(block);
  return values{
    [&](int lane) { return test::from_bits<__nv_bfloat16>((noise >> lane & 0x81ff) + (noise >> 59) * 0x80 + 0x3000); }};
}

struct fill
{
  values* matrix;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    matrix[i] = input(i);
  }
};

struct check
{
  const values* restored;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const values want =
      cuda::dequantize<__nv_bfloat16>(cuda::quantize<cuda::mxfp4>(input(i), cuda::fp_round::seeded{7, 32 * i}));
    const values got = restored[i];
    for (int lane = 0; lane < 32; ++lane)
    {
      CHECK_AT(i, test::bits(got[lane]) == test::bits(want[lane]));
    }
  }
};

int main()
{
  if (!test::has_device())
  {
    return 0;
  }
  unsigned char* memory = nullptr;
  if (cudaMalloc(&memory, blocks * (64 + 16 + 1)) != cudaSuccess)
  {
    std::puts("No GPU: the device half did not run. It needs 11 GB.");
    return 0;
  }
  for (const std::size_t height : {rows, std::size_t{1}})
  {
    const std::size_t per_row = blocks / height;
    const mdspan<__nv_bfloat16, shape> matrix(reinterpret_cast<__nv_bfloat16*>(memory), height, 32 * per_row);
    const mdspan<unsigned char, shape> elements(memory + 64 * blocks, height, 16 * per_row);
    const mdspan<unsigned char, shape> scales(memory + 80 * blocks, height, per_row);
    CHECK_CUDA(cudaMemset(elements.data_handle(), 0xff, 17 * blocks));
    test::for_each_on_device(blocks, fill{reinterpret_cast<values*>(memory)});
    cuda::quantize<cuda::mxfp4>(cudaStream_t{}, matrix, elements, scales, cuda::fp_round::seeded{7, 0});
    cuda::dequantize<cuda::mxfp4>(cudaStream_t{}, elements, scales, matrix);
    test::for_each_on_device(blocks, check{reinterpret_cast<const values*>(memory)});
  }
  CHECK_CUDA(cudaFree(memory));
}
