// Atomics of complex numbers: every member alone, and sums under contention in global and shared memory.

#include <cuda/atomic>

#include <thread>
#include <type_traits>
#include <vector>

#include "complex_cases.h"

using test::complex;

template <class T, class Atomic>
TEST_FUNC void check_members(Atomic& atomic)
{
  using Z = complex<T>;
  static_assert(Atomic::is_always_lock_free);
  atomic.store(Z(1, 2));
  CHECK(atomic.load() == Z(1, 2) && atomic.exchange(Z(3, -0.0F)) == Z(1, 2));

  // Bits are compared, so +0 does not match -0, and a NaN matches itself.
  Z expected(3, 0);
  CHECK(!atomic.compare_exchange_strong(expected, Z()) && test::same(expected, Z(3, -0.0F)));
  CHECK(atomic.compare_exchange_strong(expected, Z(NAN, 1)));
  expected = atomic;
  CHECK(atomic.compare_exchange_strong(expected, Z(1, -0.0F)));

  atomic.store_add(Z(2, -0.0F));
  CHECK(test::same(atomic.load(), Z(3, -0.0F)));
  atomic.store_sub(Z(1, 4), cuda::memory_order_release);
  CHECK(atomic.fetch_add(Z(1, 1)) == Z(2, -4) && atomic.fetch_sub(Z(4, 1)) == Z(3, -3));
  CHECK((atomic += Z(2, 2)) == Z(1, -2) && (atomic -= Z(1, 1)) == Z(0, -3));
#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 700
  atomic.wait(Z());
  atomic.notify_all();
#endif
}

template <class T>
struct members
{
  cuda::std::atomic<complex<T>>* standard;
  cuda::atomic<complex<T>, cuda::thread_scope_device>* scoped;
  complex<T>* row;

  TEST_FUNC void operator()() const
  {
    static_assert(sizeof(*standard) == 4 && alignof(cuda::atomic<complex<T>>) == 4);
    check_members<T>(*standard);
    check_members<T>(*scoped);
    cuda::std::atomic_init(standard, complex<T>(1, 1));
    cuda::std::atomic_store_add(standard, complex<T>(1, 2));
    CHECK(cuda::std::atomic_load(standard) == complex<T>(2, 3));

    // An fp8 pair is half a word. Its neighbors keep even the payloads of their NaNs.
    const complex<T> noise(test::from_bits<T>(~0ULL), test::from_bits<T>(0x7ffd));
    for (int i = 1; i <= 2; ++i)
    {
      row[i - 1] = row[i + 1] = noise;
      cuda::std::atomic_ref<complex<T>> reference(row[i]);
      check_members<T>(reference);
      CHECK(cuda::atomic_ref<const complex<T>>(row[i]).load() == complex<T>(0, -3));
      CHECK(test::bits(row[i - 1]) == test::bits(noise) && test::bits(row[i + 1]) == test::bits(noise));
    }
  }
};

// Every partial sum of a cell's updates is exact in T.
template <class T>
constexpr int updates_per_cell = sizeof(T) == 1 ? 8 : 256;

constexpr int cells = 32;

template <class T>
TEST_FUNC void contribute(complex<T>* sums, unsigned long long update)
{
  cuda::atomic_ref<complex<T>> sum(sums[update / 4 % cells]);
  if (update % 2 == 0)
  {
    sum.store_add(complex<T>(1, -1), cuda::memory_order_relaxed);
  }
  else
  {
    const complex<T> old = sum.fetch_add(complex<T>(1, -1));
    CHECK(test::value(old.real()) < updates_per_cell<T>);
  }
}

template <class T>
TEST_FUNC void check_and_clear(complex<T>& sum)
{
  CHECK(sum == complex<T>(updates_per_cell<T>, -updates_per_cell<T>));
  sum = 0;
}

template <class T>
struct contend
{
  complex<T>* sums;

  TEST_FUNC void operator()(unsigned long long update) const
  {
    contribute(sums, update);
  }
};

#if TEST_HAS_CUDA
template <class T>
__global__ void contend_in_shared_memory()
{
  __shared__ unsigned words[cells];
  auto* sums                 = reinterpret_cast<complex<T>*>(words);
  words[threadIdx.x % cells] = 0;
  __syncthreads();
  for (unsigned update = threadIdx.x; update < cells * updates_per_cell<T>; update += blockDim.x)
  {
    contribute(sums, update);
  }
  __syncthreads();
  if (threadIdx.x < cells)
  {
    check_and_clear(sums[threadIdx.x]);
  }
}
#endif

template <class T>
void check_contention()
{
  constexpr int updates = cells * updates_per_cell<T>;
  const test::buffer<complex<T>> sums(cells);
  const auto check_sums = [&] {
    for (int i = 0; i < cells; ++i)
    {
      check_and_clear(sums[i]);
    }
  };

  std::vector<std::thread> threads;
  threads.reserve(4);
  for (int first = 0; first < 4; ++first)
  {
    threads.emplace_back([&, first] {
      for (int update = first; update < updates; update += 4)
      {
        contribute(sums.data(), update);
      }
    });
  }
  for (auto& thread : threads)
  {
    thread.join();
  }
  check_sums();

#if TEST_HAS_CUDA
  if (test::has_device())
  {
    test::for_each_on_device(updates, contend<T>{sums.data()});
    check_sums();
    contend_in_shared_memory<T><<<1, 256>>>();
    test::finish_kernel();
  }
#endif
}

int main()
{
  test::types<__half, cuda::bfloat16, __nv_fp8_e5m2>::each([](auto type) {
    using T = typename decltype(type)::type;
    const test::buffer<cuda::std::atomic<complex<T>>> standard(1);
    const test::buffer<cuda::atomic<complex<T>, cuda::thread_scope_device>> scoped(1);
    const test::buffer<complex<T>> row(4);
    test::run(members<T>{standard.data(), scoped.data(), row.data()});
    check_contention<T>();
  });
}
