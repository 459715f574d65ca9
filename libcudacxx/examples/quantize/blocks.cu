// One block format of <cuda/fp_block> behind a C interface. blocks.py builds it with BLOCK and VALUE set.

#include <cuda/fp_block>

#include <cstdint>
#include <exception>
#include <string>

#if !defined(BLOCK)
#  define BLOCK nvfp4
#  define VALUE __nv_bfloat16
#endif

using block = cuda::BLOCK;
using scale = block::scale_type;
using shape = cuda::std::dextents<std::int64_t, 2>;
using cuda::scale_rule;

constexpr bool is_nvfp4 = cuda::std::is_same_v<block, cuda::nvfp4>;
constexpr bool is_mx    = cuda::std::is_same_v<scale, __nv_fp8_e8m0>;

struct tensor
{
  void* data;
  std::int64_t extents[2];
  std::int64_t strides[2];

  template <class T>
  auto as() const
  {
    return cuda::std::mdspan<T, shape, cuda::std::layout_stride>(
      static_cast<T*>(data), {shape{extents[0], extents[1]}, cuda::std::array{strides[0], strides[1]}});
  }
};

struct request
{
  tensor values;
  tensor elements;
  tensor scales;
  float* tensor_scale;
  void* stream;
  cuda::hadamard_signs signs;
  int rule;
  bool is_rotated;
  bool is_tiled;
  bool is_on_gpu;
};

// Calls work(scales) on the host, or work(scales, stream). Returns the error's message, or null.
template <class Work>
const char* dispatch(const request& r, Work work)
{
  const auto with_scales = [&](auto... stream) {
    const auto strided = r.scales.as<scale>();
    if (r.is_tiled)
    {
      work(cuda::std::mdspan<scale, shape, cuda::layout_tiled_scales>(strided.data_handle(), strided.extents()),
           stream...);
    }
    else
    {
      work(strided, stream...);
    }
  };
  try
  {
#if defined(__CUDACC__)
    if (r.is_on_gpu)
    {
      with_scales(cuda::stream_ref{static_cast<cudaStream_t>(r.stream)});
      return nullptr;
    }
#endif
    with_scales();
    return nullptr;
  }
  catch (const std::exception& error)
  {
    static thread_local std::string message;
    message = error.what();
    return message.c_str();
  }
}

// Quantizes if the request names this rule.
template <class Block, scale_rule Rule, class Scales, class... Stream>
void quantize_by(const request& r, Scales scales, Stream... stream)
{
  if (r.rule != static_cast<int>(Rule))
  {
    return;
  }
  const auto values   = r.values.as<const VALUE>();
  const auto elements = r.elements.as<unsigned char>();
  if constexpr (cuda::std::is_same_v<Block, cuda::nvfp4>)
  {
    const auto rotated_by = [&](auto... signs) {
      // On a stream, the tensor scale never leaves the GPU.
      if constexpr (sizeof...(stream) == 0)
      {
        *r.tensor_scale = cuda::tensor_scale<Block>(values, signs...);
      }
      else
      {
        cuda::tensor_scale<Block>(stream..., values, r.tensor_scale, signs...);
      }
      cuda::quantize<Block, Rule>(stream..., values, elements, scales, r.tensor_scale, signs...);
    };
    if constexpr (Rule == scale_rule::standard)
    {
      if (r.is_rotated)
      {
        return rotated_by(r.signs);
      }
    }
    rotated_by();
  }
  else
  {
    cuda::quantize<Block, Rule>(stream..., values, elements, scales);
  }
}

template <class Block, class... Arguments>
void quantize_by_any_rule(const Arguments&... arguments)
{
  quantize_by<Block, scale_rule::standard>(arguments...);
  if constexpr (is_nvfp4)
  {
    quantize_by<Block, scale_rule::least_error>(arguments...);
    quantize_by<Block, scale_rule::torchao>(arguments...);
    quantize_by<Block, scale_rule::transformer_engine>(arguments...);
  }
  else if constexpr (is_mx)
  {
    quantize_by<Block, scale_rule::floor>(arguments...);
    quantize_by<Block, scale_rule::ceil>(arguments...);
    quantize_by<Block, scale_rule::even>(arguments...);
    quantize_by<Block, scale_rule::rceil>(arguments...);
    quantize_by<Block, scale_rule::least_error>(arguments...);
  }
  else
  {
    quantize_by<Block, scale_rule::rceil>(arguments...);
    quantize_by<Block, scale_rule::deepseek>(arguments...);
  }
}

extern "C" const char* quantize(const request* r)
{
  return dispatch(*r, [&](auto... arguments) { quantize_by_any_rule<block>(*r, arguments...); });
}

// The values are float here, so that they show the error of the format alone.
extern "C" const char* dequantize(const request* r)
{
  return dispatch(*r, [&](auto scales, auto... stream) {
    const auto elements = r->elements.as<const unsigned char>();
    if constexpr (is_nvfp4)
    {
      cuda::dequantize<block>(stream..., elements, scales, r->values.as<float>(), r->tensor_scale);
    }
    else
    {
      cuda::dequantize<block>(stream..., elements, scales, r->values.as<float>());
    }
  });
}
