// Prints a checksum of what CUB and Thrust make of half and bf16. It builds with and without xfp.

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>

#include <thrust/copy.h>
#include <thrust/device_vector.h>
#include <thrust/iterator/counting_iterator.h>
#include <thrust/reduce.h>
#include <thrust/sort.h>

#include <cuda_bf16.h>
#include <cuda_fp16.h>

#include <cstdio>
#include <cstdlib>
#include <random>
#include <vector>

template <class T>
void print(const char* name, const std::vector<T>& values)
{
  unsigned long long checksum = 0;
  for (std::size_t i = 0; i < values.size() * sizeof(T); ++i)
  {
    checksum = checksum * 1000003 + reinterpret_cast<const unsigned char*>(values.data())[i];
  }
  std::printf("%s %016llx\n", name, checksum);
}

// Runs call(storage, bytes, output).
template <class Result, class Call>
void run(const char* name, int size, Call call)
{
  thrust::device_vector<char> storage(1 << 22);
  thrust::device_vector<Result> output(size);
  std::size_t bytes = storage.size();
  if (call(storage.data().get(), bytes, output.data().get()) != cudaSuccess)
  {
    std::exit(1);
  }
  std::vector<Result> copy(size);
  thrust::copy(output.begin(), output.end(), copy.begin());
  print(name, copy);
}

template <class T>
void run_all()
{
  constexpr int size = 1 << 16;
  std::mt19937 random(1);
  std::vector<T> values(size);
  for (T& value : values)
  {
    value = static_cast<float>(random() % 2000001) * 1e-5F - 10;
  }
  values[1] = 0.0F;
  values[2] = -0.0F;
  const thrust::device_vector<T> input(values);
  const T* in = input.data().get();

  run<T>("sum", 1, [&](void* storage, std::size_t bytes, T* out) {
    return cub::DeviceReduce::Sum(storage, bytes, in, out, size);
  });
  run<T>("max", 1, [&](void* storage, std::size_t bytes, T* out) {
    return cub::DeviceReduce::Max(storage, bytes, in, out, size);
  });
  // One tile: between tiles the order of the additions varies from run to run.
  run<T>("scan", 1000, [&](void* storage, std::size_t bytes, T* out) {
    return cub::DeviceScan::InclusiveSum(storage, bytes, in, out, 1000);
  });
  run<T>("sort", size, [&](void* storage, std::size_t bytes, T* out) {
    return cub::DeviceRadixSort::SortKeys(storage, bytes, in, out, size);
  });

  print("host_reduce", std::vector<T>{thrust::reduce(values.begin(), values.end())});
  thrust::sort(values.begin(), values.end());
  print("host_sort", values);
  std::printf("counting %d\n", thrust::counting_iterator<T>(0.0F) == thrust::counting_iterator<T>(0.5F));
}

int main()
{
  run_all<__half>();
  run_all<__nv_bfloat16>();
}
