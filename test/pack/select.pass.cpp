// select, min, max and clamp give each lane what the scalar expression gives, and chunk and cat only move lanes.
// QUICK:
// FLAGS: %{pytorch}
// MODELS: 61 80 90

#include "lanes.h"

#include <algorithm>

namespace cs = cuda::std;
using cuda::bfloat16;
using cuda::float16;
using cuda::fp_pack;
using test::bits;

constexpr fp_pack<float16, 4> ramp{-3, -1, 1, 3};

static_assert(cuda::select(ramp < 0, -ramp, 7)[0] == 3 && cuda::select(ramp < 0, -ramp, 7)[3] == 7);
static_assert(cuda::select(ramp < 0, 1, 0.5F)[3] == 0.5F && cuda::select(ramp < 0, bfloat16(2), 0)[0] == 2);
static_assert(cs::clamp(ramp, -2, 2)[0] == -2 && cs::clamp(ramp, -2, 2)[2] == 1 && cs::max(0, ramp)[1] == 0);
static_assert(cuda::chunk<2>(ramp)[1][0] == 1 && cuda::cat(ramp, -ramp)[4] == 3 && cuda::cat(ramp)[3] == 3);
static_assert(cs::is_same_v<decltype(cuda::select(ramp < 0, ramp, 1.F)), fp_pack<float, 4>>);
static_assert(cs::is_same_v<decltype(cs::min(ramp, 1)), fp_pack<float16, 4>>);
static_assert(cs::is_same_v<decltype(cuda::chunk<1>(ramp)), cs::array<fp_pack<float16, 1>, 4>>);

// The standard's own overloads keep their calls, and so do a program's functions for packs.
static_assert(std::max(1, 2) == 2 && std::min<int>(1, 2U) == 1 && std::clamp(5, 1, 3) == 3);

template <class T, int N>
TEST_FUNC constexpr int max(const fp_pack<T, N>&, const fp_pack<T, N>&)
{
  return 1;
}

template <class T>
TEST_FUNC constexpr int silu(T)
{
  return 2;
}

static_assert(max(ramp, ramp) == 1 && silu(ramp) == 2 && silu(ramp[0]) == 2);

template <class T, int N>
TEST_FUNC fp_pack<T, N> operands(unsigned long long i, int position)
{
  return fp_pack<T, N>([&](int lane) { return test::operand<T, 3>(i, lane, position); });
}

// The comparisons are of T, and the lanes that they select of Other.
template <class T, class Other, int N>
struct chooses
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto x = operands<T, N>(i, 0);
    const auto y = operands<T, N>(i, 1);
    const auto z = operands<T, N>(i, 2);
    const auto p = operands<Other, N>(i, 1);
    const auto q = operands<Other, N>(i, 2);

    auto changed = x <= y;
    changed[1]   = !changed[1];

    const auto less    = cuda::select(x < y, p, q);
    const auto unequal = cuda::select(x != y, p, q);
    const auto edited  = cuda::select(changed, p, q);
    const auto least   = cs::min(x, y);
    const auto most    = cs::max(x, y);
    const auto clamped = cs::clamp(x, y, z);
    for (int k = 0; k < test::opaque(N); ++k)
    {
      const double a = test::value(x[k]);
      const double b = test::value(y[k]);
      const double c = test::value(z[k]);
      CHECK_AT(i, bits(less[k]) == bits(a < b ? p[k] : q[k]) && bits(unequal[k]) == bits(a != b ? p[k] : q[k]));
      CHECK_AT(i, bits(edited[k]) == bits((a <= b) != (k == 1) ? p[k] : q[k]));
      CHECK_AT(i, bits(least[k]) == bits(b < a ? y[k] : x[k]) && bits(most[k]) == bits(a < b ? y[k] : x[k]));
      CHECK_AT(i, c < b || bits(clamped[k]) == bits(a < b ? y[k] : c < a ? z[k] : x[k]));
    }
  }
};

template <class T, int N, int M>
struct moves
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto x      = operands<T, N>(i, 0);
    const auto chunks = cuda::chunk<M>(x);
    const auto again  = cuda::cat(chunks);
    const auto halves = cuda::chunk<N / 2>(x);
    const auto turned = cuda::cat(halves[1], x, halves[0]);
    for (int k = 0; k < test::opaque(N); ++k)
    {
      CHECK_AT(i, bits(chunks[k / M][k % M]) == bits(x[k]) && bits(again[k]) == bits(x[k]));
      CHECK_AT(i, bits(turned[N / 2 + k]) == bits(x[k]) && bits(turned[(3 * N / 2 + k) % (2 * N)]) == bits(x[k]));
    }
  }
};

int main()
{
  test::for_each(1 << 10, chooses<__half, __half, 4>{});
  test::for_each(1 << 6, moves<bfloat16, 8, 1>{});
#if !defined(TEST_QUICK)
  test::for_each(1 << 10, chooses<bfloat16, cuda::float8_e5m2, 8>{});
  test::for_each(1 << 10, chooses<cuda::float8_e4m3, float, 4>{});
  test::for_each(1 << 10, chooses<float, bfloat16, 2>{});
  test::for_each(1 << 6, moves<float, 4, 2>{});
#  if _XFP_HAS_MICROSCALING_TYPES()
  test::for_each(1 << 10, chooses<__nv_fp4_e2m1, __nv_fp6_e2m3, 8>{});
  test::for_each(1 << 6, moves<__nv_fp6_e3m2, 16, 4>{});
  test::for_each(1 << 6, moves<__nv_fp4_e2m1, 16, 2>{});
#  endif
#endif

  CHECK(std::max(ramp, -ramp)[0] == 3 && std::min(ramp, 0)[3] == 0 && std::clamp(ramp, -2, 2)[3] == 2);
}
