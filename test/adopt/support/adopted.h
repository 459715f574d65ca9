// What must hold for every adopted type T, whose format is that of the toolkit's type Twin.

#ifndef XFP_TEST_ADOPTED_H
#define XFP_TEST_ADOPTED_H

#include "reference.h"

#include <cuda/atomic>
#include <cuda/floating_point>
#include <cuda/fp_pack>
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

  template <class U, class Atomic>
  TEST_FUNC static U exercise(Atomic&& cell, U x)
  {
    cell.store_add(x, cuda::memory_order_relaxed);
    cell.fetch_fmaximum(x, cuda::memory_order_relaxed);
    return cell.fetch_max(x, cuda::memory_order_relaxed);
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
    CHECK_AT(i, agree(cuda::fp_cast<T>(cuda::fp_pack<Twin, 4>(twin))[3], twin));

    if constexpr (!std::is_void_v<Portable>)
    {
      CHECK_AT(i, agree(cuda::std::exp(x), cuda::std::exp(twin)));

      const Portable portable = x;
      const T back            = portable;
      CHECK_AT(i, portable.bits() == i && bits(back) == i);

      // A cast may choose the library's own constructor, which need not keep a NaN's payload.
      CHECK_AT(i, same(from_bits<Twin>(bits(static_cast<T>(portable))), twin));

      alignas(4) T array[4] = {y, y, y, y};
      cuda::atomic<T, cuda::thread_scope_device> owner(y);
      cuda::std::atomic<T> standard(y);
      const Twin expected = exercise(cuda::atomic<Twin>(y2), twin);
      CHECK_AT(i, agree(exercise(owner, x), expected) && agree(exercise(standard, x), expected));
      CHECK_AT(i, agree(exercise(cuda::atomic_ref<T>(array[0]), x), expected));
      CHECK_AT(i, agree(exercise(cuda::std::atomic_ref<T>(array[1]), x), expected));
      CHECK_AT(i, agree(exercise(cuda::atomic_span{array, 4L}[2], x), expected));
    }
  }
};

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
}
} // namespace test

#endif // XFP_TEST_ADOPTED_H
