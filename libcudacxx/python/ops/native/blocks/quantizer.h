// One combination of a format, a type of values, a scale rule and options, for both devices.

#ifndef XFP_OPS_BLOCKS_QUANTIZER_H
#define XFP_OPS_BLOCKS_QUANTIZER_H

#include "tensor_scale.h"

namespace xfp_ops
{
enum option : unsigned
{
  plain   = 0,
  seeded  = 1,
  rotated = 2,
  given   = 4, // the one scale of a tensor
};

// In the order of cuda::scale_rule.
inline constexpr std::array<std::string_view, 9> rule_names{
  "standard", "floor", "ceil", "even", "rceil", "least_error", "torchao", "deepseek", "transformer_engine"};

struct quantizer
{
  format of;
  DLDataType values;
  std::string_view rule;
  unsigned options;
  void (*cpu)(on_cpu, const operands&);
  void (*gpu)(on_gpu, const operands&);

  void run(on_cpu where, const operands& all) const
  {
    cpu(where, all);
  }

  void run(on_gpu where, const operands& all) const
  {
    gpu(where, all);
  }
};

template <class Block, class T, cuda::scale_rule Rule, unsigned Options>
class quantizer_for
{
  static auto options_of(const operands& part)
  {
    return std::tuple_cat(argument_if<is_two_level<Block>>(part.tensor_scale),
                          argument_if < (Options & rotated) != 0 > (part.signs),
                          argument_if < (Options & seeded)
                            != 0 > (cuda::fp_round::seeded::from(part.seed, part.first_index)));
  }

  template <class... Stream>
  static void quantize(const operands& part, Stream... stream)
  {
    const auto values   = part.values.view<const T>();
    const auto elements = part.elements.view<unsigned char>();
    part.with_scales<typename Block::scale_type>([&](auto scales) {
      std::apply([&](auto... options) { cuda::quantize<Block, Rule>(stream..., values, elements, scales, options...); },
                 options_of(part));
    });
  }

  template <class... Stream>
  static void encode(const operands& part, Stream... stream)
  {
    const auto values   = part.values.view<const T>();
    const auto elements = part.elements.view<unsigned char>();
    const auto scale    = part.scales.view<const float>();
    std::apply([&](auto... options) { cuda::quantize_elements<Block>(stream..., values, elements, scale, options...); },
               options_of(part));
  }

  static void run(on_gpu gpu, const operands& all)
  {
    if constexpr ((Options & given) != 0)
    {
      TVM_FFI_CHECK_CUDA_ERROR(
        cudaMemcpyAsync(all.scales.data, all.tensor_scale, sizeof(float), cudaMemcpyDefault, gpu.stream.get()));
      for_parts(gpu, all, encode<cuda::stream_ref>);
    }
    else
    {
      for_parts(gpu, all, quantize<cuda::stream_ref>);
    }
  }

  // Several cores can share one scale only if it is found first.
  static void run(on_cpu cpu, const operands& all)
  {
    if constexpr (has_one_scale<Block>)
    {
      const auto scale_of_values = [&](auto... options) {
        using any_block = cuda::fp_block<typename Block::element_type, 128, float>;
        return cuda::block_scale<any_block, Rule>(greatest_of_parts(cpu, all.values, largest_magnitude<T>), options...);
      };
      all.scales.view<float>()(0, 0) =
        Options & given ? *all.tensor_scale : std::apply(scale_of_values, options_of(all));
      for_parts(cpu, all, encode<>);
    }
    else
    {
      for_parts(cpu, all, quantize<>);
    }
  }

public:
  static constexpr quantizer value{
    format_of<Block>(), dtype_of<T>(), rule_names[static_cast<std::size_t>(Rule)], Options, run, run};
};
} // namespace xfp_ops

#endif // XFP_OPS_BLOCKS_QUANTIZER_H
