// The quantizers that are built. Each takes about a second to compile for each architecture, so only the common ones
// read 16-bit values. The others get them widened to float, which is exact.

#include "quantizer.h"
#include "repeat_scales.h"

namespace xfp_ops
{
namespace
{
using bf16 = __nv_bfloat16;
using cuda::fp8_e4m3_128, cuda::fp8_e4m3_128x128, cuda::fp8_e4m3_row, cuda::fp8_e4m3_tensor;
using cuda::mxfp4, cuda::mxfp6_e2m3, cuda::mxfp6_e3m2, cuda::mxfp8_e4m3, cuda::mxfp8_e5m2, cuda::nvfp4;
using rule = cuda::scale_rule;

template <class T, rule Rule, unsigned Options, class... Blocks>
void add(std::vector<quantizer>& list)
{
  list.insert(list.end(), {quantizer_for<Blocks, T, Rule, Options>::value...});
}

// The formats that have kernels for each type of values.
template <class T, unsigned Options>
void add_common(std::vector<quantizer>& list)
{
  add<T, rule::standard, Options, mxfp8_e4m3, nvfp4, mxfp4, fp8_e4m3_128, fp8_e4m3_row, fp8_e4m3_tensor>(list);
}

// The common ones come first, where they are found soonest.
std::vector<quantizer> list_quantizers()
{
  std::vector<quantizer> list;
  add_common<bf16, plain>(list);
  add<bf16, rule::standard, plain, fp8_e4m3_128x128, nvfp4_16x16, fp8_e5m2_tensor>(list);
  add<bf16, rule::standard, given, fp8_e4m3_tensor>(list);
  add<bf16, rule::standard, seeded, nvfp4, mxfp4>(list);
  add<bf16, rule::standard, rotated, nvfp4>(list);
  add<bf16, rule::standard, seeded | rotated, nvfp4>(list);
  add<bf16, rule::rceil, plain, mxfp8_e4m3>(list);

  add_common<__half, plain>(list);

  add_common<float, plain>(list);
  add_common<float, seeded>(list);
  add<float, rule::standard, plain, fp8_e4m3_128x128, nvfp4_16x16, fp8_e5m2_tensor>(list);
  add<float, rule::standard, plain, mxfp8_e5m2, mxfp6_e2m3, mxfp6_e3m2>(list);
  add<float, rule::standard, seeded, mxfp8_e5m2, fp8_e5m2_tensor>(list);
  add<float, rule::standard, given, fp8_e4m3_tensor, fp8_e5m2_tensor>(list);
  add<float, rule::standard, rotated, nvfp4, mxfp4>(list);
  add<float, rule::standard, seeded | rotated, nvfp4, mxfp4>(list);
  add<float, rule::floor, plain, mxfp8_e4m3, mxfp8_e5m2, mxfp6_e2m3, mxfp6_e3m2, mxfp4>(list);
  add<float, rule::rceil, plain, mxfp8_e4m3, mxfp8_e5m2, mxfp4, fp8_e4m3_128, fp8_e4m3_128x128>(list);
  add<float, rule::least_error, plain, mxfp4, nvfp4>(list);
  add<float, rule::torchao, plain, nvfp4>(list);
  add<float, rule::transformer_engine, plain, nvfp4, nvfp4_16x16>(list);
  add<float, rule::deepseek, plain, fp8_e4m3_128, fp8_e4m3_128x128>(list);
  return list;
}

// Returns false, with nothing written, if there is no kernel for this type of values.
bool quantize(int threads,
              TensorView values,
              TensorView elements,
              TensorView scales,
              const tvm::ffi::String& format,
              const tvm::ffi::String& rule,
              bool for_product,
              std::size_t matrix_rows,
              Optional<TensorView> tensor_scale,
              Optional<TensorView> seed,
              const Optional<std::int64_t>& signs)
{
  static const std::vector<quantizer> quantizers = list_quantizers();

  const unsigned options = (seed ? seeded : plain) | (signs ? rotated : plain);
  for (const quantizer& each : quantizers)
  {
    const bool is_given = tensor_scale && each.of.rows == format::all;
    if (each.values == values.dtype() && each.options == (options | (is_given ? given : plain))
        && format == each.of.name.data() && rule == each.rule.data())
    {
      operands all(each.of, values, elements, scales, for_product, matrix_rows);
      all.tensor_scale = tensor_scale ? data_of<float>("the tensor scale", *tensor_scale) : nullptr;
      all.seed         = seed ? address_of_seed(*seed) : nullptr;
      all.signs.bits   = signs.value_or(0);
      run_where(threads, {values, elements, scales, tensor_scale, seed}, [&](auto where) { each.run(where, all); });
      return true;
    }
  }
  return false;
}
} // namespace
} // namespace xfp_ops

TVM_FFI_DLL_EXPORT_TYPED_FUNC(quantize, xfp_ops::quantize)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(repeat_scales, xfp_ops::repeat_scales)
TVM_FFI_DLL_EXPORT_TYPED_FUNC(tensor_scale, xfp_ops::tensor_scale)
