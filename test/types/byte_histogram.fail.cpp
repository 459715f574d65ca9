// CUB would use an fp8 sample as an index.
// REQUIRES: nvcc
// CASE: FP8_SAMPLES takes every sample of one byte for an integer.*transform_iterator

#include <cub/device/device_histogram.cuh>

#include <cuda_fp8.h>

#if defined(FP8_SAMPLES)
cudaError_t count(std::size_t& bytes, const __nv_fp8_e4m3* samples, int* counts)
{
  return cub::DeviceHistogram::HistogramEven(nullptr, bytes, samples, counts, 11, -1.0F, 1.0F, 100);
}
#endif
