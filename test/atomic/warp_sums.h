// Sums by one full warp, whose result shows how the operands were grouped. They run on the GPU and on its host model.

#ifndef XFP_TEST_ATOMIC_WARP_SUMS_H
#define XFP_TEST_ATOMIC_WARP_SUMS_H

#include "atomics.h"

namespace test
{
using warp_sum_views =
  types<as_atomic<__half>, as_ref<__half>, as_span<__nv_bfloat16>, as_span<__nv_fp8_e4m3>, as_ref<float>>;

struct warp_sum
{
  enum member
  {
    store_add,
    store_sub,
    fetch_add,
  };

  member calls;
  unsigned cell_count; // the lanes take the cells in turn
  unsigned long long operand_bits;

  template <class View>
  TEST_FUNC void add(typename View::cell* cells, unsigned lane) const
  {
    auto&& atomic  = View::at(cells, 4, lane % cell_count);
    const auto x   = from_bits<typename View::type>(operand_bits);
    const auto how = cuda::memory_order_relaxed;
    calls == store_add   ? atomic.store_add(x, how)
    : calls == store_sub ? atomic.store_sub(x, how)
                         : void(atomic.fetch_add(x, how));
  }
};

// run(sum, cells) calls sum.add in each lane of a warp, in global memory.
template <class View, class Run>
void check_warp_sums(int architecture, Run run)
{
  using T = typename View::type;
  const buffer<typename View::cell> cells(4);
  const auto check = [&](warp_sum sum, double initial, double wanted) {
    for (unsigned cell = 0; cell < sum.cell_count; ++cell)
    {
      write_cell(cells[cell], nearest<T>(initial));
    }
    run(sum, cells.data());
    for (unsigned cell = 0; cell < sum.cell_count; ++cell)
    {
      CHECK_AT(sum.calls * 16 + sum.cell_count, cell_bits(cells[cell]) == bits(nearest<T>(wanted)));
    }
  };

  // From here on, adding 1 changes nothing.
  const double large = ::ldexp(1.0, spec<T>::get().mantissa_bits + 1);
  const auto one     = bits(nearest<T>(1));
  for (const unsigned cell_count : {1U, 2U, 4U})
  {
    const double lanes    = 32.0 / cell_count;
    const double together = architecture >= 70 ? large + lanes : large;
    check({warp_sum::store_add, cell_count, one}, large, together);
    check({warp_sum::store_sub, cell_count, one}, -large, -together);
    check({warp_sum::fetch_add, cell_count, one}, large, large);
    check({warp_sum::store_add, cell_count, bits(nearest<T>(-0.0))}, -0.0, -0.0);
    if (sizeof(T) < 4 && cell_count > 1)
    {
      check({warp_sum::store_add, cell_count, 1}, 0, lanes * value(from_bits<T>(1))); // subnormals are not flushed
    }
  }
}
} // namespace test

#endif // XFP_TEST_ATOMIC_WARP_SUMS_H
