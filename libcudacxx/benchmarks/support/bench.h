// Device memory, timing and scoring for the benchmarks. It uses no libcu++, so stock builds can include it too.

#ifndef XFP_BENCH_H
#define XFP_BENCH_H

#include <cuda_runtime.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <vector>

namespace bench
{
inline void require(bool condition, const char* message)
{
  if (!condition)
  {
    std::fprintf(stderr, "error: %s\n", message);
    std::exit(1);
  }
}

inline void check(cudaError_t status)
{
  require(status == cudaSuccess, cudaGetErrorString(status));
}

inline void print_device()
{
  cudaDeviceProp device{};
  check(cudaGetDeviceProperties(&device, 0));
  std::printf("# %s, CUDA %d.%d\n", device.name, CUDART_VERSION / 1000, CUDART_VERSION % 1000 / 10);
}

template <class T>
std::shared_ptr<T> device_array(std::size_t size)
{
  T* data = nullptr;
  check(cudaMalloc(&data, size * sizeof(T)));
  return {data, cudaFree};
}

// The index-th number of a fixed pseudo-random sequence.
__host__ __device__ inline unsigned random(unsigned long long index)
{
  index = (index + 1) * 0x9e3779b97f4a7c15ULL;
  index = (index ^ (index >> 32)) * 0xd6e8feb86659fd93ULL;
  return static_cast<unsigned>(((index ^ (index >> 32)) * 0xd6e8feb86659fd93ULL) >> 32);
}

// For each timing since the last table was printed: the slowest run less the fastest, as a fraction of the median.
inline std::vector<double> spreads;

// The median time of launch() in microseconds, after one run to warm up. prepare() precedes each run, untimed.
template <class Prepare, class Launch>
double median_microseconds(Prepare prepare, Launch launch, int runs = 5)
{
  cudaEvent_t start = nullptr;
  cudaEvent_t stop  = nullptr;
  check(cudaEventCreate(&start));
  check(cudaEventCreate(&stop));
  std::vector<float> milliseconds(runs + 1);
  for (float& time : milliseconds)
  {
    prepare();
    check(cudaEventRecord(start));
    launch();
    check(cudaEventRecord(stop));
    check(cudaGetLastError());
    check(cudaEventSynchronize(stop));
    check(cudaEventElapsedTime(&time, start, stop));
  }
  check(cudaEventDestroy(start));
  check(cudaEventDestroy(stop));
  std::sort(milliseconds.begin() + 1, milliseconds.end());
  const double median = milliseconds[1 + runs / 2];
  spreads.push_back((milliseconds.back() - milliseconds[1]) / median);
  return 1000 * median;
}

inline double geometric_mean(const std::vector<double>& values)
{
  double sum = 0;
  for (const double value : values)
  {
    sum += std::log(value);
  }
  return std::exp(sum / static_cast<double>(values.size()));
}
} // namespace bench

#endif // XFP_BENCH_H
