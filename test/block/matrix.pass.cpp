// Matrices on the host and on a stream, against the formats' definitions: ragged rows, strides, layouts and refusals.
// MODELS: 90
// REQUIRES: fp6

#include <stdexcept>
#include <string>

#include "support/matrices.h"

using cuda::scale_rule;
using test::byte, test::check_shapes, test::guarded, test::shape;

void check_refusals()
{
  const guarded<__nv_bfloat16> values(3, 65, 0);
  const auto refuses = [](auto from, shape of_elements, shape of_scales, const char* message) {
    const guarded<byte> elements(of_elements.extent(0), of_elements.extent(1), 0);
    const guarded<byte> scales(of_scales.extent(0), of_scales.extent(1), 0);
    const auto says = [&](auto call) {
      try
      {
        call();
      }
      catch (const std::invalid_argument& error)
      {
        return std::string(error.what()).find(message) != std::string::npos;
      }
      return false;
    };
    CHECK(says([&] { cuda::quantize<cuda::mxfp4>(from, elements.view, scales.view); }));
    CHECK(says([&] { cuda::dequantize<cuda::mxfp4>(elements.view, scales.view, from); }));
    CHECK(says([&] { cuda::quantize_elements<cuda::mxfp4>(from, elements.view, scales.view); }));
#if TEST_HAS_CUDA
    CHECK(says([&] { cuda::quantize<cuda::mxfp4>(cudaStream_t{}, from, elements.view, scales.view); }));
#endif
    CHECK(elements.is_untouched() && scales.is_untouched());
  };
  refuses(values.view, shape{3, 65}, shape{3, 3}, "3 x 65 values need 3 x 33 bytes of elements, not 3 x 65");
  refuses(values.view, shape{3, 33}, shape{3, 2}, "3 x 65 values need 3 x 3 scales, not 3 x 2");
  refuses(values.view, shape{3, 33}, shape{4, 3}, "need 3 x 3 scales, not 4 x 3");
  CHECK(values.is_untouched());
}

int main()
{
  check_shapes<cuda::mxfp4, __nv_bfloat16>({{1, (1 << 18) + 77, 1, test::order::rows, test::order::rows}});
  check_shapes<cuda::mxfp6_e3m2, __half, scale_rule::least_error>();
  check_shapes<cuda::nvfp4, __nv_bfloat16, scale_rule::standard, test::mode::stochastic>();
  check_shapes<cuda::fp8_e4m3_128, float>();
  check_shapes<cuda::fp_block<__nv_fp8_e4m3, 4, float>, __half>(); // patches that are deeper than long
  check_refusals();
}
