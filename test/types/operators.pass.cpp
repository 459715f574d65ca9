// The operators' values on the host, on the device and at compile time: every fp8 pair, and seeded 16-bit pairs.
// VARIANT:
// VARIANT: %{pytorch} -DFEW

#include <cuda/floating_point>

#include "portable.h"

#if defined(FEW)
constexpr unsigned long long pair_count = 1 << 12;
#else
constexpr unsigned long long pair_count = 1 << 17;
#endif

// Half of the 16-bit operands have an empty mantissa, so that zeros, infinities and equal values meet.
template <class T>
TEST_FUNC constexpr T operand(unsigned long long i, int side)
{
  const auto noise = sizeof(T) == 1 ? i * 40503 >> (8 * side) : test::random(i) >> (24 * side);
  const int empty  = sizeof(T) == 2 && (noise & 0x10000) != 0 ? test::spec<T>::get().mantissa_bits : 0;
  return T::from_bits(static_cast<typename T::bits_type>(noise >> empty << empty));
}

template <class T>
struct results
{
  T sum, difference, product, quotient;
  bool equal, unequal, less, less_equal, greater, greater_equal;
};

template <class T>
TEST_FUNC constexpr results<T> calculate(unsigned long long i)
{
  const T x = operand<T>(i, 0);
  const T y = operand<T>(i, 1);
  return {x + y, x - y, x * y, x / y, x == y, x != y, (x < y), x <= y, (x > y), x >= y};
}

// double holds each exact result, or rounds it harmlessly.
template <class T>
TEST_FUNC void check(unsigned long long i, const results<T>& r)
{
  const double a = test::value(operand<T>(i, 0));
  const double b = test::value(operand<T>(i, 1));
  CHECK_AT(i, test::same(r.sum, test::nearest<T>(a + b)) && test::same(r.difference, test::nearest<T>(a - b)));
  CHECK_AT(i, test::same(r.product, test::nearest<T>(a * b)) && test::same(r.quotient, test::nearest<T>(a / b)));
  CHECK_AT(i, r.equal == (a == b) && r.unequal == (a != b) && r.less == (a < b) && r.less_equal == (a <= b));
  CHECK_AT(i, r.greater == (a > b) && r.greater_equal == (a >= b));
}

template <class T>
struct at_run_time
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    check(i, calculate<T>(i));

    T x            = operand<T>(i, 0);
    const T y      = operand<T>(i, 1);
    const double a = test::value(x);
    const double b = test::value(y);
    const auto n   = static_cast<int>(test::random(i) % 5000) - 2500;
    CHECK_AT(i, test::same(x * y + x, test::nearest<T>(test::value(test::nearest<T>(a * b)) + a))); // never fused
    CHECK_AT(i, test::same(x * n, test::nearest<T>(a * n)) && (n < x) == (n < a));
    CHECK_AT(i, test::same(x + 0.25, a + 0.25) && test::same(static_cast<float>(x), static_cast<float>(a)));
    CHECK_AT(i, static_cast<bool>(x) == (a != 0) && test::same(-x, test::nearest<T>(-a)));
    CHECK_AT(i, test::same(x++, test::nearest<T>(a)) && test::same(x, test::nearest<T>(a + 1)));
  }
};

template <class T>
struct table
{
  static constexpr int size = 300;
  results<T> rows[size]{};

  constexpr table()
  {
    for (int i = 0; i < size; ++i)
    {
      rows[i] = calculate<T>(i);
    }
  }
};

int main()
{
  test::portable_types::each([](auto type) {
    using T = typename decltype(type)::type;
    test::for_each(sizeof(T) == 1 ? pair_count / 2 : pair_count, at_run_time<T>{});

    constexpr table<T> at_compile_time;
    for (int i = 0; i < table<T>::size; ++i)
    {
      check(i, at_compile_time.rows[i]);
    }
  });
}
