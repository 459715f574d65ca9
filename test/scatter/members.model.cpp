// Packs on atomic_span, on the host model of the GPU: every member, space and order, alone and in races.
// MODELS: 60 70 90
// FLAGS: -O0

#include "support/pack_trials.h"

#include <sys/mman.h>

using gpu_model::convergence, gpu_model::space;
using test::op;

// No access may leave the array, except to fill a word where the GPU has no narrower instruction.
template <class T>
void place(space where, const T* begin, const T* end)
{
  constexpr std::uintptr_t unit = gpu_model::architecture >= 70 && sizeof(T) == 2 ? 2 : 4;
  const auto before             = reinterpret_cast<std::uintptr_t>(begin) % 4;
  const auto bytes              = (before + (end - begin) * sizeof(T) + unit - 1) / unit * unit;
  gpu_model::place(where, reinterpret_cast<const char*>(begin) - before, bytes);
}

template <class Member>
void check_member(space where)
{
  const unsigned orders = Member::fetches ? 6 : 3;
  for (unsigned long long seed = 0; seed < 100; ++seed)
  {
    auto trial   = Member::trial::make(seed);
    auto scratch = trial.before;
    place(where, scratch.elements + trial.begin, scratch.elements + trial.end);
    trial.template run<Member>(scratch, test::order(test::random(seed) % orders));
    trial.check(Member::which, Member::fetches);
  }

  if (where == space::local)
  {
    return;
  }
  for (const convergence how : {convergence::full, convergence::random})
  {
    auto race = Member::race::make(Member::which);
    alignas(16) typename Member::type array[Member::race::size + 3]{};
    place(where == space::remote ? space::cluster : where, array, array + race.size);
    gpu_model::launch(race.threads, how, [&](unsigned thread) {
      // The threads of the first two warps agree on an order, and those of the third do not.
      race.template run<Member>(array, thread, test::order(thread < 64 ? thread / 32 : thread % orders));
    });
    race.check(array, Member::which, Member::fetches);
  }
}

// A maximum that changes nothing sends nothing, unless it releases.
void check_skipped_maximum()
{
  using pack = cuda::fp_pack<__half, 8>;
  alignas(16) __half array[8]{};
  const cuda::atomic_span span{array, 8};
  place(space::global, array, array + 8);

  gpu_model::atomic_instructions = 0;
  span.store_max(0, pack(-4), cuda::memory_order_relaxed);
  CHECK(gpu_model::atomic_instructions == 0);
  span.store_max(0, pack(-4), cuda::memory_order_release);
  CHECK(gpu_model::atomic_instructions == (gpu_model::architecture >= 90 ? 1 : 2));
}

// Rows are equal only if their whole addresses and their orders are. Each thread sees its own update when it returns.
void check_equal_rows()
{
  constexpr std::size_t far = std::size_t{1} << 31; // 2^32 bytes
  void* const memory =
    mmap(nullptr, 2 * far + 4096, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  CHECK(memory != MAP_FAILED);
  auto* const array = static_cast<__half*>(memory);
  const cuda::atomic_span span{array, far + 64};
  place(space::global, array, array + span.size());

  // Four rows of eight packs add 1. Returns the number of instructions for each pack.
  const auto add_rows = [&](std::size_t last_row, cuda::memory_order last_order) {
    std::fill_n(array, 64, __half{});
    gpu_model::atomic_instructions = 0;
    gpu_model::launch(32, convergence::full, [&](unsigned thread) {
      const std::size_t index = (thread < 24 ? 0 : last_row) + std::size_t{thread} % 8 * 8;
      span.store_add(index, cuda::fp_pack<__half, 8>(1), thread < 24 ? cuda::memory_order_relaxed : last_order);
      CHECK_AT(thread, test::value(array[index + 7]) >= 1);
    });
    return gpu_model::atomic_instructions / (gpu_model::architecture >= 90 ? 8 : 32);
  };
  CHECK(add_rows(0, cuda::memory_order_relaxed) == (gpu_model::architecture >= 70 ? 1 : 4));
  CHECK(test::value(array[63]) == 4);
  CHECK(add_rows(0, cuda::memory_order_release) > 1 && test::value(array[63]) == 4);
  CHECK(add_rows(far, cuda::memory_order_relaxed) > 1);
  CHECK(test::value(array[63]) == 3 && test::value(array[far + 63]) == 1);
  CHECK(munmap(memory, 2 * far + 4096) == 0);
}

int main()
{
  const auto check = [](auto member) {
    for (const space where : {space::global, space::shared, space::local, space::remote})
    {
      if (where != space::remote || gpu_model::architecture >= 90)
      {
        check_member<typename decltype(member)::type>(where);
      }
    }
  };
#if TEST_GPU_MODEL == 90
  test::all_pack_members<__half, 8>::each(check);
#else // The members are the same on every GPU, so one for each strategy is enough.
  test::both_forms<__half, 8, op::add, op::max>::each(check);
#endif
  test::both_forms<__nv_bfloat16, 16, op::add>::each(check);
  test::both_forms<float, 4, op::max>::each(check);
  test::types<test::pack_member<__nv_bfloat16, 8, op::min, false>,
              test::pack_member<float, 8, op::sub, false>,
              test::pack_member<float, 2, op::fminimum, true>,
              test::pack_member<__nv_fp8_e4m3, 16, op::add, false>,
              test::pack_member<__nv_fp8_e4m3, 4, op::fmaximum, true>,
              test::pack_member<__nv_fp8_e5m2, 8, op::min, true>,
              test::pack_member<__nv_fp8_e5m2, 2, op::sub, true>,
              test::pack_member<__half, 4, op::add, true>,
              test::pack_member<__half, 2, op::max, false>>::each(check);
  check_skipped_maximum();
  check_equal_rows();
}
