// Block quantization and seeded rounding of 2^28 values, against a kernel that only moves the same bytes.

#include <cuda/fp_block>

#include <cstring>

#include "table.h"

using cuda::scale_rule;
using cuda::std::mdspan;
using shape = cuda::std::dextents<std::size_t, 2>;

constexpr std::size_t side = 1 << 14;
constexpr std::size_t size = side * side;
constexpr int threads      = 256;
constexpr cuda::fp_round::seeded seeded{12345, 0};

struct buffers
{
  std::shared_ptr<unsigned char> values   = bench::device_array<unsigned char>(4 * size);
  std::shared_ptr<unsigned char> elements = bench::device_array<unsigned char>(2 * size);
  std::shared_ptr<unsigned char> scales   = bench::device_array<unsigned char>(size / 16);
  std::shared_ptr<unsigned char> restored = bench::device_array<unsigned char>(2 * size);
};

template <class Launch>
double time_of(Launch launch)
{
  return bench::median_microseconds([] {}, launch, 11);
}

// Each thread block reads and writes so many 16-byte words, at most four a thread, all of them coalesced.
__global__ void move(const uint4* source, unsigned reads, uint4* target, unsigned writes)
{
  uint4 sum{};
  for (unsigned k = 0; k < 4; ++k)
  {
    const unsigned i = k * threads + threadIdx.x;
    const uint4 word = i < reads ? source[std::size_t{blockIdx.x} * reads + i] : uint4{};
    sum              = {sum.x ^ word.x, sum.y ^ word.y, sum.z ^ word.z, sum.w ^ word.w};
  }
  for (unsigned i = threadIdx.x; i < writes; i += threads)
  {
    target[std::size_t{blockIdx.x} * writes + i] = sum;
  }
}

// The time to read and write so many bits for each value.
double traffic(const buffers& memory, double bits_in, double bits_out)
{
  const auto per_group = static_cast<unsigned>(4 * threads * 128 / std::max(bits_in, bits_out));
  return time_of([&] {
    move<<<size / per_group, threads>>>(reinterpret_cast<const uint4*>(memory.values.get()),
                                        static_cast<unsigned>(per_group * bits_in / 128),
                                        reinterpret_cast<uint4*>(memory.restored.get()),
                                        static_cast<unsigned>(per_group * bits_out / 128));
  });
}

// Bell-shaped, as weights are.
template <class T>
__global__ void fill(T* values)
{
  const std::size_t i = std::size_t{blockIdx.x} * threads + threadIdx.x;
  const unsigned sum  = bench::random(3 * i) / 4 + bench::random(3 * i + 1) / 4 + bench::random(3 * i + 2) / 4;
  values[i]           = cuda::fp_cast<T>(static_cast<float>(sum) * 0x1p-30F - 1.5F);
}

template <class T>
T* filled(const buffers& memory)
{
  T* values = reinterpret_cast<T*>(memory.values.get());
  fill<<<size / threads, threads>>>(values);
  return values;
}

struct results
{
  bench::table formats{
    "blocks",
    {"Values, format", "Traffic, µs", "Quantize", "with a product's scales", "Dequantize", "with a product's scales"}};
  bench::table options{
    "block-options",
    {"From bf16 to", "Traffic, µs", "`least_error`", "`seeded`", "Quantize odd rows", "Dequantize odd rows"}};
  bench::table casts{"seeded-casts", {"`fp_cast`, `seeded`", "Traffic, µs", "xfp"}};
};

template <class Block, class T, int Bits, int Length, int TileRows = 1, bool AllOptions = false>
void measure(const char* name, const buffers& memory, results& tables)
{
  using scale               = typename Block::scale_type;
  constexpr double bits     = Bits + 8.0 * sizeof(scale) / Length / TileRows;
  constexpr bool two_level  = cuda::std::is_same_v<Block, cuda::nvfp4>;
  const cuda::stream_ref on = cudaStream_t{};

  const mdspan<const T, shape> values(filled<T>(memory), side, side);
  const mdspan<T, shape> restored(reinterpret_cast<T*>(memory.restored.get()), side, side);
  const mdspan<unsigned char, shape> elements(memory.elements.get(), side, side * Bits / 8);
  const mdspan<scale, shape> scales(reinterpret_cast<scale*>(memory.scales.get()), side / TileRows, side / Length);

  // Tensor cores read float scales column by column, and the others in tiles.
  using product_layout =
    cuda::std::conditional_t<sizeof(scale) == 1, cuda::layout_tiled_scales, cuda::std::layout_left>;
  const mdspan<scale, shape, product_layout> for_product(scales.data_handle(), scales.extents());

  const auto with_tensor_scale = [](auto call) {
    return time_of([&] {
      if constexpr (two_level)
      {
        call(1.5F / 2688);
      }
      else
      {
        call();
      }
    });
  };
  const auto quantize = [&](auto from, auto to, auto to_scales) {
    return with_tensor_scale([&](auto... t) { cuda::quantize<Block>(on, from, to, to_scales, t...); });
  };
  const auto dequantize = [&](auto from_scales) {
    return with_tensor_scale([&](auto... t) { cuda::dequantize<Block>(on, elements, from_scales, restored, t...); });
  };

  const double down = traffic(memory, 16, bits);
  const double up   = traffic(memory, bits, 16);
  tables.formats.add({name,
                      bench::microseconds(down),
                      bench::ratio(quantize(values, elements, scales) / down),
                      bench::ratio(quantize(values, elements, for_product) / down),
                      bench::ratio(dequantize(scales) / up),
                      bench::ratio(dequantize(for_product) / up)});

  if constexpr (AllOptions)
  {
    const double least_error = with_tensor_scale(
      [&](auto... t) { cuda::quantize<Block, scale_rule::least_error>(on, values, elements, scales, t...); });
    const double stochastic =
      with_tensor_scale([&](auto... t) { cuda::quantize<Block>(on, values, elements, scales, t..., seeded); });

    // The worst case: rows of an odd length, of which few are aligned.
    const mdspan<const T, shape> odd_values(values.data_handle(), side, side - 3);
    const mdspan<unsigned char, shape> odd_elements(elements.data_handle(), side, ((side - 3) * Bits + 7) / 8);
    const double odd      = quantize(odd_values, odd_elements, scales);
    const double odd_back = with_tensor_scale([&](auto... t) {
      cuda::dequantize<Block>(on, odd_elements, scales, mdspan<T, shape>(restored.data_handle(), side, side - 3), t...);
    });
    tables.options.add({std::strchr(name, ' ') + 1,
                        bench::microseconds(down),
                        bench::ratio(least_error / down),
                        bench::ratio(stochastic / down),
                        bench::ratio(odd / down),
                        bench::ratio(odd_back / up)});
  }
}

template <class To, class From>
__global__ void round_all(const From* source, To* target, cuda::fp_round::seeded rounding)
{
  const std::size_t i = (std::size_t{blockIdx.x} * threads + threadIdx.x) * 8;
  rounding.index += i;
  cuda::fp_cast<To>(cuda::fp_pack<From, 8>::load(source + i), rounding).store(target + i);
}

template <class To, class From>
void measure_cast(const char* name, const buffers& memory, results& tables)
{
  const From* source = filled<From>(memory);
  const double time  = time_of(
    [&] { round_all<<<size / 8 / threads, threads>>>(source, reinterpret_cast<To*>(memory.elements.get()), seeded); });
  const double floor = traffic(memory, 8 * sizeof(From), 8 * sizeof(To));
  tables.casts.add({name, bench::microseconds(floor), bench::ratio(time / floor)});
}

int main()
{
  const buffers memory;
  results tables;
  measure<cuda::mxfp8_e4m3, __nv_bfloat16, 8, 32, 1, true>("bf16, mxfp8_e4m3", memory, tables);
  measure<cuda::mxfp6_e2m3, __nv_bfloat16, 6, 32>("bf16, mxfp6_e2m3", memory, tables);
  measure<cuda::mxfp4, __nv_bfloat16, 4, 32, 1, true>("bf16, mxfp4", memory, tables);
  measure<cuda::nvfp4, __nv_bfloat16, 4, 16, 1, true>("bf16, nvfp4", memory, tables);
  measure<cuda::fp8_e4m3_128, __nv_bfloat16, 8, 128>("bf16, fp8_e4m3_128", memory, tables);
  measure<cuda::fp8_e4m3_128x128, __nv_bfloat16, 8, 128, 128>("bf16, fp8_e4m3_128x128", memory, tables);
#if defined(ALL_FORMATS) // they take the same code, and are slow to compile
  measure<cuda::mxfp8_e5m2, __nv_bfloat16, 8, 32>("bf16, mxfp8_e5m2", memory, tables);
  measure<cuda::mxfp6_e3m2, __nv_bfloat16, 6, 32>("bf16, mxfp6_e3m2", memory, tables);
  measure<cuda::mxfp8_e4m3, __half, 8, 32>("half, mxfp8_e4m3", memory, tables);
  measure<cuda::mxfp8_e5m2, __half, 8, 32>("half, mxfp8_e5m2", memory, tables);
  measure<cuda::mxfp6_e2m3, __half, 6, 32>("half, mxfp6_e2m3", memory, tables);
  measure<cuda::mxfp6_e3m2, __half, 6, 32>("half, mxfp6_e3m2", memory, tables);
  measure<cuda::mxfp4, __half, 4, 32>("half, mxfp4", memory, tables);
  measure<cuda::nvfp4, __half, 4, 16>("half, nvfp4", memory, tables);
  measure<cuda::fp8_e4m3_128, __half, 8, 128>("half, fp8_e4m3_128", memory, tables);
  measure<cuda::fp8_e4m3_128x128, __half, 8, 128, 128>("half, fp8_e4m3_128x128", memory, tables);
#endif
  measure_cast<__nv_bfloat16, float>("float to bf16", memory, tables);
  measure_cast<__nv_fp8_e4m3, __nv_bfloat16>("bf16 to e4m3", memory, tables);
  tables.formats.print();
  tables.options.print();
  tables.casts.print();
}
