// In each scope, the threads that the scope spans update one value together.

#include "atomics.h"

template <class Atomic>
struct scope_of : scope_of<decltype(std::declval<Atomic>().__get_cell())>
{};

template <class Bits, cuda::thread_scope Scope, cuda::__xfp::__ownership Owns>
struct scope_of<cuda::__xfp::__cell<Bits, Scope, Owns>> : std::integral_constant<cuda::thread_scope, Scope>
{};

static_assert(scope_of<cuda::std::atomic<__half>>::value == cuda::thread_scope_system);
static_assert(scope_of<cuda::std::atomic_ref<float>>::value == cuda::thread_scope_system);
static_assert(scope_of<cuda::atomic<double>>::value == cuda::thread_scope_system);
static_assert(scope_of<cuda::atomic_span<__half>::reference>::value == cuda::thread_scope_system);

template <class View>
struct update
{
  typename View::cell* cells;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    using T = typename View::type;
    View::at(cells, 3, 0).fetch_max(test::nearest<T>(static_cast<double>(i) + 1));
    View::at(cells, 3, 1).fetch_min(test::nearest<T>(-static_cast<double>(i) - 1), cuda::memory_order_relaxed);
    View::at(cells, 3, 2).store_add(test::nearest<T>(1), cuda::memory_order_release);
  }
};

template <class View, cuda::thread_scope Scope>
void check_view(int threads)
{
  using T = typename View::type;
  static_assert(scope_of<decltype(View::at(nullptr, 0, 0))>::value == Scope);

  const test::buffer<typename View::cell> cells(4);
  test::for_each(threads, update<View>{cells.data()});
  const int runs = test::has_device() ? 2 : 1;
  CHECK(test::value(test::from_bits<T>(test::cell_bits(cells[0]))) == threads);
  CHECK(test::value(test::from_bits<T>(test::cell_bits(cells[1]))) == -threads);
  CHECK(test::value(test::from_bits<T>(test::cell_bits(cells[2]))) == runs * threads);
}

template <cuda::thread_scope Scope>
void check(int threads)
{
  check_view<test::as_atomic<__half, Scope>, Scope>(threads);
  check_view<test::as_ref<__half, Scope>, Scope>(threads);
  check_view<test::as_span<__half, Scope>, Scope>(threads);
  check_view<test::as_ref<float, Scope>, Scope>(threads);
}

int main()
{
  check<cuda::thread_scope_thread>(1);
  check<cuda::thread_scope_block>(128);
  check<cuda::thread_scope_device>(1024);
  check<cuda::thread_scope_system>(1024);
}
