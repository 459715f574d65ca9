// y = a * x + y over 2^28 elements, in the portable types and in the toolkit's.

#include <cuda/floating_point>

#include "table.h"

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
void compare(bench::table& table, const std::string& format, void* x, void* y)
{
  const double baseline = time_axpy<Toolkit, N>(x, y);
  const double ours     = time_axpy<Portable, N>(x, y);
  table.add({format + ", " + std::to_string(N) + " a thread",
             bench::microseconds(ours),
             bench::microseconds(baseline),
             bench::ratio(ours / baseline)});
}

int main()
{
  const auto x = bench::device_array<__half>(size);
  const auto y = bench::device_array<__half>(size);
  bench::table table("axpy", {"Microseconds", "xfp's type", "The toolkit's", "Ratio"});
  compare<__half, cuda::float16, 1>(table, "half", x.get(), y.get());
  compare<__half, cuda::float16, 8>(table, "half", x.get(), y.get());
  compare<__nv_bfloat16, cuda::bfloat16, 1>(table, "bf16", x.get(), y.get());
  compare<__nv_bfloat16, cuda::bfloat16, 8>(table, "bf16", x.get(), y.get());
  table.print();
}
