// Seeded addends for the tests of the sums.

#ifndef XFP_TEST_SUM_ADDENDS_H
#define XFP_TEST_SUM_ADDENDS_H

#include <cuda/exact_sum>

#include "reference.h"

namespace test
{
// A finite value of either sign, whose exponent field is one of `count` from `first` on.
template <class T>
TEST_FUNC T finite_addend(unsigned long long seed, unsigned long long first = 0, unsigned long long count = 1 << 11)
{
  constexpr format f   = spec<T>::get();
  const auto noise     = random(seed);
  const auto field     = (first + random(noise) % count) % (1ULL << f.exponent_bits);
  const auto magnitude = field << f.mantissa_bits | noise % (1ULL << f.mantissa_bits);
  return from_bits<T>((magnitude > f.max_bits ? f.max_bits : magnitude) | (noise >> 63 != 0 ? f.sign_bit() : 0));
}

// Word i of a sum's stored format.
template <class Sum>
TEST_FUNC unsigned long long word(const Sum& sum, std::size_t i = 0)
{
  unsigned long long words[sizeof(Sum) / 8];
  memcpy(words, &sum, sizeof(Sum));
  return words[i];
}

template <class Sum>
TEST_FUNC bool same_bytes(const Sum& a, const Sum& b)
{
  bool equal = true;
  for (std::size_t i = 0; i < sizeof(Sum) / 8; ++i)
  {
    equal = equal && word(a, i) == word(b, i);
  }
  return equal;
}
} // namespace test

#endif // XFP_TEST_SUM_ADDENDS_H
