// Under contention the old values form one serial history: on host threads, and in global, shared and cluster
// memory from full, divergent and partly exited warps in blocks of one, two and three dimensions.

#include "cluster.h"
#include "history.h"

#if TEST_HAS_CUDA
__device__ unsigned thread_in_block()
{
  return (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
}

// In a ragged launch every third thread exits at once, and the others take two branches.
template <class View, class T>
__global__ void in_global(test::contest<T> plan, typename View::cell* cells, T* olds, bool ragged)
{
  const unsigned thread = blockIdx.x * blockDim.x * blockDim.y * blockDim.z + thread_in_block();
  const unsigned update = ragged ? thread - thread / 3 : thread;
  if ((ragged && thread % 3 == 2) || update >= plan.count)
  {
    return;
  }
  if (ragged && test::random(update) % 2 == 0)
  {
    test::play<View>(plan, update, cells, olds);
    return;
  }
  test::play<View>(plan, test::opaque(update), cells, olds);
}

// The first block owns the cells. In a cluster, a second one races with it.
template <class View, class T>
__global__ void in_shared(test::contest<T> plan, typename View::cell* cells, T* olds)
{
  __shared__ unsigned long long shared[test::contended_cells];
  if (threadIdx.x == 0)
  {
    memcpy(shared, cells, test::contended_cells * sizeof(*cells));
  }
  test::sync_cluster();
  for (unsigned update = blockIdx.x * blockDim.x + threadIdx.x; update < plan.count; update += gridDim.x * blockDim.x)
  {
    test::play<View>(plan, update, reinterpret_cast<typename View::cell*>(test::in_first_block(shared)), olds);
  }
  test::sync_cluster();
  if (threadIdx.x == 0 && blockIdx.x == 0)
  {
    memcpy(static_cast<void*>(cells), shared, test::contended_cells * sizeof(*cells));
  }
}

template <class View>
void check_contests_on_device()
{
  const dim3 shapes[] = {{256}, {7, 9}, {5, 3, 7}};
  for (const dim3 shape : shapes)
  {
    test::check_contests<View>(3000, [shape](auto plan, auto* cells, auto* olds) {
      const unsigned blocks = 2 * plan.count / (shape.x * shape.y * shape.z);
      in_global<View><<<blocks, shape>>>(plan, cells, olds, (plan.pattern + shape.z + shape.y / 9) % 2 == 0);
      test::finish_kernel();
    });
  }
  test::check_contests<View>(3000, [](auto plan, auto* cells, auto* olds) {
    test::launch_cluster(in_shared<View, typename View::type>, 256, plan, cells, olds);
  });
}
#endif

template <class... Views>
void check()
{
  (test::check_contests_on_host<Views>(), ...);
#if TEST_HAS_CUDA
  if (test::has_device())
  {
    (check_contests_on_device<Views>(), ...);
  }
#endif
}

int main()
{
  constexpr auto scope = cuda::thread_scope_device;
  test::types<__half, __nv_bfloat16, __nv_fp8_e4m3>::each([](auto type) {
    using T = typename decltype(type)::type;
    check<test::as_atomic<T, scope>, test::as_ref<T, scope>, test::as_span<T, scope>>();
  });
  check<test::as_ref<__nv_fp8_e5m2, scope>,
        test::as_atomic<float, scope>,
        test::as_span<float, scope>,
        test::as_ref<double, scope>>();
}
