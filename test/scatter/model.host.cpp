// Packs on atomic_span, on the host model of the GPU: every member, space and order, alone and in races.
// VARIANT: -DTEST_GPU_MODEL=90
// VARIANT: -DTEST_GPU_MODEL=70
// VARIANT: -DTEST_GPU_MODEL=60
// FLAGS: -O0
// NO-TIDY: clang-tidy parses tests as CUDA, whose intrinsics the model replaces.

#if !defined(TEST_GPU_MODEL)
#  define TEST_GPU_MODEL 90
#endif

#include "gpu_model.h"
// The model comes first.
#include "support/pack_trials.h"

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
    trial.check(Member::which, Member::fetches, where == space::global);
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
      // The lanes of the first two warps agree on an order, and those of the third do not.
      race.template run<Member>(array, thread, test::order(thread < 64 ? thread / 32 : thread % orders));
    });
    race.check(array, Member::which, Member::fetches);
  }
}

// A warp that holds four equal rows sends one of them, and a maximum that changes nothing sends nothing.
void check_instruction_counts()
{
  using pack = cuda::fp_pack<__half, 8>;
  alignas(16) __half array[64]{};
  const cuda::atomic_span span{array, 64};
  place(space::global, array, array + 64);

  gpu_model::atomic_instructions = 0;
  gpu_model::launch(32, convergence::full, [&](unsigned thread) {
    span.store_add(std::size_t{thread} % 8 * 8, pack(1), cuda::memory_order_relaxed);
  });
  span.store_max(0, pack(4), cuda::memory_order_relaxed);
  CHECK(gpu_model::atomic_instructions
        == (gpu_model::architecture >= 90   ? 8
            : gpu_model::architecture >= 70 ? 32
                                            : 128));

  gpu_model::atomic_instructions = 0;
  span.store_max(0, pack(4), cuda::memory_order_release);
  CHECK(gpu_model::atomic_instructions == (gpu_model::architecture >= 90 ? 1 : 2));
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
  check_instruction_counts();
}
