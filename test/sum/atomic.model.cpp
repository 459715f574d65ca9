// The GPU's way of adding to sums, run on the host model of gpu_model.h with divergent threads.
// MODELS: 90
// FLAGS: -O0

#include "support/updates.h"

using gpu_model::convergence;
using gpu_model::space;

template <class Sum, class T, int N>
void check_updates()
{
  using Updates = test::updates<Sum, T, N>;
  Sum sums[Updates::cells]{};
  for (const space where : {space::global, space::cluster, space::local})
  {
    gpu_model::place(where, sums, sizeof(sums));
    for (const convergence how : {convergence::full, convergence::random})
    {
      const Updates updates{1024, how == convergence::random};
      gpu_model::launch(64, how, [&](unsigned thread) {
        for (unsigned i = thread; i < updates.count; i += 64)
        {
          updates.template apply<cuda::thread_scope_device>(sums, i);
        }
      });
      updates.check_and_clear(sums);
    }
  }
}

// Though other threads make a thread's additions, they follow its earlier store and precede its later load.
void check_program_order()
{
  cuda::fixed_sum<0> sums[32 * 4]{};
  gpu_model::place(space::global, sums, sizeof(sums));
  gpu_model::launch(32, convergence::full, [&](unsigned thread) {
    const cuda::atomic_span span(sums, 32 * 4);
    std::fill_n(sums + 4 * thread, 4, cuda::fixed_sum<0>(1.0));
    span.store_add(4 * thread, cuda::fp_pack<float, 4>{1, 2, 3, thread});
    CHECK(sums[4 * thread].value<double>() == 2 && sums[4 * thread + 3].value<double>() == thread + 1);
  });

  sums[0]                        = {};
  gpu_model::atomic_instructions = 0;
  gpu_model::launch(32, convergence::full, [&](unsigned) {
    cuda::atomic_ref<cuda::fixed_sum<0>>(sums[0]).store_add(1.0);
    CHECK(sums[0].value<double>() == 32 && gpu_model::atomic_instructions == 1);
  });
}

int main()
{
  check_updates<cuda::exact_sum<__half>, __half, 8>();
  check_updates<cuda::exact_sum<float>, float, 2>();
  check_updates<cuda::fixed_sum<80>, __nv_bfloat16, 2>();
  check_program_order();
}
