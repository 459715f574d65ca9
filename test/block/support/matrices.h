// Matrices of every layout, and the check of their quantization against the oracle.

#ifndef XFP_TEST_BLOCK_MATRICES_H
#define XFP_TEST_BLOCK_MATRICES_H

#include <utility>

#include "oracle.h"

namespace test
{
using cuda::std::mdspan;
using shape = cuda::std::dextents<int, 2>;
using byte  = unsigned char;

constexpr cuda::fp_round::seeded seeded{42, 0x7fffffffdULL};

enum class order
{
  rows,
  columns,
  scattered, // neither stride is 1
  tiles, // for scales only
};

struct problem
{
  int rows;
  int columns;
  int gap; // between rows or columns, and before the first
  order values;
  order scales;

  problem transposed() const
  {
    return {columns, rows, gap, values, scales};
  }
};

// A matrix inside a larger buffer, whose other bytes must stay as they are.
template <class T>
struct guarded
{
  static constexpr byte untouched = 0xa5;

  using view_type = mdspan<T, shape, cuda::std::layout_stride>;

  static typename view_type::mapping_type mapping(int rows, int columns, int gap, order how)
  {
    const int down   = how == order::columns ? 1 : std::max(columns + gap, 1) * (how == order::scattered ? 3 : 1);
    const int across = how == order::columns ? std::max(rows + gap, 1) : how == order::scattered ? 3 : 1;
    return {shape{rows, columns}, cuda::std::array{down, across}};
  }

  buffer<T> memory;
  view_type view;

  // Without slack, a sanitizer sees a read past the end.
  guarded(int rows, int columns, int gap, order how = order::rows, int slack = 64)
      : memory(std::max(gap + mapping(rows, columns, gap, how).required_span_size() + slack, gap + 1))
      , view(memory.data() + gap, mapping(rows, columns, gap, how))
  {
    std::memset(static_cast<void*>(memory.data()), untouched, memory.size() * sizeof(T));
  }

  T& at(int row, int column) const
  {
    return view.data_handle()[view.mapping()(row, column)];
  }

  // The checks put the filler back as they go.
  static T take(T& place)
  {
    const T value = place;
    std::memset(static_cast<void*>(&place), untouched, sizeof(T));
    return value;
  }

  bool is_untouched() const
  {
    const auto* first = reinterpret_cast<const byte*>(memory.data());
    return std::all_of(first, first + memory.size() * sizeof(T), [](byte b) { return b == untouched; });
  }
};

// The rows and columns that share a scale, where 0 stands for all.
template <class Block>
constexpr int scale_height = 1;
template <class Block>
constexpr int scale_width = 0;
template <class Element, int N, class Scale>
constexpr int scale_width<cuda::fp_block<Element, N, Scale>> = N;
template <class Block, int Rows>
constexpr int scale_height<cuda::fp_tile<Block, Rows>> = Rows;
template <class Block, int Rows>
constexpr int scale_width<cuda::fp_tile<Block, Rows>> = scale_width<Block>;
template <class Element>
constexpr int scale_height<cuda::fp_tensor<Element>> = 0;

// The outputs of a quantization.
template <class Block>
class quantized
{
  using Element = typename Block::element_type;
  using Scale   = typename Block::scale_type;
  using Oracle  = oracle_of<Block>;

  static constexpr int bits_each = 1 + Oracle::element.exponent_bits + Oracle::element.mantissa_bits;

  problem p;
  int height    = scale_height<Block> > 0 ? scale_height<Block> : p.rows;
  int width     = scale_width<Block> > 0 ? scale_width<Block> : p.columns;
  int down      = scale_height<Block> > 0 ? (p.rows + height - 1) / height : 1;
  int across    = scale_width<Block> > 0 ? (p.columns + width - 1) / width : 1;
  int row_bytes = (p.columns * bits_each + 7) / 8;
  int span      = 512 * ((down + 127) / 128) * ((across + 3) / 4);

public:
  guarded<byte> elements{p.rows, row_bytes, p.gap, p.values == order::scattered ? p.values : order::rows};
  guarded<Scale> scales{down, across, p.gap, p.scales, span + 64};

  explicit quantized(problem given)
      : p(given)
  {}

  template <class Call>
  void with_scales(Call call) const
  {
    const mdspan<Scale, shape, cuda::layout_tiled_scales> tiled(scales.memory.data(), down, across);
    p.scales == order::tiles ? call(tiled) : call(scales.view);
  }

  // Inputs of every kind. Where many values share a scale, the widest kinds would leave nothing of the others.
  template <class T>
  void fill(const guarded<T>& values) const
  {
    for (int i = 0; i < p.rows * p.columns; ++i)
    {
      const int row       = i / p.columns;
      const int column    = i % p.columns;
      const int block     = row / height * across + column / width;
      const bool too_wide = Oracle::is_nvfp4 && (block % 16 == 5 || block % 16 == 9 || block % 16 == 11);
      // The largest value of a scale's first lanes moves about, so that each thread that shares it is heard.
      const int count        = std::min(height, p.rows) * std::min(width, p.columns);
      const int lane         = static_cast<int>((row % height * width + column % width + random(block)) % count);
      values.at(row, column) = block_input<T>(too_wide ? block - 1 : block, lane);
      if (block % 4 == 0 && lane == 0)
      {
        values.at(row, column) = nearest<T>(8 * value(values.at(row, column)) + 500);
      }
    }
  }

  // `input` and `read_back` take a row and a column. Returns the scales, among which least_error has a choice.
  template <class Input, class ReadBack>
  std::vector<unsigned long long> check(const Oracle& oracle, Input input, ReadBack read_back) const
  {
    std::vector<unsigned long long> chosen;
    for (int k = 0; k < down * across; ++k)
    {
      const int i   = k / across;
      const int j   = k % across;
      const Scale s = p.scales == order::tiles ? std::exchange(scales.memory[tiled_offset(i, j)], from_bits<Scale>(0))
                                               : scales.take(scales.at(i, j));
      std::vector<float> block;
      for (int row = i * height; row < std::min(p.rows, (i + 1) * height); ++row)
      {
        for (int column = j * width; column < std::min(p.columns, (j + 1) * width); ++column)
        {
          block.push_back(input(row, column));
          const auto index = seeded.index + 1ULL * row * p.columns + column;
          const Element e  = oracle.encode(block.back(), s, seeded_bits(seeded.seed, index));
          read_back(row, column, e, s);
          for (int bit = 0; bit < bits_each; ++bit)
          {
            const int place = column * bits_each + bit;
            elements.at(row, place / 8) ^= (bits(e) >> bit & 1) << place % 8;
          }
        }
      }
      CHECK_AT(i * 0x10000 + j, oracle.accepts(s, block));
      chosen.push_back(bits(s));
    }

    // The right elements cancelled the stored ones, so that the rows are now zero, spare bits included.
    for (int i = 0; i < p.rows * row_bytes; ++i)
    {
      CHECK_AT(i, elements.take(elements.at(i / row_bytes, i % row_bytes)) == 0);
    }
    for (int i = 0; p.scales == order::tiles && i < span; ++i)
    {
      CHECK_AT(i, bits(scales.take(scales.memory[i])) == 0);
    }
    CHECK(elements.is_untouched() && scales.is_untouched());
    return chosen;
  }

  template <class Input>
  void check(const Oracle& oracle, Input input) const
  {
    check(oracle, input, [](auto...) {});
  }

private:
  // From cuBLAS's documentation.
  int tiled_offset(int row, int column) const
  {
    return 512 * (row / 128 * ((across + 3) / 4) + column / 4) + 16 * (row % 32) + 4 * (row % 128 / 32) + column % 4;
  }
};

template <class Input>
float largest_finite(problem p, Input input)
{
  float largest = 0;
  for (int i = 0; i < p.rows * p.columns; ++i)
  {
    const float size = std::fabs(input(i / p.columns, i % p.columns));
    largest          = std::isfinite(size) ? std::max(largest, size) : largest;
  }
  return largest;
}

// Whether to try the host's loops, and then whether to try the kernels. Under the model only the kernels are new.
inline std::vector<bool> sides()
{
#if defined(TEST_GPU_MODEL)
  return {true};
#else
  return has_device() ? std::vector{false, true} : std::vector{false};
#endif
}

// Calls work(), or work(stream) while the stream is captured, which fails if the work allocates or waits. `late` comes
// between the capture and the replay.
template <class Work, class Late>
void run_on([[maybe_unused]] bool on_device, Work work, Late late)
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
    late();
    CHECK_CUDA(cudaGraphLaunch(runnable, stream));
    finish_kernel();
    CHECK_CUDA(cudaGraphExecDestroy(runnable));
    CHECK_CUDA(cudaGraphDestroy(graph));
    CHECK_CUDA(cudaStreamDestroy(stream));
    return;
  }
#endif
  late();
#if defined(TEST_GPU_MODEL)
  work(cuda::stream_ref{cudaStream_t{}});
#else
  work();
#endif
}

template <class Work>
void run_on(bool on_device, Work work)
{
  run_on(on_device, work, [] {});
}

// Writes nvfp4's tensor scale to *t, on the host or on the stream.
template <class Block, class Values, class... Rotation>
void find_tensor_scale(float* t, Values values, Rotation... rotation)
{
  *t = cuda::tensor_scale<Block>(values, rotation...);
}

#if TEST_HAS_CUDA || defined(TEST_GPU_MODEL)
template <class Block, class Values, class... Rotation>
void find_tensor_scale(float* t, cuda::stream_ref stream, Values values, Rotation... rotation)
{
  cuda::tensor_scale<Block>(stream, values, t, rotation...);
}
#endif

// Quantizes and dequantizes. A stochastic rounding reads its seed from memory.
template <class Block, class T, scale_rule Rule = scale_rule::standard, mode How = mode::nearest_even>
std::vector<unsigned long long> check_round_trip(problem p, bool on_device)
{
  const guarded<T> values(p.rows, p.columns, p.gap, p.values, 0);
  const guarded<T> restored(p.rows, p.columns, p.gap, p.values);
  const quantized<Block> result(p);
  const buffer<float> t(1);
  const buffer<cuda::std::uint64_t> seed(1);
  t[0] = 1;
  result.fill(values);

  const auto work = [&](auto... stream) {
    const auto both_ways = [&](auto... tensor_scale) {
      result.with_scales([&](auto scales) {
        const auto elements = result.elements.view;
        if constexpr (How == mode::stochastic)
        {
          const auto rounding = cuda::fp_round::seeded::from(seed.data(), seeded.index);
          cuda::quantize<Block, Rule>(stream..., values.view, elements, scales, tensor_scale..., rounding);
        }
        else
        {
          cuda::quantize<Block, Rule>(stream..., values.view, elements, scales, tensor_scale...);
        }
        cuda::dequantize<Block>(stream..., elements, scales, restored.view, tensor_scale...);
      });
    };
    if constexpr (oracle_of<Block>::is_nvfp4)
    {
      find_tensor_scale<Block>(t.data(), stream..., values.view);
      both_ways(t.data());
    }
    else
    {
      both_ways();
    }
  };
  run_on(on_device, work, [&] { seed[0] = seeded.seed; });

  const auto input = [&](int row, int column) { return static_cast<float>(value(values.at(row, column))); };
  CHECK(t[0] == (oracle_of<Block>::is_nvfp4 ? largest_finite(p, input) / 2688 : 1));
  const oracle_of<Block> oracle{Rule, t[0], How};
  auto chosen = result.check(oracle, input, [&](int row, int column, auto element, auto scale) {
    CHECK_AT(row * 0x10000 + column,
             bits(restored.take(restored.at(row, column))) == oracle.template decoded_bits<T>(element, scale));
  });
  CHECK(restored.is_untouched());
  return chosen;
}

template <class Block, class T, scale_rule Rule = scale_rule::standard, mode How = mode::nearest_even>
void check_shapes(std::vector<problem> problems = {})
{
  problems.insert(problems.end(),
                  {{0, 0, 0, order::rows, order::rows},
                   {0, 70, 1, order::rows, order::tiles},
                   {5, 0, 0, order::columns, order::columns},
                   {1, 1, 0, order::rows, order::tiles},
                   {1, 4500, 0, order::rows, order::rows},
                   {1, 2048, 0, order::rows, order::rows},
                   {1, 1024, 1, order::scattered, order::scattered},
                   {6, 512, 0, order::rows, order::rows},
                   {3, 2101, 0, order::rows, order::rows},
                   {300, 3, 2, order::rows, order::columns},
                   {128, 128, 0, order::rows, order::tiles},
                   {131, 161, 0, order::rows, order::tiles},
                   {7, 280, 40, order::rows, order::columns},
                   {34, 258, 3, order::rows, order::rows},
                   {136, 160, 0, order::columns, order::rows},
                   {67, 133, 2, order::columns, order::tiles},
                   {2, 300, 0, order::columns, order::rows},
                   {300, 3, 1, order::columns, order::rows},
                   {9, 70, 1, order::scattered, order::scattered}});
  for (const problem p : problems)
  {
    std::vector<std::vector<unsigned long long>> chosen;
    for (const bool on_device : sides())
    {
      chosen.push_back(check_round_trip<Block, T, Rule, How>(p, on_device));
    }
    CHECK(chosen.front() == chosen.back());
  }
}
} // namespace test

#endif // XFP_TEST_BLOCK_MATRICES_H
