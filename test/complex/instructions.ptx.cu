// Addition and scaling are one packed instruction, and the common case of the rest needs no double.
//
// ARCHS: 75 90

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

// CHECK-LABEL: .entry calculate_half(
// CHECK-NOT: f64
// CHECK: ret;
extern "C" __global__ void calculate_half(half_complex* z)
{
  z[0] = exp(z[1] * z[2]) / sqrt(z[3]) + log(z[4]) * abs(z[5]) + tanh(z[6]) + acos(z[7]);
}
