// What the benchmarks of <cuda/fp_algorithm> share: their values, and views of them.

#ifndef XFP_BENCH_ALGORITHM_INPUTS_H
#define XFP_BENCH_ALGORITHM_INPUTS_H

#include <cuda/fp_algorithm>

#include "../sums/values.h"

inline const cuda::stream_ref stream{cudaStream_t{}};

// Otherwise the stream's pool gives its memory back at every synchronization, and the next call must fetch it again.
inline void keep_pool(unsigned long long bytes = ~0ULL)
{
  cudaMemPool_t pool = nullptr;
  bench::check(cudaDeviceGetDefaultMemPool(&pool, 0));
  bench::check(cudaMemPoolSetAttribute(pool, cudaMemPoolAttrReleaseThreshold, &bytes));
}

template <class T>
std::shared_ptr<T> upload(const std::vector<T>& values)
{
  auto copy = bench::device_array<T>(values.size());
  bench::check(cudaMemcpy(copy.get(), values.data(), values.size() * sizeof(T), cudaMemcpyHostToDevice));
  return copy;
}

template <class T>
auto vector_of(T* data, std::size_t size)
{
  return cuda::std::mdspan<T, cuda::std::dextents<std::size_t, 1>>(data, size);
}

template <class T>
auto matrix_of(T* data, std::size_t rows, std::size_t columns)
{
  return cuda::std::mdspan<T, cuda::std::dextents<std::size_t, 2>>(data, rows, columns);
}

#endif // XFP_BENCH_ALGORITHM_INPUTS_H
