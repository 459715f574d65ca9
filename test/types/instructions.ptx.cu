// The portable types' operators use the instructions of the toolkit's, and nothing more: each pair of kernels has the
// same checks. Ours carry .rn, which is the same rounding but stops ptxas from fusing the product into the sum.
// ARCHS: 75 80 90
// FILECHECK: --implicit-check-not=cvt. --implicit-check-not=call --implicit-check-not=bra

// The toolkit's operators are the yardstick, also when the suite runs with PyTorch's flags.
#undef __CUDA_NO_HALF_OPERATORS__

#include <cuda/floating_point>

#define KERNELS(name, T)                                   \
  extern "C" __global__ void name##_multiply_add(T* p)     \
  {                                                        \
    p[0] = p[1] * p[2] + p[3] - p[4];                      \
  }                                                        \
  extern "C" __global__ void name##_compare(T* p, bool* q) \
  {                                                        \
    q[0] = p[0] < p[1];                                    \
    q[1] = p[2] == p[3];                                   \
  }

// CHECK-LABEL: .entry toolkit_half_multiply_add
// CHECK: mul.f16
// CHECK: add.f16
// CHECK: sub.f16
// CHECK-LABEL: .entry toolkit_half_compare
// CHECK: setp.lt.f16
// CHECK: setp.eq.f16
KERNELS(toolkit_half, __half)

// CHECK-LABEL: .entry our_half_multiply_add
// CHECK: mul.rn.f16
// CHECK: add.rn.f16
// CHECK: sub.rn.f16
// CHECK-LABEL: .entry our_half_compare
// CHECK: setp.lt.f16
// CHECK: setp.eq.f16
KERNELS(our_half, cuda::float16)

#if !defined(__CUDA_ARCH__) || __CUDA_ARCH__ >= 800
// FROM80-LABEL: .entry toolkit_bf16_multiply_add
// SM80-COUNT-3: fma.rn.bf16
// SM90: mul.bf16
// SM90: add.bf16
// SM90: sub.bf16
// FROM80-LABEL: .entry toolkit_bf16_compare
// SM80: set{{.*}}.lt.{{.*}}f32
// SM80: set{{.*}}.eq.{{.*}}f32
// SM90: setp.lt.bf16
// SM90: setp.eq.bf16
KERNELS(toolkit_bf16, __nv_bfloat16)

// FROM80-LABEL: .entry our_bf16_multiply_add
// SM80-COUNT-3: fma.rn.bf16
// SM90: mul.rn.bf16
// SM90: add.rn.bf16
// SM90: sub.rn.bf16
// FROM80-LABEL: .entry our_bf16_compare
// SM80: setp.lt.f32
// SM80: setp.eq.f32
// SM90: setp.lt.bf16
// SM90: setp.eq.bf16
KERNELS(our_bf16, cuda::bfloat16)
#endif
