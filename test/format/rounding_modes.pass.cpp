// fp_cast in every rounding mode against its definition: every narrow source, and float, double and the integers around
// every boundary.
// REQUIRES: fp6
// MODELS: 90

#include <cuda/floating_point>

#include "rounding.h"

namespace fp_round = cuda::fp_round;
using cuda::fp_overflow;
using test::mode;

// Calls visit(rounding, mode, random bits) for each deterministic mode, and for some stochastic ones.
template <class Visitor>
TEST_FUNC void each_rounding(unsigned long long salt, Visitor visit)
{
  visit(fp_round::nearest_even, mode::nearest_even, 0);
  visit(fp_round::nearest_away, mode::nearest_away, 0);
  visit(fp_round::toward_zero, mode::toward_zero, 0);
  visit(fp_round::up, mode::up, 0);
  visit(fp_round::down, mode::down, 0);
  visit(fp_round::odd, mode::odd, 0);
  const unsigned short draws[] = {0, 0xffff, static_cast<unsigned short>(test::random(salt))};
#if defined(__CUDA_ARCH__)
#  pragma unroll 1
#endif
  for (const unsigned short random : draws)
  {
    visit(fp_round::stochastic{random}, mode::stochastic, random);
  }
}

// The oracle is large, so each check calls one copy of it.
template <class To>
[[gnu::noinline]] TEST_FUNC void expect(
  unsigned long long where, To got, const test::between<To>& exact, mode how, unsigned random, test::overflow policy)
{
  CHECK_AT(where * 16 + static_cast<unsigned>(how), test::same(got, exact.round(how, random, policy)));
}

template <class To>
[[gnu::noinline]] TEST_FUNC test::between<To> locate(double x)
{
  return test::between<To>(x);
}

// The policy meets the source's type nowhere, so the wide sources are enough to check the other two.
template <class To, class From>
TEST_FUNC void check(From x, double value)
{
  const auto exact = locate<To>(value);
  each_rounding(test::bits(x), [&](auto rounding, mode how, unsigned random) {
    expect(test::bits(x), cuda::fp_cast<To>(x, rounding), exact, how, random, test::overflow::standard);
    if constexpr (cuda::std::is_same_v<From, float> || cuda::std::is_same_v<From, double>)
    {
      constexpr test::format f = test::spec<To>::get();
      if constexpr (f.has_infinity)
      {
        const To got = cuda::fp_cast<To, fp_overflow::saturate>(x, rounding);
        expect(test::bits(x), got, exact, how, random, test::overflow::saturate);
      }
      else if constexpr (f.has_nan())
      {
        const To got = cuda::fp_cast<To, fp_overflow::nonfinite>(x, rounding);
        expect(test::bits(x), got, exact, how, random, test::overflow::nonfinite);
      }
    }
  });
}

template <class To, class From>
struct every_pattern
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto x = test::from_bits<From>(i);
    check<To>(x, test::value(x));
  }
};

// Each value of To and each tie, with the patterns beside them, and a random pattern.
template <class To, class From>
struct around_boundaries
{
  static constexpr unsigned long long count = 16 * (sizeof(To) == 1 ? test::spec<To>::get().max_bits + 2 : 0x8000);

  TEST_FUNC void operator()(unsigned long long i) const
  {
    constexpr test::format to = test::spec<To>::get();
    const auto low            = (sizeof(To) <= 2 ? i / 16 : to.max_bits + 1 - i / 16 * 0xff00) % (to.max_bits + 2);
    const double boundary     = (test::decode_magnitude(to, low) + test::decode_magnitude(to, low + i / 8 % 2)) / 2;
    const auto pattern        = i % 4 == 3 ? test::random(i) : test::bits(static_cast<From>(boundary)) + i % 4 - 1;
    const auto x              = test::from_bits<From>(pattern ^ (i / 4 % 2 * test::spec<From>::get().sign_bit()));
    check<To>(x, test::value(x));
  }
};

// Up to 53 digits, which the oracle's double holds.
template <class To>
struct from_integers
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const long long n = i < 0x2000 ? static_cast<long long>(i) - 0x1000
                                   : static_cast<long long>(test::random(i)) >> (11 + test::random(~i) % 50);
    check<To>(n, static_cast<double>(n));
  }
};

template <class Integer, class From>
struct to_integers
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    using limits        = cuda::std::numeric_limits<Integer>;
    const auto x        = test::from_bits<From>(sizeof(From) == 2 ? i : test::random(i));
    const double size   = ::fabs(test::value(x));
    const bool negative = test::value(x) < 0;
    each_rounding(i, [&](auto rounding, mode how, unsigned random) {
      const double lower = ::floor(size);
      const bool away    = test::rounds_away(how, random, size - lower, negative, ::fmod(lower, 2.0) == 1);
      const double whole = (lower + (away ? 1 : 0)) * (negative ? -1 : 1);
      const Integer want = test::is_nan(x)                               ? 0
                           : whole >= static_cast<double>(limits::max()) ? limits::max()
                           : whole <= static_cast<double>(limits::min()) ? limits::min()
                                                                         : static_cast<Integer>(whole);
      CHECK_AT(test::bits(x), cuda::fp_cast<Integer>(x, rounding) == want);
    });
  }
};

// Summed over all 2^16 random values, the results are 2^16 times the source. A source with more than 16 dropped bits
// loses the rest, which is less than one gap in the sum.
template <class To>
struct unbiased
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    constexpr test::format f = test::spec<To>::get();
    const auto low           = i < 4 ? i : i < 8 ? f.max_bits - 1 : test::random(i) % f.max_bits;
    const double lower       = test::decode_magnitude(f, low);
    const double gap         = test::decode_magnitude(f, low + 1) - lower;
    const double sign        = i % 2 == 1 && f.has_sign ? -1 : 1;
    const auto x             = static_cast<float>(sign * (lower + gap * (test::random(~i) % 0x100000) * 0x1p-20));
    double sum               = 0;
    for (unsigned random = 0; random < 0x10000; ++random)
    {
      sum += cuda::fp_cast<double>(cuda::fp_cast<To>(x, fp_round::stochastic{static_cast<unsigned short>(random)}));
    }
    const double lost = sign * (0x10000 * test::value(x) - sum);
    CHECK_AT(test::bits(x), lost == ::fmod(0x10000 * (::fabs(test::value(x)) - lower), gap));
  }
};

constexpr int host_constant = 7; // device code can read it, but not bind a reference to it

// The fraction decides between 2 and 3 at exactly one random value, so two casts pin all 16 bits.
struct seeded_stream
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const fp_round::seeded rounding{i < 16 ? 0 : test::random(i), i < 16 ? i : test::random(~i)};
    const double threshold = 3 - test::seeded_bits(rounding.seed, rounding.index) * 0x1p-16;
    CHECK_AT(i, cuda::fp_cast<int>(threshold, rounding) == 3);
    CHECK_AT(i, cuda::fp_cast<int>(threshold - 0x1p-16, rounding) == 2);

    const auto from_signed =
      fp_round::seeded{static_cast<long long>(rounding.seed), static_cast<long long>(rounding.index)};
    const auto from_memory = fp_round::seeded::from(&rounding.seed, rounding.index);
    CHECK(fp_round::seeded{host_constant, host_constant}.index == 7);
    CHECK_AT(i, from_signed.seed == rounding.seed && from_signed.index == rounding.index);
    CHECK_AT(
      i, cuda::fp_cast<int>(threshold, from_memory) == 3 && cuda::fp_cast<int>(threshold - 0x1p-16, from_memory) == 2);
  }
};

template <class To, class From, class Rounding>
constexpr double rounded(From x, Rounding rounding)
{
  return cuda::fp_cast<double>(cuda::fp_cast<To>(x, rounding));
}

static_assert(rounded<__nv_fp4_e2m1>(2.5F, fp_round::nearest_away) == 3);
static_assert(rounded<__nv_fp4_e2m1>(-0.1F, fp_round::down) == -0.5);
static_assert(rounded<__half>(1e9, fp_round::toward_zero) == 65504);
static_assert(rounded<__nv_bfloat16>(0x1.008p0F, fp_round::seeded{0, 0}) == 0x1.02p0); // 0x4000 + 0xe8d5 carries
static_assert(rounded<float>(~0ULL, fp_round::down) == 0x1.fffffep63);
static_assert(rounded<double>((1LL << 60) + 1, fp_round::odd) == 0x1.0000000000001p60);
static_assert(cuda::fp_cast<unsigned char>(255.5F, fp_round::up) == 255);
static_assert(cuda::fp_cast<signed char>(1000, fp_round::up) == 127);
static_assert(noexcept(cuda::fp_cast<__half>(1.0F, fp_round::up)));

template <bool OnDeviceToo, class Body>
void run(unsigned long long count, Body body)
{
  for (unsigned long long i = 0; i < count; ++i)
  {
    body(i);
  }
  if constexpr (OnDeviceToo)
  {
    test::for_each_on_device(count, body);
  }
}

int main()
{
  test::toolkit_types::each([](auto to) {
    using To = typename decltype(to)::type;
    test::toolkit_types::each([](auto from) {
      using From = typename decltype(from)::type;
      // Every narrow source is first widened to float, so one of them is enough on the GPU.
      run<cuda::std::is_same_v<From, __nv_bfloat16>>(test::spec<From>::get().count(), every_pattern<To, From>{});
    });
    run<true>(around_boundaries<To, float>::count, around_boundaries<To, float>{});
    run<cuda::std::is_same_v<To, __half>>(around_boundaries<To, double>::count, around_boundaries<To, double>{});
    test::for_each(64, unbiased<To>{});
  });
  test::for_each(around_boundaries<float, double>::count, around_boundaries<float, double>{});
  test::types<__nv_fp8_e4m3, __nv_bfloat16, float>::each(
    [](auto to) { test::for_each(0x8000, from_integers<typename decltype(to)::type>{}); });
  test::for_each(0x10000, to_integers<signed char, __half>{});
  test::for_each(0x10000, to_integers<unsigned long long, __nv_bfloat16>{});
  test::for_each(0x10000, to_integers<int, float>{});
  test::for_each(0x1000, seeded_stream{});
}
