// The functions that CUB calls are one instruction where the target has it, and the others need no double.
// ARCHS: 61 75 80 90
// FILECHECK: --implicit-check-not=call --implicit-check-not=bra --implicit-check-not=.f64

#include <cuda/std/cmath>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

namespace cs = cuda::std;

extern "C" {

// CHECK-LABEL: .entry half_min_max(
// FROM80-NOT: {{cvt\.|set|selp}}
// FROM80: min.f16
// FROM80-NOT: {{cvt\.|set|selp}}
// FROM80: max.f16
// FROM80-NOT: {{cvt\.|set|selp}}
// BELOW80: min.f32
// BELOW80: max.f32
// CHECK: ret;
__global__ void half_min_max(__half* x)
{
  x[0] = cs::fmax(cs::fmin(x[1], x[2]), x[3]);
}

// CHECK-LABEL: .entry bf16_min_max(
// FROM80-NOT: {{cvt\.|set|selp}}
// FROM80: min.NaN.bf16
// FROM80-NOT: {{cvt\.|set|selp}}
// FROM80: max.bf16
// FROM80-NOT: {{cvt\.|set|selp}}
// CHECK: ret;
__global__ void bf16_min_max(__nv_bfloat16* x)
{
  x[0] = cs::fmax(cs::fminimum(x[1], x[2]), x[3]);
}

// CHECK-LABEL: .entry half_fma(
// CHECK-NOT: cvt.
// CHECK: fma.rn.f16
// CHECK-NOT: cvt.
// CHECK: ret;
__global__ void half_fma(__half* x)
{
  x[0] = cs::fma(x[1], x[2], x[3]);
}

#if __CUDA_ARCH__ >= 800
// FROM80-LABEL: .entry bf16_fma(
// FROM80-NOT: cvt.
// FROM80: fma.rn.bf16
// FROM80-NOT: cvt.
// FROM80: ret;
__global__ void bf16_fma(__nv_bfloat16* x)
{
  x[0] = cs::fma(x[1], x[2], x[3]);
}
#endif

// CHECK-LABEL: .entry magnitudes(
// CHECK-NOT: {{cvt\.|set|selp}}
// CHECK: and.b16 {{.*}}32767
// CHECK-NOT: {{cvt\.|set|selp}}
// CHECK: and.b16 {{.*}}32767
// CHECK-NOT: {{cvt\.|set|selp}}
// CHECK: ret;
__global__ void magnitudes(__half* x, __nv_bfloat16* y)
{
  x[0] = cs::abs(x[1]);
  y[0] = cs::fabs(y[1]);
}

// CHECK-LABEL: .entry transcendental(
// CHECK-NOT: {{ld.const|ld.local}}
// CHECK: ret;
__global__ void transcendental(__half* x)
{
  x[0] = cs::erf(cs::tanh(cs::sin(cs::sqrt(cs::log(cs::exp(x[1]))))));
}
}
