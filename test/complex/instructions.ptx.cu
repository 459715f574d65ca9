// Addition, atomic or not, and scaling are one packed instruction, and the common case of the rest needs no double.
//
// ARCHS: 75 90

#include <cuda/atomic>
#include <cuda/std/complex>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

using half_complex = cuda::std::complex<__half>;
using bf16_complex = cuda::std::complex<__nv_bfloat16>;

// CHECK-LABEL: .entry add_half(
// CHECK: fma.rn.f16x2
// CHECK-NOT: {{cvt|call}}
// CHECK: ret;
extern "C" __global__ void add_half(half_complex* z)
{
  z[0] += z[1];
}

// CHECK-LABEL: .entry scale_bf16(
// FROM80: fma.rn.bf16x2
// FROM80-NOT: {{cvt|call}}
// BELOW80: mul.rn.f32
// CHECK: ret;
extern "C" __global__ void scale_bf16(bf16_complex* z)
{
  z[0] *= z[1].real();
}

// CHECK-LABEL: .entry multiply_half(
// FROM80-NOT: cvt.rn.f16.f32
// FROM80: cvt.rn.f16x2.f32
// FROM80-NOT: cvt.rn.f16.f32
// CHECK: ret;
extern "C" __global__ void multiply_half(half_complex* z)
{
  z[0] *= z[1];
}

// CHECK-LABEL: .entry accumulate_half(
// CHECK-NOT: atom
// CHECK: red.relaxed.gpu.global.add.noftz.f16x2
// CHECK-NOT: atom
// CHECK: ret;
extern "C" __global__ void accumulate_half(half_complex* sum, half_complex z)
{
  cuda::atomic_ref<half_complex, cuda::thread_scope_device>(*sum).store_add(z, cuda::memory_order_relaxed);
}

// CHECK-LABEL: .entry accumulate_bf16(
// FROM90-NOT: atom
// FROM90: red.relaxed.gpu.global.add.noftz.bf16x2
// FROM90-NOT: atom
// BELOW90: atom.relaxed.gpu.global.cas.b32
// CHECK: ret;
extern "C" __global__ void accumulate_bf16(cuda::atomic<bf16_complex, cuda::thread_scope_device>* sum, bf16_complex z)
{
  sum->store_add(z, cuda::memory_order_relaxed);
}

// CHECK-LABEL: .entry calculate_half(
// CHECK-NOT: .f64
// CHECK: ret;
extern "C" __global__ void calculate_half(half_complex* z)
{
  z[0] = exp(z[1] * z[2]) / sqrt(z[3]) + log(z[4]) * abs(z[5]) + tanh(z[6]) + acos(z[7]);
}
