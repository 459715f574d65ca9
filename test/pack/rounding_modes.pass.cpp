// Each lane of a rounded pack is the scalar's, for every width of the pack and every offset into a seed's stream.
// REQUIRES: fp6
// MODELS: 90 100

#include <cuda/fp_pack>
#include <cuda/std/array>

#include "rounding.h"

namespace fp_round = cuda::fp_round;

template <class To, class From, int N>
struct lanes
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const cuda::fp_pack<From, N> x{
      [&](int lane) { return test::from_bits<From>(sizeof(From) <= 2 ? i * N + lane : test::random(i * N + lane)); }};
    const fp_round::seeded seeded{test::random(i), i % 32 < 16 ? test::random(~i) : ~0ULL - i % 16};
    cuda::std::array<unsigned short, N> random{};
    for (int lane = 0; lane < N; ++lane)
    {
      random[lane] = test::seeded_bits(seeded.seed, seeded.index + lane);
    }

    const auto by_seed  = cuda::fp_cast<To>(x, seeded);
    const auto by_array = cuda::fp_cast<To>(x, fp_round::stochastic{random});
    const auto downward = cuda::fp_cast<To, cuda::fp_overflow::saturate>(x, fp_round::down);
    for (int lane = 0; lane < N; ++lane)
    {
      const auto drawn = cuda::fp_cast<To>(x[lane], fp_round::stochastic{random[lane]});
      CHECK_AT(i * N + lane, test::bits(by_seed[lane]) == test::bits(drawn));
      CHECK_AT(i * N + lane, test::bits(by_array[lane]) == test::bits(drawn));
      CHECK_AT(i * N + lane,
               test::bits(downward[lane])
                 == test::bits(cuda::fp_cast<To, cuda::fp_overflow::saturate>(x[lane], fp_round::down)));
    }
  }
};

constexpr unsigned short extremes[] = {0, 0xffff};
constexpr auto rounded = cuda::fp_cast<__nv_fp4_e2m1>(cuda::fp_pack<float, 2>{2.25F}, fp_round::stochastic{extremes});
static_assert(cuda::fp_cast<float>(rounded[0]) == 2 && cuda::fp_cast<float>(rounded[1]) == 3);

int main()
{
  test::for_each(0x10000, lanes<__nv_bfloat16, __half, 1>{});
  test::for_each(0x8000, lanes<__nv_fp8_e8m0, __nv_bfloat16, 2>{});
  test::for_each(0x4000, lanes<__nv_fp6_e2m3, __half, 4>{});
  test::for_each(0x2000, lanes<__nv_fp8_e4m3, __nv_bfloat16, 8>{});
  test::for_each(0x8000, lanes<__nv_fp8_e5m2, float, 2>{});
  test::for_each(0x8000, lanes<__nv_fp4_e2m1, __nv_bfloat16, 2>{});
  test::for_each(0x2000, lanes<__half, float, 16>{});
  test::for_each(0x4000, lanes<signed char, __half, 4>{});
}
