// A pack moves in the widest accesses, stays in registers, and uses the paired instructions where the target has them.
// ARCHS: 75 80 90
// FILECHECK: --implicit-check-not=bra --implicit-check-not=.local --implicit-check-not=call

#include <cuda/fp_pack>

namespace cs = cuda::std;
using cuda::bfloat16;
using cuda::float16;
using cuda::float8_e4m3;

#define KERNEL(name, T, N, ...)                                        \
  extern "C" __global__ void name(void* out, const T* in)              \
  {                                                                    \
    [[maybe_unused]] const auto x = cuda::fp_pack<T, N>::load(in);     \
    [[maybe_unused]] const auto y = cuda::fp_pack<T, N>::load(in + N); \
    (__VA_ARGS__).store(out);                                          \
  }

// CHECK-LABEL: .entry half_fma
// CHECK-COUNT-2: ld.global.v4
// CHECK-COUNT-4: fma.rn.f16x2
// CHECK-NOT: fma
// CHECK: st.global.v4
KERNEL(half_fma, float16, 8, cs::fma(x, y, x))

// The rounding mode keeps ptxas from fusing the two.
// CHECK-LABEL: .entry half_operators
// CHECK: mul.rn.f16x2
// CHECK: add.rn.f16x2
KERNEL(half_operators, __half, 2, x* y + x)

// CHECK-LABEL: .entry float_operators
// CHECK: mul.rn.f32
// CHECK: sub.rn.f32
KERNEL(float_operators, float, 1, x* y - x)

// CHECK-LABEL: .entry e4m3_multiply
// FROM90-COUNT-4: cvt.rn.f16x2.e4m3x2
// CHECK-COUNT-2: mul.rn.f16x2
// FROM90-COUNT-2: cvt.rn.satfinite.e4m3x2.f16x2
KERNEL(e4m3_multiply, float8_e4m3, 4, x* y)

// CHECK-LABEL: .entry half_exp
// CHECK-COUNT-2: ex2.approx.ftz.f32
// FROM80: cvt.rn.f16x2.f32
KERNEL(half_exp, float16, 2, cs::exp(x))

// CHECK-LABEL: .entry float_to_e4m3
// CHECK: ld.global.v4
// FROM90-COUNT-4: cvt.rn.satfinite.e4m3x2.f32
// CHECK: st.global.v2
KERNEL(float_to_e4m3, float, 8, cuda::fp_cast<float8_e4m3>(x))

// CHECK-LABEL: .entry half_maximum
// FROM80-COUNT-3: max.NaN.f16x2
KERNEL(half_maximum, float16, 8, cuda::fp_pack<float16, 1>(cuda::reduce_max(x)))

// Two lanes share a comparison, and no lane is unpacked.
// CHECK-LABEL: .entry half_select
// CHECK-NOT: shr
// CHECK: setp.lt.f16x2
// CHECK-NOT: shr
// CHECK-COUNT-2: prmt.b32
// CHECK-NOT: prmt
// CHECK: st.global
KERNEL(half_select, float16, 2, cuda::select(x < y, x, y))

// CHECK-LABEL: .entry hints
// CHECK: ld.global.nc.v4.u32
// CHECK: ld.global.cs.v4.u32
// CHECK: ld.global.cg.v4.u32
// CHECK: st.global.cs.v4.u32
// CHECK: st.global.cg.v4.u32
extern "C" __global__ void hints(void* out, const cuda::fp_pack<float16, 8>* in)
{
  using pack   = cuda::fp_pack<float16, 8>;
  const pack x = __ldg(in);
  const pack y = pack::load(in + 1, cuda::fp_cache::streaming);
  const pack z = pack::load(in + 2, cuda::fp_cache::l2_only);
  (x + y).store(out, cuda::fp_cache::streaming);
  z.store(static_cast<pack*>(out) + 1, cuda::fp_cache::l2_only);
}

#if __CUDA_ARCH__ >= 800
// FROM80-LABEL: .entry bf16_add
// SM80: fma.rn.bf16x2
// SM90: add.rn.bf16x2
KERNEL(bf16_add, bfloat16, 2, x + y)

// FROM80-LABEL: .entry float_to_bf16
// FROM80-COUNT-2: cvt.rn.satfinite.bf16x2.f32
KERNEL(float_to_bf16, float, 4, cuda::fp_cast<bfloat16, cuda::fp_overflow::saturate>(x))
#endif
