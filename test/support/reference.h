// The formats as their specifications give them, in double arithmetic. It shares no code with the product.

#ifndef XFP_TEST_REFERENCE_H
#define XFP_TEST_REFERENCE_H

#include "test.h"

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

// CUDA 12.8 brought fp6, fp4 and e8m0.
#if _XFP_HAS_NVFP4()
#  include <cuda_fp4.h>
#  include <cuda_fp6.h>
#endif

#include <cmath>

namespace test
{
// IEEE 754, OCP FP8 and OCP MX.
struct format
{
  int exponent_bits;
  int mantissa_bits;
  int bias;
  unsigned long long max_bits; // of the largest finite value; above it come infinity, if any, then the NaNs
  bool has_infinity;
  bool has_sign = true; // a format without a sign has no zero either

  TEST_FUNC constexpr unsigned long long sign_bit() const
  {
    return has_sign ? 1ULL << (exponent_bits + mantissa_bits) : 0;
  }

  TEST_FUNC constexpr unsigned long long magnitude_mask() const
  {
    return (1ULL << (exponent_bits + mantissa_bits)) - 1;
  }

  TEST_FUNC constexpr bool has_nan() const
  {
    return max_bits != magnitude_mask();
  }

  // The number of bit patterns.
  TEST_FUNC constexpr unsigned long long count() const
  {
    return (sign_bit() | magnitude_mask()) + 1;
  }
};

// Specialize it for a further type.
template <class T>
struct spec;

#define TEST_SPEC(T, ...)                   \
  template <>                               \
  struct spec<T>                            \
  {                                         \
    TEST_FUNC static constexpr format get() \
    {                                       \
      return {__VA_ARGS__};                 \
    }                                       \
  }

TEST_SPEC(double, 11, 52, 1023, 0x7fefffffffffffff, true);
TEST_SPEC(float, 8, 23, 127, 0x7f7fffff, true);
TEST_SPEC(__half, 5, 10, 15, 0x7bff, true);
TEST_SPEC(__nv_bfloat16, 8, 7, 127, 0x7f7f, true);
TEST_SPEC(__nv_fp8_e5m2, 5, 2, 15, 0x7b, true);
TEST_SPEC(__nv_fp8_e4m3, 4, 3, 7, 0x7e, false);
TEST_SPEC(__nv_fp6_e3m2, 3, 2, 3, 0x1f, false);
TEST_SPEC(__nv_fp6_e2m3, 2, 3, 1, 0x1f, false);
TEST_SPEC(__nv_fp4_e2m1, 2, 1, 1, 0x7, false);
TEST_SPEC(__nv_fp8_e8m0, 8, 0, 127, 0xfe, false, false);

template <class T>
TEST_FUNC unsigned long long bits(T x)
{
  unsigned long long pattern = 0;
  memcpy(&pattern, &x, sizeof(T));
  return pattern;
}

template <class T>
TEST_FUNC T from_bits(unsigned long long pattern)
{
  T x;
  memcpy(static_cast<void*>(&x), &pattern, sizeof(T));
  return x;
}

// 2^n for n from -1022 to 1024. The sweeps would spend most of their time in ldexp.
TEST_FUNC inline double two_to_the(int n)
{
  return from_bits<double>(static_cast<unsigned long long>(n + 1023) << 52);
}

// The value that a magnitude would have if the format had no specials.
TEST_FUNC inline double decode_magnitude(format f, unsigned long long magnitude)
{
  const auto field    = static_cast<int>(magnitude >> f.mantissa_bits);
  const auto fraction = static_cast<double>(magnitude % (1ULL << f.mantissa_bits)) * two_to_the(-f.mantissa_bits);
  return field == 0 && f.has_sign ? fraction * two_to_the(1 - f.bias) : (1 + fraction) * two_to_the(field - f.bias);
}

// The exact value of x.
template <class T>
TEST_FUNC double value(T x)
{
  constexpr format f   = spec<T>::get();
  const auto magnitude = bits(x) & f.magnitude_mask();
  const bool infinite  = f.has_infinity && magnitude == f.max_bits + 1;
  const double size    = magnitude <= f.max_bits ? decode_magnitude(f, magnitude) : infinite ? INFINITY : NAN;
  return ::copysign(size, (bits(x) & f.sign_bit()) != 0 ? -1.0 : 1.0);
}

template <class T>
TEST_FUNC bool is_nan(T x)
{
  constexpr format f = spec<T>::get();
  return (bits(x) & f.magnitude_mask()) > f.max_bits + (f.has_infinity ? 1 : 0);
}

// The same bits, NaN payloads aside.
template <class T>
TEST_FUNC bool same(T a, T b)
{
  return bits(a) == bits(b) || (is_nan(a) && is_nan(b));
}

// The magnitude nearest to a finite size >= 0, by bisection. max_bits + 1 means overflow.
TEST_FUNC inline unsigned long long nearest_magnitude(format f, double size)
{
  unsigned long long low  = 0;
  unsigned long long high = f.max_bits + 1;
  while (high - low > 1)
  {
    const unsigned long long middle                    = low + (high - low) / 2;
    (decode_magnitude(f, middle) <= size ? low : high) = middle;
  }
  const double below = size - decode_magnitude(f, low);
  const double above = decode_magnitude(f, high) - size;
  const bool tie_up  = low % 2 == 1 || !f.has_sign;
  return below > above || (below == above && tie_up) ? high : low;
}

enum class overflow
{
  standard,
  saturate,
  nonfinite,
};

// x rounded to nearest even.
template <class T>
TEST_FUNC T nearest(double x, overflow policy = overflow::standard)
{
  constexpr format f = spec<T>::get();
  if (is_nan(x) || (x < 0 && !f.has_sign))
  {
    return from_bits<T>(f.magnitude_mask()); // a NaN, or +max where there is none
  }
  auto magnitude       = ::fabs(x) == INFINITY ? f.max_bits + 1 : nearest_magnitude(f, ::fabs(x));
  const bool saturates = policy == overflow::saturate || (policy == overflow::standard && !f.has_infinity);
  if (magnitude > f.max_bits && saturates)
  {
    magnitude = f.max_bits;
  }
  return from_bits<T>(magnitude | (bits(x) >> 63 != 0 ? f.sign_bit() : 0));
}

template <class T>
struct tag
{
  using type = T;
};

template <class... Ts>
struct types
{
  // Calls visit(tag<T>{}) for each type, on the host.
  template <class Visitor>
  static void each([[maybe_unused]] Visitor visit)
  {
    (visit(tag<Ts>{}), ...);
  }

  template <class... More>
  using with = types<Ts..., More...>;
};

using core_types = types<__half, __nv_bfloat16, __nv_fp8_e4m3, __nv_fp8_e5m2>;
#if _XFP_HAS_NVFP4()
using toolkit_types = core_types::with<__nv_fp6_e2m3, __nv_fp6_e3m2, __nv_fp4_e2m1, __nv_fp8_e8m0>;
#else
using toolkit_types = core_types;
#endif
} // namespace test

#endif // XFP_TEST_REFERENCE_H
