// Every kind of atomic has the cluster's scope from sm_90 on, and the device's before.
// QUICK:
// REQUIRES: cccl-3.6
// NO-TIDY: clang-tidy parses with a base that has no cluster scope.
// ARCHS: 80 90
// FILECHECK: --implicit-check-not=.cta --implicit-check-not=.sys

#include <cuda/exact_sum>
#include <cuda/std/complex>

struct adopted
{
  unsigned short bits;
};

template <>
struct cuda::fp_adopt<adopted>
{
  using as = __half;
};

template <class T>
using ref = cuda::atomic_ref<T, cuda::thread_scope_cluster>;

constexpr auto relaxed = cuda::memory_order_relaxed;

extern "C" {

// CHECK-LABEL: .entry scalar(
// SM80: membar.gl
// SM80: atom.acquire.gpu.global.add.f32
// SM90: fence.sc.cluster
// SM90: atom.acquire.cluster.global.add.f32
__global__ void scalar(float* x)
{
  ref<float>(*x).fetch_add(1);
}

// CHECK-LABEL: .entry of_adopted(
// SM90: atom.relaxed.cluster.global.add.noftz.f16x2
__global__ void of_adopted(cuda::atomic<adopted, cuda::thread_scope_cluster>* a, adopted x)
{
  a->fetch_add(x, relaxed);
}

// CHECK-LABEL: .entry of_complex(
// SM90: red.relaxed.cluster.global.add.noftz.f16x2
__global__ void of_complex(cuda::std::complex<__half>* z)
{
  ref<cuda::std::complex<__half>>(z[0]).store_add(z[1], relaxed);
}

// CHECK-LABEL: .entry of_pack(
// SM90: atom.relaxed.cluster.global.add.v2.f32
__global__ void of_pack(float* x, cuda::fp_pack<float, 2> pack)
{
  cuda::atomic_span<float, cuda::thread_scope_cluster>(x, 2).fetch_add(0, pack, relaxed);
}

// CHECK-LABEL: .entry of_sum(
// SM90: fence.sc.cluster
// SM90: atom.relaxed.cluster.global.add.u64
__global__ void of_sum(cuda::fixed_sum<0>* sum, float x)
{
  ref<cuda::fixed_sum<0>>(*sum).store_add(x, cuda::memory_order_release);
}
}
