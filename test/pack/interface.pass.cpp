// cuda::fp_pack as a program uses it: layout, construction, the toolkit's types, mixed operands and constant
// expressions.
// QUICK:
// FLAGS: %{pytorch}

#include <cuda/fp_pack>

#include "portable.h"

namespace cs = cuda::std;
using cuda::bfloat16;
using cuda::float16;
using cuda::fp_pack;

template <class T, int N, int Size, int Alignment>
constexpr bool has_layout =
  sizeof(fp_pack<T, N>) == Size && alignof(fp_pack<T, N>) == Alignment && cs::is_trivially_copyable_v<fp_pack<T, N>>
  && cs::is_trivially_default_constructible_v<fp_pack<T, N>> && fp_pack<T, N>::size() == N;

static_assert(has_layout<float, 1, 4, 4> && has_layout<float, 128, 512, 16>);
static_assert(has_layout<__half, 1, 2, 2> && has_layout<bfloat16, 4, 8, 8> && has_layout<__nv_fp8_e4m3, 1, 1, 1>);
#if _XFP_HAS_NVFP4()
static_assert(has_layout<__nv_fp4_e2m1, 2, 1, 1> && has_layout<__nv_fp4_e2m1, 32, 16, 16>);
static_assert(has_layout<__nv_fp6_e2m3, 4, 3, 1> && has_layout<__nv_fp6_e2m3, 8, 6, 2>);
static_assert(has_layout<__nv_fp6_e3m2, 32, 24, 8> && has_layout<__nv_fp6_e3m2, 128, 96, 16>);
#endif

using halves = fp_pack<float16, 4>;
using floats = fp_pack<float, 4>;

static_assert(cs::is_convertible_v<__half, halves> && !cs::is_convertible_v<float, halves>);
static_assert(cs::is_constructible_v<halves, float> && !cs::is_constructible_v<halves, int, int>);
static_assert(!cs::is_convertible_v<__half2, halves> && !cs::is_convertible_v<fp_pack<bfloat16, 2>, __half2>);
static_assert(cs::is_same_v<decltype(halves{} * 2), halves> && cs::is_same_v<decltype(halves{} * 2.0F), floats>);
static_assert(cs::is_same_v<decltype(cuda::float8_e4m3{} - halves{}), halves>);
static_assert(cs::is_same_v<decltype(halves{} + floats{}), floats>);
static_assert(cs::is_same_v<decltype(halves{} < 1), cs::array<bool, 4>>);
static_assert(cs::is_same_v<decltype(cs::lround(halves{})), cs::array<long, 4>>);

constexpr halves ramp{1, -2, 3, 0.5};
static_assert((ramp * ramp + 1)[1] == 5 && (1 / ramp)[3] == 2 && (-ramp)[1] == 2 && (ramp * 0.5F)[2] == 1.5F);
static_assert(cuda::reduce_min(ramp) == -2 && cuda::reduce_max(ramp) == 3);
static_assert(cs::fma(ramp, ramp, ramp)[2] == 12 && cs::fabs(ramp)[1] == 2 && cs::fmax(ramp, 0)[1] == 0);

template <class Pack, class... Values>
TEST_FUNC bool holds(const Pack& pack, Values... values)
{
  int lane = 0;
  return ((cuda::fp_cast<double>(pack[lane++]) == values) && ...);
}

// The toolkit's type holds the same bytes, and converts implicitly both ways.
template <class Vector, class T, int N>
TEST_FUNC void check_vector()
{
  const fp_pack<T, N> pack([](int lane) { return test::opaque(lane + 1); });
  Vector vector = pack;
  CHECK(sizeof(vector) == sizeof(pack));
  for (unsigned i = 0; i < sizeof(pack); ++i)
  {
    CHECK(reinterpret_cast<const char*>(&vector)[i] == reinterpret_cast<const char*>(&pack)[i]);
  }
  vector                   = fp_pack<T, N>(2);
  const fp_pack<T, N> back = vector;
  CHECK(cuda::fp_cast<float>(back[N - 1]) == 2);
}

struct usage
{
  TEST_FUNC void operator()() const
  {
    halves x{test::opaque(1), -2, 3, 0.5};
    CHECK(test::bits(x) == 0x3800'4200'c000'3c00);
    CHECK(test::bits(halves{}) == 0 && test::bits(halves(float16(1))) == 0x3c00'3c00'3c00'3c00);

    x.set(3, 4);
    CHECK(holds(x += 1, 2, -1, 4, 5) && holds(x *= x, 4, 1, 16, 25) && holds(x /= float16(2), 2, 0.5, 8, 12.5));
    CHECK(holds(x--, 2, 0.5, 8, 12.5));
    CHECK(holds(++x, 2, 0.5, 8, 12.5));
    CHECK(holds(x -= halves(2), 0, -1.5, 6, 10.5));

    // As for scalars, the product is rounded before the sum.
    const fp_pack<float, 2> near_one(test::opaque(1 + 0x1p-12F));
    CHECK(holds(near_one * near_one - (1 + 0x1p-11F), 0, 0));
    const fp_pack<__half, 2> coarse(test::opaque(1 + 0x1p-6F));
    CHECK(holds(coarse * coarse - float16(1 + 0x1p-5F), 0, 0));
    CHECK(holds(cs::fma(coarse, coarse, float16(-1 - 0x1p-5F)), 0x1p-12, 0x1p-12));

    const halves y{test::opaque(1), 4, NAN, -0.0};
    CHECK(holds(sqrt(y), 1, 2) && holds(rsqrt(y), 1, 0.5) && holds(sqrt(fp_pack<float, 1>(9)), 3));
    CHECK(holds(y == y, true, true, false, true) && holds(y != 0, true, true, true, false));
    CHECK(holds(y < 4, true, false, false, true) && holds(4 <= y, false, true, false, false));
    CHECK(holds(y > 1, false, true, false, false) && holds(y >= 1, true, true, false, false));

    cs::array<int, 4> exponents{};
    halves whole{};
    const halves z{test::opaque(6.5), -0.75, 1, 7};
    const halves fractions = cs::frexp(z, &exponents);
    CHECK(holds(fractions, 0.8125, -0.75, 0.5, 0.875) && holds(exponents, 3, 0, 1, 3));
    CHECK(holds(cs::ldexp(fractions, exponents), 6.5, -0.75, 1, 7) && holds(cs::scalbn(z, 1), 13, -1.5, 2, 14));
    CHECK(holds(cs::modf(z, &whole), 0.5, -0.75, 0, 0) && holds(whole, 6, 0, 1, 7));
    CHECK(holds(cs::remquo(z, halves(2), &exponents), 0.5, -0.75, 1, -1) && holds(exponents, 3, 0, 0, 4));
    CHECK(holds(cuda::fp_cast<int>(z), 6, 0, 1, 7) && holds(cuda::fp_cast<double>(z), 6.5, -0.75, 1, 7));
    CHECK(holds(cs::nexttoward(z, 1.0), 6.5 - 0x1p-8, -0.75 + 0x1p-11, 1));

    check_vector<__half2, __half, 2>();
    check_vector<__nv_bfloat162, bfloat16, 2>();
    check_vector<__nv_fp8x2_e4m3, __nv_fp8_e4m3, 2>();
    check_vector<__nv_fp8x4_e5m2, cuda::float8_e5m2, 4>();
    check_vector<float2, float, 2>();
    check_vector<float4, float, 4>();
#if _XFP_HAS_NVFP4()
    check_vector<__nv_fp8x4_e8m0, __nv_fp8_e8m0, 4>();
    check_vector<__nv_fp4x2_e2m1, __nv_fp4_e2m1, 2>();
    check_vector<__nv_fp4x4_e2m1, __nv_fp4_e2m1, 4>();
    CHECK(test::bits(fp_pack<__nv_fp4_e2m1, 4>{0.5, 1, -6, 3}) == 0x5f21);
    CHECK(test::bits(fp_pack<__nv_fp6_e2m3, 4>{0.125, 0.25, -7.5, 1}) == (1 | 2 << 6 | 63 << 12 | 8 << 18));
#endif
  }
};

int main()
{
  test::run(usage{});
}
