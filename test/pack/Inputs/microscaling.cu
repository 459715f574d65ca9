// For microscaling.test.

#include <cuda/fp_pack>

#include <cuda_fp4.h>

// Converts four values as a pack, and then one as a scalar.
#define KERNELS(name, To, From)                                     \
  extern "C" __global__ void pack_##name(void* out, const void* in) \
  {                                                                 \
    cuda::fp_cast<To>(cuda::fp_pack<From, 4>::load(in)).store(out); \
  }                                                                 \
  extern "C" __global__ void scalar_##name(To* out, From x)         \
  {                                                                 \
    *out = cuda::fp_cast<To>(x);                                    \
  }

// CHECK-LABEL: .entry pack_to_e2m1
// BLACKWELL-COUNT-2: cvt.rn.satfinite.e2m1x2.f32
// CHECK-NOT: bra
// CHECK-LABEL: .entry scalar_to_e2m1
// BLACKWELL: cvt.rn.satfinite.e2m1x2.f32
// BLACKWELL-NOT: bra
KERNELS(to_e2m1, __nv_fp4_e2m1, float)

// CHECK-LABEL: .entry pack_from_e2m1
// BLACKWELL-COUNT-2: cvt.rn.f16x2.e2m1x2
// CHECK-NOT: bra
// CHECK-LABEL: .entry scalar_from_e2m1
// BLACKWELL: cvt.rn.f16x2.e2m1x2
// BLACKWELL-NOT: bra
KERNELS(from_e2m1, float, __nv_fp4_e2m1)

// CHECK-LABEL: .entry pack_to_e2m3
// BLACKWELL-COUNT-2: cvt.rn.satfinite.e2m3x2.f32
// CHECK-NOT: bra
// CHECK-LABEL: .entry scalar_to_e2m3
// BLACKWELL: cvt.rn.satfinite.e2m3x2.f32
// BLACKWELL-NOT: bra
KERNELS(to_e2m3, __nv_fp6_e2m3, float)

// CHECK-LABEL: .entry pack_from_e2m3
// BLACKWELL-COUNT-2: cvt.rn.f16x2.e2m3x2
// CHECK-NOT: bra
// CHECK-LABEL: .entry scalar_from_e2m3
// BLACKWELL: cvt.rn.f16x2.e2m3x2
// BLACKWELL-NOT: bra
KERNELS(from_e2m3, float, __nv_fp6_e2m3)

// CHECK-LABEL: .entry pack_to_e3m2
// BLACKWELL-COUNT-2: cvt.rn.satfinite.e3m2x2.f32
// CHECK-NOT: bra
// CHECK-LABEL: .entry scalar_to_e3m2
// BLACKWELL: cvt.rn.satfinite.e3m2x2.f32
// BLACKWELL-NOT: bra
KERNELS(to_e3m2, __nv_fp6_e3m2, float)

// CHECK-LABEL: .entry pack_from_e3m2
// BLACKWELL-COUNT-2: cvt.rn.f16x2.e3m2x2
// CHECK-NOT: bra
// CHECK-LABEL: .entry scalar_from_e3m2
// BLACKWELL: cvt.rn.f16x2.e3m2x2
// BLACKWELL-NOT: bra
KERNELS(from_e3m2, float, __nv_fp6_e3m2)

// CHECK-LABEL: .entry pack_to_e8m0
// BLACKWELL-COUNT-2: cvt.rz.satfinite.ue8m0x2.f32
// CHECK-NOT: bra
// CHECK-LABEL: .entry scalar_to_e8m0
// BLACKWELL: cvt.rz.satfinite.ue8m0x2.f32
// BLACKWELL-NOT: bra
KERNELS(to_e8m0, __nv_fp8_e8m0, float)

// CHECK-LABEL: .entry pack_from_e8m0
// BLACKWELL-COUNT-2: cvt.rn.bf16x2.ue8m0x2
// CHECK-NOT: bra
// CHECK-LABEL: .entry scalar_from_e8m0
// BLACKWELL: cvt.rn.bf16x2.ue8m0x2
// BLACKWELL-NOT: bra
KERNELS(from_e8m0, __nv_bfloat16, __nv_fp8_e8m0)
