// Scales that many rows or columns share: tiles, rows and whole tensors, computed or given.
// MODELS: 60
// REQUIRES: fp6

#include "support/matrices.h"

using test::check_shapes, test::order;

// Quantizes with the scales of the host's quantize, which the oracle then accepts.
template <class Block, class T>
void check_given_scales(test::problem p)
{
  const test::guarded<T> values(p.rows, p.columns, p.gap, p.values, 0);
  for (const bool on_device : test::sides())
  {
    const test::quantized<Block> result(p);
    const test::quantized<Block> unused(p);
    result.fill(values);
    cuda::quantize<Block>(values.view, unused.elements.view, result.scales.view);
    test::run_on(on_device, [&](auto... stream) {
      cuda::quantize_elements<Block>(stream..., values.view, result.elements.view, result.scales.view);
    });
    result.check({}, [&](int row, int column) { return static_cast<float>(test::value(values.at(row, column))); });
  }
}

int main()
{
  check_shapes<cuda::fp8_e4m3_128x128, __nv_bfloat16>();
  check_shapes<cuda::fp_tile<cuda::nvfp4, 16>, __half>();
  check_shapes<cuda::fp_tile<cuda::mxfp8_e4m3, 2>, __nv_bfloat16>();

  // A row for a whole thread block, for the largest one, and for several.
  check_shapes<cuda::fp8_e4m3_row, __nv_bfloat16>({{2, 9001, 0, order::rows, order::rows},
                                                   {3, 4099, 1, order::rows, order::rows},
                                                   {1, 65536, 0, order::rows, order::rows},
                                                   {2, 65537, 0, order::rows, order::rows}});
  check_shapes<cuda::fp8_e4m3_tensor, float>();
  check_given_scales<cuda::fp8_e4m3_row, __nv_bfloat16>({21, 100, 1, order::columns, order::rows});
  check_given_scales<cuda::fp8_e4m3_row, __nv_bfloat16>({21, 96, 0, order::rows, order::rows});
}
