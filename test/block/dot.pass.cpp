// dot of a block and a pack: the documented sequence of operations, and a right result at the ends of float's range.
// REQUIRES: fp6
// MODELS: 90

#include <cuda/fp_block>
#include <cuda/fp_reduce>

#include "libm.h"
#include "reference.h"

template <class Block, class T, class... TensorScale>
struct check_dot
{
  TEST_FUNC void operator()(unsigned long long seed) const
  {
    using Element = typename Block::element_type;
    using Scale   = typename Block::scale_type;
    using Values  = cuda::fp_pack<T, Block::size()>;

    auto state       = seed << 16;
    const auto below = [&](unsigned long long limit) { return test::random(state++) % limit; };
    const auto any   = [&](test::format f, unsigned long long low, unsigned long long high) {
      return below(2) * f.sign_bit() | (low + below(high - low + 1));
    };

    // The values lie within four binades, at the bottom or the top of their range or anywhere.
    constexpr auto f = test::spec<T>::get(), e = test::spec<Element>::get(), s = test::spec<Scale>::get();
    const auto spread = 4ULL << f.mantissa_bits;
    const auto low    = seed % 3 == 0 ? 0 : seed % 3 == 1 ? f.max_bits - spread : below(f.max_bits - spread);
    const Values x([&](int) { return test::from_bits<T>(any(f, low, low + spread)); });
    const Block block{decltype(Block::elements)([&](int) { return test::from_bits<Element>(any(e, 0, e.max_bits)); }),
                      test::from_bits<Scale>(below(s.max_bits + 1))};
    const float t      = sizeof...(TensorScale) == 0 ? 1 : test::from_bits<float>(below(0x7f800000));
    const float result = cuda::dot(block, x, static_cast<TensorScale>(t)...);

    float chain  = 0;
    double exact = 0;
    double sizes = 0;
    for (int i = 0; i < Block::size(); ++i)
    {
      const double element = test::value(block.elements[i]), value = test::value(x[i]);
      chain = test::libm::fmaf(static_cast<float>(element), static_cast<float>(value), chain);
      exact += element * value;
      sizes += ::fabs(element * value);
    }
    const double scale   = test::value(block.scale);
    const float in_order = chain * static_cast<float>(scale) * t;
    if (::fabs(chain) >= 0x1p-100 && ::fabs(in_order) < INFINITY)
    {
      CHECK_AT(seed, test::bits(result) == test::bits(in_order));
    }
    const double bound = (Block::size() + 2) * 0x1p-24 * sizes * scale * t + 0x1p-149;
    CHECK_AT(seed,
             ::fabs(result) == INFINITY ? ::fabs(exact * scale * t) + bound > 0x1.fffffep127 && result * exact > 0
                                        : ::fabs(result - exact * scale * t) <= bound);
  }
};

struct check_specials
{
  TEST_FUNC void operator()() const
  {
    using floats = cuda::fp_pack<float, 32>;
    const cuda::mxfp4 twos{decltype(cuda::mxfp4::elements)(0.5F), test::from_bits<__nv_fp8_e8m0>(129)};
    CHECK(cuda::dot(twos, floats(3.F)) == 192);
    CHECK(cuda::dot(twos, floats(-INFINITY)) == -INFINITY);
    CHECK(test::bits(cuda::dot(cuda::mxfp4{twos.elements, test::from_bits<__nv_fp8_e8m0>(255)}, floats(1.F)))
          == 0x7fffffff);
  }
};

int main()
{
  test::for_each(3000, check_dot<cuda::mxfp4, __nv_bfloat16>{});
  test::for_each(3000, check_dot<cuda::mxfp8_e5m2, float>{});
  test::for_each(3000, check_dot<cuda::nvfp4, __nv_bfloat16, float>{});
  test::for_each(3000, check_dot<cuda::nvfp4, float, float>{});
  test::for_each(500, check_dot<cuda::fp8_e4m3_128, __half>{});
  test::run(check_specials{});
}
