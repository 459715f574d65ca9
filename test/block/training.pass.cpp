// What a backward pass asks of a matrix: both orientations from one call, and a rotation.
// MODELS: 90
// REQUIRES: fp6

#include <stdexcept>

#include "support/matrices.h"

using test::order, test::problem;

template <class Block, class T, test::mode How, class... Rounding>
void check_both_orientations(Rounding... rounding)
{
  for (const problem p : {problem{132, 256, 0, order::rows, order::tiles},
                          problem{70, 131, 1, order::columns, order::rows},
                          problem{5, 70, 0, order::rows, order::rows}})
  {
    for (const bool on_device : test::sides())
    {
      const test::guarded<T> values(p.rows, p.columns, p.gap, p.values, 0);
      const test::quantized<Block> first(p);
      const test::quantized<Block> second(p.transposed());
      first.fill(values);
      test::run_on(on_device, [&](auto... stream) {
        first.with_scales([&](auto scales) {
          second.with_scales([&](auto other_scales) {
            cuda::quantize<Block>(
              stream..., values.view, first.elements.view, scales, second.elements.view, other_scales, rounding...);
          });
        });
      });
      const auto input = [&](int row, int column) { return static_cast<float>(test::value(values.at(row, column))); };
      const test::oracle_of<Block> oracle{cuda::scale_rule::standard, 1, How};
      first.check(oracle, input);
      second.check(oracle, [&](int row, int column) { return input(column, row); });
    }
  }
}

// The rotation of one pack has its own test.
template <class Block, class T>
void check_rotation()
{
  constexpr int length = test::scale_width<Block>;
  constexpr cuda::hadamard_signs signs{0x9d3c'51e7'02ba'f468};
  for (const order layout : {order::rows, order::columns})
  {
    for (const bool on_device : test::sides())
    {
      const problem p{22, 3 * length, 0, layout, order::rows};
      const test::guarded<T> values(p.rows, p.columns, p.gap, p.values, 0);
      const test::quantized<Block> result(p);
      const test::buffer<float> t(1);
      result.fill(values);
      test::run_on(on_device, [&](auto... stream) {
        test::find_tensor_scale<Block>(t.data(), stream..., values.view, signs);
        cuda::quantize<Block>(stream..., values.view, result.elements.view, result.scales.view, t.data(), signs);
      });
      const auto rotated = [&](int row, int column) {
        const cuda::fp_pack<T, length> block{[&](int i) { return values.at(row, column / length * length + i); }};
        return cuda::hadamard(block, signs)[column % length];
      };
      CHECK(t[0] == test::largest_finite(p, rotated) / 2688);
      result.check({cuda::scale_rule::standard, t[0]}, rotated);
    }
  }
}

template <class Call>
bool refuses(Call call)
{
  try
  {
    call();
  }
  catch (const std::invalid_argument&)
  {
    return true;
  }
  return false;
}

void check_refusals()
{
  const test::guarded<float> values(3, 65, 0);
  const test::quantized<cuda::mxfp4> result({3, 65, 0, order::rows, order::rows});
  const auto elements = result.elements.view;
  const auto scales   = result.scales.view;
  CHECK(refuses([&] { cuda::quantize<cuda::mxfp4>(values.view, elements, scales, elements, scales); }));
  CHECK(refuses([&] { cuda::quantize<cuda::mxfp4>(values.view, elements, scales, cuda::hadamard_signs{}); }));
  CHECK(result.elements.is_untouched() && result.scales.is_untouched());
}

int main()
{
  check_both_orientations<cuda::mxfp8_e4m3, __half, test::mode::stochastic>(test::seeded);
  check_both_orientations<cuda::fp_tile<cuda::mxfp4, 32>, __nv_bfloat16, test::mode::nearest_even>();
  check_both_orientations<cuda::fp8_e4m3_128x128, float, test::mode::nearest_even>();
  check_both_orientations<cuda::fp8_e4m3_tensor, __nv_bfloat16, test::mode::nearest_even>();
  check_rotation<cuda::nvfp4, __half>();
  check_rotation<cuda::fp_tile<cuda::fp_block<__nv_fp4_e2m1, 32, __nv_fp8_e4m3>, 8>, __half>();
  check_refusals();
}
