// A sum's atomics are integer additions on every target: no compare-and-swap, nothing in local memory, and a fence
// only where the order asks for one.
// ARCHS: 60 90
// FILECHECK: --implicit-check-not=.cas. --implicit-check-not=membar --implicit-check-not=fence --implicit-check-not=.local

#include <cuda/exact_sum>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

template <class Sum>
using ref = cuda::atomic_ref<Sum, cuda::thread_scope_device>;

extern "C" {

// CHECK-LABEL: .entry one_word(
// FROM70-DAG: shfl.sync
// CHECK-DAG: red{{(.relaxed)?}}.gpu.global.or.b64
// CHECK-DAG: atom{{(.relaxed)?}}.gpu.global.add.u64
__global__ void one_word(cuda::exact_sum<__half>* sums, const int* index, const __half* x)
{
  ref<cuda::exact_sum<__half>>(sums[index[threadIdx.x]]).store_add(x[threadIdx.x]);
}

// CHECK-LABEL: .entry five_words(
// CHECK-COUNT-5: atom{{(.relaxed)?}}.gpu.global.add.u64
__global__ void five_words(cuda::exact_sum<float>* sum, const cuda::fp_pack<float, 4>* x)
{
  ref<cuda::exact_sum<float>>(*sum).store_sub(x[threadIdx.x]);
}

// ptxas would make a loop of a 64-bit addition here.
// CHECK-LABEL: .entry in_shared(
// CHECK-COUNT-2: atom{{(.relaxed)?}}.cta.shared.add.u32
// CHECK: red{{(.relaxed)?}}.cta.shared.or.b32
__global__ void in_shared(float* x)
{
  __shared__ cuda::fixed_sum<-20> sum;
  sum = {};
  __syncthreads();
  cuda::atomic_ref<cuda::fixed_sum<-20>, cuda::thread_scope_block>(sum).store_add(x[threadIdx.x]);
  __syncthreads();
  x[threadIdx.x] = sum.value<float>();
}

// CHECK-LABEL: .entry release(
// CHECK: st.global
// CHECK: membar.gl
// CHECK: atom{{(.relaxed)?}}.gpu.global.add.u64
__global__ void release(cuda::fixed_sum<-20>* sum, int* message, float x)
{
  *message = 1;
  ref<cuda::fixed_sum<-20>>(*sum).store_add(x, cuda::memory_order_release);
}

// CHECK-LABEL: .entry row(
// CHECK: shfl.sync
// CHECK-COUNT-8: atom{{(.relaxed)?}}.sys.global.add.u64
__global__ void row(cuda::fixed_sum<-32>* sums, const int* index, const cuda::fp_pack<__nv_bfloat16, 8>* x)
{
  cuda::atomic_span(sums, 4096).store_add(index[threadIdx.x], x[threadIdx.x]);
}
}
