// Without a GPU, this stands in for byte_stores.pass.cpp: a move separates each 16-bit result from a store of its byte.
// ARCHS: 90

#include <cuda/atomic>
#include <cuda/floating_point>
#include <cuda/std/cmath>

#define KERNEL(name, result)                                          \
  extern "C" __global__ void name(char* out, const cuda::float16* in) \
  {                                                                   \
    const cuda::float16 value = result;                               \
    memcpy(out, &value, sizeof(value));                               \
  }

// CHECK-LABEL: .entry sum
// CHECK: add.rn.f16 [[RESULT:%rs[0-9]+]]
// CHECK: mov.b16 [[BITS:%rs[0-9]+]], [[RESULT]];
// CHECK: st{{.*}}8 {{.*}}[[BITS]];
KERNEL(sum, in[0] + in[1])

// CHECK-LABEL: .entry fused
// CHECK: fma.rn.f16 [[RESULT:%rs[0-9]+]]
// CHECK: mov.b16 {{.*}}, [[RESULT]];
KERNEL(fused, cuda::std::fma(in[0], in[1], in[2]))

// CHECK-LABEL: .entry larger
// CHECK: max.f16 [[RESULT:%rs[0-9]+]]
// CHECK: mov.b16 {{.*}}, [[RESULT]];
KERNEL(larger, cuda::std::fmax(in[0], in[1]))

// CHECK-LABEL: .entry narrowed
// CHECK: cvt.rn.f16.f32 [[RESULT:%rs[0-9]+]]
// CHECK: mov.b16 {{.*}}, [[RESULT]];
KERNEL(narrowed, cuda::float16(in[0] * 0.1F))

// CHECK-LABEL: .entry atomic_store
// CHECK-NOT: st.{{.*}}8 {{.*}}%rs
extern "C" __global__ void atomic_store(__half** address, float f)
{
  cuda::atomic_ref<__half>(**address).store(__float2half(f), cuda::memory_order_relaxed);
}

// CHECK-LABEL: .entry widened
// CHECK: cvt.f64.f32 t, {{.*}}; mov.b64 {{.*}}, t;
extern "C" __global__ void widened(char* out, const cuda::float16* in)
{
  const auto value = cuda::fp_cast<double>(in[0]);
  memcpy(out, &value, sizeof(value));
}
