// What the tests of cuda::std::complex share: the list of functions, and arguments for them.

#ifndef XFP_TEST_COMPLEX_CASES_H
#define XFP_TEST_COMPLEX_CASES_H

#include <cuda/std/complex>

#include "portable.h"

// The functions from a complex to a complex.
// clang-format off
#define TEST_COMPLEX_FUNCTIONS(X)                \
  X(sqrt) X(exp) X(log) X(log10)                 \
  X(sin) X(cos) X(tan) X(asin) X(acos) X(atan)   \
  X(sinh) X(cosh) X(tanh) X(asinh) X(acosh) X(atanh)
// clang-format on

namespace test
{
template <class T>
using complex = cuda::std::complex<T>;

template <class T>
TEST_FUNC complex<T> make_complex(double re, double im)
{
  return {nearest<T>(re), nearest<T>(im)};
}

template <class T>
TEST_FUNC bool same(complex<T> z, complex<T> w)
{
  return same(z.real(), w.real()) && same(z.imag(), w.imag());
}

template <class T>
TEST_FUNC bool is_finite(T x)
{
  return (bits(x) & spec<T>::get().magnitude_mask()) <= spec<T>::get().max_bits;
}

template <class T>
TEST_FUNC bool is_finite(complex<T> z)
{
  return is_finite(z.real()) && is_finite(z.imag());
}

// The distance from x to an exact value, in units of the last place at that value. Beyond the format's range, both
// count as what an overflow gives.
template <class T>
TEST_FUNC double ulps(T x, double exact)
{
  constexpr format f   = spec<T>::get();
  const double largest = decode_magnitude(f, f.max_bits + (f.has_infinity ? 1 : 0));
  const double size    = ::fmin(::fabs(exact), largest);
  const int binade     = ::ilogb(::fmax(::fmin(size, decode_magnitude(f, f.max_bits)), ::ldexp(1.0, 1 - f.bias)));
  const double got     = ::copysign(::fmin(::fabs(value(x)), largest), value(x));
  return is_nan(x) ? INFINITY : ::ldexp(::fabs(got - ::copysign(size, exact)), f.mantissa_bits - binade);
}

// What docs/complex.md promises for each part of a quotient or a function's value.
constexpr double complex_tolerance = 0.52;

// A seeded finite value. A quarter each are: any pattern; between 1/16 and 16; at or beside a power of two; at or
// beside one of 0, the smallest normal value, 1 and the largest value.
template <class T>
TEST_FUNC T seeded(unsigned long long seed)
{
  constexpr format f = spec<T>::get();
  constexpr auto one = 1ULL * f.bias << f.mantissa_bits;
  const auto noise   = random(seed);
  const auto any     = (noise >> 8) % (f.max_bits + 1);
  const auto nudge   = (noise >> 5 & 1) * ((noise >> 40) % 5 - 2);

  const unsigned long long landmarks[] = {0, 1ULL << f.mantissa_bits, one, f.max_bits};
  const unsigned long long kinds[]     = {any,
                                          one + (noise >> 8) % (8ULL << f.mantissa_bits) - (4ULL << f.mantissa_bits),
                                          (any >> f.mantissa_bits << f.mantissa_bits) + nudge,
                                          landmarks[noise >> 3 & 3] + nudge};
  const auto magnitude                 = kinds[noise >> 1 & 3];
  return from_bits<T>((magnitude <= f.max_bits ? magnitude : any) | (noise & 1) * f.sign_bit());
}

// The index-th argument. For fp8, the first 2^16 are all there are, infinities and NaNs included.
template <class T>
TEST_FUNC complex<T> argument(unsigned long long index)
{
  if (sizeof(T) == 1 && index < 1 << 16)
  {
    return {from_bits<T>(index >> 8), from_bits<T>(index)};
  }
  return {seeded<T>(2 * index), seeded<T>(2 * index + 1)};
}

// A second operand for z. Half of them are z with its parts swapped, negated or nudged, so that products cancel.
template <class T>
TEST_FUNC complex<T> partner(complex<T> z, unsigned long long index)
{
  const auto noise = random(~index);
  if ((noise & 1) != 0)
  {
    return argument<T>(noise >> 8 | 1 << 16);
  }
  const bool swap   = (noise & 2) != 0;
  const auto change = [](T x, unsigned long long choice) {
    return from_bits<T>(bits(x) ^ (choice & 1) * spec<T>::get().sign_bit() ^ (choice >> 1 & 1));
  };
  return {change(swap ? z.imag() : z.real(), noise >> 2), change(swap ? z.real() : z.imag(), noise >> 4)};
}
} // namespace test

#endif // XFP_TEST_COMPLEX_CASES_H
