// The four operations that atomics and the portable types build on: every fp8 pair, and seeded 16-bit pairs.
// MODELS: 60 80 90

#include <cuda/__xfp/math/arithmetic.h>

#include "reference.h"

template <class T>
struct pairs
{
  // Half of the 16-bit operands have an empty mantissa, so that zeros and infinities meet each other.
  TEST_FUNC static T operand(unsigned long long i, int shift)
  {
    if (sizeof(T) == 1)
    {
      return test::from_bits<T>(i >> shift);
    }
    const auto noise = test::random(i) >> (3 * shift);
    const int empty  = (noise & 0x10000) != 0 ? test::spec<T>::get().mantissa_bits : 0;
    return test::from_bits<T>(noise >> empty << empty);
  }

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const T x      = operand(i, 0);
    const T y      = operand(i, 8);
    const double a = test::value(x);
    const double b = test::value(y);
    CHECK_AT(i, test::same(cuda::__xfp::__add(x, y), test::nearest<T>(a + b)));
    CHECK_AT(i, test::same(cuda::__xfp::__subtract(x, y), test::nearest<T>(a - b)));
    CHECK_AT(i, test::same(cuda::__xfp::__multiply(x, y), test::nearest<T>(a * b)));
    CHECK_AT(i, test::same(cuda::__xfp::__divide(x, y), test::nearest<T>(a / b)));
  }
};

// A GPU divides halves with its estimate of the reciprocal, so it tries every pair.
struct half_quotients
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    namespace xfp      = cuda::__xfp;
    const auto x       = xfp::__from_bits<__half>(i);
    const auto y       = xfp::__from_bits<__half>(i >> 16);
    const double exact = xfp::__convert<double>(x) / xfp::__convert<double>(y);
    CHECK_AT(i, test::bits(xfp::__divide(x, y)) == test::bits(xfp::__convert<__half>(exact)));
  }
};

int main()
{
  test::for_each_on_device(1ULL << 32, half_quotients{});
  test::core_types::each([](auto type) {
    using T = typename decltype(type)::type;
    test::for_each(sizeof(T) == 1 ? 1 << 16 : 1 << 19, pairs<T>{});
  });
}
