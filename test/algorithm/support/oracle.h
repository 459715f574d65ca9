// Judges the result of a reduction, in integer arithmetic that shares nothing with the product.

#ifndef XFP_TEST_ALGORITHM_ORACLE_H
#define XFP_TEST_ALGORITHM_ORACLE_H

#include "reference.h"

#include <array>
#include <vector>

namespace oracle
{
// A multiple of 2^-384, in two's complement.
class fixed_point
{
  std::array<unsigned long long, 12> words_{};

public:
  void add(double x, unsigned long long times = 1)
  {
    int exponent           = 0;
    const auto significand = static_cast<unsigned long long>(std::ldexp(std::frexp(std::fabs(x), &exponent), 53));
    const int place        = exponent - 53 + 384;
    const __uint128_t size = __uint128_t{significand} * times;
    const std::array<__uint128_t, 3> parts{
      size << place % 64, size >> (64 - place % 64), size >> 64 >> (64 - place % 64)};
    __int128_t carry = 0;
    for (std::size_t i = place / 64, part = 0; i < words_.size() && (part < 3 || carry != 0); ++i, ++part)
    {
      const __int128_t addend = part < 3 ? static_cast<unsigned long long>(parts[part]) : 0;
      carry += words_[i] + (x < 0 ? -addend : addend);
      words_[i] = static_cast<unsigned long long>(carry);
      carry >>= 64;
    }
  }

  int sign() const
  {
    return words_.back() >> 63 != 0 ? -1 : words_ != decltype(words_){} ? 1 : 0;
  }
};

// Whether result is the sum of the terms over divisor, to nearest even. An exact zero is +0.
template <class T>
bool is_rounded_sum(T result, const std::vector<double>& terms, unsigned long long divisor)
{
  fixed_point sum;
  double special = 0;
  for (const double term : terms)
  {
    std::isfinite(term) ? sum.add(term) : void(special += term);
  }
  if (special != 0 || sum.sign() == 0)
  {
    return test::bits(result) == test::bits(test::nearest<T>(special));
  }

  constexpr test::format f = test::spec<T>::get();
  const auto magnitude     = test::bits(result) & f.magnitude_mask();
  const auto largest       = f.max_bits + (f.has_infinity ? 1 : 0);
  const int sign           = sum.sign();

  // The sign of |sum| / divisor, less the midpoint above a magnitude.
  const auto side = [&](unsigned long long below) {
    fixed_point difference = sum;
    difference.add(-sign * (test::decode_magnitude(f, below) + test::decode_magnitude(f, below + 1)) / 2, divisor);
    return sign * difference.sign();
  };
  const int least = magnitude % 2 == 0 ? 0 : 1; // only an even result takes a tie
  return magnitude <= largest && ((test::bits(result) & f.sign_bit()) != 0) == (sign < 0)
         && (magnitude == 0 || side(magnitude - 1) >= least) && (magnitude == largest || -side(magnitude) >= least);
}

// Whether x beats y: a NaN beats every number, and -0 is below +0.
inline bool beats(double x, double y, bool wants_least)
{
  if (std::isnan(x) || std::isnan(y))
  {
    return !std::isnan(y);
  }
  return x == y ? std::signbit(x) != std::signbit(y) && std::signbit(x) == wants_least : (x < y) == wants_least;
}
} // namespace oracle

#endif // XFP_TEST_ALGORITHM_ORACLE_H
