// The ways to scatter rows. A thread takes 16 bytes of a row unless the kernel says otherwise.

#ifndef XFP_BENCH_ROWS_KERNELS_H
#define XFP_BENCH_ROWS_KERNELS_H

#include <cuda/atomic>
#include <cuda/fp_pack>

#include "by_hand.h"

inline constexpr unsigned block_size = 256;
inline constexpr unsigned lanes      = 8;
inline constexpr auto relaxed        = cuda::memory_order_relaxed;

template <class T>
using pack = cuda::fp_pack<T, lanes>;

template <class T>
struct scatter
{
  cuda::atomic_span<T, cuda::thread_scope_device> table;
  const T* source;
  const unsigned* indices;
  unsigned width;

  // Where element i of the source goes.
  __device__ unsigned cell(unsigned i) const
  {
    return indices[i / width] * width + i % width;
  }
};

__device__ inline unsigned thread_index()
{
  return blockIdx.x * block_size + threadIdx.x;
}

template <class T>
__global__ void add_by_hand(scatter<T> job)
{
  const unsigned i = thread_index() * lanes;
  vector_add(job.table.data() + job.cell(i), *reinterpret_cast<const uint4*>(job.source + i));
}

template <class T>
__global__ void max_by_hand(scatter<T> job)
{
  const unsigned i = thread_index() * lanes;
  vector_max(job.table.data() + job.cell(i), *reinterpret_cast<const uint4*>(job.source + i));
}

template <class T>
__global__ void add_elements(scatter<T> job)
{
  job.table[job.cell(thread_index())].store_add(job.source[thread_index()], relaxed);
}

template <class T>
__global__ void max_elements(scatter<T> job)
{
  job.table[job.cell(thread_index())].store_max(job.source[thread_index()], relaxed);
}

template <class T>
__global__ void add_packs(scatter<T> job)
{
  const unsigned i = thread_index() * lanes;
  job.table.store_add(job.cell(i), pack<T>::load(job.source + i), relaxed);
}

template <class T>
__global__ void max_packs(scatter<T> job)
{
  const unsigned i = thread_index() * lanes;
  job.table.store_max(job.cell(i), pack<T>::load(job.source + i), relaxed);
}

template <class T>
__global__ void fmaximum_packs(scatter<T> job)
{
  const unsigned i = thread_index() * lanes;
  job.table.store_fmaximum(job.cell(i), pack<T>::load(job.source + i), relaxed);
}

// The same final values as fmaximum_packs.
template <class T>
__global__ void max_restoring_nans(scatter<T> job)
{
  const unsigned i     = thread_index() * lanes;
  const pack<T> values = pack<T>::load(job.source + i);
  const pack<T> maxima = cuda::std::fmaximum(job.table.fetch_max(job.cell(i), values, relaxed), values);
  if (cuda::std::isnan(cuda::reduce_max(maxima)))
  {
    job.table.store_fmaximum(job.cell(i), maxima, relaxed);
  }
}

#endif // XFP_BENCH_ROWS_KERNELS_H
