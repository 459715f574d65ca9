// Matrices on the host and on a stream, against the formats' definitions: ragged rows, strides, layouts and refusals.
// REQUIRES: fp6

#include <stdexcept>
#include <string>
#include <utility>

#include "support/oracle.h"

namespace fp_round = cuda::fp_round;
using cuda::scale_rule;
using cuda::std::mdspan;
using shape = cuda::std::dextents<int, 2>;
using byte  = unsigned char;

constexpr byte untouched = 0xa5;
constexpr fp_round::seeded seeded{42, 0x7fffffffdULL};

enum class scales_in
{
  rows,
  columns,
  tiles,
};

struct problem
{
  int rows;
  int columns;
  int gap; // between rows, and before the first
  scales_in order;
};

// A matrix inside a larger buffer, whose other bytes must stay as they are.
template <class T>
struct guarded
{
  test::buffer<T> memory;
  mdspan<T, shape, cuda::std::layout_stride> view;

  guarded(int rows, int columns, int gap, bool by_columns = false)
      : memory((rows + gap + 128) * (columns + gap + 4))
      , view(
          memory.data() + gap,
          {shape{rows, columns},
           by_columns ? cuda::std::array{1, std::max(rows + gap, 1)} : cuda::std::array{std::max(columns + gap, 1), 1}})
  {
    std::memset(static_cast<void*>(memory.data()), untouched, memory.size() * sizeof(T));
  }

  T& at(int row, int column) const
  {
    return view.data_handle()[view.mapping()(row, column)];
  }

  // The checks put the filler back as they go.
  T take(T& place) const
  {
    const T value = place;
    std::memset(static_cast<void*>(&place), untouched, sizeof(T));
    return value;
  }

  bool is_untouched() const
  {
    const auto* first = reinterpret_cast<const byte*>(memory.data());
    return std::count(first, first + memory.size() * sizeof(T), untouched)
           == static_cast<long>(memory.size() * sizeof(T));
  }
};

// From cuBLAS's documentation.
int tiled_offset(int row, int column, int columns)
{
  return 512 * (row / 128 * ((columns + 3) / 4) + column / 4) + 16 * (row % 32) + 4 * (row % 128 / 32) + column % 4;
}

// Calls work(), or work(stream) while the stream is captured, which fails if the work allocates or waits.
template <class Work>
void run([[maybe_unused]] bool on_device, Work work)
{
#if TEST_HAS_CUDA
  if (on_device)
  {
    cudaStream_t stream      = nullptr;
    cudaGraph_t graph        = nullptr;
    cudaGraphExec_t runnable = nullptr;
    CHECK_CUDA(cudaStreamCreate(&stream));
    CHECK_CUDA(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
    work(cuda::stream_ref{stream});
    CHECK_CUDA(cudaStreamEndCapture(stream, &graph));
    CHECK_CUDA(cudaGraphInstantiate(&runnable, graph));
    CHECK_CUDA(cudaGraphLaunch(runnable, stream));
    test::finish_kernel();
    CHECK_CUDA(cudaGraphExecDestroy(runnable));
    CHECK_CUDA(cudaGraphDestroy(graph));
    CHECK_CUDA(cudaStreamDestroy(stream));
    return;
  }
#endif
  work();
}

// Returns the scales, among which the oracle leaves least_error a choice.
template <class Block, class T, int Length, int TileRows, scale_rule Rule, bool IsSeeded>
std::vector<unsigned long long> check(problem p, bool on_device)
{
  using Element       = typename Block::element_type;
  using Scale         = typename Block::scale_type;
  using Oracle        = test::oracle_of<Block>;
  constexpr int width = 1 + Oracle::element.exponent_bits + Oracle::element.mantissa_bits;
  const int row_bytes = (p.columns * width + 7) / 8;
  const shape of_scales{(p.rows + TileRows - 1) / TileRows, (p.columns + Length - 1) / Length};

  const guarded<T> values(p.rows, p.columns, p.gap);
  const guarded<T> restored(p.rows, p.columns, p.gap);
  const guarded<byte> elements(p.rows, row_bytes, p.gap);
  const guarded<Scale> scales(of_scales.extent(0), of_scales.extent(1), p.gap, p.order == scales_in::columns);
  const mdspan<Scale, shape, cuda::layout_tiled_scales> tiled(scales.memory.data(), of_scales);
  const test::buffer<float> t(1);
  t[0] = 1;

  float largest = 0;
  for (int row = 0; row < p.rows; ++row)
  {
    for (int column = 0; column < p.columns; ++column)
    {
      // Under one tensor scale, the widest blocks would leave nothing of the others.
      const int block     = row / TileRows * of_scales.extent(1) + column / Length;
      const bool too_wide = Oracle::is_nvfp4 && (block % 16 == 5 || block % 16 == 9 || block % 16 == 11);
      values.at(row, column) =
        test::block_input<T>(too_wide ? block - 1 : block, row % TileRows * Length + column % Length);
      const auto size = static_cast<float>(std::fabs(test::value(values.at(row, column))));
      largest         = std::isfinite(size) ? std::max(largest, size) : largest;
    }
  }

  const auto round_trip = [&](auto scale_view, auto... stream) {
    const auto both_ways = [&](auto... tensor_scale) {
      if constexpr (IsSeeded)
      {
        cuda::quantize<Block, Rule>(stream..., values.view, elements.view, scale_view, tensor_scale..., seeded);
      }
      else
      {
        cuda::quantize<Block, Rule>(stream..., values.view, elements.view, scale_view, tensor_scale...);
      }
      cuda::dequantize<Block>(stream..., elements.view, scale_view, restored.view, tensor_scale...);
    };
    if constexpr (!Oracle::is_nvfp4)
    {
      both_ways();
    }
    else if constexpr (sizeof...(stream) == 0)
    {
      both_ways(t[0] = cuda::tensor_scale<Block>(values.view));
    }
    else
    {
      cuda::tensor_scale<Block>(stream..., values.view, t.data());
      both_ways(t.data());
    }
  };
  run(on_device, [&](auto... stream) {
    p.order == scales_in::tiles ? round_trip(tiled, stream...) : round_trip(scales.view, stream...);
  });

  CHECK(t[0] == (Oracle::is_nvfp4 ? largest / 2688 : 1));
  const Oracle oracle{Rule, t[0], IsSeeded ? test::mode::stochastic : test::mode::nearest_even};
  std::vector<unsigned long long> chosen;
  for (int i = 0; i < of_scales.extent(0); ++i)
  {
    for (int j = 0; j < of_scales.extent(1); ++j)
    {
      const int offset = tiled_offset(i, j, of_scales.extent(1));
      CHECK(tiled.mapping()(i, j) == offset);
      Scale& stored = p.order == scales_in::tiles ? scales.memory[offset] : scales.at(i, j);
      const Scale s =
        p.order == scales_in::tiles ? std::exchange(stored, test::from_bits<Scale>(0)) : scales.take(stored);
      std::vector<float> block;
      for (int row = i * TileRows; row < std::min(p.rows, (i + 1) * TileRows); ++row)
      {
        for (int column = j * Length; column < std::min(p.columns, (j + 1) * Length); ++column)
        {
          block.push_back(static_cast<float>(test::value(values.at(row, column))));
          const auto index = 1ULL * row * p.columns + column;
          const Element e  = oracle.encode(block.back(), s, test::seeded_bits(seeded.seed, seeded.index + index));
          CHECK_AT(index, test::bits(restored.take(restored.at(row, column))) == oracle.template decoded_bits<T>(e, s));
          for (int bit = 0; bit < width; ++bit)
          {
            const int place = column * width + bit;
            elements.at(row, place / 8) ^= (test::bits(e) >> bit & 1) << place % 8;
          }
        }
      }
      CHECK_AT(i * 0x10000 + j, oracle.accepts(s, block));
      chosen.push_back(test::bits(s));
    }
  }

  // The right elements cancelled the stored ones, so that the rows are now zero, spare bits included.
  for (int i = 0; i < p.rows * row_bytes; ++i)
  {
    CHECK_AT(i, elements.take(elements.at(i / row_bytes, i % row_bytes)) == 0);
  }
  if (p.order == scales_in::tiles)
  {
    const int span = 512 * ((of_scales.extent(0) + 127) / 128) * ((of_scales.extent(1) + 3) / 4);
    CHECK(tiled.mapping().required_span_size() == span);
    for (int i = 0; i < span; ++i)
    {
      CHECK_AT(i, test::bits(scales.take(scales.memory[i])) == 0);
    }
  }
  CHECK(elements.is_untouched() && scales.is_untouched() && restored.is_untouched());
  return chosen;
}

template <class Block,
          class T,
          int Length,
          int TileRows    = 1,
          scale_rule Rule = scale_rule::standard,
          bool IsSeeded   = false>
void check_shapes()
{
  const problem problems[] = {{0, 0, 0, scales_in::rows},
                              {0, 70, 1, scales_in::tiles},
                              {5, 0, 0, scales_in::columns},
                              {1, 1, 0, scales_in::tiles},
                              {1, 9000, 0, scales_in::rows},
                              {300, 3, 2, scales_in::columns},
                              {128, 128, 0, scales_in::tiles},
                              {131, 161, 0, scales_in::tiles},
                              {7, 288, 32, scales_in::columns},
                              {130, 258, 3, scales_in::rows}};
  for (const problem p : problems)
  {
    const auto on_host = check<Block, T, Length, TileRows, Rule, IsSeeded>(p, false);
    CHECK(!test::has_device() || check<Block, T, Length, TileRows, Rule, IsSeeded>(p, true) == on_host);
  }
}

void check_refusals()
{
  const guarded<__nv_bfloat16> values(3, 65, 0);
  const guarded<__nv_bfloat16> transposed(3, 65, 0, true);
  const auto refuses = [](auto from, shape of_elements, shape of_scales, const char* message) {
    const guarded<byte> elements(of_elements.extent(0), of_elements.extent(1), 0);
    const guarded<byte> scales(of_scales.extent(0), of_scales.extent(1), 0);
    const auto says = [&](auto call) {
      try
      {
        call();
      }
      catch (const std::invalid_argument& error)
      {
        return std::string(error.what()).find(message) != std::string::npos;
      }
      return false;
    };
    CHECK(says([&] { cuda::quantize<cuda::mxfp4>(from, elements.view, scales.view); }));
    CHECK(says([&] { cuda::dequantize<cuda::mxfp4>(elements.view, scales.view, from); }));
#if TEST_HAS_CUDA
    CHECK(says([&] { cuda::quantize<cuda::mxfp4>(cudaStream_t{}, from, elements.view, scales.view); }));
#endif
    CHECK(elements.is_untouched() && scales.is_untouched());
  };
  refuses(values.view, shape{3, 65}, shape{3, 3}, "3 x 65 values need 3 x 33 bytes of elements, not 3 x 65");
  refuses(values.view, shape{3, 33}, shape{3, 2}, "3 x 65 values need 3 x 3 scales, not 3 x 2");
  refuses(values.view, shape{3, 33}, shape{4, 3}, "need 3 x 3 scales, not 4 x 3");
  refuses(transposed.view, shape{3, 33}, shape{3, 3}, "the values have a column stride of 3");
  CHECK(values.is_untouched() && transposed.is_untouched());
}

int main()
{
  check_shapes<cuda::mxfp4, __nv_bfloat16, 32>();
  check_shapes<cuda::mxfp6_e3m2, __half, 32, 1, scale_rule::least_error>();
  check_shapes<cuda::nvfp4, __nv_bfloat16, 16, 1, scale_rule::standard, true>();
  check_shapes<cuda::fp8_e4m3_128, float, 128>();
  check_shapes<cuda::fp8_e4m3_128x128, __nv_bfloat16, 128, 128>();
  check_refusals();
}
