// What a reduction costs between threads: a warp needs no shared memory, and a thread block two barriers for a sum.
// ARCHS: 60 90

#include <cuda/fp_reduce>

#include <cooperative_groups.h>
#include <cuda_bf16.h>

namespace cg = cooperative_groups;
using pack   = cuda::fp_pack<__nv_bfloat16, 8>;

extern "C" {

// CHECK-LABEL: .entry magnitude_in_warp(
// CHECK-NOT: .shared
// FROM80-COUNT-5: max.NaN.bf16x2
// FROM80: redux.sync.max.u32
// BELOW80-COUNT-5: shfl.sync.bfly
// CHECK-NOT: {{bar\.|barrier|shfl|redux}}
// CHECK: ret;
__global__ void magnitude_in_warp(const pack* x, __nv_bfloat16* out)
{
  *out = cuda::reduce_absmax(cg::tiled_partition<32>(cg::this_thread_block()), x[threadIdx.x]);
}

// The third barrier precedes the call for extreme magnitudes.
// CHECK-LABEL: .entry squares_in_block(
// CHECK-COUNT-3: {{bar|barrier}}.sync
// CHECK-NOT: {{bar|barrier}}.sync
// CHECK: ret;
__global__ void squares_in_block(const pack* x, float* out)
{
  const pack own = x[threadIdx.x];
  *out           = cuda::dot(cg::this_thread_block(), own, own);
}
}

struct unchanged
{
  template <class Pack>
  __device__ Pack operator()(Pack lanes) const
  {
    return lanes;
  }
};

// CHECK-LABEL: .entry computed_from_span(
// CHECK: ld.global{{.*}}.v{{4.[bu]32|2.[bu]64}}
extern "C" __global__ void computed_from_span(const __nv_bfloat16* x, unsigned size, float* out)
{
  const auto terms = cuda::transform_terms(cuda::std::span(x, size), unchanged{});
  *out             = cuda::reduce_add(cg::coalesced_threads(), terms);
}
