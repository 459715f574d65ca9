// The mathematical constants are correctly rounded, and usable as values in device code.

#include <cuda/std/numbers>

#include "portable.h"

// The reference is good to a few ulps of double, which decides the rounding unless a tie is that near.
template <class T>
TEST_FUNC void check(T constant, double reference)
{
  CHECK(test::same(constant, test::nearest<T>(reference * (1 + 0x1p-40))));
  CHECK(test::same(constant, test::nearest<T>(reference * (1 - 0x1p-40))));
}

template <class T>
struct constants
{
  TEST_FUNC void operator()() const
  {
    using namespace cuda::std::numbers;
    const double half_turn = ::acos(-1.0);
    const double n         = 1000;
    double harmonic        = 0;
    for (int k = 1; k <= n; ++k)
    {
      harmonic += 1.0 / k;
    }
    check<T>(e_v<T>, ::exp(1.0));
    check<T>(log2e_v<T>, 1 / ::log(2.0));
    check<T>(log10e_v<T>, 1 / ::log(10.0));
    check<T>(pi_v<T>, half_turn);
    check<T>(inv_pi_v<T>, 1 / half_turn);
    check<T>(inv_sqrtpi_v<T>, 1 / ::sqrt(half_turn));
    check<T>(ln2_v<T>, ::log(2.0));
    check<T>(ln10_v<T>, ::log(10.0));
    check<T>(sqrt2_v<T>, ::sqrt(2.0));
    check<T>(sqrt3_v<T>, ::sqrt(3.0));
    check<T>(inv_sqrt3_v<T>, 1 / ::sqrt(3.0));
    check<T>(egamma_v<T>, harmonic - ::log(n) - 1 / (2 * n) + 1 / (12 * n * n));
    check<T>(phi_v<T>, (1 + ::sqrt(5.0)) / 2);
  }
};

int main()
{
  const auto check_type = [](auto type) { test::run(constants<typename decltype(type)::type>{}); };
  test::core_types::with<float>::each(check_type);
  test::portable_types::each(check_type);
  test::builtin_types::each([](auto type) { constants<typename decltype(type)::type>{}(); });
}
