// Seeded rows of terms that are hard to reduce, and what the manual says their reductions are.

#ifndef XFP_TEST_GROUP_ROWS_H
#define XFP_TEST_GROUP_ROWS_H

#include <cuda/fp_reduce>

#include "reference.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace test
{
enum class row_kind
{
  clustered, // a few binades, anywhere in the range
  scattered, // the whole range
  cancelling, // pairs of opposite terms, and a few that are far smaller
  ties, // one term, and others that lie near and between the points of its grid
  tiny,
  huge,
  zeros,
  greatest, // all equal, with every bit of the mantissa set, which makes the largest integers
  special, // a few infinities and NaNs
  count,
};

// The kind is the seed's remainder. Rows of one seed and another operand cancel in a dot product too.
template <class T>
std::vector<T> make_row(unsigned long long seed, std::size_t size, bool second_operand = false)
{
  constexpr format f = spec<T>::get();
  const auto kind    = static_cast<row_kind>(seed % static_cast<int>(row_kind::count));
  auto state         = (2 * seed + (second_operand ? 1 : 0)) << 32;
  const auto below   = [&](unsigned long long limit) { return random(state++) % limit; };
  const auto binade  = 1ULL << f.mantissa_bits;
  const auto sign    = [&] { return below(2) * f.sign_bit(); };
  const auto top     = seed % 5 == 0 ? f.bias * binade + below(binade) : below(f.max_bits + 1); // often near 1
  const auto under   = [&](unsigned long long limit, unsigned long long depth) {
    return limit - std::min(limit, below(depth * binade));
  };

  std::vector<unsigned long long> row(size);
  const auto common_sign = sign();
  for (std::size_t i = 0; i < size; ++i)
  {
    switch (kind)
    {
      case row_kind::scattered:
        row[i] = sign() | below(f.max_bits + 1);
        break;
      case row_kind::cancelling:
        row[i] = i % 7 == 6       ? sign() | under(top, 40)
                 : i % 7 % 2 == 1 ? row[i - 1] ^ (second_operand ? 0 : f.sign_bit())
                                  : sign() | under(top, 3);
        break;
      case row_kind::ties:
        row[i] = i < 2
                   ? top | (second_operand ? 0 : i * f.sign_bit())
                   : sign() | (under(top - std::min(top, second_operand ? 0 : 33 * binade), 5) & ~((binade - 1) / 4));
        break;
      case row_kind::tiny:
        row[i] = sign() | below(2 * binade);
        break;
      case row_kind::huge:
        row[i] = sign() | under(f.max_bits, 2);
        break;
      case row_kind::zeros:
        row[i] = seed % 2 == 0 ? sign() : common_sign;
        break;
      case row_kind::greatest:
        row[i] = common_sign | std::min(top | (binade - 1), f.max_bits);
        break;
      default:
        row[i] = sign() | under(top, 6);
    }
  }
  for (auto left = kind == row_kind::special && f.has_nan() && size != 0 ? below(3) : 0; left != 0; --left)
  {
    row[below(size)] = sign() | (below(4) == 0 ? f.magnitude_mask() : f.max_bits + 1);
  }

  std::vector<T> values(size);
  std::transform(row.begin(), row.end(), values.begin(), from_bits<T>);
  return values;
}

// Rows 2k and 2k + 1 of floats have their largest term in the k-th binade, and so has the product with the second
// operand. Their largest squares lie in two adjacent binades.
inline constexpr unsigned binade_rows = 2 * (127 + 149 + 1);

inline std::vector<float> make_binade_row(unsigned long long seed, std::size_t size, bool second_operand)
{
  const auto row      = static_cast<int>(seed % binade_rows);
  const float largest = second_operand ? 1 : std::ldexp(row % 2 == 0 ? 1.25F : 1.5F, row / 2 - 149);
  std::vector<float> values(size, largest);
  for (std::size_t i = 1; i < size; ++i)
  {
    const auto draw = random(seed << 32 | i << 1 | (second_operand ? 1 : 0));
    values[i] *= std::ldexp(static_cast<float>(static_cast<int>(draw)), -31 - static_cast<int>(draw >> 60));
  }
  return values;
}

// Each is exact in double.
template <class T>
std::vector<double> terms_of(const std::vector<T>& x)
{
  std::vector<double> terms(x.size());
  std::transform(x.begin(), x.end(), terms.begin(), value<T>);
  return terms;
}

template <class T, class U>
std::vector<double> terms_of(const std::vector<T>& x, const std::vector<U>& y)
{
  std::vector<double> terms(x.size());
  std::transform(x.begin(), x.end(), y.begin(), terms.begin(), [](T a, U b) { return value(a) * value(b); });
  return terms;
}

// The bits of the sum. A long double has 64 digits, so it adds the steps exactly.
inline unsigned expected_sum(const std::vector<double>& terms)
{
  double largest = 0;
  double special = 0;
  for (const double term : terms)
  {
    largest = std::max(largest, std::fabs(term));
    special += std::isfinite(term) ? 0 : term;
  }
  if (special != 0)
  {
    return std::isnan(special) ? 0x7fffffff : bits(static_cast<float>(special));
  }
  int above         = 0;
  const double lead = std::frexp(largest, &above);
  const int step    = (lead > 1 - 0x1p-24 ? above : above - 1) - 35;
  long double steps = 0;
  for (const double term : terms)
  {
    steps += std::nearbyint(std::ldexp(term, -step));
  }
  return bits(static_cast<float>(std::ldexp(steps, step)));
}

// The bits of the greatest term, or with a direction of -1 the least.
template <class T>
unsigned expected_extreme(const std::vector<double>& terms, int direction)
{
  double best = -INFINITY;
  for (const double term : terms)
  {
    const double x = term * direction;
    best           = std::isnan(x) || x > best || (x == best && !std::signbit(x)) ? x : best;
  }
  return bits(nearest<T>(best * direction));
}

struct reductions
{
  unsigned sum, product, squares, greatest, least, magnitude;

  bool operator==(const reductions& other) const
  {
    return std::memcmp(this, &other, sizeof(other)) == 0;
  }
};

template <class T>
reductions expected_reductions(const std::vector<T>& x, const std::vector<T>& y)
{
  const auto terms = terms_of(x);
  auto sizes       = terms;
  std::transform(terms.begin(), terms.end(), sizes.begin(), [](double term) { return std::fabs(term); });
  return {expected_sum(terms),
          expected_sum(terms_of(x, y)),
          expected_sum(terms_of(x, x)),
          expected_extreme<T>(terms, 1),
          expected_extreme<T>(terms, -1),
          expected_extreme<T>(sizes, 1)};
}

// xfp's results, from one thread.
template <class Terms>
reductions reduce_alone(const Terms& x, const Terms& y)
{
  const auto word = [](auto value) { return static_cast<unsigned>(test::bits(value)); };
  return {word(cuda::reduce_add(x)),
          word(cuda::dot(x, y)),
          word(cuda::dot(x, x)),
          word(cuda::reduce_max(x)),
          word(cuda::reduce_min(x)),
          word(cuda::reduce_absmax(x))};
}
} // namespace test

#endif // XFP_TEST_GROUP_ROWS_H
