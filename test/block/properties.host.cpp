// What scale_rule::standard promises at every magnitude of half, bf16 and float, checked without its formulas.
// REQUIRES: fp6

#include <cuda/fp_block>

#include <algorithm>
#include <cfloat>

#include "rounding.h"

namespace fp_round = cuda::fp_round;
using cuda::scale_rule;

template <class Scale>
constexpr bool is_two_level = cuda::std::is_same_v<Scale, __nv_fp8_e4m3>;

// A block of four values, with what it reads back as.
template <class Element, class Scale, class T>
struct trial
{
  using block = cuda::fp_block<Element, 4, Scale>;
  using pack  = cuda::fp_pack<T, 4>;

  static constexpr test::format element = test::spec<Element>::get();

  pack values;
  float t;
  block stored{};
  pack restored{};

  template <scale_rule Rule = scale_rule::standard, class... Rounding>
  void run(Rounding... rounding)
  {
    if constexpr (is_two_level<Scale>)
    {
      stored   = cuda::quantize<block, Rule>(values, t, rounding...);
      restored = cuda::dequantize<T>(stored, t);
    }
    else
    {
      stored   = cuda::quantize<block, Rule>(values, rounding...);
      restored = cuda::dequantize<T>(stored);
    }
  }

  double unit() const
  {
    return test::value(stored.scale) * t;
  }

  double exact(int lane) const
  {
    return test::value(stored.elements[lane]) * unit();
  }

  // The distance from a lane's element to the next one up, as if the format went on.
  double step(int lane) const
  {
    const auto code = test::bits(stored.elements[lane]) & element.magnitude_mask();
    return (test::decode_magnitude(element, code + 1) - test::decode_magnitude(element, code)) * unit();
  }

  double squared_error() const
  {
    double sum = 0;
    for (int lane = 0; lane < 4; ++lane)
    {
      sum += std::pow((exact(lane) - test::value(values[lane])) / test::value(values[0]), 2);
    }
    return sum;
  }

  void check_is_finite(unsigned long long where) const
  {
    for (int lane = 0; lane < 4; ++lane)
    {
      CHECK_AT(where, std::isfinite(test::value(restored[lane])));
    }
  }
};

// `headroom` is how many times larger the tensor's largest value is than the block's.
template <class Element, class Scale, class T>
void check_magnitude(unsigned long long bits, double headroom)
{
  const double a      = test::value(test::from_bits<T>(bits));
  const double ratio  = static_cast<double>(test::random(bits) % 1000) / 1000;
  const double reach  = test::decode_magnitude(test::spec<Element>::get(), test::spec<Element>::get().max_bits);
  const double sign   = bits % 2 == 0 ? 1 : -1;
  const auto of_whole = static_cast<float>(std::min(a * headroom, double{FLT_MAX}));
  trial<Element, Scale, T> x{{sign * a, -a / 2, a * ratio, a * ratio / 64}, 1};
  if constexpr (is_two_level<Scale>)
  {
    x.t = cuda::tensor_scale<typename decltype(x)::block>(of_whole);
    CHECK_AT(bits, x.t > 0);
  }

  // Every value is within half a step, and the steps are no coarser than the largest value or the format needs.
  x.run();
  x.check_is_finite(bits);
  const double least_unit = test::value(test::from_bits<Scale>(test::spec<Scale>::get().has_sign ? 1 : 0)) * x.t;
  CHECK_AT(bits, x.unit() * reach < 2.2 * a || x.unit() == least_unit);
  for (int lane = 0; lane < 4; ++lane)
  {
    CHECK_AT(bits, std::fabs(x.exact(lane) - test::value(x.values[lane])) <= x.step(lane) * (0.5 + 1e-5));
    const T rounded = test::nearest<T>(x.exact(lane), test::overflow::saturate);
    CHECK_AT(bits, test::bits(x.restored[lane]) == test::bits(rounded));
  }

  if constexpr (sizeof(Scale) == 1)
  {
    const double usual = x.squared_error();
    x.template run<scale_rule::least_error>();
    x.check_is_finite(bits);
    CHECK_AT(bits, x.squared_error() <= usual * (1 + 1e-4) + 1e-9);
  }

  // Over 16 evenly spread draws, the mean is within a 32nd of a step.
  const auto check_mean = [&](auto run) {
    double sums[4]{};
    double steps[4]{};
    for (int k = 0; k < 16; ++k)
    {
      const auto draw              = static_cast<unsigned short>(0x800 + 0x1000 * k);
      const unsigned short draws[] = {draw, draw, draw, draw};
      run(fp_round::stochastic{draws});
      x.check_is_finite(bits);
      for (int lane = 0; lane < 4; ++lane)
      {
        sums[lane] += x.exact(lane);
        steps[lane] = k == 0 ? x.step(lane) : steps[lane];
      }
    }
    for (int lane = 0; lane < 4; ++lane)
    {
      CHECK_AT(bits, std::fabs(sums[lane] / 16 - test::value(x.values[lane])) <= steps[lane] * (1.0 / 32 + 1e-4));
    }
  };
  if (test::random(bits) % 8 == 0 || bits == test::spec<T>::get().max_bits)
  {
    check_mean([&](auto rounding) { x.run(rounding); });
    if constexpr (sizeof(Scale) == 1)
    {
      check_mean([&](auto rounding) { x.template run<scale_rule::least_error>(rounding); });
    }
    x.run(fp_round::up);
    CHECK_AT(bits, x.exact(0) >= sign * a - a * 1e-6);
    x.run(fp_round::down);
    CHECK_AT(bits, x.exact(0) <= sign * a + a * 1e-6);
  }
}

// Every half and bf16. Of float, the least 2^12, the largest, and one beside each bf16.
template <class Element, class Scale, class T>
void check_type()
{
  constexpr auto last  = test::spec<T>::get().max_bits;
  constexpr int spread = sizeof(T) == 4 ? 16 : 0;
  const auto check     = [](unsigned long long bits) {
    check_magnitude<Element, Scale, T>(bits, 1);
    if constexpr (is_two_level<Scale>)
    {
      check_magnitude<Element, Scale, T>(bits, std::exp2(static_cast<double>(test::random(~bits) % 2000) / 100));
    }
  };
  for (unsigned long long i = 1; i <= last >> spread; ++i)
  {
    check(spread == 0 ? i : (i << spread) + test::random(i) % 3 - 1);
  }
  for (unsigned long long i = 1; spread > 0 && i < 0x1000; ++i)
  {
    check(i);
    check(last + 1 - i);
  }
}

template <class Element, class Scale>
void check_format()
{
  check_type<Element, Scale, __half>();
  check_type<Element, Scale, __nv_bfloat16>();
  check_type<Element, Scale, float>();
}

int main()
{
  check_format<__nv_fp8_e4m3, __nv_fp8_e8m0>();
  check_format<__nv_fp8_e5m2, __nv_fp8_e8m0>();
  check_format<__nv_fp6_e2m3, __nv_fp8_e8m0>();
  check_format<__nv_fp6_e3m2, __nv_fp8_e8m0>();
  check_format<__nv_fp4_e2m1, __nv_fp8_e8m0>();
  check_format<__nv_fp4_e2m1, __nv_fp8_e4m3>();
  check_format<__nv_fp8_e4m3, float>();
  check_type<__nv_fp6_e2m3, __nv_fp8_e4m3, float>();
  check_type<__nv_fp8_e5m2, float, float>();
}
