// Packs on atomic_span, on the host and in each of the GPU's memories. The members chosen issue every kind of vector
// instruction. members.model.cpp has the rest, and -DTEST_ALL_MEMBERS=type runs all sixteen here.

#include "cluster.h"
#include "support/pack_trials.h"

using test::op, test::pack_member;

constexpr unsigned trials = 960;

// With a constant order there is one copy of each instruction to compile.
template <class Member>
constexpr cuda::memory_order order = Member::fetches ? cuda::memory_order_acquire : cuda::memory_order_relaxed;

#if TEST_HAS_CUDA
// All calls share one copy of the member, which finds its memory at run time.
template <class Member>
struct one_copy
{
  using pack = typename Member::pack;

  [[gnu::noinline]] TEST_FUNC static pack
  call(typename Member::type* array, int size, int index, pack x, cuda::memory_order)
  {
    return Member::call(array, size, index, x, order<Member>);
  }
};

// A third of the trials are in global memory, a third in shared and a third in local. The second block of a cluster
// works in the first one's shared memory. The first race is in global memory, and the second in shared.
template <class Member, class Trial, class Race, class T>
__global__ void kernel(Trial* all_trials, Race* races, T* global_array, T* shared_result)
{
  using memory = typename Trial::memory;
  __shared__ alignas(16) unsigned char shared_memories[Race::threads * sizeof(memory)];
  __shared__ alignas(16) unsigned char shared_array[(Race::size * sizeof(T) + 3) / 4 * 4];
  for (unsigned i = threadIdx.x; i < sizeof(shared_array); i += blockDim.x)
  {
    shared_array[i] = 0;
  }
  test::sync_cluster();

  const unsigned per_block = Race::threads / gridDim.x;
  if (const unsigned thread = blockIdx.x * per_block + threadIdx.x; threadIdx.x < per_block)
  {
    memory local;
    memory* const shared = reinterpret_cast<memory*>(test::in_first_block(shared_memories)) + thread;
    for (unsigned i = thread; i < 3 * trials; i += Race::threads)
    {
      all_trials[i].template run<one_copy<Member>>(i < trials       ? all_trials[i].after
                                                   : i < 2 * trials ? *shared
                                                                    : local,
                                                   {});
    }
    races[0].template run<one_copy<Member>>(global_array, thread, {});
    races[1].template run<one_copy<Member>>(reinterpret_cast<T*>(test::in_first_block(shared_array)), thread, {});
  }
  test::sync_cluster();
  if (blockIdx.x == 0 && threadIdx.x < Race::size)
  {
    shared_result[threadIdx.x] = reinterpret_cast<T*>(shared_array)[threadIdx.x];
  }
}

// The global array is allocated to the element, so that compute-sanitizer sees any access past its ragged end. Only fp8
// needs its last word whole.
template <class Member,
          class Trial = typename Member::trial,
          class Race  = typename Member::race,
          class T     = typename Member::type>
void check_on_device()
{
  static_assert(Race::size <= Race::threads);
  const test::buffer<Trial> all_trials(3 * trials);
  const test::buffer<Race> races(2);
  const test::buffer<T> global_array(Race::size + (sizeof(T) == 1 ? 3 : 0));
  const test::buffer<T> shared_result(Race::size);
  for (unsigned i = 0; i < 3 * trials; ++i)
  {
    all_trials[i] = Trial::make(i);
  }
  races[0] = races[1] = Race::make(Member::which);

  test::launch_cluster(kernel<Member, Trial, Race, T>,
                       Race::threads,
                       all_trials.data(),
                       races.data(),
                       global_array.data(),
                       shared_result.data());

  for (unsigned i = 0; i < 3 * trials; ++i)
  {
    all_trials[i].check(Member::which, Member::fetches);
  }
  races[0].check(global_array.data(), Member::which, Member::fetches);
  races[1].check(shared_result.data(), Member::which, Member::fetches);
}
#endif

template <class Member>
void check_member()
{
  for (unsigned seed = 0; seed < trials; ++seed)
  {
    auto trial = Member::trial::make(seed);
    trial.template run<Member>(trial.after, order<Member>);
    trial.check(Member::which, Member::fetches);
  }
#if TEST_HAS_CUDA
  if (test::has_device())
  {
    check_on_device<Member>();
  }
#endif
}

int main()
{
  const auto check = [](auto member) { check_member<typename decltype(member)::type>(); };
#if defined(TEST_ALL_MEMBERS)
  test::all_pack_members<TEST_ALL_MEMBERS, 16 / sizeof(TEST_ALL_MEMBERS)>::each(check);
#else
  test::types<pack_member<__half, 8, op::add, false>,
              pack_member<__nv_bfloat16, 4, op::sub, true, cuda::thread_scope_system>,
              pack_member<__nv_bfloat16, 8, op::max, true>,
              pack_member<__half, 4, op::min, false>,
              pack_member<__half, 8, op::fmaximum, false>,
              pack_member<float, 4, op::add, false>,
              pack_member<__nv_fp8_e4m3, 8, op::add, false>>::each(check);
#endif
}
