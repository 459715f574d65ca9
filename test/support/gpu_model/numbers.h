// The model's floating-point numbers: doubles, rounded to a format as the PTX ISA says.

#ifndef XFP_TEST_GPU_MODEL_NUMBERS_H
#define XFP_TEST_GPU_MODEL_NUMBERS_H

#include "reference.h"

#include <algorithm>

namespace gpu_model
{
using word = unsigned long long;

enum class direction
{
  nearest,
  toward_zero,
  down,
  up,
};

inline double decode(const test::format& f, word bits)
{
  const word magnitude = bits & f.magnitude_mask();
  if (magnitude > f.max_bits + (f.has_infinity ? 1 : 0))
  {
    return NAN;
  }
  const double size = magnitude > f.max_bits ? INFINITY : test::decode_magnitude(f, magnitude);
  return (bits & f.sign_bit()) != 0 ? -size : size;
}

inline double to_integer(double x, direction how)
{
  return how == direction::nearest       ? std::nearbyint(x)
         : how == direction::toward_zero ? std::trunc(x)
         : how == direction::down        ? std::floor(x)
                                         : std::ceil(x);
}

// A NaN becomes the canonical one, or in a format without NaN the largest value.
inline word encode(const test::format& f, double x, direction how = direction::nearest, bool saturates = false)
{
  if (std::isnan(x))
  {
    return f.magnitude_mask();
  }
  const word sign = std::signbit(x) ? f.sign_bit() : 0;
  if (std::isinf(x))
  {
    return sign | (saturates ? f.max_bits : f.max_bits + 1);
  }
  const int least    = (f.has_sign ? 1 : 0) - f.bias;
  const int exponent = x == 0 ? least : std::clamp(std::ilogb(x), least, f.bias + 2);
  const double units = std::fabs(to_integer(std::ldexp(x, f.mantissa_bits - exponent), how));

  // The leading 1 of a normal number adds one to the exponent field.
  const double magnitude = std::ldexp(exponent - least, f.mantissa_bits) + (f.has_sign ? units : 0);
  const bool is_inward   = how == direction::toward_zero || how == (x < 0 ? direction::up : direction::down);
  const word limit       = saturates || (is_inward && f.has_infinity) ? f.max_bits : f.max_bits + 1;
  return sign | static_cast<word>(std::min(magnitude, static_cast<double>(limit)));
}

// x + y, with its last bit set if it is inexact. Any narrower format rounds that as it rounds the exact sum.
inline double sum_to_odd(double x, double y, direction how)
{
  const double sum = x + y;
  if (sum == 0)
  {
    return how == direction::down ? -(-x - y) : sum;
  }
  const double error = std::fabs(x) > std::fabs(y) ? y - (sum - x) : x - (sum - y);
  const bool stays   = !std::isfinite(sum) || error == 0 || test::bits(sum) % 2 == 1;
  return stays ? sum : std::nextafter(sum, error * INFINITY);
}

inline double flush(double x)
{
  return std::fabs(x) < 0x1p-126 ? std::copysign(0.0, x) : x;
}

// It prefers a number to a NaN, and orders -0 below +0.
inline double extremum(bool is_max, double x, double y)
{
  const bool x_is_less = x < y || (x == y && std::signbit(x));
  return std::isnan(y) || (!std::isnan(x) && x_is_less != is_max) ? x : y;
}
} // namespace gpu_model

#endif // XFP_TEST_GPU_MODEL_NUMBERS_H
