// fetch_min, fetch_max and store_add in each thread scope. The threads that the scope spans share their cells, on the
// host and in global, shared and another thread block's shared memory.

#include "atomics.h"
#include "cluster.h"

constexpr unsigned block_size  = 64;
constexpr unsigned max_threads = 2 * block_size;

// A group of threads has a maximum, a minimum and a sum, and a spare cell that completes the word.
constexpr unsigned cells_per_group = 4;
constexpr unsigned cell_count      = max_threads * cells_per_group;

// So few threads add 1 that even fp8 counts them exactly.
constexpr unsigned adder_stride = 16;

// No result shows an operation's scope, so this reads it from the type.
template <class Atomic>
struct scope_of : scope_of<decltype(std::declval<Atomic>().__get_cell())>
{};

template <class Bits, cuda::thread_scope Scope, cuda::__xfp::__ownership Owns>
struct scope_of<cuda::__xfp::__cell<Bits, Scope, Owns>> : std::integral_constant<cuda::thread_scope, Scope>
{};

template <class View>
[[gnu::noinline]] TEST_FUNC void update(typename View::cell* cells, unsigned thread, unsigned group_size)
{
  using T             = typename View::type;
  const unsigned rank = thread % group_size;
  const T up          = test::nearest<T>(rank + 1.0);
  const T down        = test::nearest<T>(-1.0 - rank);
  cells += thread / group_size * cells_per_group;

  auto&& maximum = View::at(cells, 3, 0);
  auto&& minimum = View::at(cells, 3, 1);
  static_assert(std::is_same_v<decltype(maximum.fetch_max(up)), T> && noexcept(maximum.fetch_max(up)));
  static_assert(std::is_same_v<decltype(minimum.fetch_min(up)), T> && noexcept(minimum.fetch_min(up)));

  // The old values lie between the initial 0 and the group's extreme. A thread alone gets the initial value.
  const double largest_old = group_size == 1 ? 0 : group_size;
  const double old_maximum = test::value(maximum.fetch_max(up));
  const double old_minimum = test::value(minimum.fetch_min(down, cuda::memory_order_relaxed));
  CHECK_AT(thread, old_maximum >= 0 && old_maximum <= largest_old && old_minimum <= 0 && old_minimum >= -largest_old);
  if (rank % adder_stride == 0)
  {
    View::at(cells, 3, 2).store_add(test::nearest<T>(1), cuda::memory_order_release);
  }
}

template <class View>
void check_and_clear(typename View::cell* cells, unsigned threads, unsigned group_size)
{
  const unsigned members = threads < group_size ? threads : group_size;
  const unsigned adders  = (members + adder_stride - 1) / adder_stride;
  const double wanted[]  = {1.0 * members, -1.0 * members, 1.0 * adders, 0};
  for (unsigned cell = 0; cell < threads / members * cells_per_group; ++cell)
  {
    CHECK_AT(cell,
             test::cell_bits(cells[cell])
               == test::bits(test::nearest<typename View::type>(wanted[cell % cells_per_group])));
  }
  std::memset(static_cast<void*>(cells), 0, cell_count * sizeof(*cells));
}

#if TEST_HAS_CUDA
// The shared cells are the first block's, so the second block of a cluster reaches them from outside.
template <class View>
__global__ void kernel(typename View::cell* cells, unsigned group_size, bool in_shared)
{
  __shared__ unsigned long long shared[cell_count];
  const unsigned thread = blockIdx.x * block_size + threadIdx.x;
  if (in_shared && thread == 0)
  {
    memcpy(shared, cells, cell_count * sizeof(*cells));
  }
  test::sync_cluster();
  update<View>(
    in_shared ? reinterpret_cast<typename View::cell*>(test::in_first_block(shared)) : cells, thread, group_size);
  test::sync_cluster();
  if (in_shared && thread == 0)
  {
    memcpy(static_cast<void*>(cells), shared, cell_count * sizeof(*cells));
  }
}
#endif

template <class View, cuda::thread_scope Scope>
void check_view()
{
  static_assert(scope_of<decltype(View::at(nullptr, 0, 0))>::value == Scope);
  constexpr unsigned group_size = Scope == cuda::thread_scope_thread  ? 1
                                  : Scope == cuda::thread_scope_block ? block_size
                                                                      : max_threads;
  const test::buffer<typename View::cell> cells(cell_count);
  for (unsigned thread = 0; thread < max_threads; ++thread)
  {
    update<View>(cells.data(), thread, group_size);
  }
  check_and_clear<View>(cells.data(), max_threads, group_size);

#if TEST_HAS_CUDA
  for (const bool in_shared : {false, true})
  {
    if (test::has_device())
    {
      const unsigned blocks = test::launch_cluster(kernel<View>, block_size, cells.data(), group_size, in_shared);
      check_and_clear<View>(cells.data(), blocks * block_size, group_size);
    }
  }
#endif
}

// The default scope.
static_assert(scope_of<cuda::std::atomic<__half>>::value == cuda::thread_scope_system);
static_assert(scope_of<cuda::std::atomic_ref<float>>::value == cuda::thread_scope_system);
static_assert(scope_of<cuda::atomic<double>>::value == cuda::thread_scope_system);
static_assert(scope_of<cuda::atomic_span<__half>::reference>::value == cuda::thread_scope_system);

template <class Atomic, class = void>
constexpr bool has_fetch_min = false;

template <class Atomic>
constexpr bool has_fetch_min<Atomic, decltype(void(std::declval<Atomic>().fetch_min({})))> = true;

template <cuda::thread_scope Scope>
void check_scope()
{
  static_assert(has_fetch_min<cuda::atomic_ref<float, Scope>> && !has_fetch_min<cuda::atomic_ref<const float, Scope>>);
  check_view<test::as_atomic<__half, Scope>, Scope>();
  check_view<test::as_span<__nv_bfloat16, Scope>, Scope>();
  check_view<test::as_ref<__nv_fp8_e4m3, Scope>, Scope>();
  check_view<test::as_ref<double, Scope>, Scope>();
}

int main()
{
  check_scope<cuda::thread_scope_thread>();
  check_scope<cuda::thread_scope_block>();
#if CCCL_VERSION >= 3006000
  check_scope<cuda::thread_scope_cluster>();
#endif
  check_scope<cuda::thread_scope_device>();
  check_scope<cuda::thread_scope_system>();
}
