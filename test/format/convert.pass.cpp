// fp_cast between floating types: every narrow source, and every tie of float and double with its two neighbours.
// MODELS: 60 80 100

#include <cuda/floating_point>

#include "reference.h"

template <class To, class From>
TEST_FUNC void check(From x)
{
  using cuda::fp_overflow;
  const double exact = test::value(x);
  CHECK_AT(test::bits(x), test::same(cuda::fp_cast<To>(x), test::nearest<To>(exact)));
  CHECK_AT(test::bits(x),
           test::same(cuda::fp_cast<To, fp_overflow::saturate>(x), test::nearest<To>(exact, test::overflow::saturate)));
  if constexpr (test::spec<To>::get().has_nan())
  {
    CHECK_AT(
      test::bits(x),
      test::same(cuda::fp_cast<To, fp_overflow::nonfinite>(x), test::nearest<To>(exact, test::overflow::nonfinite)));
  }
}

template <class To, class From>
struct every_pattern
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    check<To>(test::from_bits<From>(i));
  }
};

template <class To, class From>
struct around_ties
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    constexpr test::format to           = test::spec<To>::get();
    constexpr test::format from         = test::spec<From>::get();
    const auto low                      = sizeof(To) <= 2 ? i % (to.max_bits + 1) : test::random(i) % to.max_bits;
    const double tie                    = (test::decode_magnitude(to, low) + test::decode_magnitude(to, low + 1)) / 2;
    const auto tie_bits                 = test::bits(test::nearest<From>(tie));
    const unsigned long long patterns[] = {
      tie_bits - 1, tie_bits, tie_bits + 1, test::random(i), i, from.max_bits + 2 - i};
    for (const auto pattern : patterns)
    {
      check<To>(test::from_bits<From>(pattern));
      check<To>(test::from_bits<From>(pattern ^ from.sign_bit()));
    }
  }
};

constexpr auto half_max = cuda::fp_cast<__half>(65504.0);
static_assert(cuda::fp_cast<float>(half_max) == 65504.0F);
static_assert(cuda::fp_cast<float>(cuda::fp_cast<__nv_fp8_e4m3>(465.0F)) == 448.0F);
#if _XFP_HAS_NVFP4()
static_assert(cuda::fp_cast<double>(cuda::fp_cast<__nv_fp8_e8m0>(1.5)) == 2.0);
static_assert(cuda::fp_cast<double>(cuda::fp_cast<__nv_fp4_e2m1>(half_max)) == 6.0);
#endif
static_assert(noexcept(cuda::fp_cast<__half>(1.0F)));

int main()
{
  test::toolkit_types::with<float, double>::each([](auto to) {
    using To = typename decltype(to)::type;
    test::toolkit_types::each([](auto from) {
      using From = typename decltype(from)::type;
      test::for_each(test::spec<From>::get().count(), every_pattern<To, From>{});
    });
    constexpr unsigned long long ties = sizeof(To) == 2 ? 0x8000 : 0x1000;
    test::for_each(ties, around_ties<To, float>{});
    test::for_each(ties, around_ties<To, double>{});
  });
}
