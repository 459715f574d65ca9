// Inputs on which the defaults once lost data.
// MODELS: 90
// REQUIRES: fp6

#include <cuda/fp_block>

#include "reference.h"

using cuda::scale_rule;
using bf16 = cuda::bfloat16;

// The four values, and then the last of them again and again.
template <class T, int N>
TEST_FUNC cuda::fp_pack<T, N> starting_with(float a, float b, float c, float rest)
{
  return test::opaque(cuda::fp_pack<T, N>{[=](int i) { return i == 0 ? a : i == 1 ? b : i == 2 ? c : rest; }});
}

struct cases
{
  TEST_FUNC static void check_survives(const cuda::fp_pack<bf16, 16>& values, float t)
  {
    const auto restored = cuda::dequantize<bf16>(cuda::quantize<cuda::nvfp4>(values, t), t);
    for (int i = 0; i < 4; ++i)
    {
      CHECK_AT(i, test::bits(restored[i]) == test::bits(values[i]));
    }
  }

  TEST_FUNC void operator()() const
  {
    check_survives(starting_with<bf16, 16>(4992, 2496, 0, 0), cuda::tensor_scale<cuda::nvfp4>(4992.0F));
    check_survives(starting_with<bf16, 16>(6.0F / 512, 3.0F / 512, 1.5F / 512, -1.0F / 512), 1);
    check_survives(starting_with<bf16, 16>(0x6p-121F, 0x3p-121F, 0x1p-121F, 0x1p-122F),
                   cuda::tensor_scale<cuda::nvfp4>(0x6p-121F));

    using short_fp8     = cuda::fp_block<__nv_fp8_e4m3, 4, float>;
    const auto moments  = starting_with<float, 4>(2e-10F, 1e-10F, 3e-11F, 1e-13F);
    const auto restored = cuda::dequantize<float>(cuda::quantize<short_fp8>(moments));
    for (int i = 0; i < 4; ++i)
    {
      CHECK_AT(i, ::fabs(restored[i] / moments[i] - 1.0) <= 1.0 / 16);
    }

    const auto peaked = starting_with<float, 32>(0.998F, 0.25F, 0.25F, 0.25F);
    CHECK(cuda::dequantize<float>(cuda::quantize<cuda::mxfp8_e4m3>(peaked))[0] == 1);

    const auto mask = starting_with<cuda::float16, 32>(-65504, 0, 0, 0);
    const auto kept = cuda::quantize<cuda::mxfp8_e4m3, scale_rule::rceil>(mask);
    CHECK(cuda::dequantize<cuda::float16>(kept)[0] == -65504 && cuda::dequantize<float>(kept)[0] == -65536);

    // 6.36 lies between 4 and 6 times 1.125, so the mean's standard deviation is 0.014.
    const auto ones = starting_with<float, 16>(6.36F, 1, 1, 1);
    double sum      = 0;
    for (unsigned seed = 0; seed < 4000; ++seed)
    {
      sum += cuda::dequantize<float>(cuda::quantize<cuda::nvfp4>(ones, 1.0F, cuda::fp_round::seeded{seed, 0}), 1.0F)[0];
    }
    CHECK(::fabs(sum / 4000 - 6.36) < 0.05);
    CHECK(test::value(cuda::block_scale<cuda::nvfp4>(6.36F, 1.0F, cuda::fp_round::seeded{})) == 1.125);
  }
};

int main()
{
  test::run(cases{});
}
