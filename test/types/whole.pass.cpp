// The rest of xfp takes the portable types and the compiler's own, and gives the bits that it gives for the toolkit's
// types, whose values the other areas check.

#include <cuda/atomic>
#include <cuda/floating_point>
#include <cuda/std/cmath>
#include <cuda/std/complex>

#include <type_traits>

#include "portable.h"

template <class T>
using toolkit_t = typename test::toolkit<T>::type;

template <class T>
TEST_FUNC T operand(unsigned long long i, int position)
{
  return test::from_bits<T>(test::random(i) >> (16 * position));
}

template <class T, class Result>
TEST_FUNC bool same(Result ours, toolkit_t<T> theirs)
{
  static_assert(std::is_same_v<Result, T>);
  return test::same(ours, test::from_bits<T>(test::bits(theirs)));
}

template <class T>
struct math
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto x = operand<T>(i, 0), y = operand<T>(i, 1);
    const auto a = operand<toolkit_t<T>>(i, 0), b = operand<toolkit_t<T>>(i, 1);
    CHECK_AT(i, same<T>(cuda::std::exp(x), cuda::std::exp(a)) && same<T>(cuda::std::floor(x), cuda::std::floor(a)));
    CHECK_AT(i, same<T>(cuda::std::fmax(x, y), cuda::std::fmax(a, b)));
    CHECK_AT(i, same<T>(cuda::std::fma(x, y, x), cuda::std::fma(a, b, a)));
    CHECK_AT(i, cuda::std::isnan(x) == test::is_nan(x) && cuda::std::fpclassify(x) == cuda::std::fpclassify(a));

    const auto ours   = cuda::std::complex<T>(x, y) * cuda::std::complex<T>(y, y);
    const auto theirs = cuda::std::complex<toolkit_t<T>>(a, b) * cuda::std::complex<toolkit_t<T>>(b, b);
    CHECK_AT(i, same<T>(ours.real(), theirs.real()) && same<T>(ours.imag(), theirs.imag()));
  }
};

template <class Atomic>
TEST_FUNC void check_atomic(Atomic&& cell)
{
  using T           = decltype(cell.load());
  const auto number = [](int n) { return cuda::fp_cast<T>(n); };
  cell.store(number(1));
  CHECK(cell.fetch_add(number(2)) == 1 && cell.fetch_sub(number(5)) == 3 && cell.fetch_max(number(-1)) == -2);
  CHECK(cell.fetch_min(number(-3)) == -1 && cell.fetch_fmaximum(number(2)) == -3);
  CHECK(cell.fetch_fminimum(number(1)) == 2 && cell.fetch_fmaximum_num(number(3)) == 1);
  CHECK(cell.fetch_fminimum_num(number(0)) == 3 && (cell += number(4)) == 4);
  cell.store_add(number(2));
  cell.store_max(number(7));
  T expected = number(7);
  CHECK(cell.compare_exchange_strong(expected, number(5)) && cell.exchange(number(0)) == 5);
}

template <class T>
struct atomics
{
  cuda::atomic<T>* owned;
  T* elements;

  TEST_FUNC void operator()() const
  {
    check_atomic(*owned);
    check_atomic(cuda::atomic_ref<T>(elements[1]));
    check_atomic(cuda::atomic_span<T>(elements, 4)[2]);
  }
};

// Every function of <cmath> is found without a qualifier.
#define RETURNS(Result, ...) static_assert(std::is_same_v<decltype(__VA_ARGS__), Result>)

template <class... Results>
auto all_same(Results...)
  -> std::enable_if_t<(std::is_same_v<Results, std::common_type_t<Results...>> && ...), std::common_type_t<Results...>>;

template <class T>
void check_lookup([[maybe_unused]] T& x, [[maybe_unused]] int* exponent)
{
  RETURNS(T, all_same(abs(x), fabs(x), ceil(x), floor(x), trunc(x), round(x), rint(x), nearbyint(x), logb(x)));
  RETURNS(T, all_same(exp(x), exp2(x), expm1(x), log(x), log2(x), log10(x), log1p(x), sqrt(x), cbrt(x), rsqrt(x)));
  RETURNS(T, all_same(sin(x), cos(x), tan(x), asin(x), acos(x), atan(x), erf(x), erfc(x), tgamma(x), lgamma(x)));
  RETURNS(T, all_same(sinh(x), cosh(x), tanh(x), asinh(x), acosh(x), atanh(x), nextup(x), nextdown(x)));
  RETURNS(T, all_same(pow(x, x), atan2(x, x), hypot(x, x), fmod(x, x), remainder(x, x), fdim(x, x), copysign(x, x)));
  RETURNS(T, all_same(fmin(x, x), fmax(x, x), fminimum(x, x), fmaximum_num(x, x), nextafter(x, x), fma(x, x, x)));
  RETURNS(T,
          all_same(ldexp(x, 1), scalbn(x, 1), frexp(x, exponent), modf(x, &x), remquo(x, x, exponent), lerp(x, x, x)));
  RETURNS(bool, all_same(isnan(x), isinf(x), isfinite(x), isnormal(x), signbit(x), isless(x, x), isunordered(x, x)));
  RETURNS(float, pow(x, 2.0F));
  RETURNS(double, pow(x, 2));

  using std::exp;
  RETURNS(T, exp(x));
#if !defined(__STDCPP_FLOAT16_T__)
  RETURNS(float, std::exp(x));
#endif
}

int main()
{
  constexpr int samples = 4096;
  test::portable_types::each([](auto type) {
    using T = typename decltype(type)::type;
    test::buffer<cuda::atomic<T>> owned(1);
    test::buffer<T> elements(4);
    test::for_each(samples, math<T>{});
    test::run(atomics<T>{owned.data(), elements.data()});
    check_lookup(elements[0], nullptr);
  });
  test::builtin_types::each([](auto type) {
    using T = typename decltype(type)::type;
    cuda::atomic<T> owned{};
    alignas(4) T elements[4]{};
    for (int i = 0; i < samples; ++i)
    {
      math<T>{}(i);
    }
    atomics<T>{&owned, elements}();

    // Of the functions that the bases from 3.0 on import from the host, only this and fma could round twice.
    for (unsigned bits = 0; bits < 0x10000; ++bits)
    {
      CHECK_AT(
        bits, same<T>(cuda::std::erfc(test::from_bits<T>(bits)), cuda::std::erfc(test::from_bits<toolkit_t<T>>(bits))));
    }
  });
}
