// Fits a kernel's polynomial so that every input rounds correctly.
//
// The kernel is a black box. For each input, bisection finds the values that the polynomial may take without spoiling
// the rounded result. That leaves the rounding errors of all the kernel's other operations no way to do harm. What
// remains is to thread a polynomial through these intervals, which starts with a few and adds those that it misses.

#ifndef XFP_CODEGEN_FITTER_H
#define XFP_CODEGEN_FITTER_H

#include "minimax.h"

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <set>

namespace codegen
{
// An input whose result depends on the polynomial.
struct constraint
{
  float input;
  float z; // the polynomial's argument
  float lowest; // and the values that it may have there
  float highest;

  bool operator==(const constraint& other) const
  {
    return input == other.input && z == other.z && lowest == other.lowest && highest == other.highest;
  }
};

// In float, as the kernels do it.
inline float horner(const std::vector<float>& coefficients, float z)
{
  float sum = coefficients.back();
  for (auto term = coefficients.rbegin() + 1; term != coefficients.rend(); ++term)
  {
    sum = std::fma(sum, z, *term);
  }
  return sum;
}

// In terms of the polynomial. A hard case is a comparison and a selection, which run at half the rate of an FMA.
constexpr std::size_t hard_case_cost = 3;

struct fit
{
  std::vector<float> coefficients;
  std::set<float> hard_inputs;

  std::size_t cost() const
  {
    return coefficients.size() + hard_case_cost * hard_inputs.size();
  }
};

class fitter
{
public:
  // The constraints are in rising order of z.
  fitter(const std::vector<constraint>& constraints, std::size_t terms)
      : constraints_(constraints)
      , terms_(terms)
  {
    for (std::size_t i = 0; i < constraints.size(); ++i)
    {
      if (i == 0 || region(i) != region(i - 1))
      {
        activate(i);
      }
    }
  }

  // The best fit found that costs less than the limit.
  std::optional<fit> search(std::size_t cost_limit)
  {
    std::optional<fit> best;
    for (int attempt = 0; attempt < attempts; ++attempt)
    {
      while (terms_ + hard_case_cost * abandoned_.size() < cost_limit && abandon_a_conflict())
      {
      }
      if (terms_ + hard_case_cost * abandoned_.size() >= cost_limit)
      {
        break;
      }
      const fit candidate = learn_from(float_minimax(merged().intervals, terms_));
      if (candidate.cost() < cost_limit)
      {
        cost_limit = candidate.cost();
        best       = candidate;
      }
    }
    return best;
  }

private:
  static constexpr int attempts = 100;

  struct bounds
  {
    real lowest;
    real highest;
  };

  // One interval for each z, and the constraints that give it its two ends.
  struct problem
  {
    std::vector<interval> intervals;
    std::vector<std::size_t> lower;
    std::vector<std::size_t> upper;
  };

  static real ulp(float x)
  {
    return std::nextafter(std::abs(x), INFINITY) - std::abs(x);
  }

  // New constraints are taken evenly from all over the range of z.
  int region(std::size_t i) const
  {
    const float first = constraints_.front().z;
    return static_cast<int>(64 * (constraints_[i].z - first) / (constraints_.back().z - first));
  }

  // Horner's last rounding takes a value that is less than half a unit outside back in.
  void activate(std::size_t i)
  {
    const constraint& c = constraints_[i];
    active_[i]          = {c.lowest - ulp(c.lowest) / 2, c.highest + ulp(c.highest) / 2};
  }

  problem merged(std::size_t without = SIZE_MAX) const
  {
    problem p;
    for (const auto& [i, allowed] : active_)
    {
      if (i == without)
      {
        continue;
      }
      if (p.intervals.empty() || p.intervals.back().z != constraints_[i].z)
      {
        p.intervals.emplace_back();
        p.lower.push_back(i);
        p.upper.push_back(i);
      }
      p.lower.back()     = allowed.lowest > active_.at(p.lower.back()).lowest ? i : p.lower.back();
      p.upper.back()     = allowed.highest < active_.at(p.upper.back()).highest ? i : p.upper.back();
      const real lowest  = active_.at(p.lower.back()).lowest;
      const real highest = active_.at(p.upper.back()).highest;
      p.intervals.back() = {constraints_[i].z, (lowest + highest) / 2, (highest - lowest) / 2};
    }
    return p;
  }

  // The error of the best polynomial, and the constraints to blame for it.
  std::pair<real, std::set<std::size_t>> diagnose(const problem& p) const
  {
    for (std::size_t i = 0; i < p.intervals.size(); ++i)
    {
      if (p.intervals[i].radius <= 0)
      {
        return {INFINITY, {p.lower[i], p.upper[i]}};
      }
    }
    const solution s = minimax(p.intervals, terms_);
    std::set<std::size_t> suspects;
    for (const std::size_t i : s.reference)
    {
      suspects.insert(evaluate(s.coefficients, p.intervals[i].z) < p.intervals[i].middle ? p.lower[i] : p.upper[i]);
    }
    return {s.error, suspects};
  }

  // If no polynomial meets all active constraints, gives up the one whose absence helps most.
  bool abandon_a_conflict()
  {
    const auto [error, suspects] = diagnose(merged());
    if (error <= 1)
    {
      return false;
    }
    std::multimap<real, std::size_t> ranking;
    for (const std::size_t suspect : suspects)
    {
      ranking.emplace(diagnose(merged(suspect)).first, suspect);
    }
    abandoned_.insert(ranking.begin()->second);
    active_.erase(ranking.begin()->second);
    return true;
  }

  // Tries all constraints. A miss becomes active; if it was already, Horner's roundings are to blame, and it tightens.
  fit learn_from(const std::vector<float>& coefficients)
  {
    fit result{coefficients, {}};
    std::map<int, std::pair<real, std::size_t>> worst_by_region;
    for (std::size_t i = 0; i < constraints_.size(); ++i)
    {
      const constraint& c = constraints_[i];
      const float value   = horner(coefficients, c.z);
      if (value >= c.lowest && value <= c.highest)
      {
        continue;
      }
      result.hard_inputs.insert(c.input);
      if (const auto found = active_.find(i); found != active_.end())
      {
        const real step = ulp(value) / 8;
        value < c.lowest ? found->second.lowest += step : found->second.highest -= step;
      }
      else if (abandoned_.count(i) == 0)
      {
        const real miss = std::max(c.lowest - value, value - c.highest) / (c.highest - c.lowest + ulp(value));
        auto& worst     = worst_by_region[region(i)];
        worst           = std::max(worst, {miss, i});
      }
    }
    for (const auto& entry : worst_by_region)
    {
      activate(entry.second.second);
    }
    return result;
  }

  const std::vector<constraint>& constraints_;
  std::size_t terms_;
  std::map<std::size_t, bounds> active_;
  std::set<std::size_t> abandoned_;
};

// The cheapest fit over all lengths of polynomial. The search gives up on one that abandons `patience` constraints.
inline std::optional<fit> cheapest_fit(std::vector<constraint> constraints, std::size_t patience)
{
  if (constraints.empty())
  {
    return fit{{0}, {}}; // the kernel does without its polynomial
  }
  std::stable_sort(
    constraints.begin(), constraints.end(), [](const constraint& a, const constraint& b) { return a.z < b.z; });
  std::optional<fit> best;
  for (std::size_t terms = 2; terms <= 16; ++terms)
  {
    const std::size_t limit = terms + patience * hard_case_cost;
    if (const auto found = fitter(constraints, terms).search(best ? std::min(best->cost(), limit) : limit))
    {
      best = found;
    }
  }
  return best;
}
} // namespace codegen

#endif // XFP_CODEGEN_FITTER_H
