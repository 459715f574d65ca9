// Both blocks of a cluster race on cells in the first one's shared memory, with the store_* forms and the operators.
// contention.pass.cpp does that with the fetch_* forms, and values.pass.cpp tries each operation's values there.
// REQUIRES: nvcc && (sm_90 || sm_100 || sm_120)
// NO-TIDY: cooperative_groups.h declares its clusters only for nvcc.

#include <cuda/std/complex>

#include "atomics.h"
#include "cluster.h"

#include <cooperative_groups.h>

constexpr unsigned block_size = 256;
constexpr unsigned threads    = 2 * block_size;
constexpr auto relaxed        = cuda::memory_order_relaxed;

// Calls Body::update(cells, thread) in all threads, and then Body::check(cells) in one. The compiler sees that the
// pointer comes from map_shared_rank.
template <class Body>
__global__ void race(bool owner_maps_too)
{
  __shared__ unsigned long long words[4];
  const auto cluster     = cooperative_groups::this_cluster();
  auto* const cells      = reinterpret_cast<typename Body::cell*>(words);
  words[threadIdx.x % 4] = 0;
  cluster.sync();
  if (cluster.block_rank() != 0 || owner_maps_too)
  {
    Body::update(cluster.map_shared_rank(cells, 0), cluster.thread_rank());
  }
  else
  {
    Body::update(cells, cluster.thread_rank());
  }
  cluster.sync();
  if (cluster.thread_rank() == 0)
  {
    Body::check(cells);
  }
}

template <class View>
struct real
{
  using T    = typename View::type;
  using cell = typename View::cell;

  // As many threads add 1 as the type counts exactly.
  static constexpr int digits      = test::spec<T>::get().mantissa_bits + 1;
  static constexpr unsigned adders = digits < 9 ? 1U << digits : threads;

  __device__ static void update(cell* cells, unsigned thread)
  {
    // Rising operands that alternate between the blocks, so that both keep changing the extremes.
    const unsigned rank = thread % block_size * 2 + thread / block_size;
    View::at(cells, 4, 0).store_max(test::nearest<T>(rank / 2.0), relaxed);
    View::at(cells, 4, 1).store_fminimum(test::nearest<T>(rank / -2.0), relaxed);
    if (rank < adders)
    {
      View::at(cells, 4, 2).store_add(test::nearest<T>(1), relaxed);
      View::at(cells, 4, 3).fetch_sub(test::nearest<T>(1), relaxed);
    }
  }

  __device__ static void check(const cell* cells)
  {
    const double wanted[] = {(threads - 1) / 2.0, (threads - 1) / -2.0, adders, -1.0 * adders};
    for (int i = 0; i < 4; ++i)
    {
      CHECK_AT(i, test::cell_bits(cells[i]) == test::bits(test::nearest<T>(wanted[i])));
    }
  }
};

struct complex_half
{
  using cell = cuda::std::complex<__half>;

  __device__ static void update(cell* cells, unsigned)
  {
    // 1 - 2i, as the low half of a 64-bit register, whose high half ptxas would take for the imaginary part.
    const unsigned long long wide = test::opaque(0x5555'5555'c000'3c00ULL) * test::opaque(1ULL);
    const auto step               = cuda::std::bit_cast<cell>(static_cast<unsigned>(wide));
    cuda::atomic_ref<cell, cuda::thread_scope_device>(cells[0]).store_add(step, relaxed);
    cuda::std::atomic_ref<cell>{cells[0]} += step;
    CHECK(wide >> 32 != 0);
  }

  __device__ static void check(const cell* cells)
  {
    CHECK(test::value(cells[0].real()) == 2.0 * threads && test::value(cells[0].imag()) == -4.0 * threads);
  }
};

int main()
{
  constexpr auto device = cuda::thread_scope_device;
  test::types<real<test::as_span<__half, device>>,
              real<test::as_ref<__half>>,
              real<test::as_atomic<__nv_bfloat16, device>>,
              real<test::as_ref<__nv_fp8_e4m3, device>>,
              real<test::as_ref<float>>,
              real<test::as_atomic<double, device>>,
              complex_half>::each([](auto body) {
    for (int round = 0; test::has_device() && round < 100; ++round)
    {
      test::launch_cluster(race<typename decltype(body)::type>, block_size, round % 2 == 0);
    }
  });
}
