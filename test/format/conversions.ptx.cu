// fp_cast is the hardware's conversion where the target has one, with no branch into the software path.
// ARCHS: 89 90
// FILECHECK: --implicit-check-not=bra --implicit-check-not=clz --implicit-check-not=call

#include <cuda/floating_point>

#define KERNEL(name, To, From, policy)                      \
  extern "C" __global__ void name(To* out, From x)          \
  {                                                         \
    *out = cuda::fp_cast<To, cuda::fp_overflow::policy>(x); \
  }

// CHECK-LABEL: .entry float_to_half
// CHECK: cvt.rn.f16.f32
KERNEL(float_to_half, __half, float, standard)

// CHECK-LABEL: .entry float_to_bf16_saturated
// CHECK: cvt.rn.satfinite.bf16.f32
KERNEL(float_to_bf16_saturated, __nv_bfloat16, float, saturate)

// CHECK-LABEL: .entry float_to_e4m3
// CHECK: cvt.rn.satfinite.e4m3x2.f32
KERNEL(float_to_e4m3, __nv_fp8_e4m3, float, standard)

// CHECK-LABEL: .entry double_to_e5m2
// CHECK: cvt.rz.f32.f64
// CHECK: cvt.rn.satfinite.e5m2x2.f32
KERNEL(double_to_e5m2, __nv_fp8_e5m2, double, standard)

// CHECK-LABEL: .entry double_to_bf16
// SM89: cvt.rz.f32.f64
// SM89: cvt.rn.bf16.f32
// SM90: cvt.rn.bf16.f64
KERNEL(double_to_bf16, cuda::bfloat16, double, standard)

// CHECK-LABEL: .entry e4m3_to_half
// CHECK: cvt.rn.f16x2.e4m3x2
// CHECK-NOT: f32
// CHECK: ret
KERNEL(e4m3_to_half, __half, __nv_fp8_e4m3, standard)

// CHECK-LABEL: .entry long_to_half
// CHECK: cvt.rn.f32.s64
// CHECK: cvt.rn.f16.f32
KERNEL(long_to_half, __half, long long, standard)

// CHECK-LABEL: .entry half_to_int
// CHECK: cvt.f32.f16
// CHECK: cvt.rzi.s32.f32
KERNEL(half_to_int, int, __half, standard)
