// What divergent_callers.pass.cpp relies on, checked without a GPU: after the leader's update, the threads wait and
// shuffle with a mask that depends on the thread.
// ARCHS: 70 90 100

#include <cuda/atomic>

// CHECK-LABEL: .entry extremum(
// CHECK: activemask.b32 [[ACTIVE:%r[0-9]+]];
// CHECK: bar.warp.sync [[ACTIVE]];
// CHECK: or.b32 [[OWN:%r[0-9]+]], {{.*}}[[ACTIVE]]{{[,;]}}
// CHECK: bar.warp.sync [[OWN]];
// CHECK: shfl.sync{{.*}}, [[OWN]];
extern "C" __global__ void extremum(cuda::atomic<float, cuda::thread_scope_device>* a, float* x)
{
  x[threadIdx.x] = a[threadIdx.x / 4].fetch_fmaximum(x[threadIdx.x], cuda::memory_order_relaxed);
}
