// On the host: the error bound against MPFR, and equal bits for any order, form and padding of the terms.
// REQUIRES: mpfr

#include <cuda/fp_reduce>

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#if _XFP_HAS_NVFP4()
#  include <cuda_fp4.h>
#endif

#include "support/rows.h"

#include <mpfr.h>
#include <random>

using cuda::std::span;

template <class T>
span<const T> view(const std::vector<T>& x)
{
  return {x.data(), x.size()};
}

// The result lies within 1 ulp of the exact sum, plus 2^-32 of the largest term for each term.
void check_bound(float result, const std::vector<double>& terms)
{
  MPFR_DECL_INIT(exact, 700); // the products of floats span 554 bits
  mpfr_set_zero(exact, 1);
  double largest = 0;
  for (const double term : terms)
  {
    mpfr_add_d(exact, exact, term, MPFR_RNDN);
    largest = std::max(largest, std::fabs(term));
  }
  if (mpfr_number_p(exact) == 0)
  {
    CHECK(test::same(result, mpfr_get_flt(exact, MPFR_RNDN)));
    return;
  }
  const double sum   = mpfr_get_d(exact, MPFR_RNDN);
  const double slack = 0x1p-32 * largest * static_cast<double>(terms.size());
  if (std::isinf(result))
  {
    CHECK((result > 0 ? sum : -sum) + slack >= 0x1.ffffffp127);
    return;
  }
  CHECK(std::fabs(result - sum)
        <= std::max(std::ldexp(1, std::ilogb(sum == 0 ? 0x1p-149 : sum) - 23), 0x1p-149) + slack);
}

template <int Packs, int Lanes, class T>
auto as_packs(const std::vector<T>& x)
{
  cuda::std::array<cuda::fp_pack<T, Lanes>, Packs> packs;
  for (int k = 0; k < Packs; ++k)
  {
    packs[k] = cuda::fp_pack<T, Lanes>([&](int lane) { return x[k * Lanes + lane]; });
  }
  return packs;
}

template <class T>
void check_type()
{
  for (unsigned seed = 0; seed < 900; ++seed)
  {
    const std::size_t size = seed % 2 == 0 ? 32 : seed % 5 == 0 ? 1 : 1 + test::random(seed) % 300;
    auto x = test::make_row<T>(seed, size), y = test::make_row<T>(seed, size, true);
    const auto expected = test::expected_reductions(x, y);
    check_bound(cuda::reduce_add(view(x)), test::terms_of(x));
    check_bound(cuda::dot(view(x), view(y)), test::terms_of(x, y));
    CHECK_AT(seed, test::reduce_alone(view(x), view(y)) == expected);

    std::shuffle(x.begin(), x.end(), std::mt19937(seed));
    std::shuffle(y.begin(), y.end(), std::mt19937(seed));
    CHECK_AT(seed, test::reduce_alone(view(x), view(y)) == expected);
    CHECK_AT(seed, size != 1 || test::reduce_alone(x[0], y[0]) == expected);
    CHECK_AT(seed, size != 32 || test::reduce_alone(as_packs<8, 4>(x), as_packs<8, 4>(y)) == expected);
    CHECK_AT(seed, size != 32 || test::reduce_alone(as_packs<1, 32>(x)[0], as_packs<1, 32>(y)[0]) == expected);

    if (test::spec<T>::get().has_sign)
    {
      x.resize(size + seed % 40, test::from_bits<T>(0));
      y.resize(x.size(), test::from_bits<T>(0));
      CHECK_AT(seed, test::bits(cuda::reduce_add(view(x))) == expected.sum);
      CHECK_AT(seed, test::bits(cuda::dot(view(x), view(y))) == expected.product);
    }
  }
}

void check_known_values()
{
  using floats = cuda::std::array<float, 3>;
  CHECK(cuda::reduce_add(floats{0x1p127F, 0x1p127F, -0x1p127F}) == 0x1p127F);
  CHECK(cuda::reduce_add(floats{0x1p127F, 0x1p127F, 0}) == INFINITY);
  CHECK(cuda::reduce_add(floats{0x1p30F, 1, -0x1p30F}) == 1);
  CHECK(cuda::dot(floats{0x1p70F, 0x1p70F, 0x1p60F}, floats{0x1p70F, -0x1p70F, 0x1p60F}) == 0x1p120F);
  CHECK(cuda::dot(floats{0x1p-75F, 0x1p-75F, 0}, floats{0x1p-75F, 0x1p-75F, 0}) == 0x1p-149F);
  CHECK(std::isnan(cuda::dot(floats{INFINITY, 1, 1}, floats{0, 1, 1})));
  CHECK(test::bits(cuda::reduce_add(-0.F)) == 0);
  CHECK(cuda::dot(test::nearest<__half>(3), 0.5F) == 1.5F);

  CHECK(cuda::reduce_add(span<const float>()) == 0 && cuda::reduce_absmax(span<const float>()) == 0);
  CHECK(cuda::reduce_max(span<float>()) == -INFINITY && cuda::reduce_min(span<float>()) == INFINITY);
  CHECK(test::value(cuda::reduce_max(span<__nv_fp8_e4m3>())) == -448);

  const std::vector<__half> halves(21, test::nearest<__half>(3));
  const auto doubled =
    cuda::transform_terms(view(halves), [](auto x) { return decltype(x)([&](int lane) { return -2 * x[lane]; }); });
  CHECK(cuda::reduce_add(doubled) == -126 && cuda::dot(doubled, view(halves)) == -378);
  CHECK(cuda::reduce_max(doubled) == -6 && cuda::reduce_absmax(doubled) == 6);
  CHECK(std::isnan(cuda::dot(view(halves), view(halves).first(20))));
}

int main()
{
  test::toolkit_types::with<float>::each([](auto tag) { check_type<typename decltype(tag)::type>(); });
  check_known_values();

  // The most terms, each with the most steps.
  const std::vector<float> many(1 << 24, -0x1.fffffep0F);
  CHECK(cuda::reduce_add(view(many)) == -0x1.fffffep24F);
  CHECK(cuda::dot(view(many), view(many)) == 0x1.fffffcp25F);
}
