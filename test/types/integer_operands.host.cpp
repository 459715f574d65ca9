// An integer operand is not rounded first: scalars, packs, complex numbers and the math functions of packs, against
// MPFR.
// REQUIRES: mpfr

#include <cuda/fp_pack>
#include <cuda/std/complex>

#include "../math/support/oracle.h"
#include "integer_operands.h"

using test::same;

constexpr unsigned long long case_count = 20000;

struct exact : test::number<128>
{
  template <class Number>
  explicit exact(Number x)
  {
    if constexpr (cuda::std::is_integral_v<Number>)
    {
      const bool negative = x != 0 && !(x > 0);
      const auto size     = negative ? 0 - static_cast<test::uint128>(x) : static_cast<test::uint128>(x);
      mpfr_set_ui_2exp(value, static_cast<unsigned long>(size >> 64), 64, MPFR_RNDN);
      mpfr_add_ui(value, value, static_cast<unsigned long>(size), MPFR_RNDN);
      mpfr_setsign(value, value, negative, MPFR_RNDN);
    }
    else
    {
      mpfr_set_d(value, test::value(x), MPFR_RNDN);
    }
  }
};

// Rounded to odd in double and from there to T, which makes one rounding to nearest.
template <class T, class Function, class... Numbers>
T rounded(Function function, Numbers... numbers)
{
  test::number<> result;
  const int inexact      = function(result.value, exact(numbers).value..., MPFR_RNDZ);
  const double truncated = mpfr_get_d(result.value, MPFR_RNDZ);
  return test::nearest<T>(test::from_bits<double>(test::bits(truncated) | (inexact != 0 ? 1 : 0)));
}

template <class T>
using pack = cuda::fp_pack<T, 4>;

template <class Number>
Number lane(Number x)
{
  return x;
}

template <class T>
T lane(pack<T> x)
{
  return x[1];
}

bool lane(cuda::std::array<bool, 4> x)
{
  return x[1];
}

// a and b are the operands, and x and y the numbers in them.
template <class A, class B, class X, class Y>
void check_comparisons(unsigned long long i, A a, B b, X x, Y y)
{
  const exact left(x);
  const exact right(y);
  const bool less    = mpfr_less_p(left.value, right.value) != 0;
  const bool equal   = mpfr_equal_p(left.value, right.value) != 0;
  const bool greater = mpfr_greater_p(left.value, right.value) != 0;
  CHECK_AT(i, lane(a == b) == equal && lane(a != b) == !equal && lane(a < b) == less && lane(a > b) == greater);
  CHECK_AT(i, lane(a <= b) == (less || equal) && lane(a >= b) == (greater || equal));
}

template <class T, class A, class B, class X, class Y>
void check_operators(unsigned long long i, A a, B b, X x, Y y)
{
  CHECK_AT(i, same<T>(lane(a + b), rounded<T>(mpfr_add, x, y)));
  CHECK_AT(i, same<T>(lane(a - b), rounded<T>(mpfr_sub, x, y)));
  CHECK_AT(i, same<T>(lane(a * b), rounded<T>(mpfr_mul, x, y)));
  CHECK_AT(i, same<T>(lane(a / b), rounded<T>(mpfr_div, x, y)));
  check_comparisons(i, a, b, x, y);
}

// Operand is T or a pack of it.
template <class T, class Operand, class Integer>
void check_operators()
{
  for (unsigned long long i = 0; i < case_count; ++i)
  {
    const auto [x, n] = test::mixed_case<T, Integer>(i);
    check_operators<T>(i, Operand(x), n, x, n);
    check_operators<T>(i, n, Operand(x), n, x);
    Operand y(x);
    CHECK_AT(i, same<T>(lane(y /= n), rounded<T>(mpfr_div, x, n)));
  }
}

// Where a result in double is rounded again, it must equal the exact result's rounding unless that is almost a tie.
template <class T, class Function, class X, class Y>
bool is_rounding_of(T result, Function function, X x, Y y)
{
  const auto wide = rounded<double>(function, x, y);
  return same(result, test::nearest<T>(wide * (1 - 0x1p-44))) || same(result, test::nearest<T>(wide * (1 + 0x1p-44)));
}

template <class T, class A, class B, class X, class Y>
void check_two_arguments(unsigned long long i, A a, B b, X x, Y y)
{
  CHECK_AT(i, same<T>(fmod(a, b)[1], rounded<T>(mpfr_fmod, x, y)));
  CHECK_AT(i, same<T>(remainder(a, b)[1], rounded<T>(mpfr_remainder, x, y)));
  CHECK_AT(i, same<T>(fdim(a, b)[1], rounded<T>(mpfr_dim, x, y)));
  CHECK_AT(i, test::value<T>(fmaximum_num(a, b)[1]) == test::value(rounded<T>(mpfr_max, x, y)));
  CHECK_AT(i, isless(a, b)[1] == (mpfr_less_p(exact(x).value, exact(y).value) != 0));
  if constexpr (sizeof(T) < sizeof(float)) // for an integer that float holds, these are the C library's
  {
    CHECK_AT(i, same<T>(hypot(a, b)[1], rounded<T>(mpfr_hypot, x, y)));
    CHECK_AT(i, is_rounding_of<T>(pow(a, b)[1], mpfr_pow, x, y));
    CHECK_AT(i, is_rounding_of<T>(atan2(a, b)[1], mpfr_atan2, x, y));
    CHECK_AT(i, is_rounding_of<T>(atan2pi(a, b)[1], mpfr_atan2pi, x, y));
  }
}

template <class T, class Integer>
void check_functions()
{
  for (unsigned long long i = 0; i < case_count / 4; ++i)
  {
    const auto [x, n] = test::mixed_case<T, Integer>(i);
    const auto [y, m] = test::mixed_case<T, Integer>(i + case_count);
    const pack<T> p(x);
    check_two_arguments<T>(i, p, n, x, n);
    check_two_arguments<T>(i, n, p, n, x);

    const T cancelling = rounded<T>(mpfr_mul, T(-x), n);
    CHECK_AT(i, same<T>(fma(p, n, cancelling)[1], rounded<T>(mpfr_fma, x, n, cancelling)));
    CHECK_AT(i, same<T>(fma(p, y, n)[1], rounded<T>(mpfr_fma, x, y, n)));
    CHECK_AT(i, same<T>(fma(n, m, p)[1], rounded<T>(mpfr_fma, n, m, x)));
    if (sizeof(T) < sizeof(float) && std::isfinite(test::value(x)))
    {
      CHECK_AT(i, test::value<T>(lerp(n, m, p)[1]) == test::value(rounded<T>(test::exact_lerp, n, m, x)));
    }
  }
}

template <class T, class Integer>
void check_complex()
{
  for (unsigned long long i = 0; i < case_count / 4; ++i)
  {
    const auto [x, n] = test::mixed_case<T, Integer>(i);
    const T y         = test::mixed_case<T, Integer>(i + case_count).x;
    const cuda::std::complex<T> z(x, y);
    const auto is = [](cuda::std::complex<T> w, T re, T im) { return same(w.real(), re) && same(w.imag(), im); };
    CHECK_AT(i, is(z + n, rounded<T>(mpfr_add, x, n), y) && is(z - n, rounded<T>(mpfr_sub, x, n), y));
    CHECK_AT(i, is(n - z, rounded<T>(mpfr_sub, n, x), test::nearest<T>(-test::value(y))));
    CHECK_AT(i, is(n * z, rounded<T>(mpfr_mul, x, n), rounded<T>(mpfr_mul, y, n)));
    CHECK_AT(i, is(z / n, rounded<T>(mpfr_div, x, n), rounded<T>(mpfr_div, y, n)));
    CHECK_AT(i, (cuda::std::complex<T>(x) == n) == (mpfr_equal_p(exact(x).value, exact(n).value) != 0));
    if (std::isfinite(test::value(x)) && test::value(x) != 0 && n != 0)
    {
      CHECK_AT(i, is_rounding_of((n / cuda::std::complex<T>(x)).real(), mpfr_div, n, x));
    }
  }
}

int main()
{
  test::portable_types::each([](auto type) {
    using T = typename decltype(type)::type;
    check_operators<T, T, int>();
    check_operators<T, T, unsigned long long>();
  });
  check_operators<cuda::float8_e4m3, cuda::float8_e4m3, signed char>();
  check_operators<cuda::bfloat16, cuda::bfloat16, unsigned short>();
  check_operators<cuda::bfloat16, cuda::bfloat16, test::uint128>();
  check_operators<cuda::float16, pack<cuda::float16>, unsigned>();
  check_operators<float, pack<float>, long long>();

  check_functions<cuda::float16, int>();
  check_functions<cuda::bfloat16, long long>();
  check_functions<float, unsigned long long>();
  check_complex<__nv_bfloat16, long long>();
  check_complex<cuda::float8_e4m3, int>();

#if _XFP_HAS_NVFP4()
  test::types<__nv_fp4_e2m1, __nv_fp8_e8m0>::each([](auto type) {
    using T = typename decltype(type)::type;
    for (unsigned long long i = 0; i < case_count; ++i)
    {
      const auto [x, n] = test::mixed_case<T, long long>(i);
      check_comparisons(i, pack<T>(x), n, x, n);
    }
  });
#endif
}
