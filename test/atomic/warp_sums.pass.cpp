// store_add and store_sub add the operands of a warp's threads in float, and round once, unless that total could
// overflow. fetch_add rounds every step. None of them flushes a subnormal, whatever the compiler's flags.
// REQUIRES: cuda
// MODELS: 60 90
// CXX-FLAGS: -O0
// NVCC-FLAGS: -ftz=true

#include "atomics.h"
#include "warps.h"

enum class member
{
  store_add,
  store_sub,
  fetch_add,
};

// The threads take the cells in turn.
template <class View, class T = typename View::type>
struct warp_sum
{
  typename View::cell* cells;
  member calls;
  unsigned cell_count;
  T operand;

  TEST_FUNC void operator()(unsigned long long thread) const
  {
    auto&& atomic  = View::at(cells, 4, thread % cell_count);
    const auto how = cuda::memory_order_relaxed;
    calls == member::store_add   ? atomic.store_add(operand, how)
    : calls == member::store_sub ? atomic.store_sub(operand, how)
                                 : void(atomic.fetch_add(operand, how));
  }
};

template <class View, class T = typename View::type>
void check_sum(member calls, unsigned threads, unsigned cell_count, double initial, double operand, double wanted)
{
  const test::buffer<typename View::cell> cells(4);
  const auto exactly = [](double x) {
    return sizeof(T) == 8 ? test::from_bits<T>(test::bits(x)) : test::nearest<T>(x);
  };
  for (unsigned cell = 0; cell < cell_count; ++cell)
  {
    test::write_cell(cells[cell], exactly(initial));
  }
  test::in_threads(threads, warp_sum<View>{cells.data(), calls, cell_count, exactly(operand)});
  for (unsigned cell = 0; cell < cell_count; ++cell)
  {
    CHECK_AT(test::bits(operand), test::cell_bits(cells[cell]) == test::bits(exactly(wanted)));
  }
}

template <class View, class T = typename View::type>
void check(int architecture)
{
  // From here on, adding 1 changes nothing.
  const double large   = ::ldexp(1.0, test::spec<T>::get().mantissa_bits + 1);
  const double tiniest = test::value(test::from_bits<T>(1));
  for (const unsigned cell_count : {1U, 2U, 4U})
  {
    const double peers    = 32.0 / cell_count;
    const double together = architecture >= 70 ? large + peers : large;
    check_sum<View>(member::store_add, 32, cell_count, large, 1, together);
    check_sum<View>(member::store_sub, 32, cell_count, -large, 1, -together);
    check_sum<View>(member::fetch_add, 32, cell_count, large, 1, large);
    check_sum<View>(member::store_add, 32, cell_count, -0.0, -0.0, -0.0);
  }
  for (const member calls : {member::store_add, member::fetch_add})
  {
    check_sum<View>(calls, 32, 4, 0, tiniest, 8 * tiniest);
    check_sum<View>(calls, 32, 4, tiniest, 0.0, tiniest);
    check_sum<View>(calls, 32, 4, -0.0, 0.0, 0.0);
  }

  // The operands' total overflows, and the stored value cancels half of it. For half these are 32768 and -2048.
  const double top = ::ldexp(1.0, std::ilogb(test::value(test::from_bits<T>(test::spec<T>::get().max_bits))));
  check_sum<View>(member::store_add, 32, 1, top, -top / 16, -top);
  check_sum<View>(member::store_add, 24, 1, 1.5 * top, -top / 8, -1.5 * top);
  check_sum<View>(member::store_sub, 32, 2, -top, -top / 8, top);
}

int main()
{
  if (const int architecture = test::warp_architecture(); architecture != 0)
  {
    using test::as_atomic, test::as_ref, test::as_span;
    test::types<as_atomic<__half>,
                as_ref<__half>,
                as_span<__nv_bfloat16>,
                as_span<__nv_fp8_e4m3>,
                as_ref<float>,
                as_span<float>,
                as_atomic<double>>::each([&](auto view) { check<typename decltype(view)::type>(architecture); });
  }
}
