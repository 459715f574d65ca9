// The exact functions that MPFR's tests leave out, on the host and the device, against the C library's in double: every
// value of all eight formats, each with every other value if it is of 8 bits or fewer.
// MODELS: 70 90

#include <cuda/std/cmath>

#include "reference.h"

#include <climits>

namespace cs = cuda::std;
using test::bits;
using test::from_bits;
using test::nearest;
using test::same;
using test::value;

// For a result that is computed, not copied: if it is NaN, its sign is clear and all its other bits are set.
template <class T>
TEST_FUNC bool computes(T got, T wanted)
{
  return bits(got) == (test::is_nan(wanted) ? test::spec<T>::get().magnitude_mask() : bits(wanted));
}

// The neighbour of a number, by search among the patterns nearby.
template <class T>
TEST_FUNC T neighbour(T x, bool up)
{
  constexpr test::format f = test::spec<T>::get();
  T best                   = x;
  for (const auto pattern : {bits(x) + 1, bits(x) - 1, bits(x) + 1 + f.sign_bit()})
  {
    const T y         = from_bits<T>(pattern % f.count());
    const bool beyond = up ? value(y) > value(x) : value(y) < value(x);
    if (beyond && (same(best, x) || (up ? value(y) < value(best) : value(y) > value(best))))
    {
      best = y;
    }
  }
  return best;
}

template <class T>
struct storage_functions
{
  TEST_FUNC static void check(T x)
  {
    constexpr test::format f = test::spec<T>::get();
    const auto at            = bits(x);
    const double a           = value(x);
    const bool subnormal     = f.has_sign && ::fabs(a) < ::ldexp(1.0, 1 - f.bias);
    const int category       = a != a                  ? FP_NAN
                               : ::fabs(a) == INFINITY ? FP_INFINITE
                               : a == 0                ? FP_ZERO
                               : subnormal             ? FP_SUBNORMAL
                                                       : FP_NORMAL;
    CHECK_AT(at, cs::fpclassify(x) == category);
    CHECK_AT(at, cs::isnan(x) == (category == FP_NAN) && cs::isinf(x) == (category == FP_INFINITE));
    CHECK_AT(at, cs::isfinite(x) == (::fabs(a) < INFINITY) && cs::isnormal(x) == (category == FP_NORMAL));
    CHECK_AT(at, cs::signbit(x) == ((bits(x) & f.sign_bit()) != 0));
    CHECK_AT(at, same(value(cs::fabs(x)), ::fabs(a)) && same(value(cs::abs(x)), ::fabs(a)));
    CHECK_AT(at, computes(cs::nextup(x), neighbour(x, true)) && computes(cs::nextdown(x), neighbour(x, false)));
    CHECK_AT(at, computes(cs::logb(x), nearest<T>(::logb(a))));
    CHECK_AT(at, cs::ilogb(x) == (a != a ? FP_ILOGBNAN : a == 0 ? FP_ILOGB0 : ::ilogb(a)));

    // A direction that only a wider type can tell from x.
    CHECK_AT(at, computes(cs::nexttoward(x, ::nextafter(a, HUGE_VAL)), neighbour(x, true)));
    CHECK_AT(at, computes(cs::nexttoward(x, a), x));
  }

  TEST_FUNC static void check(T x, T y)
  {
    const auto at        = bits(x) << 16 | bits(y);
    const double a       = value(x);
    const double b       = value(y);
    const bool unordered = a != a || b != b;
    CHECK_AT(at, cs::isless(x, y) == (a < b) && cs::islessequal(x, y) == (a <= b));
    // Without `unordered`, GCC 14 concludes a > b from the line above.
    CHECK_AT(at, cs::isgreater(x, y) == (!unordered && a > b) && cs::isgreaterequal(x, y) == (!unordered && a >= b));
    CHECK_AT(at, cs::islessgreater(x, y) == (a < b || a > b) && cs::isunordered(x, y) == unordered);
    CHECK_AT(at, cs::isunordered(x, b) == unordered && cs::islessgreater(a, y) == (!unordered && a != b));
    CHECK_AT(at, same(value(cs::copysign(x, y)), ::copysign(a, b)));

    const bool x_first = a < b || (a == b && ::copysign(1.0, a) < 0);
    const T nan        = a != a ? x : y;
    const T number     = a != a ? y : x;
    const T lesser     = x_first ? x : y;
    const T greater    = x_first ? y : x;
    CHECK_AT(at,
             computes(cs::fmin(x, y), unordered ? number : lesser) && computes(cs::fminimum_num(x, y), cs::fmin(x, y)));
    CHECK_AT(
      at, computes(cs::fmax(x, y), unordered ? number : greater) && computes(cs::fmaximum_num(x, y), cs::fmax(x, y)));
    CHECK_AT(at, computes(cs::fminimum(x, y), unordered ? nan : lesser));
    CHECK_AT(at, computes(cs::fmaximum(x, y), unordered ? nan : greater));
    CHECK_AT(at, computes(cs::nextafter(x, y), unordered ? nan : a == b ? y : neighbour(x, a < b)));
  }

  TEST_FUNC void operator()(unsigned long long i) const
  {
    constexpr test::format f = test::spec<T>::get();
    const T x                = from_bits<T>(i % f.count());
    if (i < f.count())
    {
      check(x);
      check(x, test::opaque(x)); // ptxas makes x itself of fmin(x, x), even of a NaN
      check(x, from_bits<T>(i ^ f.sign_bit()));
    }
    check(x, from_bits<T>((sizeof(T) == 1 ? i / f.count() : test::random(i)) % f.count()));
  }
};

template <class T>
struct arithmetic_functions
{
  // Out of range they saturate, and NaN gives 0.
  TEST_FUNC static long long as_integer(double whole)
  {
    return whole != whole    ? 0
           : whole >= 0x1p63 ? LLONG_MAX
           : whole < -0x1p63 ? LLONG_MIN
                             : static_cast<long long>(whole);
  }

  // On Windows it has 32 bits.
  TEST_FUNC static long as_long(long long whole)
  {
    return whole >= LONG_MAX ? LONG_MAX : whole <= LONG_MIN ? LONG_MIN : static_cast<long>(whole);
  }

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const T x      = from_bits<T>(i % test::spec<T>::get().count());
    const double a = value(x);
    CHECK_AT(i, cs::llrint(x) == as_integer(::rint(a)) && cs::lrint(x) == as_long(cs::llrint(x)));
    CHECK_AT(i, cs::llround(x) == as_integer(::round(a)) && cs::lround(x) == as_long(cs::llround(x)));

    int exponent        = 1;
    int wanted_exponent = 0;
    CHECK_AT(i, computes(cs::frexp(x, &exponent), nearest<T>(::frexp(a, &wanted_exponent))));
    CHECK_AT(i, exponent == (::fabs(a) < INFINITY ? wanted_exponent : 0));

    // MinGW's modf loses the sign of -0.
    T whole{};
    const double fraction = ::copysign(::fabs(a) == INFINITY ? 0 : a - ::trunc(a), a);
    CHECK_AT(i, computes(cs::modf(x, &whole), nearest<T>(fraction)) && computes(whole, nearest<T>(::trunc(a))));

    const int reach = 3 * test::spec<T>::get().bias;
    const int n     = static_cast<int>(test::random(i) % (2 * reach)) - reach;
    const T scaled  = nearest<T>(::ldexp(a, n));
    CHECK_AT(i,
             computes(cs::ldexp(x, n), scaled) && computes(cs::scalbn(x, n), scaled)
               && computes(cs::scalbln(x, n), scaled));
    CHECK_AT(i, computes(cs::ldexp(x, INT_MAX), nearest<T>(::ldexp(a, 500))));
    CHECK_AT(i, computes(cs::scalbln(x, LONG_MIN), nearest<T>(::ldexp(a, -500))));
  }
};

// C23's functions serve float and double too, and mixed operands meet there.
struct wider_types
{
  TEST_FUNC void operator()() const
  {
    const __half one = nearest<__half>(1);
    CHECK(computes(cs::fminimum(0.0F, -0.0F), -0.0F) && computes(cs::fmaximum(-0.0, 0.0), 0.0));
    CHECK(test::is_nan(cs::fmaximum(1.0F, NAN)) && cs::fmaximum_num(NAN, 1.0) == 1);
    CHECK(cs::nextup(1.0F) == 1 + 0x1p-23F && cs::nextdown(1) == 1 - 0x1p-53);
    CHECK(cs::fmax(one, 1 + 0x1p-20F) == 1 + 0x1p-20F && cs::fmin(70000, nearest<__half>(INFINITY)) == 70000);
    CHECK(cs::isless(one, 1 + 0x1p-40) && cs::isgreater(nearest<__nv_bfloat16>(0x1p100), one));
    CHECK(cs::fma(one, 3, 0x1p-40) == 3 + 0x1p-40 && cs::lerp(one, 3.0F, 0.25F) == 1.5F);
    CHECK(::fabs(cs::hypot(one, 4, 8.0F) - 9) < 0x1p-48 && ::fabs(cs::pow(nearest<__half>(300), 2) - 90000) < 0x1p-30);
  }
};

int main()
{
  test::toolkit_types::each(
    [](auto type) { test::for_each(1 << 16, storage_functions<typename decltype(type)::type>{}); });
  test::core_types::each(
    [](auto type) { test::for_each(1 << 16, arithmetic_functions<typename decltype(type)::type>{}); });
  test::run(wider_types{});

#if !defined(__CUDA_ARCH__) // where nvcc warns of long double
  // Only long double can tell this direction from 1.
  CHECK(bits(cs::nexttoward(nearest<__half>(1), std::nextafter(1.0L, 2.0L))) == 0x3c01);
#endif
}
