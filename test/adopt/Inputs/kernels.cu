// Uses NUMBER, a type of half's format, in each area. instructions.test compiles it for several types.

#include <cuda/atomic>
#include <cuda/exact_sum>
#include <cuda/fp_adopt/cutlass>
#include <cuda/fp_adopt/eigen>
#include <cuda/fp_adopt/torch>
#include <cuda/fp_pack>

#if !defined(NUMBER)
#  define NUMBER __half
#endif

using number = NUMBER;

constexpr auto device  = cuda::thread_scope_device;
constexpr auto relaxed = cuda::memory_order_relaxed;

// CHECK-LABEL: .entry scalars
// CHECK: cvt.rn.f16.f32
// CHECK: fma.rn.f16
// CHECK: max.f16
extern "C" __global__ void scalars(number* p, cuda::float16* q, float x)
{
  p[0] =
    cuda::std::fmax(cuda::std::fma(cuda::fp_cast<number>(x), p[1], p[2]), cuda::std::numeric_limits<number>::min());
  q[0] = p[3];
  p[4] = q[1];
}

// CHECK-LABEL: .entry owner
// CHECK: atom.relaxed.gpu.global.add.noftz.f16x2
extern "C" __global__ void owner(cuda::atomic<number, device>* sum, number* p)
{
  p[0] = sum->fetch_add(p[1], relaxed);
}

// CHECK-LABEL: .entry reference
// CHECK: atom.relaxed.gpu.global.or.b32
extern "C" __global__ void reference(number* p)
{
  p[0] = cuda::atomic_ref<number, device>(p[1]).fetch_max(p[2], relaxed);
}

// CHECK-LABEL: .entry packs
// CHECK: mul.rn.f16x2
// CHECK: atom.relaxed.gpu.global.add.noftz.v4.f16x2
extern "C" __global__ void packs(cuda::atomic_span<number, device> span, number* p)
{
  const auto x = cuda::fp_pack<number, 8>::load(p);
  span.fetch_add(threadIdx.x, x * x, relaxed).store(p);
}

// CHECK-LABEL: .entry sums
// CHECK: red.relaxed.gpu.global.add.u64
extern "C" __global__ void sums(cuda::exact_sum<number>* sum, number* p)
{
  cuda::atomic_ref<cuda::exact_sum<number>, device>(sum[0]).store_add(p[0], relaxed);
  p[1] = sum[1].value<number>();
}
