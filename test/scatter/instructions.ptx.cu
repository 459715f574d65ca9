// An aligned pack in global memory takes one instruction for 16 bytes from sm_90 on, and stays in registers everywhere.
// ARCHS: 61 80 90
// FILECHECK: --implicit-check-not=.local --implicit-check-not=call

#include <cuda/atomic>
#include <cuda/fp_pack>

#define KERNEL(name, T, Scope, member, order)                                                                         \
  extern "C" __global__ void name(T* array, int size, cuda::fp_pack<T, 16 / sizeof(T)>* packs)                        \
  {                                                                                                                   \
    const cuda::atomic_span<T, cuda::thread_scope_##Scope> span(static_cast<T*>(__builtin_assume_aligned(array, 16)), \
                                                                size);                                                \
    span.member(threadIdx.x * packs->size(), packs[threadIdx.x], cuda::memory_order_##order);                         \
  }

// The barriers order the update of a leader with the accesses of the threads whose rows it has merged.
// CHECK-LABEL: .entry half_add
// FROM70: bar.warp.sync
// BELOW70: red.gpu.global.add.noftz.f16x2
// SM80: red.relaxed.gpu.global.add.noftz.f16x2
// FROM90: red.relaxed.gpu.global.add.noftz.v4.f16x2
// FROM70: bar.warp.sync
KERNEL(half_add, __half, device, store_add, relaxed)

// CHECK-LABEL: .entry float_add
// BELOW70: membar.sys
// BELOW70: red.sys.global.add.f32
// SM80: red.release.sys.global.add.f32
// FROM90: red.release.sys.global.add.v4.f32
KERNEL(float_add, float, system, store_add, release)

// CHECK-LABEL: .entry bf16_max
// BELOW70: ld.volatile.v4.b32
// BELOW70: atom.cta.global.cas.b64
// FROM70: ld.acquire.cta.global.v4.b32
// SM80: atom.acquire.cta.global.cas.b64
// FROM90: atom.acquire.cta.global.max.noftz.v4.bf16x2
KERNEL(bf16_max, __nv_bfloat16, block, fetch_max, acquire)

// CHECK-LABEL: .entry half_fminimum
// CHECK: membar.gl
// SM80: atom.acquire.gpu.global.cas.b64
// FROM90: atom.acquire.gpu.global.cas.b128
KERNEL(half_fminimum, __half, device, fetch_fminimum, seq_cst)
