// What must hold for every adopted type T, whose format is that of the toolkit's type Twin.

#ifndef XFP_TEST_ADOPTED_H
#define XFP_TEST_ADOPTED_H

#include "reference.h"

#include <cuda/atomic>
#include <cuda/floating_point>
#include <cuda/std/cmath>
#include <cuda/std/limits>

#include <type_traits>

namespace test
{
// Portable is our type of the format, or void for a format without arithmetic.
template <class T, class Twin, class Portable>
struct adoption
{
  static_assert(!cuda::std::is_floating_point_v<T> && !cuda::std::is_arithmetic_v<T>);

  template <class Ours, class Theirs>
  TEST_FUNC static bool agree(Ours ours, Theirs theirs)
  {
    static_assert(std::is_same_v<Ours, T> && std::is_same_v<Theirs, Twin>);
    return bits(ours) == bits(theirs);
  }

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const T x       = from_bits<T>(i);
    const Twin twin = from_bits<Twin>(i);
    const T y       = from_bits<T>(random(i) % spec<Twin>::get().count());
    const Twin y2   = from_bits<Twin>(bits(y));

    CHECK_AT(i, agree(cuda::std::numeric_limits<T>::max(), cuda::std::numeric_limits<Twin>::max()));
    CHECK_AT(i, same(cuda::fp_cast<double>(x), value(twin)));
    CHECK_AT(i, agree(cuda::fp_cast<T>(value(twin) * 0.7), cuda::fp_cast<Twin>(value(twin) * 0.7)));
    CHECK_AT(i, cuda::std::isnan(x) == is_nan(twin) && agree(cuda::std::fmax(x, y), cuda::std::fmax(twin, y2)));

    if constexpr (!std::is_void_v<Portable>)
    {
      CHECK_AT(i, agree(cuda::std::sqrt(x), cuda::std::sqrt(twin)));

      const Portable portable = x;
      const T back            = portable;
      CHECK_AT(i, portable.bits() == i && bits(back) == i);

      // A cast may choose the library's own constructor, which need not keep a NaN's payload.
      CHECK_AT(i, same(from_bits<Twin>(bits(static_cast<T>(portable))), twin));
    }
  }
};

// On the host only, since atomics are slow to compile for a GPU. instructions.test compares their device code.
template <class T>
void check_atomics()
{
  const auto check = [](auto&& cell) {
    cell.store(cuda::fp_cast<T>(2));
    CHECK(static_cast<float>(cell.fetch_add(cuda::fp_cast<T>(3))) == 2 && static_cast<float>(cell.load()) == 5);
  };
  T object{};
  check(cuda::atomic<T>());
  check(cuda::std::atomic<T>());
  check(cuda::atomic_ref<T>(object));
  check(cuda::std::atomic_ref<T>(object));
  check(cuda::atomic_span{&object, 1L}[0]);
}

// The library's own conversion to float shows that it means the same format.
template <class T, class Twin, class Portable = void>
void check_adoption()
{
  const unsigned long long count = spec<Twin>::get().count();
  for (unsigned long long i = 0; i < count; ++i)
  {
    CHECK_AT(i, same(double{static_cast<float>(from_bits<T>(i))}, value(from_bits<Twin>(i))));
  }
  for_each(count, adoption<T, Twin, Portable>{});
  if constexpr (!std::is_void_v<Portable>)
  {
    check_atomics<T>();
  }
}
} // namespace test

#endif // XFP_TEST_ADOPTED_H
