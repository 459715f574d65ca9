// Which conversions are implicit: C++23's rule for the portable and built-in types, and stock's for the toolkit's.
//
// VARIANT:
// VARIANT: -DXFP_IMPLICIT_NARROWING

#include <cuda/floating_point>
#include <cuda/std/complex>

#include <complex>
#include <type_traits>

using cuda::std::complex;

#if defined(XFP_IMPLICIT_NARROWING)
constexpr bool relaxed = true;
#else
constexpr bool relaxed = false;
#endif

template <class T>
void take(complex<T>);

template <class T, class = void>
constexpr bool takes_braced_floats = false;

template <class T>
constexpr bool takes_braced_floats<T, decltype(take<T>({1.0F, 2.0F}))> = true;

template <class To, class From>
constexpr bool converts(bool implicitly)
{
  return std::is_constructible_v<To, From> && std::is_convertible_v<From, To> == implicitly
         && std::is_assignable_v<To&, From> == implicitly;
}

template <class T>
constexpr bool narrows(bool implicitly)
{
  static_assert(converts<complex<float>, complex<T>>(true) && converts<complex<double>, complex<T>>(true));
  static_assert(converts<complex<T>, T>(true) && converts<complex<T>, complex<int>>(true));
  static_assert(std::is_constructible_v<complex<T>, float, double> && std::is_assignable_v<complex<T>&, int>);
  static_assert(!std::is_constructible_v<complex<T>, const char*>);

  // A lone number converts as it does to T, but for the toolkit's types not at all, as in stock.
  constexpr bool from_number = !cuda::__xfp::__is_toolkit_v<T>;
  static_assert(std::is_convertible_v<int, complex<T>> == from_number);
  static_assert(std::is_convertible_v<float, complex<T>> == (from_number && relaxed));
  return converts<complex<T>, complex<float>>(implicitly) && converts<complex<T>, complex<double>>(implicitly)
         && converts<complex<T>, std::complex<float>>(implicitly)
         && std::is_assignable_v<complex<T>&, float> == implicitly && takes_braced_floats<T> == implicitly;
}

static_assert(narrows<__half>(true) && narrows<__nv_bfloat16>(true));
static_assert(narrows<__nv_fp8_e4m3>(true) && narrows<__nv_fp8_e5m2>(true));
static_assert(narrows<cuda::float16>(relaxed) && narrows<cuda::bfloat16>(relaxed));
static_assert(narrows<cuda::float8_e4m3>(relaxed) && narrows<cuda::float8_e5m2>(relaxed));

static_assert(converts<complex<cuda::float16>, complex<__half>>(true));
static_assert(converts<complex<__half>, complex<cuda::float16>>(true));
static_assert(converts<complex<cuda::bfloat16>, complex<cuda::float8_e5m2>>(true));
static_assert(converts<complex<cuda::float16>, complex<cuda::bfloat16>>(false));
static_assert(converts<complex<__nv_fp8_e4m3>, complex<__half>>(false));
static_assert(converts<complex<__half>, __half2>(false) && !std::is_convertible_v<complex<__half>, __half2>);

constexpr complex<cuda::float16> three = 3;
static_assert(three.real() == 3 && three.imag() == 0);

// C++23 counts an integer exponent as double, and stock as float.
static_assert(std::is_same_v<decltype(pow(complex<cuda::float16>(), 2)), complex<double>>);
static_assert(std::is_same_v<decltype(pow(complex<__half>(), 2)), complex<float>>);

#if _XFP_HAS_FLOAT16() && !defined(__CUDACC__)
static_assert(narrows<_Float16>(relaxed) && converts<complex<cuda::float16>, complex<_Float16>>(true));
static_assert(complex<_Float16>(60000, 60000) / complex<_Float16>(60000, 60000) == 1);
#endif
#if _XFP_HAS_BFLOAT16() && !defined(__CUDACC__)
static_assert(narrows<__bf16>(relaxed) && converts<complex<__bf16>, complex<cuda::bfloat16>>(true));
#endif
