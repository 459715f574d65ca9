// y = a * x + y over 2^28 elements, in the portable types and in the toolkit's.

#include <cuda/floating_point>

#include "bench.h"

constexpr std::size_t size = 1 << 28;
constexpr int block        = 256;

template <class T, int N>
struct alignas(N * sizeof(T)) pack
{
  T values[N];
};

template <class T, int N>
__global__ void axpy(T a, const pack<T, N>* x, pack<T, N>* y)
{
  const std::size_t i = blockIdx.x * std::size_t{block} + threadIdx.x;
  const pack<T, N> xs = x[i];
  pack<T, N> ys       = y[i];
  for (int k = 0; k < N; ++k)
  {
    ys.values[k] = a * xs.values[k] + ys.values[k];
  }
  y[i] = ys;
}

template <class T>
__global__ void fill(T* data)
{
  const std::size_t i = blockIdx.x * std::size_t{block} + threadIdx.x;
  data[i]             = cuda::fp_cast<T>(static_cast<int>(bench::random(i)) * 0x1p-31F);
}

template <class T, int N>
double time_axpy(void* x, void* y)
{
  fill<<<size / block, block>>>(static_cast<T*>(x));
  fill<<<size / block, block>>>(static_cast<T*>(y));
  const auto launch = [&] {
    axpy<<<size / N / block, block>>>(T(0.5F), static_cast<const pack<T, N>*>(x), static_cast<pack<T, N>*>(y));
  };
  return bench::median_microseconds([] {}, launch, 21);
}

template <class Toolkit, class Portable, int N>
void compare(const char* name, void* x, void* y)
{
  const double baseline = time_axpy<Toolkit, N>(x, y);
  const double ours     = time_axpy<Portable, N>(x, y);
  std::printf("%-6s %10d %10.1f %10.1f %7.3f\n", name, N, baseline, ours, ours / baseline);
}

int main()
{
  bench::print_device();
  const auto x = bench::device_array<__half>(size);
  const auto y = bench::device_array<__half>(size);
  std::printf("%-6s %10s %10s %10s %7s\n", "format", "per thread", "toolkit/us", "xfp/us", "ratio");
  compare<__half, cuda::float16, 1>("half", x.get(), y.get());
  compare<__half, cuda::float16, 8>("half", x.get(), y.get());
  compare<__nv_bfloat16, cuda::bfloat16, 1>("bf16", x.get(), y.get());
  compare<__nv_bfloat16, cuda::bfloat16, 8>("bf16", x.get(), y.get());
}
