// Converts a tensor of 2^28 values between every two formats, beside a kernel that only moves the same bytes.

#include <cuda/fp_pack>

#include "table.h"

#if _XFP_HAS_NVFP4()
#  include <cuda_fp4.h>
#endif

namespace
{
constexpr std::size_t size = std::size_t{1} << 28;
constexpr int block        = 256;

template <class T>
constexpr int bits = sizeof(cuda::fp_pack<T, 8>);

template <class To, class From, int N>
__global__ void convert(cuda::fp_pack<To, N>* output, const cuda::fp_pack<From, N>* input)
{
  const std::size_t i = blockIdx.x * std::size_t{block} + threadIdx.x;
  cuda::fp_cast<To>(cuda::fp_pack<From, N>::load(input + i)).store(output + i);
}

// Bytes with the alignment of a pack of their size, in the widest units that divide them.
template <int Bytes>
struct alignas(Bytes % 16 == 0 ? 16 : Bytes & -Bytes) raw
{
  using unit =
    std::conditional_t<Bytes % 4 == 0, unsigned, std::conditional_t<Bytes % 2 == 0, unsigned short, unsigned char>>;
  static constexpr int count = Bytes / sizeof(unit);

  unit units[count];
};

// The same loads and stores, with just enough work between them that none can be dropped.
template <class To, class From>
__global__ void move(To* output, const From* input)
{
  const std::size_t i = blockIdx.x * std::size_t{block} + threadIdx.x;
  const From from     = input[i];
  To to{};
  for (int k = 0; k < max(To::count, From::count); ++k)
  {
    to.units[k % To::count] ^= from.units[k % From::count];
  }
  output[i] = to;
}

__global__ void fill(unsigned* data)
{
  const std::size_t i = blockIdx.x * std::size_t{block} + threadIdx.x;
  data[i]             = bench::random(i);
}

// A thread stores 16 bytes, or loads 16 to 32 if it narrows. A warp that stores more at once is slower with any kernel.
template <class To, class From>
constexpr int lanes = bits<To> == 32                       ? 4
                      : bits<To> == 16 || bits<From> == 32 ? 8
                      : bits<To> == 8 || bits<From> == 16  ? 16
                                                           : 32;

struct timing
{
  double over_moving;
  double gigabytes_per_second;
};

template <class To, class From, int N = lanes<To, From>>
timing measure(void* output, const void* input)
{
  const auto time        = [](auto launch) { return bench::median_microseconds([] {}, launch, 21); };
  const double moved     = time([&] {
    move<<<size / N / block, block>>>(static_cast<raw<N * bits<To> / 8>*>(output),
                                      static_cast<const raw<N * bits<From> / 8>*>(input));
  });
  const double converted = time([&] {
    convert<<<size / N / block, block>>>(static_cast<cuda::fp_pack<To, N>*>(output),
                                         static_cast<const cuda::fp_pack<From, N>*>(input));
  });
  return {converted / moved, size * (bits<To> + bits<From>) / 8e3 / converted};
}

template <class Visitor>
void for_each_format(Visitor visit)
{
  visit(float{}, "float");
  visit(__half{}, "half");
  visit(__nv_bfloat16{}, "bf16");
  visit(__nv_fp8_e4m3{}, "e4m3");
  visit(__nv_fp8_e5m2{}, "e5m2");
#if _XFP_HAS_NVFP4()
  visit(__nv_fp6_e2m3{}, "e2m3");
  visit(__nv_fp6_e3m2{}, "e3m2");
  visit(__nv_fp4_e2m1{}, "e2m1");
#endif
}
} // namespace

int main()
{
  const auto input  = bench::device_array<unsigned>(size);
  const auto output = bench::device_array<unsigned>(size);
  fill<<<size / block, block>>>(input.get());

  bench::table::cells header{"From, to"};
  for_each_format([&](auto, const char* name) { header.emplace_back(name); });
  header.emplace_back("Mean (worst)");
  header.emplace_back("Least GB/s");
  bench::table table("pack-convert", header);

  for_each_format([&](auto from, const char* name) {
    bench::table::cells row{name};
    std::vector<double> ratios;
    double slowest = INFINITY;
    for_each_format([&](auto to, const char*) {
      if constexpr (std::is_same_v<decltype(to), decltype(from)>)
      {
        row.emplace_back();
      }
      else
      {
        const timing result = measure<decltype(to), decltype(from)>(output.get(), input.get());
        row.push_back(bench::ratio(result.over_moving));
        ratios.push_back(result.over_moving);
        slowest = std::min(slowest, result.gigabytes_per_second);
      }
    });
    row.push_back(bench::mean_and_worst(ratios));
    row.push_back(bench::format("%.0f", slowest));
    table.add(row);
  });
  table.print();
}
