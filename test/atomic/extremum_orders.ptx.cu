// Min and max keep their order and scope on every path, and one that releases always writes.
// ARCHS: 90
// FILECHECK: --implicit-check-not=atom.relaxed --implicit-check-not=red.relaxed

#include <cuda/atomic>

#include <cuda_fp16.h>
#include <cuda_fp8.h>

extern "C" {

// CHECK-LABEL: .entry packed(
// CHECK: bar.warp.sync
// CHECK: atom.acq_rel.cta.global.max.noftz.v2.f16
__global__ void packed(cuda::atomic<__half, cuda::thread_scope_block>* a, __half x)
{
  a[threadIdx.x].fetch_max(x, cuda::memory_order_acq_rel);
}

// CHECK-LABEL: .entry by_sign(
// CHECK-DAG: atom.acquire.gpu.global.min.s32
// CHECK-DAG: atom.acquire.gpu.global.max.u32
// CHECK-DAG: atom.acquire.gpu.global.or.b32
// CHECK-DAG: atom.acquire.gpu.global.cas.b32
__global__ void by_sign(float* a, float x)
{
  cuda::atomic_ref<float, cuda::thread_scope_device>(*a).fetch_min(x, cuda::memory_order_acquire);
}

// CHECK-LABEL: .entry touch_or_cas(
// CHECK-DAG: atom.release.sys.global.or.b32
// CHECK-DAG: atom.release.sys.global.cas.b32
__global__ void touch_or_cas(__nv_fp8_e5m2* a, __nv_fp8_e5m2 x)
{
  cuda::std::atomic_ref<__nv_fp8_e5m2>(*a).fetch_max(x, cuda::memory_order_release);
}

// CHECK-LABEL: .entry span_does_not_load_first(
// CHECK-NOT: ld.{{relaxed|acquire}}
// CHECK: atom.release.sys.global.
__global__ void span_does_not_load_first(float* a, float x)
{
  cuda::atomic_span<float>(a, 1)[0].store_max(x, cuda::memory_order_release);
}
}
