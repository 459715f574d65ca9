// A seeded list of atomic updates to an array of sums, and the serial sums that they must give.

#ifndef XFP_TEST_SUM_UPDATES_H
#define XFP_TEST_SUM_UPDATES_H

#include "addends.h"

namespace test
{
template <class Sum, class T, int N>
struct updates
{
  using sum = Sum;

  static constexpr unsigned cells = 64 + N;

  unsigned count;
  bool finite;

  // Each run of 32 updates, which a warp may make together, has its own pattern of cells and of operations.
  TEST_FUNC static unsigned cell_of(unsigned i)
  {
    const auto run = random(i / 32);
    switch (run % 4)
    {
      case 0:
        return run / 4 % 65;
      case 1:
        return random(i) % 3;
      case 2:
        return random(i) % 65;
      default:
        return (2 * i + i / 32) % 64;
    }
  }

  TEST_FUNC static unsigned operation_of(unsigned i)
  {
    const auto run = random(i / 32) >> 32;
    return (run % 3 == 0 ? random(i) >> 32 : run / 3) % 4;
  }

  // Unless all are finite, a few lanes are infinite: about one for each cell.
  TEST_FUNC cuda::fp_pack<T, N> pack_of(unsigned i) const
  {
    constexpr format f = spec<T>::get();
    cuda::fp_pack<T, N> pack{};
    for (int k = 0; k < N; ++k)
    {
      const auto seed     = 1ULL * i * N + k;
      const bool infinite = !finite && random(~seed) % (count * N / cells) == 0;
      pack.set(k, infinite ? from_bits<T>((f.max_bits + 1) | (i % 2 * f.sign_bit())) : finite_addend<T>(seed));
    }
    return pack;
  }

  template <cuda::thread_scope Scope>
  TEST_FUNC void apply(Sum* sums, unsigned i) const
  {
    const cuda::atomic_span<Sum, Scope> span(sums, cells);
    const auto pack = pack_of(i);
    switch (operation_of(i))
    {
      case 0:
        return span[cell_of(i)].store_add(pack[0], cuda::memory_order_relaxed);
      case 1:
        return cuda::atomic_ref<Sum, Scope>(sums[cell_of(i)]).store_sub(pack);
      case 2:
        return span.store_add(cell_of(i), pack, cuda::memory_order_release);
      default:
        return span.store_sub(cell_of(i), pack);
    }
  }

  void check_and_clear(Sum* sums) const
  {
    Sum expected[cells]{};
    for (unsigned i = 0; i < count; ++i)
    {
      const auto pack          = pack_of(i);
      const unsigned operation = operation_of(i);
      for (int k = 0; k < (operation == 0 ? 1 : N); ++k)
      {
        Sum& cell = expected[cell_of(i) + (operation >= 2 ? k : 0)];
        operation % 2 == 0 ? cell += pack[k] : cell -= pack[k];
      }
    }
    unsigned flagged = 0;
    for (unsigned k = 0; k < cells; ++k)
    {
      CHECK_AT(k, same_bytes(sums[k], expected[k]));
      flagged += word(sums[k]) % 4 != 0 ? 1 : 0;
      sums[k] = {};
    }
    CHECK(finite ? flagged == 0 : flagged > 0 && flagged < cells);
  }
};
} // namespace test

#endif // XFP_TEST_SUM_UPDATES_H
