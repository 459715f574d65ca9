// The stored format of each addend, infinities and NaN, the capacities, and the total of a pack, on host and GPU.
// QUICK:
// MODELS: 90
// FLAGS: %{pytorch}
// NVCC-FLAGS: --use_fast_math

#include "support/addends.h"

using test::same_bytes;

template <class T, std::size_t Size>
constexpr bool is_plain = sizeof(T) == Size && alignof(T) == 8
                          && std::is_trivially_copyable_v<T> && std::is_trivially_default_constructible_v<T>;

static_assert(is_plain<cuda::fixed_sum<-30>, 8> && is_plain<cuda::exact_sum<__half>, 8>);
static_assert(is_plain<cuda::exact_sum<__nv_fp8_e4m3>, 8> && is_plain<cuda::exact_sum<cuda::float8_e5m2>, 8>);
static_assert(is_plain<cuda::exact_sum<__nv_bfloat16>, 40> && is_plain<cuda::exact_sum<float>, 40>);
static_assert((cuda::exact_sum<float>{} + 0x1p100F + 0x1p-100F - 0x1p100F).value<float>() == 0x1p-100F);
static_assert((cuda::fixed_sum<-1>{} + 0.25F + 0.75 + cuda::fp_pack<float, 2>{1.25F, 4.0F}).value<double>() == 6);

// Every 16-bit pattern, and as many floats, against the format that docs/sums.md describes.
template <class Sum, int E, class T>
struct stored_format
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const T x          = test::from_bits<T>(sizeof(T) < 4 ? i : i << 16 | (test::random(i) << i % 17) % 65536);
    const double units = ::rint(::ldexp(test::value(x), -E));
    const int digits   = 8 * sizeof(Sum) - 3;
    const bool above   = !(units < ::ldexp(1.0, digits));
    const bool below   = !(units > -::ldexp(1.0, digits));

    const Sum sum = x;
    CHECK_AT(i, test::word(sum) % 4 == (above ? 1U : 0U) + (below ? 2U : 0U));
    CHECK_AT(i, test::word(-sum) % 4 == (above ? 2U : 0U) + (below ? 1U : 0U));
    const double held = above || below ? 0 : 4 * ::fabs(units);
    const Sum size    = units < 0 ? -sum : sum;
    for (int k = 0; k < static_cast<int>(sizeof(Sum) / 8); ++k)
    {
      const auto expected = static_cast<unsigned long long>(::fmod(::floor(::ldexp(held, -64 * k)), 0x1p64));
      CHECK_AT(i, (test::word(size, k) & (k == 0 ? ~3ULL : ~0ULL)) == expected);
    }
    CHECK_AT(i, above || below || sum.template value<double>() == ::ldexp(units, E));
    CHECK_AT(i, above || below || (test::word(sum, sizeof(Sum) / 8 - 1) >> 63 != 0) == (units < 0));
  }
};

// 2^power addends of T's largest value fit, with either sign. Twice as many do not.
template <class Sum, class T>
struct capacity
{
  int power;

  TEST_FUNC void operator()() const
  {
    const T largest = test::from_bits<T>(test::spec<T>::get().max_bits);
    Sum sum         = largest;
    for (int i = 0; i < power; ++i)
    {
      sum += sum;
    }
    CHECK(sum.template value<double>() == ::ldexp(test::value(largest), power));
    CHECK((-sum).template value<double>() == -::ldexp(test::value(largest), power));
    CHECK(test::is_nan((sum + sum).template value<double>()) && test::is_nan((-sum - sum).template value<double>()));
  }
};

template <class Sum>
struct special_values
{
  TEST_FUNC void operator()() const
  {
    const double cases[] = {1.5, -0.0, INFINITY, -INFINITY, NAN};
    for (const double a : cases)
    {
      for (const double b : cases)
      {
        const Sum x = test::nearest<__half>(a);
        const Sum y = test::nearest<__half>(b);
        CHECK(test::bits((x + y).template value<__half>()) == test::bits(test::nearest<__half>(0.0 + a + b)));
        CHECK(test::bits((x - y).template value<float>()) == test::bits(test::nearest<float>(0.0 + a - b)));
        CHECK(test::bits((x + x + y + y).template value<__nv_fp8_e4m3>())
              == test::bits(test::nearest<__nv_fp8_e4m3>(0.0 + 2 * a + 2 * b)));
      }
    }
    const Sum large = Sum{} - test::nearest<__half>(60000) - test::nearest<__half>(60000);
    CHECK(test::value(large.template value<__half>()) == -INFINITY);
    CHECK(test::value(large.template value<__half, cuda::fp_overflow::saturate>()) == -65504);
    CHECK(test::is_nan(large.template value<__nv_fp8_e4m3, cuda::fp_overflow::nonfinite>()));
  }
};

// The exponents of a pack lie 1 to 64 apart, on both sides of the limit for adding them in one integer.
template <class Sum, class T, int N>
struct pack_total
{
  TEST_FUNC void operator()(unsigned long long seed) const
  {
    constexpr test::format f = test::spec<T>::get();
    const auto first         = test::random(seed) % (1 << f.exponent_bits);
    const auto spread        = 1 + seed % 64;
    cuda::fp_pack<T, N> pack{};
    Sum expected{};
    for (int k = 0; k < N; ++k)
    {
      const auto kind = test::random(~(seed * N + k)) % (8 * N);
      T x             = test::finite_addend<T>(seed * N + k, first, spread);
      x               = kind < 4 ? test::from_bits<T>(0) : x;
      x               = kind == 4 ? test::from_bits<T>((f.max_bits + 1 + seed % 2) | (seed & 2 ? f.sign_bit() : 0)) : x;
      if (seed / 64 % 4 == 0)
      {
        // The most that the lanes can carry: all ones, at the top of the range but for one at its bottom.
        x = test::from_bits<T>(((first + (k == 0 ? 1 : spread)) << f.mantissa_bits) - 1);
      }
      pack.set(k, x);
      expected += x;
    }
    CHECK_AT(seed, same_bytes(Sum{} + pack, expected) && same_bytes(expected - pack, expected - expected));
  }
};

int main()
{
  using cuda::exact_sum;
  using cuda::fixed_sum;
  using bf16 = __nv_bfloat16;

  test::for_each(1 << 16, stored_format<exact_sum<__half>, -24, __half>{});
  test::for_each(1 << 8, stored_format<exact_sum<__nv_fp8_e4m3>, -9, __nv_fp8_e4m3>{});
  test::for_each(1 << 8, stored_format<exact_sum<__nv_fp8_e5m2>, -16, __nv_fp8_e5m2>{});
  test::for_each(1 << 16, stored_format<exact_sum<bf16>, -133, bf16>{});
  test::for_each(1 << 16, stored_format<exact_sum<float>, -149, float>{});
  test::for_each(1 << 16, stored_format<exact_sum<float>, -149, bf16>{});
  test::for_each(1 << 16, stored_format<fixed_sum<-3>, -3, __half>{});
  test::for_each(1 << 16, stored_format<fixed_sum<-127>, -127, bf16>{});
  test::for_each(1 << 16, stored_format<fixed_sum<-128>, -128, bf16>{});
  test::for_each(1 << 16, stored_format<fixed_sum<-32>, -32, float>{});
  test::for_each(1 << 16, stored_format<fixed_sum<126>, 126, float>{});

  test::run(capacity<exact_sum<__half>, __half>{21});
  test::run(capacity<exact_sum<__nv_fp8_e5m2>, __nv_fp8_e5m2>{29});
  test::run(capacity<exact_sum<__nv_fp8_e4m3>, __nv_fp8_e4m3>{43});
  test::run(capacity<exact_sum<bf16>, bf16>{56});
  test::run(capacity<exact_sum<float>, float>{40});

  test::run(special_values<exact_sum<__half>>{});
  test::run(special_values<exact_sum<float>>{});

  test::for_each(1 << 13, pack_total<exact_sum<__half>, __half, 8>{});
  test::for_each(1 << 13, pack_total<exact_sum<float>, float, 8>{});
  test::for_each(1 << 13, pack_total<exact_sum<bf16>, bf16, 4>{});
  test::for_each(1 << 13, pack_total<fixed_sum<-20>, float, 4>{});
#if _XFP_HAS_NVFP4()
  test::for_each(1 << 8, stored_format<exact_sum<__nv_fp8_e8m0>, -127, __nv_fp8_e8m0>{});
  test::for_each(1 << 13, pack_total<exact_sum<__nv_fp8_e8m0>, __nv_fp8_e8m0, 2>{});
#endif
}
