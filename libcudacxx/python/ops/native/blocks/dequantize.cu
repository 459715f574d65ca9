// Each type of values has kernels of its own, since narrowing a float would round a second time.

#include "operands.h"

namespace xfp_ops
{
namespace
{
template <class Block, class T, class... Stream>
void dequantize_part(const operands& part, Stream... stream)
{
  const auto elements = part.elements.view<const unsigned char>();
  const auto values   = part.values.view<T, cuda::std::layout_right>();
  part.with_scales<const typename Block::scale_type>([&](auto scales) {
    std::apply([&](auto... t) { cuda::dequantize<Block>(stream..., elements, scales, values, t...); },
               argument_if<is_two_level<Block>>(part.tensor_scale));
  });
}

// Calls visit.operator()<Block>() with the one of Blocks that has this name.
template <class... Blocks, class Visit>
void visit_format(const tvm::ffi::String& name, Visit visit)
{
  if (!((name == format_of<Blocks>().name.data() && (visit.template operator()<Blocks>(), true)) || ...))
  {
    refuse("ValueError", "there is no format ", name);
  }
}

struct dequantizer
{
  format of;
  void (*cpu)(const operands&);
  void (*gpu)(const operands&, cuda::stream_ref);

  void run(on_cpu where, const operands& all) const
  {
    for_parts(where, all, cpu);
  }

  void run(on_gpu where, const operands& all) const
  {
    for_parts(where, all, gpu);
  }
};

template <class T>
dequantizer find_dequantizer(const tvm::ffi::String& name)
{
  dequantizer found{};
  visit_format<cuda::mxfp8_e4m3,
               cuda::mxfp8_e5m2,
               cuda::mxfp6_e2m3,
               cuda::mxfp6_e3m2,
               cuda::mxfp4,
               cuda::nvfp4,
               cuda::fp8_e4m3_128,
               cuda::fp8_e4m3_128x128,
               cuda::fp8_e4m3_row,
               cuda::fp8_e4m3_tensor,
               fp8_e5m2_tensor>(name, [&]<class Block>() {
    found = {format_of<Block>(), dequantize_part<Block, T>, dequantize_part<Block, T, cuda::stream_ref>};
  });
  return found;
}

// The values are contiguous.
void dequantize(int threads,
                TensorView elements,
                TensorView scales,
                TensorView values,
                const tvm::ffi::String& format,
                bool for_product,
                std::size_t matrix_rows,
                Optional<TensorView> tensor_scale)
{
  dequantizer found{};
  visit_type<float, __half, __nv_bfloat16>(
    "the values", values, [&]<class T>(T) { found = find_dequantizer<T>(format); });
  operands all(found.of, values, elements, scales, for_product, matrix_rows);
  all.tensor_scale = tensor_scale ? data_of<float>("the tensor scale", *tensor_scale) : nullptr;
  run_where(threads, {elements, scales, values, tensor_scale}, [&](auto where) { found.run(where, all); });
}
} // namespace
} // namespace xfp_ops

TVM_FFI_DLL_EXPORT_TYPED_FUNC(dequantize, xfp_ops::dequantize)
