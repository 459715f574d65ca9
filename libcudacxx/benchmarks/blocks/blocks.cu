// Block quantization and seeded rounding of 2^28 values, against a kernel that only moves the same bytes.
//
// nvfp4 costs most, because its scales are no powers of two, and so each value is multiplied in float. The search of
// least_error, the generator of seeded and the rotation are bound by arithmetic.

#include <cstring>

#include "traffic.h"

struct results
{
  bench::table formats{
    "blocks",
    {"Values, format", "Traffic, µs", "Quantize", "with a product's scales", "Dequantize", "with a product's scales"}};
  bench::table options{"block-options",
                       {"From bf16 to", "Traffic, µs", "`least_error`", "`seeded`", "Rotated and `seeded`"}};
  bench::table casts{"seeded-casts", {"`fp_cast`, `seeded`", "Traffic, µs", "xfp"}};
};

template <class Block, class T, int Bits, int Length, int TileRows = 1, bool AllOptions = false>
void measure(const char* name, const buffers& memory, results& tables)
{
  using scale               = typename Block::scale_type;
  constexpr double bits     = Bits + 8.0 * sizeof(scale) / Length / TileRows;
  const cuda::stream_ref on = cudaStream_t{};

  const mdspan<const T, shape> values(filled<T>(memory), side, side);
  const mdspan<T, shape> restored(reinterpret_cast<T*>(memory.restored.get()), side, side);
  const mdspan<unsigned char, shape> elements(memory.elements.get(), side, side * Bits / 8);
  const mdspan<scale, shape> scales(reinterpret_cast<scale*>(memory.scales.get()), side / TileRows, side / Length);

  // Tensor cores read float scales column by column, and the others in tiles.
  using product_layout =
    cuda::std::conditional_t<sizeof(scale) == 1, cuda::layout_tiled_scales, cuda::std::layout_left>;
  const mdspan<scale, shape, product_layout> for_product(scales.data_handle(), scales.extents());

  const auto quantize = [&](auto from, auto to, auto to_scales) {
    return time_with_tensor_scale<Block>([&](auto... t) { cuda::quantize<Block>(on, from, to, to_scales, t...); });
  };
  const auto dequantize = [&](auto from_scales) {
    return time_with_tensor_scale<Block>(
      [&](auto... t) { cuda::dequantize<Block>(on, elements, from_scales, restored, t...); });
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
    const double least_error = time_with_tensor_scale<Block>(
      [&](auto... t) { cuda::quantize<Block, scale_rule::least_error>(on, values, elements, scales, t...); });
    const double stochastic = time_with_tensor_scale<Block>(
      [&](auto... t) { cuda::quantize<Block>(on, values, elements, scales, t..., seeded); });
    const double rotated = time_with_tensor_scale<Block>([&](auto... t) {
      cuda::quantize<Block>(on, values, elements, scales, t..., cuda::hadamard_signs{0xd7e8}, seeded);
    });
    tables.options.add({std::strchr(name, ' ') + 1,
                        bench::microseconds(down),
                        bench::ratio(least_error / down),
                        bench::ratio(stochastic / down),
                        bench::ratio(rotated / down)});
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
