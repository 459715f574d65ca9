// Runs the kernels of rows.cuh and blocks.cuh on one layer of a language model: fused [FOLDER]
//
// The host computes each result with the same library calls, and that is compared with float64. Then launches of
// several shapes must give the host's bits.

#include "blocks.cuh"
#include "layer.h"
#include "rows.cuh"

using cuda::fp_cast;
using fused::bf16;
using values = tensor<bf16>;
using e4m3   = __nv_fp8_e4m3;

constexpr float epsilon = 1e-5F;

// Half a step of bf16, and float's own errors, which are relative to the largest intermediate value.
double allowed_in_bf16(double exact, double intermediate = 0)
{
  return std::abs(exact) * (0x1p-8 + 0x1p-16) + intermediate * 0x1p-18 + 0x1p-133;
}

// The sum of term(x) over a row, in double.
template <class Term>
double sum_of(cuda::std::span<const bf16> row, Term term)
{
  double sum = 0;
  for (const bf16 x : row)
  {
    sum += term(double{x});
  }
  return sum;
}

// RMSNorm, LayerNorm and softmax of the input's whole rows.
void check_rows(const std::string& name, const values& input, int width, const values& weights)
{
  const auto rows = static_cast<unsigned>(input.size / width);
  const values rms(std::size_t{rows} * width), centered(rms.size), soft(rms.size), output(rms.size);
  const auto of = [&](const char* kernel) { return verdict(kernel + (" of " + name) + ", " + std::to_string(width)); };
  verdict rms_norm = of("RMSNorm"), layer_norm = of("LayerNorm"), softmax = of("softmax");

  const values gains(width), biases(width);
  for (int i = 0; i < width; ++i)
  {
    gains[i]  = weights[i % weights.size];
    biases[i] = weights[(i + 1) % weights.size];
  }
  for (std::size_t first = 0; first < rms.size; first += width)
  {
    const cuda::std::span<const bf16> row(&input[first], width);
    const auto deviation  = fused::half_deviation(cuda::reduce_add(row), row);
    const float peak      = cuda::reduce_max(row);
    const auto deviations = cuda::transform_terms(row, deviation);
    const auto power      = [=](auto x) { return exp(x - peak); };
    const float by_rms    = fused::inverse_rms(cuda::dot(row, row), row, {}, epsilon);
    const float by_spread = fused::inverse_rms(cuda::dot(deviations, deviations), row, deviation, epsilon);
    const float by_powers = 1 / cuda::reduce_add(cuda::transform_terms(row, power));

    const double center = sum_of(row, [](double x) { return x; }) / width;
    const double size   = std::sqrt(sum_of(row, [](double x) { return x * x; }) / width + epsilon);
    const double spread =
      std::sqrt(sum_of(row, [=](double x) { return (x - center) * (x - center); }) / width + epsilon);
    const double powers = sum_of(row, [=](double x) { return std::exp(x - peak); });
    for (int i = 0; i < width; ++i)
    {
      const float x = row[i], gain = gains[i], bias = biases[i];
      rms[first + i]      = bf16(x * by_rms * gain);
      centered[first + i] = bf16(std::fma(deviation(cuda::fp_pack<float, 1>(x))[0] * by_spread, gain, bias));
      soft[first + i]     = bf16(power(cuda::fp_pack<float, 1>(x))[0] * by_powers);

      const double normal = (x - center) / spread * gain + bias, share = std::exp(double{x} - peak) / powers;
      rms_norm.compare(rms[first + i], x / size * gain, allowed_in_bf16(x / size * gain));
      layer_norm.compare(centered[first + i], normal, allowed_in_bf16(normal, std::abs(gain) + std::abs(bias)));
      softmax.compare(soft[first + i], share, allowed_in_bf16(share));
    }
  }

  const fused::norm_weights<bf16> norm{gains.data(), biases.data(), epsilon};
  const auto launch = [&](int threads, auto rms_kernel, auto layer_kernel, auto softmax_kernel) {
    if (example::has_gpu() && threads <= 1024)
    {
      rms_kernel<<<rows, threads>>>(input.data(), output.data(), width, norm);
      rms_norm.same_bits(rms, output);
      layer_kernel<<<rows, threads>>>(input.data(), output.data(), width, norm);
      layer_norm.same_bits(centered, output);
      softmax_kernel<<<rows, threads>>>(input.data(), output.data(), width);
      softmax.same_bits(soft, output);
    }
  };
  for (const int threads : {32, 100, 1024})
  {
    launch(threads, fused::any_rms_norm<bf16>, fused::any_layer_norm<bf16>, fused::any_softmax<bf16>);
  }
  if (width % 8 == 0)
  {
    launch(fused::threads_for(width, 1), fused::rms_norm<1, bf16>, fused::layer_norm<1, bf16>, fused::softmax<1, bf16>);
    launch(fused::threads_for(width, 3), fused::rms_norm<3, bf16>, fused::layer_norm<3, bf16>, fused::softmax<3, bf16>);
  }
  rms_norm.print();
  layer_norm.print();
  softmax.print();
}

void check_add_rms_norm(const layer& model)
{
  using block     = cuda::fp8_e4m3_128;
  const int width = model.width;
  const auto rows = static_cast<unsigned>(model.residual.size / width);
  const values sums(model.residual.size);
  const tensor<e4m3> elements(sums.size), device_elements(sums.size);
  const tensor<float> scales(rows), device_scales(rows), y(width);
  verdict result("add and RMSNorm to fp8");
  std::transform(&model.residual[0], &model.residual[sums.size], model.attention.data(), sums.data(), std::plus<>{});
  for (std::size_t r = 0; r < rows; ++r)
  {
    const cuda::std::span<const bf16> row(&sums[r * width], width);
    const float factor = fused::inverse_rms(cuda::dot(row, row), row, {}, epsilon);
    const double size  = std::sqrt(sum_of(row, [](double x) { return x * x; }) / width + epsilon);
    std::transform(
      row.begin(), row.end(), model.gains.data(), y.data(), [=](float x, float g) { return x * factor * g; });
    scales[r] = cuda::block_scale<block>(cuda::reduce_absmax(cuda::std::span(y.data(), y.size)));
    for (int i = 0; i < width; ++i)
    {
      elements[r * width + i] = cuda::quantize_elements<block>(cuda::fp_pack<float, 1>(y[i]), scales[r])[0];
      const double exact      = row[i] / size * model.gains[i];
      result.compare(
        fp_cast<double>(elements[r * width + i]) * scales[r], exact, std::abs(exact) / 16 + scales[r] / 1024);
    }
  }
  for (int threads = fused::threads_for(width, 2); example::has_gpu() && threads <= 1024; threads *= 4)
  {
    const values residual = model.residual.copy();
    fused::add_rms_norm<2, bf16><<<rows, threads>>>(model.attention.data(),
                                                    residual.data(),
                                                    device_elements.data(),
                                                    device_scales.data(),
                                                    width,
                                                    {model.gains.data(), nullptr, epsilon});
    result.same_bits(sums, residual, elements, device_elements, scales, device_scales);
  }
  result.print();
}

void check_gelu(const values& input)
{
  const values expected(input.size), output(input.size);
  verdict result("GELU");
  for (std::size_t i = 0; i < input.size; ++i)
  {
    expected[i]        = cuda::gelu(input[i]);
    const double exact = input[i] * 0.5 * std::erfc(input[i] / -std::sqrt(2.0));
    result.compare(expected[i], exact, allowed_in_bf16(exact));
  }
  if (example::has_gpu())
  {
    fused::gelu<8><<<input.size / 800 + 1, 100>>>(input.data(), output.data(), input.size);
    result.same_bits(expected, output);
    fused::gelu<2><<<input.size / 512 + 1, 256>>>(input.data(), output.data(), input.size);
    result.same_bits(expected, output);
  }
  result.print();
}

// The memory of a fused::quantized.
template <class Block>
struct blocks
{
  std::size_t size;
  tensor<decltype(Block::elements)> elements{size / Block::size()};
  tensor<typename Block::scale_type> scales{size / Block::size()};
  fused::quantized<Block> view{elements.data(), scales.data()};
};

// An element is within half a step: `relative` of its value, or `absolute` of its scale. Two roundings to bf16 come
// before.
template <class Block, class... TensorScale>
void check_silu(const char* name, const layer& model, double relative, double absolute, TensorScale... t)
{
  using pack             = cuda::fp_pack<bf16, Block::size()>;
  const std::size_t size = model.gate.size;
  const blocks<Block> expected{size}, output{size};
  verdict result(name);
  for (std::size_t first = 0; first < size; first += Block::size())
  {
    const auto gate = pack::load(&model.gate[first]), up = pack::load(&model.up[first]);
    const auto block = cuda::quantize<Block>(cuda::silu(gate) * up, t...);
    expected.view.store(first / Block::size(), block);
    const double scale = (fp_cast<double>(block.scale) * ... * t);
    for (int i = 0; i < Block::size(); ++i)
    {
      const double exact = gate[i] / (1 + std::exp(-double{gate[i]})) * up[i];
      result.compare(fp_cast<double>(block.elements[i]) * scale,
                     exact,
                     std::max(std::abs(exact) * relative, scale * absolute) + std::abs(exact) * 0x1p-6);
    }
  }
  if (example::has_gpu())
  {
    fused::silu_times<16><<<size / 2048 + 1, 128>>>(model.gate.data(), model.up.data(), output.view, size, t...);
    result.same_bits(expected.elements, output.elements, expected.scales, output.scales);
    fused::silu_times<4><<<size / 384 + 1, 96>>>(model.gate.data(), model.up.data(), output.view, size, t...);
    result.same_bits(expected.elements, output.elements, expected.scales, output.scales);
  }
  result.print();
}

// The reference multiplies the quantized weights.
template <class Block, class... TensorScale>
void check_product(const char* name, const layer& model, TensorScale... t)
{
  using pack = cuda::fp_pack<bf16, Block::size()>;
  const blocks<Block> matrix{model.down.size};
  const values expected(model.width), output(model.width);
  const tensor<float> steps(model.inner / Block::size());
  verdict result(name);
  for (std::size_t row = 0; row < expected.size; ++row)
  {
    double exact = 0;
    double sizes = 0;
    for (std::size_t k = 0; k < steps.size; ++k)
    {
      const std::size_t first = row * model.inner + k * Block::size();
      const auto block        = cuda::quantize<Block>(pack::load(&model.down[first]), t...);
      const auto x            = pack::load(&model.up[k * Block::size()]);
      matrix.view.store(first / Block::size(), block);
      steps[k] = cuda::dot(block, x, t...);
      for (int i = 0; i < Block::size(); ++i)
      {
        const double term = (fp_cast<double>(block.scale) * ... * t) * fp_cast<double>(block.elements[i]) * x[i];
        exact += term;
        sizes += std::abs(term);
      }
    }
    expected[row] = bf16(cuda::reduce_add(cuda::std::span(steps.data(), steps.size)));
    result.compare(expected[row], exact, allowed_in_bf16(exact, sizes));
  }
  if (example::has_gpu())
  {
    fused::matrix_times_vector<2, 2>
      <<<model.width / 2, (steps.size + 1) / 2>>>(matrix.view, model.up.data(), output.data(), model.inner, t...);
    result.same_bits(expected, output);
    fused::matrix_times_vector<1, 1>
      <<<model.width, steps.size>>>(matrix.view, model.up.data(), output.data(), model.inner, t...);
    result.same_bits(expected, output);
  }
  result.print();
}

// Two steps, so that the second reads the moments that the first wrote.
void check_adamw(const layer& model)
{
  using block                     = cuda::fp8_e4m3_128;
  using pack                      = cuda::fp_pack<bf16, 128>;
  const std::size_t size          = model.down.size;
  const fused::adamw_step steps[] = {{0.9F, 0.95F, 1e-3F, 1e-8F, 0.9999F, 1}, {0.9F, 0.95F, 2e-3F, 1e-8F, 0.9998F, 2}};
  const values weights            = model.down.copy();
  const blocks<block> means{size}, roots{size};
  verdict result("AdamW");
  for (const fused::adamw_step& step : steps)
  {
    for (std::size_t first = 0; first < size; first += 128)
    {
      const auto gradient = fp_cast<float>(pack::load(&model.gradient[first])),
                 old      = fp_cast<float>(pack::load(&weights[first]));
      const auto old_mean = cuda::dequantize<float>(means.view.load(first / 128)),
                 old_root = cuda::dequantize<float>(roots.view.load(first / 128));
      auto updated = old, mean = old_mean, root = old_root;
      step.apply(gradient, updated, mean, root);
      fp_cast<bf16>(updated, cuda::fp_round::seeded{step.seed, first}).store(&weights[first]);
      means.view.store(first / 128, cuda::quantize<block>(mean));
      roots.view.store(first / 128, cuda::quantize<block>(root));
      for (int i = 0; i < 128; ++i)
      {
        const double g = gradient[i], m = g + (old_mean[i] - g) * step.beta1;
        const double v     = g * g + (double{old_root[i]} * old_root[i] - g * g) * step.beta2;
        const double exact = double{old[i]} * step.kept - step.rate * m / (std::sqrt(v) + step.epsilon);
        result.compare(weights[first + i], exact, 2 * allowed_in_bf16(exact, step.rate)); // either neighbour
      }
    }
  }
  const auto launch = [&](auto kernel, int lanes) {
    const values device_weights = model.down.copy();
    const blocks<block> m{size}, r{size};
    for (const fused::adamw_step& step : steps)
    {
      kernel<<<size / lanes / 128 + 1, 128>>>(
        model.gradient.data(), {device_weights.data(), m.view, r.view}, step, size);
    }
    result.same_bits(weights,
                     device_weights,
                     means.elements,
                     m.elements,
                     means.scales,
                     m.scales,
                     roots.elements,
                     r.elements,
                     roots.scales,
                     r.scales);
  };
  if (example::has_gpu())
  {
    launch(fused::adamw<8>, 8);
    launch(fused::adamw<4>, 4);
  }
  result.print();
}

int main(int argc, char** argv)
{
  const layer model{argc > 1 ? argv[1] : nullptr};
  const auto largest = [](const values& x) { return float{cuda::reduce_absmax(cuda::std::span(x.data(), x.size))}; };

  check_rows("residual", model.residual, model.width, model.gains);
  const values huge = model.residual.copy(); // its squares overflow float
  std::transform(huge.data(), huge.data() + huge.size, huge.data(), [](float x) { return bf16(x * 0x1p90F); });
  check_rows("2^90 residual", huge, model.width, model.gains);
  for (std::size_t i = 0; i < huge.size; ++i) // now its sums and its deviations do too
  {
    huge[i] = bf16((i % 5 == 0 ? -0x1p127F : 0x1p127F) * (1.5F + 0.25F * std::sin(float{model.residual[i]})));
  }
  check_rows("2^127", huge, model.width, model.gains);
  check_rows("gate", model.gate, model.inner, model.gains);
  check_rows("gate", model.gate, 1001, model.gains);
  check_rows("logits", model.logits, 128256, model.gains);
  check_add_rms_norm(model);
  check_gelu(model.gate);
  check_silu<cuda::fp8_e4m3_128>("SiLU times gate to fp8", model, 0x1p-4, 0x1p-10);
  check_silu<cuda::nvfp4>("SiLU times gate to NVFP4",
                          model,
                          0x1p-2,
                          0x1p-2,
                          cuda::tensor_scale<cuda::nvfp4>(largest(model.gate) * largest(model.up)));
  check_product<cuda::mxfp4>("MXFP4 times a vector", model);
  check_product<cuda::nvfp4>("NVFP4 times a vector", model, cuda::tensor_scale<cuda::nvfp4>(largest(model.down)));
  check_adamw(model);
  if (!example::has_gpu())
  {
    std::puts("No GPU: the device half did not run.");
  }
}
