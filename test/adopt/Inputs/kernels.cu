// Uses each library's half in each area. instructions.test applies the checks to each type's kernel in turn.
// NO-TIDY: three libraries' headers are slow to check

#include <cuda/atomic>
#include <cuda/exact_sum>
#include <cuda/fp_adopt/cutlass>
#include <cuda/fp_adopt/eigen>
#include <cuda/fp_adopt/torch>
#include <cuda/fp_pack>

#include <Eigen/Core>
#include <c10/util/Half.h>
#include <cutlass/half.h>

constexpr auto device  = cuda::thread_scope_device;
constexpr auto relaxed = cuda::memory_order_relaxed;

template <class T>
__global__ void kernel(T* p, float x, cuda::float16* portable, cuda::atomic<T, device>* owner, cuda::exact_sum<T>* sum)
{
  // CHECK: cvt.rn.f16.f32
  // CHECK: fma.rn.f16
  // CHECK: max.f16
  p[0]        = cuda::std::fmax(cuda::std::fma(cuda::fp_cast<T>(x), p[1], p[2]), cuda::std::numeric_limits<T>::min());
  portable[0] = p[3];
  p[4]        = portable[1];

  // CHECK: atom.relaxed.gpu.global.add.noftz.f16x2
  p[5] = owner->fetch_add(p[6], relaxed);

  // CHECK-DAG: atom.relaxed.gpu.global.or.b32
  p[7] = cuda::atomic_ref<T, device>(p[8]).fetch_max(p[9], relaxed);

  // CHECK-DAG: mul.rn.f16x2
  // CHECK-DAG: atom.relaxed.gpu.global.add.noftz.v4.f16x2
  const auto pack = cuda::fp_pack<T, 8>::load(p);
  cuda::atomic_span<T, device>{p, 1024}.fetch_add(threadIdx.x, pack * pack, relaxed).store(p);

  // CHECK-DAG: atom.relaxed.gpu.global.add.u64
  cuda::atomic_ref<cuda::exact_sum<T>, device>(sum[0]).store_add(p[0], relaxed);
  p[1] = sum[1].template value<T>();
}

#define INSTANTIATE(T) \
  template __global__ void kernel(T*, float, cuda::float16*, cuda::atomic<T, device>*, cuda::exact_sum<T>*)
INSTANTIATE(__half);
INSTANTIATE(c10::Half);
INSTANTIATE(cutlass::half_t);
INSTANTIATE(Eigen::half);
