// Checks that a function gives each lane of a pack the bits that it gives a scalar, NaNs included.

#ifndef XFP_TEST_PACK_LANES_H
#define XFP_TEST_PACK_LANES_H

#include <cuda/fp_pack>

#include "portable.h"

namespace test
{
template <class T>
constexpr int width = sizeof(cuda::fp_pack<T, 8>);

// An operand of the index-th tuple. Tuples of up to 32 bits are counted through. Longer ones are random, and half of
// their values have few digits, so that ties, zeros and infinities meet. The odd factor lets each lane visit every
// tuple, beside ever different neighbours.
[[gnu::noinline]] TEST_FUNC inline unsigned
operand_bits(int width, int arity, unsigned long long index, int lane, int position)
{
  index           = index * (0x9e3779b9U + 2 * lane * 0x3d5) + lane * 0x1235ULL;
  const auto mask = (1ULL << width) - 1;
  if (arity * width <= 32)
  {
    return index >> (position * width) & mask;
  }
  const auto noise = random(arity * index + position);
  const int empty  = noise >> 63 != 0 ? static_cast<int>(noise >> 40 & 0xff) % width : 0;
  return noise >> empty << empty & mask;
}

template <class T, int Arity>
TEST_FUNC T operand(unsigned long long index, int lane, int position)
{
  return cuda::__xfp::__from_bits<T>(operand_bits(width<T>, Arity, index, lane, position));
}

template <class Function, class Operand, std::size_t... Positions>
TEST_FUNC auto call(Operand operand, cuda::std::index_sequence<Positions...>)
{
  return Function{}(operand(Positions)...);
}

template <class T, int N, class Function, int Arity>
struct lanes_match
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto value = [&](int lane, int position) { return operand<T, Arity>(i, lane, position); };
    const auto pack  = [&](int position) {
      return cuda::fp_pack<T, N>([&](int lane) { return value(lane, position); });
    };
    const auto results = call<Function>(pack, cuda::std::make_index_sequence<Arity>{});
    for (int lane = 0; lane < opaque(N); ++lane)
    {
      const auto expected =
        call<Function>([&](int position) { return value(lane, position); }, cuda::std::make_index_sequence<Arity>{});
      CHECK_AT(i, bits(results[lane]) == bits(expected));
    }
  }
};

// The host goes lane by lane, so a sample serves there. A GPU tries every tuple of up to 32 bits.
template <class T, class Function, int Arity, int N = 4>
void check_lanes()
{
  const lanes_match<T, N, Function, Arity> check;
  for (unsigned i = 0; i < 512; ++i)
  {
    check(i);
  }
  for_each_on_device(1ULL << (Arity * width<T> <= 32 ? Arity * width<T> : 28), check);
}
} // namespace test

// A function object, for packs and scalars alike.
#define TEST_CALLER(name, ...)                      \
  struct name                                       \
  {                                                 \
    template <class... Ts>                          \
    TEST_FUNC auto operator()(const Ts&... x) const \
    {                                               \
      return __VA_ARGS__;                           \
    }                                               \
  }

#endif // XFP_TEST_PACK_LANES_H
