// Quantization of transposed, misaligned and flat matrices, against a kernel that only moves the same bytes.
//
// A scale for a row that is transposed, or longer than 65,536 values, reads the values twice. With fp4, two
// orientations are bound by arithmetic. Odd and transposed matrices are bound by writes to parts of the cache's
// sectors.

#include "traffic.h"

template <class T>
__global__ void rectify(T* values)
{
  T& value = values[std::size_t{blockIdx.x} * threads + threadIdx.x];
  value    = cuda::fp_cast<T>(fmaxf(cuda::fp_cast<float>(value), 0));
}

template <class Block, class T, int Bits, int Length, int TileRows = 1>
void measure(const char* name, const buffers& memory, bench::table& table)
{
  using scale               = typename Block::scale_type;
  constexpr double bits     = Bits + (Length > 0 ? 8.0 * sizeof(scale) / Length / TileRows : 0);
  const cuda::stream_ref on = cudaStream_t{};
  T* const values           = filled<T>(memory);

  // The second half of each buffer is for the second orientation.
  const auto elements_of = [&](shape of, int half = 0) {
    return mdspan<unsigned char, shape>(
      memory.elements.get() + half * size, of.extent(0), (of.extent(1) * Bits + 7) / 8);
  };
  const auto scales_of = [&](shape of, int half = 0) {
    return mdspan<scale, shape>(reinterpret_cast<scale*>(memory.scales.get() + half * size / 8),
                                TileRows > 0 ? (of.extent(0) + TileRows - 1) / TileRows : 1,
                                Length > 0 ? (of.extent(1) + Length - 1) / Length : 1);
  };
  const auto quantize = [&](auto from, auto... more) {
    return time_with_tensor_scale<Block>([&](auto... t) {
      cuda::quantize<Block>(on, from, elements_of(from.extents()), scales_of(from.extents()), more..., t...);
    });
  };
  const auto dequantize = [&](auto to) {
    return time_with_tensor_scale<Block>(
      [&](auto... t) { cuda::dequantize<Block>(on, elements_of(to.extents()), scales_of(to.extents()), to, t...); });
  };
  using by_rows    = mdspan<T, shape>;
  using by_columns = mdspan<T, shape, cuda::std::layout_left>;
  const by_rows square(values, side, side);
  T* const restored = reinterpret_cast<T*>(memory.restored.get());

  const auto after_relu = [&] {
    rectify<<<size / threads, threads>>>(values);
    return quantize(square);
  };

  const double down = traffic(memory, 16, bits);
  const double up   = traffic(memory, bits, 16);
  const double both = traffic(memory, 16, 2 * bits);
  table.add({name,
             bench::ratio(quantize(square) / down),
             bench::ratio(quantize(by_columns(values, side, side)) / down),
             bench::ratio(quantize(square, elements_of(square.extents(), 1), scales_of(square.extents(), 1)) / both),
             bench::ratio(quantize(by_rows(values, 1, size)) / down),
             bench::ratio(quantize(by_rows(values, side, side - 3)) / down),
             bench::ratio(dequantize(by_rows(restored, side, side - 3)) / up),
             bench::ratio(quantize(by_columns(values, side - 3, side - 3)) / down),
             bench::ratio(dequantize(by_columns(restored, side, side)) / up),
             bench::ratio(dequantize(by_columns(restored, side - 3, side - 3)) / up),
             bench::ratio(dequantize(by_rows(restored, 2, size / 2)) / up),
             bench::ratio(after_relu() / down)});
}

int main()
{
  const buffers memory;
  bench::table table{"block-shapes",
                     {"From bf16 to",
                      "Square",
                      "Transposed",
                      "Both orientations",
                      "One row",
                      "Odd rows",
                      "Dequantize odd rows",
                      "Odd and transposed",
                      "Dequantize transposed",
                      "Dequantize odd and transposed",
                      "Dequantize two rows",
                      "After ReLU"}};
  measure<cuda::mxfp8_e4m3, __nv_bfloat16, 8, 32>("mxfp8_e4m3", memory, table);
#if defined(ALL_FORMATS) // they are slow to compile
  measure<cuda::mxfp4, __nv_bfloat16, 4, 32>("mxfp4", memory, table);
  measure<cuda::nvfp4, __nv_bfloat16, 4, 16>("nvfp4", memory, table);
  measure<cuda::fp8_e4m3_128, __nv_bfloat16, 8, 128>("fp8_e4m3_128", memory, table);
  measure<cuda::fp8_e4m3_128x128, __nv_bfloat16, 8, 128, 128>("fp8_e4m3_128x128", memory, table);
  measure<cuda::fp_tile<cuda::mxfp8_e4m3, 32>, __nv_bfloat16, 8, 32, 32>("mxfp8_e4m3, 32 x 32", memory, table);
  measure<cuda::fp_tile<cuda::nvfp4, 16>, __nv_bfloat16, 4, 16, 16>("nvfp4, 16 x 16", memory, table);
  measure<cuda::fp8_e4m3_row, __nv_bfloat16, 8, 0>("fp8_e4m3_row", memory, table);
  measure<cuda::fp8_e4m3_tensor, __nv_bfloat16, 8, 0, 0>("fp8_e4m3_tensor", memory, table);
  measure<cuda::mxfp8_e4m3, __half, 8, 32>("mxfp8_e4m3, from half", memory, table);
  measure<cuda::nvfp4, __half, 4, 16>("nvfp4, from half", memory, table);
#endif
  table.print();
}
