// The block formats as the manual, the OCP MX specification and DeepSeek-V3 define them, and inputs that reach
// their edges. It runs on the host, and shares no code with the product.

#ifndef XFP_TEST_BLOCK_ORACLE_H
#define XFP_TEST_BLOCK_ORACLE_H

#include <cuda/fp_block>

#include <algorithm>
#include <cfloat>
#include <vector>

#include "rounding.h"

namespace test
{
using cuda::scale_rule;

template <class Element, class Scale>
struct block_oracle
{
  static constexpr format element = spec<Element>::get();
  static constexpr bool is_mx     = cuda::std::is_same_v<Scale, __nv_fp8_e8m0>;
  static constexpr bool is_nvfp4  = cuda::std::is_same_v<Scale, __nv_fp8_e4m3>;

  scale_rule rule = scale_rule::standard;
  float t         = 1;
  mode how        = mode::nearest_even;

  static float largest_element()
  {
    return static_cast<float>(decode_magnitude(element, element.max_bits));
  }

  static float largest_magnitude(const std::vector<float>& values)
  {
    float a = 0;
    for (const float x : values)
    {
      a = std::isnan(x) || std::fabs(x) > a ? std::fabs(x) : a;
    }
    return a;
  }

  Scale scale(float a) const
  {
    if (!std::isfinite(a) || !std::isfinite(t) || t < 0)
    {
      return from_bits<Scale>(spec<Scale>::get().magnitude_mask());
    }
    if constexpr (is_mx)
    {
      return from_bits<Scale>(a == 0 ? 0 : std::max(mx_exponent(a), -127) + 127);
    }
    else if constexpr (is_nvfp4)
    {
      const double least  = rule == scale_rule::torchao ? 0x1p-6 : 0x1p-9;
      const double wanted = std::clamp(as_float(as_float(double{a} / largest_element()) / divisor()), least, 448.0);
      const bool goes_up  = rule != scale_rule::torchao && (rounds_up() || wanted < 0x1p-6);
      return between<Scale>(wanted).round(goes_up ? mode::up : mode::nearest_even);
    }
    else if (rule == scale_rule::deepseek)
    {
      return std::max(a, 1e-4F) / largest_element();
    }
    else
    {
      const double exact = double{a} / largest_element();
      const bool goes_up = exact < FLT_MIN || (rounds_up() && rule == scale_rule::standard);
      const float s      = a == 0 ? FLT_MIN : between<float>(exact).round(goes_up ? mode::up : mode::nearest_even);
      return rule == scale_rule::rceil ? std::ldexp(1.0F, ceil_log2(s)) : s;
    }
  }

  Element encode(float x, Scale s, unsigned random = 0) const
  {
    const double size = value(s);
    const double y    = is_nvfp4 ? as_float(x * as_float(as_float(1 / divisor()) / std::max(size, 0x1p-9)))
                                 : x / static_cast<float>(size);
    return is_nan(s) ? from_bits<Element>(0) : between<Element>(y).round(how, random, overflow::saturate);
  }

  // Exact in a double.
  double decode(Element e, Scale s) const
  {
    return value(e) * value(s) * t;
  }

  template <class T>
  unsigned long long decoded_bits(Element e, Scale s) const
  {
    const auto is_finite = [&](Element of) { return std::isfinite(value(nearest<T>(decode(of, s)))); };
    const bool only_just = std::isfinite(decode(e, s)) && !is_finite(e) && is_finite(from_bits<Element>(bits(e) - 1));
    return bits(nearest<T>(decode(e, s), only_just ? overflow::saturate : overflow::standard));
  }

  // Whether `got` is this rule's scale. For least_error: one of the candidates, and as good as all of them.
  bool accepts(Scale got, const std::vector<float>& values) const
  {
    const Scale usual = scale(largest_magnitude(values));
    if (rule != scale_rule::least_error || is_nan(usual))
    {
      return bits(got) == bits(usual);
    }
    const double error = squared_error(values, got);
    bool is_candidate  = false;
    for (const int step : is_mx ? std::vector{0, 1} : std::vector{0, -1, 1, 4, 5})
    {
      const auto code = bits(usual) + step;
      if (is_mx || (code >= 1 && code <= 0x7e && (step >= 0 || !rounds_up())))
      {
        is_candidate = is_candidate || code == bits(got);
        // The product sums in float, and NVFP4's quotients are rounded before their errors are taken.
        const double slack = is_mx ? 0 : 1e-5 * std::pow(value(usual) * t, 2);
        if (error > squared_error(values, from_bits<Scale>(code)) * (1 + 1e-5) + slack)
        {
          return false;
        }
      }
    }
    return is_candidate && (error > 0 || squared_error(values, usual) > 0 || bits(got) == bits(usual));
  }

private:
  // Rounded to float's digits, but not to its range.
  static double as_float(double x)
  {
    int exponent        = 0;
    const auto fraction = static_cast<float>(std::frexp(x, &exponent));
    return std::ldexp(double{fraction}, exponent);
  }

  double divisor() const
  {
    return std::max(std::fabs(t), FLT_TRUE_MIN);
  }

  bool rounds_up() const
  {
    return how == mode::stochastic || how == mode::up || how == mode::down;
  }

  static int ceil_log2(float x)
  {
    return x == 0 ? -1000 : std::ilogb(x) + (x == std::ldexp(1.0F, std::ilogb(x)) ? 0 : 1);
  }

  int mx_exponent(float a) const
  {
    const int k    = std::ilogb(a);
    const int emax = std::ilogb(largest_element());
    switch (rule)
    {
      case scale_rule::ceil:
        return ceil_log2(a) - emax;
      case scale_rule::even:
        return k - emax + (std::ldexp(double{a}, -k) >= 2 - std::ldexp(1, -element.mantissa_bits - 1) ? 1 : 0);
      case scale_rule::rceil:
        return ceil_log2(a / largest_element());
      case scale_rule::floor:
        return k - emax;
      default:
        break;
    }
    const double scaled  = std::ldexp(double{a}, emax - k);
    const double step    = std::ldexp(1, emax - element.mantissa_bits);
    const double rounded = rule == scale_rule::standard ? std::nearbyint(scaled / step) * step : 0;
    return k - emax + ((rounds_up() ? scaled : rounded) > largest_element() ? 1 : 0);
  }

  double squared_error(const std::vector<float>& values, Scale s) const
  {
    double sum = 0;
    for (const float x : values)
    {
      sum += std::pow(decode(block_oracle{rule, t}.encode(x, s), s) - x, 2);
    }
    return sum;
  }
};

template <class Block>
using oracle_of = block_oracle<typename Block::element_type, typename Block::scale_type>;

// Value `lane` of the block with this number. The blocks take turns through the kinds below.
template <class T>
T block_input(unsigned long long block, unsigned long long lane)
{
  constexpr format f = spec<T>::get();
  const auto noise   = random(block * 1024 + lane);
  const auto sign    = noise >> 63 != 0 ? f.sign_bit() : 0;
  const auto binade  = 1ULL << f.mantissa_bits;
  const auto below   = [&](unsigned long long top, unsigned long long binades) {
    return top - noise % std::min(top + 1, binades * binade);
  };
  const auto ordinary  = below((f.bias - 6 + random(block) % 12) * binade + random(~block) % binade, 5);
  const bool is_chosen = lane == random(block) % 16;
  switch (block % 16)
  {
    case 1: // zeros of both signs
      return from_bits<T>(sign);
    case 3: // subnormals
      return from_bits<T>(sign | noise % (1 + (binade >> random(block) % f.mantissa_bits)));
    case 5: // the largest finite value
      return from_bits<T>(sign | (is_chosen ? f.max_bits : below(f.max_bits, 4)));
    case 7: // an infinity or a NaN
      return from_bits<T>(sign | (is_chosen ? f.max_bits + 1 + block / 16 % 3 : ordinary));
    case 9: // any finite values
      return from_bits<T>(sign | noise % (f.max_bits + 1));
    case 11: // any scale
      return from_bits<T>(sign | below(random(block) % (f.max_bits + 1), 12));
    case 13: // few digits, so that there are many ties
      return from_bits<T>(sign | ordinary / (binade / 16) * (binade / 16));
    default:
      return from_bits<T>(sign | ordinary);
  }
}
} // namespace test

#endif // XFP_TEST_BLOCK_ORACLE_H
