// The four templates keep all that stock libcu++ offers, and have C++26's signatures and free functions.

#include "atomics.h"

#include <thread>
#include <type_traits>

using cuda::std::memory_order_acq_rel, cuda::std::memory_order_acquire;
using cuda::std::memory_order_relaxed, cuda::std::memory_order_release;

template <class T>
TEST_FUNC T number(double x)
{
  return test::nearest<T>(x);
}

template <class T, class Atomic>
TEST_FUNC bool holds(const Atomic& atomic, double x)
{
  return test::same<T>(atomic.load(), number<T>(x));
}

template <class T, class Atomic>
TEST_FUNC void check_members(Atomic& a)
{
  const T one = number<T>(1);
  const T two = number<T>(2);
  static_assert(std::is_same_v<decltype(a.fetch_max(one)), T> && std::is_same_v<decltype(a += one), T>);
  static_assert(std::is_void_v<decltype(a.store_fminimum_num(one))>);
  static_assert(noexcept(a.fetch_fmaximum(one)) && noexcept(a.store_add(one)) && noexcept(a = one));
  static_assert(std::is_same_v<typename Atomic::difference_type, T> && Atomic::is_always_lock_free);
  CHECK(a.is_lock_free());

  CHECK(test::same(a = one, one));
  const T converted = a;
  CHECK(test::same(converted, one));
  CHECK(test::value(a += two) == 3 && test::value(a -= one) == 2);
  CHECK(test::value(a++) == 2 && test::value(++a) == 4 && test::value(a--) == 4 && test::value(--a) == 2);

  T guess = one;
  CHECK(!a.compare_exchange_strong(guess, one) && test::same(guess, two));
  CHECK(a.compare_exchange_weak(guess, number<T>(-0.0), memory_order_release, memory_order_acquire));
  guess = number<T>(0); // equal to -0, but not the same bits
  CHECK(!a.compare_exchange_weak(guess, one, memory_order_acq_rel) && test::same(guess, number<T>(-0.0)));
  guess = number<T>(NAN);
  a.store(guess, memory_order_release);
  CHECK(a.compare_exchange_strong(guess, one, memory_order_relaxed, memory_order_relaxed) && holds<T>(a, 1));
}

template <class T, class Atomic>
TEST_FUNC void check_free_functions(Atomic* a)
{
  using namespace cuda::std;
  a->store(number<T>(1));
  CHECK(test::value(atomic_fetch_add(a, number<T>(1))) == 1);
  CHECK(test::value(atomic_fetch_add_explicit(a, number<T>(2), memory_order_relaxed)) == 2);
  CHECK(test::value(atomic_fetch_sub(a, number<T>(1))) == 4);
  CHECK(test::value(atomic_fetch_sub_explicit(a, number<T>(1), memory_order_relaxed)) == 3);
  CHECK(test::value(atomic_fetch_max(a, number<T>(4))) == 2);
  CHECK(test::value(atomic_fetch_max_explicit(a, number<T>(6), memory_order_relaxed)) == 4);
  CHECK(test::value(atomic_fetch_min(a, number<T>(3))) == 6);
  CHECK(test::value(atomic_fetch_min_explicit<T>(a, number<T>(-1), memory_order_relaxed)) == 3);
  atomic_store_add(a, number<T>(2));
  atomic_store_add_explicit(a, number<T>(4), memory_order_relaxed);
  atomic_store_sub(a, number<T>(1));
  atomic_store_sub_explicit(a, number<T>(2), memory_order_relaxed);
  CHECK(holds<T>(*a, 2));
  atomic_store_max(a, number<T>(4));
  atomic_store_max_explicit(a, number<T>(3), memory_order_relaxed);
  CHECK(holds<T>(*a, 4));
  atomic_store_min(a, number<T>(-2));
  atomic_store_min_explicit(a, number<T>(1), memory_order_relaxed);
  CHECK(holds<T>(*a, -2));
}

template <class Atomic, class = void>
constexpr bool can_modify = false;
template <class Atomic>
constexpr bool can_modify<Atomic, std::void_t<decltype(std::declval<Atomic&>().fetch_max({}))>> = true;

template <class T>
struct body
{
  static constexpr std::size_t stock_size = sizeof(T) < 4 ? 4 : sizeof(T);
  static_assert(sizeof(cuda::atomic<T>) == stock_size && alignof(cuda::atomic<T>) == stock_size);
  static_assert(sizeof(cuda::std::atomic<T>) == stock_size && alignof(cuda::std::atomic<T>) == stock_size);
  static_assert(sizeof(cuda::atomic_ref<T>) == sizeof(T*) && cuda::std::atomic_ref<T>::required_alignment == sizeof(T));
  static_assert(std::is_standard_layout_v<cuda::atomic<T>> && std::is_trivially_destructible_v<cuda::atomic<T>>);
  static_assert(std::is_trivially_default_constructible_v<cuda::atomic<T>> == (sizeof(T) >= 4));
  static_assert(!std::is_copy_constructible_v<cuda::atomic<T>> && !std::is_copy_assignable_v<cuda::std::atomic<T>>);
  static_assert(std::is_trivially_copy_constructible_v<cuda::atomic_ref<T>>
                && !std::is_copy_assignable_v<cuda::atomic_ref<T>>);
  static_assert(!std::is_convertible_v<T&, cuda::std::atomic_ref<T>>);
  static_assert(can_modify<volatile cuda::atomic<T>> && !can_modify<const cuda::atomic<T>>);
  static_assert(can_modify<const cuda::atomic_ref<T>> && !can_modify<cuda::atomic_ref<const T>>);

  // C++26's references to const and volatile.
  static_assert(std::is_same_v<typename cuda::std::atomic_ref<const volatile T>::value_type, T>);
  static_assert(std::is_same_v<typename cuda::atomic_ref<const T>::difference_type, T>);
  static_assert(std::is_assignable_v<cuda::atomic_ref<volatile T>, T>
                && !std::is_assignable_v<cuda::atomic_ref<const T>, T>);
  static_assert(std::is_convertible_v<cuda::std::atomic_ref<T>, cuda::std::atomic_ref<const T>>);
  static_assert(!std::is_convertible_v<cuda::std::atomic_ref<const T>, cuda::std::atomic_ref<T>>);

  TEST_FUNC void operator()() const
  {
    cuda::std::atomic<T> standard;
    CHECK(test::cell_bits(standard) == 0);
    check_members<T>(standard);
    check_free_functions<T>(&standard);
    cuda::std::atomic_init(&standard, number<T>(-1));
    CHECK(test::cell_bits(standard) == test::bits(number<T>(-1))); // zero-extended, as in stock
    CHECK(test::value(cuda::std::atomic_exchange(&standard, number<T>(2))) == -1);

    volatile cuda::atomic<T, cuda::thread_scope_block> scoped = number<T>(3);
    CHECK(holds<T>(scoped, 3));
    check_members<T>(scoped);
    check_free_functions<T>(&scoped);

    alignas(8) T objects[4] = {};
    const cuda::std::atomic_ref deduced(objects[1]);
    static_assert(std::is_same_v<decltype(deduced), const cuda::std::atomic_ref<T>>);
    check_members<T>(deduced);
    CHECK(deduced.address() == &objects[1] && holds<T>(cuda::atomic_ref<const T>(objects[1]), 1));
    cuda::atomic_ref<volatile T> to_volatile(objects[2]);
    check_members<T>(to_volatile);
    static_assert(std::is_same_v<decltype(to_volatile.address()), volatile void*>);
    const cuda::atomic_ref<const volatile T> converted = to_volatile;
    CHECK(converted.address() == &objects[2]);

    // Like the base, xfp can wait from sm_70 on. It compares bits, so none of these blocks.
    NV_DISPATCH_TARGET(NV_PROVIDES_SM_70, (check_wait(standard);), NV_IS_HOST, (check_wait(standard);))
  }

  TEST_FUNC static void check_wait(cuda::std::atomic<T>& a)
  {
    a = number<T>(0);
    a.wait(number<T>(-0.0));
    cuda::std::atomic_wait(&a, number<T>(1));
    a.notify_one();
    cuda::std::atomic_notify_all(&a);
  }
};

template <class Atomic, class T>
void check_wait_blocks(Atomic&& a, T before)
{
  a = before;
  std::thread waker([&] {
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
    a = number<T>(2);
    a.notify_all();
  });
  a.wait(before);
  CHECK(holds<T>(a, 2));
  waker.join();
}

constexpr cuda::std::atomic<__half> constant_half{__half(__half_raw{0x3c00})};
constexpr cuda::std::atomic<double> constant_zero;
constexpr cuda::atomic constant_float{1.5F};
static_assert(std::is_same_v<decltype(constant_float), const cuda::atomic<float>>);

int main()
{
  CHECK(holds<__half>(constant_half, 1) && holds<double>(constant_zero, 0) && holds<float>(constant_float, 1.5));
  test::types<__half, __nv_fp8_e5m2, float, double>::each([](auto type) {
    using T = typename decltype(type)::type;
    test::run(body<T>{});
    T object{};
    check_wait_blocks(cuda::atomic<T>{}, number<T>(NAN));
    check_wait_blocks(cuda::atomic_ref<T>(object), number<T>(NAN));
  });
}
