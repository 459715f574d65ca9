// Each operation uses the best instruction that the target has, and that the owner of the rest of the word allows.
// ARCHS: 61 70 90

#include <cuda/atomic>

#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>

constexpr auto relaxed = cuda::memory_order_relaxed;

template <class T>
using atomic = cuda::atomic<T, cuda::thread_scope_device>;
template <class T>
using ref = cuda::atomic_ref<T, cuda::thread_scope_device>;
template <class T>
using span = cuda::atomic_span<T, cuda::thread_scope_device>;

extern "C" {

// CHECK-LABEL: .entry owned_half_max(
// FROM70: match.any.sync
// FROM90-NOT: cas
// FROM90: atom.relaxed.gpu.global.max.noftz.v2.f16
// FROM90-NOT: cas
// BELOW90-DAG: atom{{(.relaxed)?}}.gpu.global.or.b32
// BELOW90-DAG: atom{{(.relaxed)?}}.gpu.global.cas.b32
__global__ void owned_half_max(atomic<__half>* a, __half* x)
{
  *x = a[threadIdx.x].fetch_max(*x, relaxed);
}

// CHECK-LABEL: .entry owned_bf16_store_min(
// FROM90: red.relaxed.gpu.global.min.noftz.v2.bf16
// BELOW90: cas.b32
__global__ void owned_bf16_store_min(atomic<__nv_bfloat16>* a, __nv_bfloat16 x)
{
  a->store_min(x, relaxed);
}

// The vector instruction would drop a stored NaN.
// CHECK-LABEL: .entry owned_half_fmaximum(
// CHECK-NOT: noftz
// CHECK: cas.b32
// CHECK-NOT: noftz
__global__ void owned_half_fmaximum(atomic<__half>* a, __half x)
{
  a->fetch_fmaximum(x, relaxed);
}

// CHECK-LABEL: .entry owned_half_add(
// FROM70: atom.relaxed.gpu.global.add.noftz.f16x2
// BELOW70: atom.gpu.global.add.noftz.f16x2
// CHECK-NOT: cas
__global__ void owned_half_add(atomic<__half>* a, __half* x)
{
  *x = a->fetch_add(*x, relaxed);
}

// CHECK-LABEL: .entry owned_half_plus_equals(
// CHECK: atom{{.*}}.gpu.global.add.noftz.f16x2
// CHECK-NOT: cas
__global__ void owned_half_plus_equals(atomic<__half>* a, __half* x)
{
  *x = *a += *x;
}

// CHECK-LABEL: .entry owned_bf16_store_sub(
// FROM90: red.relaxed.gpu.global.add.noftz.bf16x2
// BELOW90-NOT: noftz
// BELOW90: cas.b32
__global__ void owned_bf16_store_sub(atomic<__nv_bfloat16>* a, __nv_bfloat16 x)
{
  a->store_sub(x, relaxed);
}

// A packed instruction could change a neighbor's bits.
// CHECK-LABEL: .entry ref_half_add(
// CHECK-NOT: f16x2
// FROM70-DAG: atom.relaxed.gpu.global.add.noftz.f16 %
// FROM70-DAG: cas.b16
// BELOW70-NOT: cas.b16
// BELOW70: atom.gpu.global.cas.b32
// CHECK-NOT: f16x2
__global__ void ref_half_add(__half* x)
{
  *x = ref<__half>(x[threadIdx.x]).fetch_add(*x, relaxed);
}

// CHECK-LABEL: .entry ref_half_add_in_shared(
// FROM70: atom.relaxed.cta.shared.add.noftz.f16 %
// BELOW70: atom.cta.shared.cas.b32
__global__ void ref_half_add_in_shared(__half* x)
{
  __shared__ __half cells[32];
  *x = cuda::atomic_ref<__half, cuda::thread_scope_block>(cells[threadIdx.x]).fetch_add(*x, relaxed);
}

// The permutation keeps ptxas from taking half of the operand from another register.
// CHECK-LABEL: .entry owned_half_add_in_shared(
// CHECK: prmt.b32 [[OPERAND:%r[0-9]+]], {{%r[0-9]+}}, 0, 0x3210;
// CHECK: red{{(.relaxed)?}}.gpu.shared.add.noftz.f16x2 [{{.*}}], [[OPERAND]];
__global__ void owned_half_add_in_shared(__half x)
{
  __shared__ unsigned words[32];
  reinterpret_cast<atomic<__half>*>(words)[threadIdx.x].store_add(x, relaxed);
}

// CHECK-LABEL: .entry ref_fp8_min(
// CHECK-DAG: atom{{(.relaxed)?}}.gpu.global.or.b32
// CHECK-DAG: atom{{(.relaxed)?}}.gpu.global.cas.b32
__global__ void ref_fp8_min(__nv_fp8_e4m3* x)
{
  *x = ref<__nv_fp8_e4m3>(x[threadIdx.x]).fetch_min(*x, relaxed);
}

// CHECK-LABEL: .entry ref_float_max(
// CHECK-DAG: atom{{(.relaxed)?}}.gpu.global.max.s32
// CHECK-DAG: atom{{(.relaxed)?}}.gpu.global.min.u32
__global__ void ref_float_max(float* x)
{
  *x = ref<float>(x[threadIdx.x]).fetch_max(*x, relaxed);
}

// Only the old value shows that a NaN has stayed.
// CHECK-LABEL: .entry ref_double_store_min(
// CHECK-DAG: atom{{(.relaxed)?}}.gpu.global.min.s64
// CHECK-DAG: atom{{(.relaxed)?}}.gpu.global.max.u64
__global__ void ref_double_store_min(double* x)
{
  ref<double>(x[threadIdx.x]).store_min(*x, relaxed);
}

// Threads with one address add their operands in float first.
// CHECK-LABEL: .entry owned_half_store_add(
// FROM70: match.any.sync
// FROM70: add.rn.f32
// CHECK: red{{(.relaxed)?}}.gpu.global.add.noftz.f16x2
__global__ void owned_half_store_add(atomic<__half>* a, const int* index, __half x)
{
  a[index[threadIdx.x]].store_add(x, relaxed);
}

// CHECK-LABEL: .entry ref_builtin_add(
// CHECK: atom{{(.relaxed)?}}.gpu.global.add.f32
// CHECK: red{{(.relaxed)?}}.gpu.global.add.f64
__global__ void ref_builtin_add(float* x, double* y)
{
  ref<double>(*y).store_add(ref<float>(*x).fetch_add(1, relaxed), relaxed);
}

// CHECK-LABEL: .entry span_half_max(
// FROM70: ld.relaxed.gpu.global.b16
// BELOW70: ld.volatile.b16
// FROM90: atom.relaxed.gpu.global.max.noftz.v2.f16
__global__ void span_half_max(__half* x, unsigned size)
{
  *x = span<__half>(x, size)[threadIdx.x].fetch_max(*x, relaxed);
}

// CHECK-LABEL: .entry span_half_store_add(
// CHECK: red{{(.relaxed)?}}.gpu.global.add.noftz.f16x2
__global__ void span_half_store_add(__half* x, unsigned size)
{
  span<__half>(x, size)[threadIdx.x].store_add(*x, relaxed);
}

// Atomic instructions are undefined on local memory.
// CHECK-LABEL: .entry local_add(
// CHECK-NOT: atom
// CHECK: add.rn.f16
// CHECK-NOT: atom
// CHECK: ret;
__global__ void local_add(__half* x)
{
  atomic<__half> sum(x[0]);
  sum += x[1];
  *x = sum;
}

// CHECK-LABEL: .entry unknown_memory_add(
// CHECK: isspacep.global
// CHECK: isspacep.shared
// FROM90: isspacep.shared::cluster
__global__ void unknown_memory_add(atomic<__half>** a, __half x)
{
  atomic<__half> own(x);
  (threadIdx.x == 0 ? &own : *a)->store_add(x, relaxed);
}
}
