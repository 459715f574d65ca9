// The polynomial that passes most nearly through the middles of a set of intervals, by the exchange algorithm.

#ifndef XFP_CODEGEN_MINIMAX_H
#define XFP_CODEGEN_MINIMAX_H

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <set>
#include <vector>

namespace codegen
{
using real = long double;

// The polynomial's value at z should lie within radius of middle.
struct interval
{
  real z;
  real middle;
  real radius;
};

template <class Number>
real evaluate(const std::vector<Number>& coefficients, real z)
{
  real sum = 0;
  for (auto term = coefficients.rbegin(); term != coefficients.rend(); ++term)
  {
    sum = sum * z + *term;
  }
  return sum;
}

struct solution
{
  std::vector<real> coefficients;
  real error = 0; // in radii: up to 1, the polynomial is inside every interval
  std::vector<std::size_t> reference; // the intervals at which it errs that much, on alternating sides
};

// Solves for the polynomial and the signed error at the reference, by divided differences.
inline void level(const std::vector<interval>& intervals, solution& s)
{
  const std::size_t terms = s.reference.size() - 1;
  std::vector<real> z;
  std::vector<real> middles;
  std::vector<real> radii;
  for (const std::size_t i : s.reference)
  {
    radii.push_back(z.size() % 2 == 0 ? intervals[i].radius : -intervals[i].radius);
    middles.push_back(intervals[i].middle);
    z.push_back(intervals[i].z);
  }
  for (std::size_t order = 1; order <= terms; ++order)
  {
    for (std::size_t i = terms; i >= order; --i)
    {
      middles[i] = (middles[i] - middles[i - 1]) / (z[i] - z[i - order]);
      radii[i]   = (radii[i] - radii[i - 1]) / (z[i] - z[i - order]);
    }
  }
  s.error = -middles[terms] / radii[terms];
  s.coefficients.assign(terms, 0);
  for (std::size_t i = terms; i-- > 0;) // from Newton's form to powers of z
  {
    for (std::size_t power = terms - 1; power > 0; --power)
    {
      s.coefficients[power] = s.coefficients[power - 1] - z[i] * s.coefficients[power];
    }
    s.coefficients[0] = middles[i] + s.error * radii[i] - z[i] * s.coefficients[0];
  }
}

// Puts an interval into the reference so that the sides still alternate.
inline void exchange(solution& s, std::size_t entering, bool above)
{
  auto& reference        = s.reference;
  const auto same_side   = [&](std::size_t i) { return ((s.error >= 0) == (i % 2 == 0)) == above; };
  const std::size_t next = std::lower_bound(reference.begin(), reference.end(), entering) - reference.begin();
  if (next < reference.size() && same_side(next))
  {
    reference[next] = entering;
  }
  else if (next > 0 && same_side(next - 1))
  {
    reference[next - 1] = entering;
  }
  else
  {
    reference.insert(reference.begin() + next, entering);
    reference.erase(next == 0 ? reference.end() - 1 : reference.begin());
  }
}

// There must be more intervals than terms, in strictly rising order of z.
inline solution minimax(const std::vector<interval>& intervals, std::size_t terms)
{
  solution s;
  for (std::size_t i = 0; i <= terms; ++i)
  {
    s.reference.push_back(i * (intervals.size() - 1) / terms);
  }
  for (std::size_t step = 0; step < 40 * terms; ++step)
  {
    level(intervals, s);
    std::size_t worst = 0;
    real worst_error  = 0;
    for (std::size_t i = 0; i < intervals.size(); ++i)
    {
      const real error = (evaluate(s.coefficients, intervals[i].z) - intervals[i].middle) / intervals[i].radius;
      if (std::abs(error) > std::abs(worst_error))
      {
        worst       = i;
        worst_error = error;
      }
    }
    if (std::binary_search(s.reference.begin(), s.reference.end(), worst))
    {
      break;
    }
    exchange(s, worst, worst_error > 0);
  }
  s.error = std::abs(s.error);
  return s;
}

// Near z = 0 the higher terms have next to no say. Their intervals are vast, and would only ruin the arithmetic.
inline void drop_vast(std::vector<interval>& intervals)
{
  std::multiset<real> radii;
  for (const interval& i : intervals)
  {
    radii.insert(i.radius);
  }
  const real limit   = 0x1p20 * *std::next(radii.begin(), radii.size() / 2);
  const auto is_vast = [&](const interval& i) { return i.radius > limit; };
  intervals.erase(std::remove_if(intervals.begin(), intervals.end(), is_vast), intervals.end());
}

// The same in float. Each coefficient is rounded before the higher ones are chosen, so that they can make up for it.
inline std::vector<float> float_minimax(std::vector<interval> intervals, std::size_t terms)
{
  std::vector<float> coefficients;
  for (; terms > 0; --terms)
  {
    drop_vast(intervals);
    coefficients.push_back(static_cast<float>(minimax(intervals, terms).coefficients[0]));
    std::vector<interval> higher;
    for (const auto& [z, middle, radius] : intervals)
    {
      if (z != 0)
      {
        higher.push_back({z, (middle - coefficients.back()) / z, radius / std::abs(z)});
      }
    }
    intervals = higher;
  }
  return coefficients;
}
} // namespace codegen

#endif // XFP_CODEGEN_MINIMAX_H
