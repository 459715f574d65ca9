// The rounding modes by their definitions, in double arithmetic. It shares no code with the product.

#ifndef XFP_TEST_ROUNDING_H
#define XFP_TEST_ROUNDING_H

#include "reference.h"

namespace test
{
enum class mode
{
  nearest_even,
  nearest_away,
  toward_zero,
  up,
  down,
  odd,
  stochastic,
};

// Whether a magnitude that lies `fraction` of the way from one neighbour to the next becomes the next.
TEST_FUNC inline bool rounds_away(mode how, unsigned random, double fraction, bool negative, bool lower_is_odd)
{
  switch (how)
  {
    case mode::nearest_even:
      return fraction > 0.5 || (fraction == 0.5 && lower_is_odd);
    case mode::nearest_away:
      return fraction >= 0.5;
    case mode::up:
      return fraction > 0 && !negative;
    case mode::down:
      return fraction > 0 && negative;
    case mode::odd:
      return fraction > 0 && !lower_is_odd;
    case mode::stochastic:
      return ::floor(fraction * 65536) + random >= 65536;
    default:
      return false;
  }
}

// A number's place among the values of T, which is found once and then rounded in any mode.
template <class T>
class between
{
public:
  TEST_FUNC explicit between(double x)
      : x_(x)
  {
    constexpr format f = spec<T>::get();
    const double size  = ::fabs(x);
    for (unsigned long long high = f.max_bits + 1; high - low_ > 1;)
    {
      const unsigned long long middle                     = low_ + (high - low_) / 2;
      (decode_magnitude(f, middle) <= size ? low_ : high) = middle;
    }
    const double lower = decode_magnitude(f, low_);
    fraction_          = size < lower ? 0 : (size - lower) / (decode_magnitude(f, low_ + 1) - lower);
    // The quotient can underflow, but only a size on the grid has no fraction.
    fraction_ = size > lower && fraction_ == 0 ? 0x1p-100 : fraction_;
  }

  TEST_FUNC T round(mode how, unsigned random = 0, overflow policy = overflow::standard) const
  {
    constexpr format f  = spec<T>::get();
    const bool negative = bits(x_) >> 63 != 0;
    if (is_nan(x_) || ::fabs(x_) == INFINITY || (negative && !f.has_sign))
    {
      return nearest<T>(x_, policy);
    }
    const bool is_odd    = low_ % 2 == 1 || (how == mode::nearest_even && !f.has_sign);
    const auto magnitude = low_ + (rounds_away(how, random, fraction_, negative, is_odd) ? 1 : 0);
    return magnitude > f.max_bits ? nearest<T>(negative ? -INFINITY : INFINITY, policy)
                                  : from_bits<T>(magnitude | (negative ? f.sign_bit() : 0));
  }

private:
  double x_;
  unsigned long long low_ = 0;
  double fraction_        = 0;
};

// The 16 bits that fp_round::seeded{seed, index} stands for, from Philox4x32-10 as its authors describe it.
TEST_FUNC constexpr unsigned seeded_bits(unsigned long long seed, unsigned long long index)
{
  constexpr unsigned long long word = 1ULL << 32;
  unsigned long long c[4]           = {index / 8 % word, index / 8 / word, 0, 0};
  for (unsigned long long round = 0; round < 10; ++round)
  {
    const unsigned long long p = 0xD2511F53 * c[0];
    const unsigned long long q = 0xCD9E8D57 * c[2];
    c[0]                       = (q / word) ^ c[1] ^ ((seed % word + round * 0x9E3779B9) % word);
    c[2]                       = (p / word) ^ c[3] ^ ((seed / word + round * 0xBB67AE85) % word);
    c[1]                       = q % word;
    c[3]                       = p % word;
  }
  return static_cast<unsigned>(index % 2 == 0 ? c[index % 8 / 2] % 65536 : c[index % 8 / 2] / 65536);
}

// Random123's known answers for a zero key and counter.
static_assert(seeded_bits(0, 0) == 0xe8d5 && seeded_bits(0, 1) == 0x6627 && seeded_bits(0, 2) == 0xc58d
              && seeded_bits(0, 5) == 0xbc57 && seeded_bits(0, 7) == 0x9b00);
} // namespace test

#endif // XFP_TEST_ROUNDING_H
