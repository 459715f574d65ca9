// A scope that xfp does not know gets the instructions of the system's, and an unknown order is sequentially
// consistent.
// ARCHS: 90
// FILECHECK: --implicit-check-not=.cta --implicit-check-not=.gpu --implicit-check-not=membar.gl

#include <cuda/exact_sum>

// Neither names an enumerator, but both are in the range of their enumeration.
constexpr auto unknown_scope = static_cast<cuda::thread_scope>(7);
constexpr auto unknown_order = static_cast<cuda::memory_order>(6);

// CHECK-LABEL: .entry unknown(
// CHECK: membar.sys
// CHECK: atom.acquire.sys.global.add.f64
// CHECK: membar.sys
// CHECK: atom.relaxed.sys.global.add.u64
extern "C" __global__ void unknown(double* x, cuda::fixed_sum<0>* sum)
{
  cuda::atomic_ref<double, unknown_scope>(x[0]).fetch_add(1, unknown_order);
  cuda::atomic_ref<cuda::fixed_sum<0>, unknown_scope>(*sum).store_add(x[1], unknown_order);
}
