// thrust::sort gives a portable key the radix sort, as it does __half, and not the slower merge sort.
// QUICK:
// ARCHS: 90
// FILECHECK: --implicit-check-not=DeviceMergeSort

#include <thrust/execution_policy.h>
#include <thrust/sort.h>

#include <cuda/floating_point>

// CHECK: .entry {{.*}}DeviceRadixSort{{.*}}basic_float
void sort(cuda::float16* keys, int size)
{
  thrust::sort(thrust::device, keys, keys + size);
}
