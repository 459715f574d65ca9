// Layout, construction, conversions, mixed operands, the tuple protocol and streams, for every core type.
//
// QUICK:
// FLAGS: %{pytorch}

#include <cuda/std/tuple>

#include <complex>
#include <sstream>
#include <type_traits>

#include "complex_cases.h"

using test::complex;

template <class Expected, class Z>
TEST_FUNC bool is(Z z, double re, double im)
{
  static_assert(std::is_same_v<Z, complex<Expected>>);
  return test::value(z.real()) == re && test::value(z.imag()) == im;
}

template <class Expected, class T>
TEST_FUNC bool is(T x, double value)
{
  static_assert(std::is_same_v<T, Expected>);
  return test::value(x) == value;
}

template <class T>
TEST_FUNC constexpr complex<T> built_at_compile_time()
{
  complex<T> z;
  z = 3;
  z.imag(z.real());
  cuda::std::get<0>(z) = cuda::fp_cast<T>(1);
  z += complex<T>(1.0F, -2.0);
  return z * z / conj(z) * 5; // (2 + i)^3
}

template <class T>
TEST_FUNC void check_storage()
{
  static_assert(sizeof(complex<T>) == 2 * sizeof(T) && alignof(complex<T>) == 2 * sizeof(T));
  static_assert(std::is_trivially_copyable_v<complex<T>> && std::is_standard_layout_v<complex<T>>);
  static_assert(std::is_same_v<typename complex<T>::value_type, T>);

  constexpr complex<float> widened = complex<T>(1.5F, -2);
  static_assert(widened.real() == 1.5F && widened.imag() == -2);
  static_assert(cuda::fp_cast<int>(built_at_compile_time<T>().real()) == 2);

  complex<T> z(1, 2);
  T parts[2];
  memcpy(static_cast<void*>(parts), &z, sizeof(z));
  CHECK(is<T>(parts[0], 1) && is<T>(parts[1], 2));
  CHECK(is<T>(complex<T>(), 0, 0) && is<T>(complex<T>(parts[1]), 2, 0) && is<T>(complex<T>(0.5F), 0.5, 0));

  static_assert(cuda::std::tuple_size<complex<T>>::value == 2);
  static_assert(std::is_same_v<decltype(cuda::std::get<1>(complex<T>())), T&&>);
  auto& [re, im] = z;
  im             = re;
  CHECK(is<T>(z, 1, 1));

  volatile complex<T> shared;
  shared.real(parts[1]);
  shared.imag(parts[0]);
  CHECK(is<T>(shared.real(), 2) && is<T>(shared.imag(), 1));
}

template <class T>
TEST_FUNC void check_conversions()
{
  const complex<T> z(1.5F, -3.0F);
  complex<float> single = z;
  complex<double> twice = z;
  CHECK(is<float>(single, 1.5, -3) && is<double>(twice, 1.5, -3));
  single = -z;
  twice  = conj(z);
  CHECK(is<T>(complex<T>(single), -1.5, 3) && is<T>(complex<T>(twice), 1.5, 3));
  CHECK(is<T>(complex<T>(complex<int>(2, 6)), 2, 6));
  CHECK(is<__nv_bfloat16>(complex<__nv_bfloat16>(z), 1.5, -3));
  CHECK(is<cuda::float8_e5m2>(complex<cuda::float8_e5m2>(z), 1.5, -3));

  // Through float this would become a tie, and round down.
  const double ulp = ::ldexp(1.0, -test::spec<T>::get().mantissa_bits);
  CHECK(is<T>(complex<T>(complex<double>(1 + ulp / 2 + 0x1p-40, 0)), 1 + ulp, 0));
}

template <class T>
TEST_FUNC void check_operators()
{
  const complex<T> z = test::opaque(complex<T>(1, 2));
  const T two        = z.imag();
  CHECK(is<T>(+z, 1, 2) && is<T>(-z, -1, -2));
  CHECK(is<T>(z + two, 3, 2) && is<T>(two + z, 3, 2) && is<T>(z - two, -1, 2) && is<T>(two - z, 1, -2));
  CHECK(is<T>(z * two, 2, 4) && is<T>(two * z, 2, 4) && is<T>(z / two, 0.5, 1));
  CHECK(is<T>(two / complex<T>(1, 1), 1, -1));

  CHECK(is<T>(z * 2, 2, 4) && is<T>(5 / z, 1, -2));
  CHECK(is<float>(z + 0x1p-20F, 1 + 0x1p-20, 2) && is<float>(0x1p90F * z, 0x1p90, 0x1p91));
  CHECK(is<float>(z * complex<float>(0, 1), -2, 1) && is<float>(complex<float>(3, 3) - z, 2, 1));
  CHECK(is<double>(z / 4.0, 0.25, 0.5) && is<double>(complex<double>(1, 1) + z, 2, 3));

  CHECK(z == z && z != conj(z) && z != two && two == complex<T>(two) && complex<T>(two) == 2);
  CHECK(z == complex<float>(1, 2) && complex<double>(1, 2 + 0x1p-40) != z && 1.0F != z);
  CHECK(complex<T>(0.0F, -0.0F) == complex<T>() && complex<T>(1, NAN) != complex<T>(1, NAN));

  complex<T> w = z;
  CHECK(is<T>(w += z, 2, 4) && is<T>(w -= two, 0, 4) && is<T>(w *= z, -8, 4) && is<T>(w /= two, -4, 2));
  CHECK(is<T>(w /= z, 0, 2) && is<T>(w += two, 2, 2) && is<T>(w -= z, 1, 0) && is<T>(w *= 3, 3, 0));
  complex<float> sum(1, 1);
  CHECK(is<float>(sum += z, 2, 3) && is<float>(sum *= z, -4, 7) && is<float>(sum /= z, 2, 3));
  CHECK(is<float>(sum -= z, 1, 1));
}

template <class T>
TEST_FUNC void check_functions()
{
  const complex<T> z(3, -4);
  const T minus_four = z.imag();
  CHECK(is<T>(real(z), 3) && is<T>(imag(z), -4) && is<T>(abs(z), 5) && is<T>(norm(complex<T>(1, 2)), 5));
  CHECK(is<T>(sqrt(z), 2, -1) && is<T>(proj(z), 3, -4) && is<T>(cuda::std::polar(z.real()), 3, 0));
  CHECK(is<T>(cuda::std::real(minus_four), -4) && is<T>(cuda::std::imag(minus_four), 0));
  CHECK(is<T>(cuda::std::norm(minus_four), 16) && is<T>(cuda::std::conj(minus_four), -4, 0));
  CHECK(is<T>(cuda::std::proj(minus_four), -4, 0) && test::same(cuda::std::arg(minus_four), test::nearest<T>(M_PI)));

  const complex<T> two(2);
  CHECK(is<T>(pow(complex<T>(0, 1), two.real()), -1, 0) && is<T>(pow(minus_four, two), 16, 0));
  CHECK(is<T>(pow(complex<T>(1, 1), two), 0, 2));
}

template <class T>
struct checks
{
  TEST_FUNC void operator()() const
  {
    check_storage<T>();
    check_conversions<T>();
    check_operators<T>();
    check_functions<T>();
  }
};

struct between_types
{
  template <class T, class Vector>
  TEST_FUNC static void check_vector()
  {
    const auto vector = static_cast<Vector>(complex<T>(1, 2));
    CHECK(test::value(vector.x) == 1 && test::value(vector.y) == 2 && is<T>(complex<T>(vector), 1, 2));
  }

  TEST_FUNC void operator()() const
  {
    check_vector<__half, __half2>();
    check_vector<cuda::float16, __half2>();
    check_vector<__nv_bfloat16, __nv_bfloat162>();

    const complex<__half> z(1, 2);
    const complex<__nv_fp8_e4m3> small(2, 0);
    CHECK(is<__half>(z * small, 2, 4) && is<__half>(small - z.real(), 1, 0) && is<__half>(pow(z, small), -3, 4));
    CHECK(is<cuda::float16>(z + complex<cuda::float16>(z), 2, 4));
    CHECK(abs(pow(z, 2) - complex<float>(-3, 4)) < 1e-4F && abs(pow(complex<float>(2), z)) > 1.999F);

    // The right operand is not rounded to half, where it would be infinite.
    complex<__half> w(0x1p-10F, 0x1p-12F);
    CHECK(is<__half>(w *= 0x1p20F, 1024, 256) && is<__half>(w /= complex<float>(0, 0x1p18F), 0x1p-10, -0x1p-8));

    // Reported against stock libcu++, which overflows on the way.
    const complex<__half> large = test::opaque(complex<__half>(60000, 60000));
    CHECK(is<__half>(large / large, 1, 0));
    CHECK(is<__half>(complex<__half>(256, 100) * complex<__half>(256, 100), 55552, 51200));
  }
};

template <class T>
void check_host()
{
  const complex<T> z(std::complex<double>(1.5, -3));
  const std::complex<float> single = z;
  CHECK(single == std::complex<float>(1.5, -3) && std::complex<float>(z) == single);
  CHECK(static_cast<std::complex<double>>(z) == std::complex<double>(1.5, -3));
  CHECK(z == single && single == z && z != conj(single) && is<float>(z + single, 3, -6));

  std::stringstream text;
  text << z << " 2 (4) (x";
  CHECK(text.str() == "(1.5,-3) 2 (4) (x");
  complex<T> read;
  CHECK(text >> read && read == z && text >> read && read == 2 && text >> read && read == 4);
  CHECK(!(text >> read) && read == 4);

  std::wostringstream wide;
  wide << z;
  CHECK(wide.str() == L"(1.5,-3)");
}

int main()
{
#if defined(TEST_QUICK)
  using types = test::types<__half>;
#else
  using types = test::core_types::with<cuda::float16, cuda::float8_e4m3>;
#endif
  types::each([](auto type) {
    test::run(checks<typename decltype(type)::type>{});
    check_host<typename decltype(type)::type>();
  });
  test::run(between_types{});
}
