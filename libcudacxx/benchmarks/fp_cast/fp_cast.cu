// cuda::fp_cast against the toolkit's intrinsics, from and to float: 2^28 elements, four to a thread.

#include <cuda/floating_point>

#include "table.h"

constexpr std::size_t size = 1 << 28;
constexpr int block        = 256;

template <class T>
struct alignas(4 * sizeof(T)) pack
{
  T values[4];
};

template <cuda::fp_overflow Policy>
struct ours
{
  template <class To, class From>
  __device__ static To convert(From x)
  {
    return cuda::fp_cast<To, Policy>(x);
  }
};

// The constructors and conversion operators are __float2half, __nv_cvt_float_to_fp8 with __NV_SATFINITE, and so on.
struct toolkit
{
  template <class To, class From>
  __device__ static To convert(From x)
  {
    return static_cast<To>(x);
  }
};

template <class Method, class To, class From>
__global__ void convert_all(pack<To>* output, const pack<From>* input)
{
  const std::size_t i   = blockIdx.x * std::size_t{block} + threadIdx.x;
  const pack<From> from = input[i];
  pack<To> to;
  for (int k = 0; k < 4; ++k)
  {
    to.values[k] = Method::template convert<To>(from.values[k]);
  }
  output[i] = to;
}

template <class T>
__global__ void fill(T* data)
{
  const std::size_t i = blockIdx.x * std::size_t{block} + threadIdx.x;
  data[i]             = cuda::fp_cast<T>(static_cast<int>(bench::random(i)) * 0x1p-23F);
}

template <class To, class From>
bench::table::cells compare(const char* name, void* output, void* input)
{
  fill<<<size / block, block>>>(static_cast<From*>(input));
  const auto time = [&](auto method) {
    const auto launch = [&] {
      convert_all<decltype(method)>
        <<<size / 4 / block, block>>>(static_cast<pack<To>*>(output), static_cast<const pack<From>*>(input));
    };
    return bench::median_microseconds([] {}, launch, 21);
  };
  const double baseline = time(toolkit{});
  const double standard = time(ours<cuda::fp_overflow::standard>{});
  const double saturate = time(ours<cuda::fp_overflow::saturate>{});
  return {name, bench::microseconds(baseline), bench::ratio(standard / baseline), bench::ratio(saturate / baseline)};
}

int main()
{
  const auto memory  = bench::device_array<float>(2 * size);
  void* const input  = memory.get();
  void* const output = memory.get() + size;
  bench::table table("fp-cast",
                     {"Conversion", "Toolkit, microseconds", "`standard` over that", "`saturate` over that"});
  table.add(compare<__half, float>("float to half", output, input));
  table.add(compare<__nv_bfloat16, float>("float to bf16", output, input));
  table.add(compare<__nv_fp8_e4m3, float>("float to e4m3", output, input));
  table.add(compare<__nv_fp8_e5m2, float>("float to e5m2", output, input));
  table.add(compare<float, __half>("half to float", output, input));
  table.add(compare<float, __nv_bfloat16>("bf16 to float", output, input));
  table.add(compare<float, __nv_fp8_e4m3>("e4m3 to float", output, input));
  table.add(compare<float, __nv_fp8_e5m2>("e5m2 to float", output, input));
  table.print();
}
