// What programs do with stock libcu++'s complex<__half> and complex<__nv_bfloat16>. It must build and pass with both.

#include <cuda/std/array>
#include <cuda/std/complex>
#include <cuda/std/tuple>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <complex>
#include <cstdio>
#include <cstdlib>
#include <sstream>
#include <type_traits>
#include <vector>

using cuda::std::complex;

#define EXPECT(...) ((__VA_ARGS__) ? void() : (std::printf("line %d failed\n", __LINE__), std::exit(1)))

template <class T, class U>
bool is(const U& z, float re, float im)
{
  static_assert(std::is_same_v<U, complex<T>>);
  return std::abs(static_cast<float>(z.real()) - re) < 0.1F && std::abs(static_cast<float>(z.imag()) - im) < 0.1F;
}

template <class T>
struct wrapper
{
  T value;

  __host__ __device__ operator T() const
  {
    return value;
  }
};

template <class T>
struct sample : complex<T>
{
  using complex<T>::complex;
};

int which(complex<float>)
{
  return 32;
}

int which(complex<__half>)
{
  return 16;
}

template <class T>
void construct()
{
  static_assert(sizeof(complex<T>) == 4 && alignof(complex<T>) == 4);
  static_assert(std::is_convertible_v<complex<float>, complex<T>>
                && std::is_convertible_v<complex<double>, complex<T>>);
  static_assert(std::is_convertible_v<complex<int>, complex<T>> && std::is_convertible_v<T, complex<T>>);
  static_assert(std::is_convertible_v<complex<T>, complex<float>>
                && std::is_convertible_v<complex<T>, complex<double>>);
  static_assert(std::is_convertible_v<std::complex<float>, complex<T>> && !std::is_convertible_v<float, complex<T>>);

  const T one(1.0F);
  complex<T> z = {1.0F, 2};
  EXPECT(is<T>(z, 1, 2) && is<T>(complex<T>{}, 0, 0) && is<T>(complex<T>{3.0}, 3, 0)
         && is<T>(complex<T>(one, {}), 1, 0));
  EXPECT(is<T>(complex(one, one), 1, 1) && is<T>(complex<T>(wrapper<T>{one}, wrapper<T>{one}), 1, 1));
  EXPECT(is<T>(z = 2.0F, 2, 0) && is<T>(z = one, 1, 0) && is<T>(z = {3, 4}, 3, 4));
  EXPECT(is<T>(z = complex<double>(1, 2), 1, 2) && is<T>(z = std::complex<float>(2, 1), 2, 1));
  EXPECT(is<T>(z = wrapper<T>{one}, 1, 0) && is<T>(z = sample<T>(one, one), 1, 1));
  z.real(3.0F);
  z.imag(4);
  EXPECT(is<T>(z, 3, 4));

  const std::complex<T> host = z;
  EXPECT(is<T>(complex<T>(host), 3, 4) && z == host && !(host != z));
  const std::vector<complex<T>> several     = {{1.0F, 2.0F}, {3.0F}, z};
  const cuda::std::array<complex<T>, 2> two = {{{1, 2}, one}};
  const volatile complex<T>& observed       = z;
  auto [re, im]                             = z;
  cuda::std::get<1>(z)                      = re;
  EXPECT(is<T>(several[1], 3, 0) && is<T>(two[1], 1, 0) && observed.imag() == re && im == T(4.0F));
}

template <class T>
void calculate()
{
  const T two(2.0F);
  const complex<T> z(1, 2);
  complex<T> w = z;
  EXPECT(is<T>(w += 1.0F, 2, 2) && is<T>(w -= 1, 1, 2) && is<T>(w *= 2.0, 2, 4) && is<T>(w /= two, 1, 2));
  EXPECT(is<T>(w += {two, two}, 3, 4) && is<T>(w -= complex<float>(2, 2), 1, 2)
         && is<T>(w *= complex<double>(0, 1), -2, 1));
  EXPECT(is<T>(w /= complex<int>(0, 1), 1, 2) && is<T>(w += std::complex<float>(1, 0), 2, 2));
  EXPECT(is<T>(w *= wrapper<T>{two}, 4, 4) && is<T>(complex<T>(z) *= two, 2, 4) && is<T>(w.operator-=(two), 2, 4));
  EXPECT(is<T>(sample<T>(two, two) * z, -2, 6) && is<T>(two - z, 1, -2) && z == complex<float>(1, 2) && z != two);

  complex<float> wide(1, 0);
  EXPECT(is<float>(wide *= z, 1, 2) && is<float>(wide = z, 1, 2));

  EXPECT(is<T>(pow(z, two), -3, 4) && is<T>(pow(two, complex<T>(two)), 4, 0) && is<T>(pow(z, complex<T>(two)), -3, 4));
  EXPECT(is<float>(pow(z, 2), -3, 4) && is<float>(pow(z, 2.0F), -3, 4) && is<double>(pow(z, 2.0), -3, 4));
  EXPECT(is<float>(pow(z, complex<float>(2)), -3, 4) && is<double>(pow(complex<double>(2), complex<T>(two)), 4, 0));
  EXPECT(is<T>(cuda::std::polar<T>(2.0F, 0), 2, 0) && is<T>(cuda::std::sqrt<T>(complex<T>(-3, 4)), 1, 2));
  EXPECT(is<float>(cuda::std::polar<float>(2, 0.0), 2, 0) && is<float>(cuda::std::conj<float>(z), 1, -2));
  EXPECT(is<T>(cuda::std::conj(two), 2, 0) && is<T>(cuda::std::proj(two), 2, 0));
  static_assert(std::is_same_v<decltype(cuda::std::arg(two)), T> && std::is_same_v<decltype(cuda::std::norm(two)), T>);
  static_assert(std::is_same_v<decltype(abs(z)), T> && std::is_same_v<decltype(cuda::std::imag(two)), T>);

  std::stringstream text;
  text << z;
  text >> w;
  EXPECT(text.str() == "(1,2)" && w == z);
}

int main()
{
  construct<__half>();
  construct<__nv_bfloat16>();
  calculate<__half>();
  calculate<__nv_bfloat16>();

  EXPECT(which(1.0F) == 32 && which(complex<__half>()) == 16);
  static_assert(std::is_constructible_v<complex<__half>, complex<__nv_bfloat16>>);
  static_assert(!std::is_convertible_v<complex<__nv_bfloat16>, complex<__half>>);
  std::puts("passed");
}
