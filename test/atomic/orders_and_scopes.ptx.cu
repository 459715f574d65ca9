// Each memory order and scope reaches the instruction. Before sm_70 orders are fences around it.
// ARCHS: 61 70 90
// FILECHECK: --implicit-check-not=membar --implicit-check-not=fence --implicit-check-not=atom.

#include <cuda/atomic>

#include <cuda_fp16.h>

using block  = cuda::atomic<__half, cuda::thread_scope_block>;
using device = cuda::atomic<__half, cuda::thread_scope_device>;

extern "C" {

// CHECK-LABEL: .entry scopes(
// CHECK: atom{{(.relaxed)?}}.cta.global.add
// CHECK: atom{{(.relaxed)?}}.cta.global.add
// CHECK: atom{{(.relaxed)?}}.gpu.global.add
// CHECK: atom{{(.relaxed)?}}.sys.global.add
// CHECK: atom{{(.relaxed)?}}.sys.global.add
__global__ void scopes(cuda::atomic<__half, cuda::thread_scope_thread>* a,
                       block* b,
                       device* c,
                       cuda::atomic<__half>* d,
                       cuda::std::atomic<__half>* e,
                       __half x)
{
  a->fetch_add(x, cuda::memory_order_relaxed);
  b->fetch_add(x, cuda::memory_order_relaxed);
  c->fetch_add(x, cuda::memory_order_relaxed);
  d->fetch_add(x, cuda::memory_order_relaxed);
  e->fetch_add(x, cuda::memory_order_relaxed);
}

// CHECK-LABEL: .entry acquire(
// FROM70: atom.acquire.gpu.global.add
// BELOW70: atom.gpu.global.add
// BELOW70: membar.gl
__global__ void acquire(device* a, __half x)
{
  a->fetch_add(x, cuda::memory_order_acquire);
}

// CHECK-LABEL: .entry release(
// FROM70: atom.release.cta.global.add
// BELOW70: membar.cta
// BELOW70: atom.cta.global.add
__global__ void release(block* a, __half x)
{
  a->fetch_add(x, cuda::memory_order_release);
}

// CHECK-LABEL: .entry acq_rel(
// FROM70: atom.acq_rel.gpu.global.exch.b32
// BELOW70: membar.gl
// BELOW70: atom.gpu.global.exch.b32
// BELOW70: membar.gl
__global__ void acq_rel(device* a, __half x)
{
  a->exchange(x, cuda::memory_order_acq_rel);
}

// CHECK-LABEL: .entry default_order(
// CHECK: {{membar|fence.sc}}.sys
// FROM70: atom.acquire.sys.global.add
// BELOW70: atom.sys.global.add
// BELOW70: membar.sys
__global__ void default_order(cuda::std::atomic<__half>* a, __half x)
{
  a->fetch_add(x);
}

// CHECK-LABEL: .entry reductions(
// FROM70: red.release.gpu.global.add
// BELOW70: membar.gl
// BELOW70: red.gpu.global.add
// CHECK: {{membar.gl|fence.sc.gpu}}
// CHECK: red{{(.relaxed)?}}.gpu.global.add
__global__ void reductions(device* a, __half x)
{
  a->store_add(x, cuda::memory_order_release);
  a->store_add(x);
}

// CHECK-LABEL: .entry load_and_store(
// FROM70: ld.acquire.gpu.global.b32
// FROM70: st.release.gpu.global.b32
// BELOW70: ld.volatile.b32
// BELOW70-COUNT-2: membar.gl
// BELOW70: st.volatile.b32
__global__ void load_and_store(device* a)
{
  a[1].store(a->load(cuda::memory_order_acquire), cuda::memory_order_release);
}
}
