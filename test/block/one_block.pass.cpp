// One block, and its two halves apart, against the formats' definitions. The GPU's results are checked on the host, so
// its flags cannot reach the oracle.
// NVCC-FLAGS: --use_fast_math %{pytorch}
// MODELS: 90
// REQUIRES: fp6

#include "support/oracle.h"

namespace fp_round = cuda::fp_round;
using cuda::scale_rule;
using test::mode;

static_assert(cuda::std::is_aggregate_v<cuda::mxfp4> && cuda::std::is_trivially_copyable_v<cuda::nvfp4>);
static_assert(sizeof(cuda::mxfp6_e2m3::elements) == 24 && sizeof(cuda::nvfp4::elements) == 8);

static_assert(sizeof(cuda::mxfp8_e4m3) == 48 && sizeof(cuda::mxfp6_e2m3) == 32 && sizeof(cuda::mxfp4) == 32
              && sizeof(cuda::nvfp4) == 16 && sizeof(cuda::fp8_e4m3_128) == 144);

constexpr unsigned long long seed = 0x123456789abcdef;

// Runs body(i) on the host and then on the GPU, and check(i) after each.
template <class Body, class Check>
void on_both_sides(unsigned long long count, Body body, Check check)
{
  for (unsigned long long i = 0; i < count; ++i)
  {
    body(i);
    check(i);
  }
  if (test::has_device())
  {
    test::for_each_on_device(count, body);
    for (unsigned long long i = 0; i < count; ++i)
    {
      check(i);
    }
  }
}

// Only nvfp4 takes the tensor scale.
template <class Block, class Call>
TEST_FUNC auto with_tensor_scale([[maybe_unused]] float t, Call call)
{
  if constexpr (test::oracle_of<Block>::is_nvfp4)
  {
    return call(t);
  }
  else
  {
    return call();
  }
}

template <class Block>
float tensor_scale_for(unsigned long long i)
{
  const float edges[] = {0, -0.0F, 0x1p-140F, 0x1p-124F, FLT_MAX, INFINITY, NAN, -1, 1, 0x1.3p-65F, 0x1.7p70F};
  const float usual   = static_cast<float>(test::random(i) % 100000 + 1) * 1e-6F;
  return !test::oracle_of<Block>::is_nvfp4 ? 1 : i % 5 == 0 ? edges[i / 5 % 11] : usual;
}

template <class Block, scale_rule Rule, class T, mode How>
struct round_trip
{
  using pack = cuda::fp_pack<T, Block::size()>;

  struct slot
  {
    pack values;
    float t;
    Block block;
    pack restored;
  };

  slot* slots;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    slot& s    = slots[i];
    s.block    = with_tensor_scale<Block>(s.t, [&](auto... t) {
      if constexpr (How == mode::stochastic)
      {
        return cuda::quantize<Block, Rule>(s.values, t..., fp_round::seeded{seed, i});
      }
      else if constexpr (How == mode::up)
      {
        return cuda::quantize<Block, Rule>(s.values, t..., fp_round::up);
      }
      else
      {
        return cuda::quantize<Block, Rule>(s.values, t...);
      }
    });
    s.restored = with_tensor_scale<Block>(s.t, [&](auto... t) { return cuda::dequantize<T>(s.block, t...); });
  }
};

template <class Block, class T, scale_rule Rule = scale_rule::standard, mode How = mode::nearest_even>
void check_blocks()
{
  using body = round_trip<Block, Rule, T, How>;
  const test::buffer<typename body::slot> slots(0x10000 / Block::size());
  for (unsigned long long i = 0; i < slots.size(); ++i)
  {
    slots[i].t = tensor_scale_for<Block>(i);
    for (int lane = 0; lane < Block::size(); ++lane)
    {
      slots[i].values.set(lane, test::block_input<T>(i, lane));
    }
  }
  std::vector<unsigned long long> host_scales;
  on_both_sides(slots.size(), body{slots.data()}, [&](unsigned long long i) {
    auto& s = slots[i];
    if (i == host_scales.size())
    {
      host_scales.push_back(test::bits(s.block.scale));
    }
    CHECK_AT(i, test::bits(s.block.scale) == host_scales[i]); // the oracle leaves least_error a choice
    const test::oracle_of<Block> oracle{Rule, s.t, How};
    std::vector<float> values(Block::size());
    for (int lane = 0; lane < Block::size(); ++lane)
    {
      values[lane]       = static_cast<float>(test::value(s.values[lane]));
      const auto element = oracle.encode(values[lane], s.block.scale, test::seeded_bits(seed, i + lane));
      CHECK_AT(i * 256 + lane, test::bits(s.block.elements[lane]) == test::bits(element));
      CHECK_AT(i * 256 + lane, test::bits(s.restored[lane]) == oracle.template decoded_bits<T>(element, s.block.scale));
    }
    CHECK_AT(i, oracle.accepts(s.block.scale, values));
    s.block    = {};
    s.restored = {};
  });
}

// Every bf16 as the largest magnitude, and the floats on either side of it. Each threshold of a rule is a bf16.
template <class Block, scale_rule Rule>
struct scale_of_every_magnitude
{
  typename Block::scale_type* scales;

  TEST_FUNC static float magnitude(unsigned long long i)
  {
    return test::from_bits<float>((i / 4 << 16) + i % 4 - 1);
  }

  TEST_FUNC void operator()(unsigned long long i) const
  {
    scales[i] =
      with_tensor_scale<Block>(0.37F, [&](auto... t) { return cuda::block_scale<Block, Rule>(magnitude(i), t...); });
  }
};

template <class Block, scale_rule... Rules>
void check_scales()
{
  const test::buffer<typename Block::scale_type> scales(4 * 0x8100);
  const auto check = [&](auto body, scale_rule rule) {
    on_both_sides(scales.size(), body, [&](unsigned long long i) {
      const test::oracle_of<Block> oracle{rule, test::oracle_of<Block>::is_nvfp4 ? 0.37F : 1};
      CHECK_AT(i, test::bits(scales[i]) == test::bits(oracle.scale(std::fabs(body.magnitude(i)))));
      scales[i] = {};
    });
  };
  (check(scale_of_every_magnitude<Block, Rules>{scales.data()}, Rules), ...);
}

template <class Block>
void check_mx_scales()
{
  check_scales<Block, scale_rule::standard, scale_rule::floor, scale_rule::ceil, scale_rule::even, scale_rule::rceil>();
}

// Any scale with any values, as delayed scaling gives them, and any scale with any elements.
template <class Block, class T>
struct parts
{
  using elements = cuda::fp_pack<typename Block::element_type, 4>;

  struct slot
  {
    typename Block::scale_type scale;
    float t;
    cuda::fp_pack<T, 4> values;
    elements given;
    elements encoded;
    cuda::fp_pack<T, 4> decoded;
  };

  slot* slots;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    slot& s = slots[i];
    with_tensor_scale<Block>(s.t, [&](auto... t) {
      s.encoded = cuda::quantize_elements<Block>(s.values, s.scale, t...);
      s.decoded = cuda::dequantize_elements<T>(s.given, s.scale, t...);
    });
  }
};

template <class Block, class T>
void check_parts()
{
  using Element = typename Block::element_type;
  using Scale   = typename Block::scale_type;
  const test::buffer<typename parts<Block, T>::slot> slots(0x4000);
  for (unsigned long long i = 0; i < slots.size(); ++i)
  {
    auto& s = slots[i];
    s.scale = test::from_bits<Scale>((sizeof(Scale) == 1 ? i / 64 : test::random(i))
                                     & test::spec<Scale>::get().magnitude_mask());
    s.t     = test::oracle_of<Block>::is_nvfp4 ? test::from_bits<float>(test::random(~i) % 0x7f800000) : 1;
    for (int lane = 0; lane < 4; ++lane)
    {
      s.values.set(lane, test::block_input<T>(i / 2 * 16 + i % 2 * 9, lane));
      s.given.set(lane, test::from_bits<Element>((4 * i + lane) % test::spec<Element>::get().count()));
    }
  }
  on_both_sides(slots.size(), parts<Block, T>{slots.data()}, [&](unsigned long long i) {
    auto& s = slots[i];
    const test::oracle_of<Block> oracle{scale_rule::standard, s.t};
    for (int lane = 0; lane < 4; ++lane)
    {
      const auto x = static_cast<float>(test::value(s.values[lane]));
      CHECK_AT(i * 256 + lane, test::bits(s.encoded[lane]) == test::bits(oracle.encode(x, s.scale)));
      CHECK_AT(i * 256 + lane, test::bits(s.decoded[lane]) == oracle.template decoded_bits<T>(s.given[lane], s.scale));
    }
    s.encoded = {};
    s.decoded = {};
  });
}

// Scales that bring 3 times the scale within a float's rounding of a tie between two halves.
struct rounds_once
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const double tie = 3 + (static_cast<double>(i) + 0.5) * 0x1p-9;
    const auto scale = static_cast<float>(tie / 3);
    const auto got   = cuda::dequantize_elements<__half>(cuda::fp_pack<__nv_fp8_e4m3, 2>(3), scale);
    CHECK_AT(i, test::bits(got[0]) == test::bits(test::nearest<__half>(3.0 * scale)));
  }
};

int main()
{
  check_mx_scales<cuda::mxfp8_e4m3>();
  check_mx_scales<cuda::mxfp8_e5m2>();
  check_mx_scales<cuda::mxfp6_e2m3>();
  check_mx_scales<cuda::mxfp6_e3m2>();
  check_mx_scales<cuda::mxfp4>();
  check_scales<cuda::nvfp4, scale_rule::standard, scale_rule::torchao>();
  check_scales<cuda::fp8_e4m3_128, scale_rule::standard, scale_rule::rceil, scale_rule::deepseek>();

  check_blocks<cuda::mxfp8_e4m3, __nv_bfloat16, scale_rule::least_error>();
  check_blocks<cuda::mxfp8_e5m2, __half>();
  check_blocks<cuda::mxfp6_e2m3, __nv_bfloat16, scale_rule::even>();
  check_blocks<cuda::mxfp6_e3m2, float, scale_rule::rceil, mode::up>();
  check_blocks<cuda::mxfp6_e3m2, __half>();
  check_blocks<cuda::mxfp4, __half, scale_rule::rceil>();
  check_blocks<cuda::mxfp4, __nv_bfloat16>();
  check_blocks<cuda::mxfp4, float, scale_rule::least_error>();
  check_blocks<cuda::nvfp4, __nv_bfloat16, scale_rule::least_error>();
  check_blocks<cuda::nvfp4, __half, scale_rule::standard, mode::stochastic>();
  check_blocks<cuda::nvfp4, float>();

  // The recipe of fp8_e4m3_128, in blocks that are quicker to compile.
  using short_fp8 = cuda::fp_block<__nv_fp8_e4m3, 8, float>;
  check_blocks<short_fp8, __nv_bfloat16>();
  check_blocks<short_fp8, float>();
  check_blocks<short_fp8, float, scale_rule::standard, mode::stochastic>();
  check_blocks<short_fp8, float, scale_rule::rceil, mode::up>();

  check_parts<cuda::mxfp8_e5m2, __nv_bfloat16>();
  check_parts<cuda::mxfp4, float>();
  check_parts<cuda::nvfp4, __nv_bfloat16>();
  check_parts<cuda::fp8_e4m3_128, __half>();
  test::for_each(500, rounds_once{});
}
