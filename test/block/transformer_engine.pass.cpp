// scale_rule::transformer_engine against that project's formulas, which start from the tensor's largest magnitude.
// MODELS: 90
// REQUIRES: fp6

#include <cuda/fp_block>

#include "reference.h"

struct every_largest_magnitude
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto largest = test::from_bits<__nv_bfloat16>(0x800 + i);
    const cuda::fp_pack<__nv_bfloat16, 16> values{[&](int lane) {
      const auto below = test::random(i) % 0x400 * (i % 3) + test::random(16 * i + lane) % 0x200 / 0x10 * 0x10;
      return test::from_bits<__nv_bfloat16>((0x800 + i > below ? 0x800 + i - below : 0) | lane % 2 << 15);
    }};
    const auto got = cuda::quantize<cuda::nvfp4, cuda::scale_rule::transformer_engine>(
      values, cuda::tensor_scale<cuda::nvfp4>(largest));

    const auto as_float = [](double x) { return test::value(test::nearest<float>(x, test::overflow::saturate)); };
    double a            = 0;
    for (int lane = 0; lane < 16; ++lane)
    {
      a = ::fmax(a, ::fabs(test::value(values[lane])));
    }
    const double g = as_float(2688 / test::value(largest));
    const auto s =
      test::nearest<__nv_fp8_e4m3>(as_float(a * as_float(g * as_float(1.0 / 6))), test::overflow::saturate);
    const double multiplier = as_float(1 / as_float(test::value(s) * as_float(1 / g)));
    CHECK_AT(i, test::bits(got.scale) == test::bits(s));
    for (int lane = 0; lane < 16; ++lane)
    {
      const auto element = test::nearest<__nv_fp4_e2m1>(as_float(test::value(values[lane]) * multiplier));
      CHECK_AT(i * 256 + lane, test::bits(got.elements[lane]) == test::bits(element));
    }
  }
};

int main()
{
  test::for_each(0x7f80 - 0x800, every_largest_magnitude{});
}
