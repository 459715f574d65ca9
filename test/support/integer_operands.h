// Pairs of a floating-point value and an integer on which rounding the integer first, or rounding twice, goes wrong.

#ifndef XFP_TEST_INTEGER_OPERANDS_H
#define XFP_TEST_INTEGER_OPERANDS_H

#include "portable.h"

namespace test
{
__extension__ using uint128 = unsigned __int128;

template <class T, class Integer>
struct mixed_pair
{
  T x;
  Integer n;
};

// A quarter of the values have an empty mantissa, so that zeros and infinities occur. The integers have every length.
// Most are within 1 of a number that makes a tie of a sum, a product or a quotient, or that cancels the value.
template <class T, class Integer>
mixed_pair<T, Integer> mixed_case(unsigned long long index)
{
  constexpr format f = spec<T>::get();
  auto next          = [position = 16 * index]() mutable { return random(position++); };
  const int empty    = next() % 4 == 0 ? f.mantissa_bits : 0;
  const auto pattern = next() % f.count() >> empty << empty;
  const T x          = from_bits<T>(pattern);

  const uint128 one    = uint128{1} << f.mantissa_bits;
  const uint128 digits = one | pattern % one;
  const uint128 tie    = 2 * one | next() % (2 * one) | 1;
  const int length     = 1 + static_cast<int>(next() % (8 * sizeof(Integer)));
  const auto shortened = [&](uint128 size) {
    while (size >> 127 == 0)
    {
      size <<= 1;
    }
    return size >> (128 - length);
  };
  const uint128 whole   = ::fabs(value(x)) < 0x1p127 ? static_cast<uint128>(::fabs(value(x))) : 0;
  const uint128 noise   = next();
  const uint128 sizes[] = {shortened(noise << 64 | next() | 1),
                           shortened(one),
                           shortened(tie),
                           shortened(tie) + whole,
                           whole,
                           shortened((tie << 100) / digits),
                           shortened((digits << 100) / tie),
                           shortened(tie * digits)};
  const uint128 near    = sizes[next() % 8];
  const uint128 size    = near + next() % 3 - 1;
  return {x, static_cast<Integer>(next() % 2 == 0 ? size : 0 - size)};
}
} // namespace test

#endif // XFP_TEST_INTEGER_OPERANDS_H
