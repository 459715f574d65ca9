// Sums against MPFR's exact ones, rounded to every kind of format: mixed magnitudes, cancellation, and ties.
// REQUIRES: mpfr

#include "support/addends.h"

#include <mpfr.h>

#include <algorithm>
#include <random>
#include <vector>

// Holds any sum of doubles exactly.
class exact
{
  mpfr_t sum_;

public:
  exact()
  {
    mpfr_init2(sum_, 2200);
    mpfr_set_zero(sum_, 1);
  }

  exact(const exact&)            = delete;
  exact& operator=(const exact&) = delete;

  ~exact()
  {
    mpfr_clear(sum_);
  }

  void add(double x)
  {
    CHECK(mpfr_add_d(sum_, sum_, x, MPFR_RNDN) == 0);
  }

  // A narrow format goes by way of a double rounded to odd: the two steps make one rounding to nearest.
  template <class To>
  To rounded() const
  {
    if constexpr (std::is_same_v<To, double>)
    {
      return mpfr_get_d(sum_, MPFR_RNDN);
    }
    else
    {
      const double truncated = mpfr_get_d(sum_, MPFR_RNDZ);
      const bool inexact     = mpfr_cmp_d(sum_, truncated) != 0;
      return test::nearest<To>(test::from_bits<double>(test::bits(truncated) | (inexact ? 1 : 0)));
    }
  }
};

// counted(x) is what the sum is meant to make of the addend x.
template <class Sum, class T, class Counted>
void check(std::vector<T> addends, Counted counted, unsigned long long seed)
{
  exact expected;
  Sum sum{};
  for (const T x : addends)
  {
    expected.add(counted(test::value(x)));
    sum += x;
  }
  test::core_types::with<float, double>::each([&](auto type) {
    using To = typename decltype(type)::type;
    CHECK_AT(seed, test::bits(sum.template value<To>()) == test::bits(expected.rounded<To>()));
  });

  // Another order, in three parts, one of them negated.
  std::shuffle(addends.begin(), addends.end(), std::minstd_rand(seed + 1));
  Sum parts[3]{};
  for (std::size_t i = 0; i < addends.size(); ++i)
  {
    i % 3 == 0 ? parts[0] -= addends[i] : parts[i % 3] += addends[i];
  }
  CHECK_AT(seed, test::same_bytes(parts[2] - parts[0] + parts[1], sum));
}

template <class T>
T negated(T x)
{
  return test::from_bits<T>(test::bits(x) ^ test::spec<T>::get().sign_bit());
}

template <class T>
void check_exact_sum()
{
  constexpr test::format f = test::spec<T>::get();
  const auto unchanged     = [](double x) { return x; };
  for (unsigned long long seed = 0; seed < 2000; ++seed)
  {
    // Exponents from a single one to all of them.
    std::vector<T> addends(1 + seed % 40);
    std::generate(addends.begin(), addends.end(), [&, next = seed << 8]() mutable {
      return test::finite_addend<T>(next++, test::random(seed), 1 << seed % 9);
    });
    check<cuda::exact_sum<T>>(addends, unchanged, seed);
    if (!f.has_sign)
    {
      continue;
    }

    // They cancel, and leave nothing; then one value; then a tie in each precision; then a little off that tie.
    for (std::size_t i = addends.size(); i-- > 0;)
    {
      addends.push_back(negated(addends[i]));
    }
    check<cuda::exact_sum<T>>(addends, unchanged, seed);
    const T survivor = test::finite_addend<T>(~seed);
    addends.push_back(survivor);
    check<cuda::exact_sum<T>>(addends, unchanged, seed);
    const int digits[] = {3, 4, 8, 11, 24, 53};
    const int binade   = test::value(survivor) == 0 ? 0 : std::ilogb(test::value(survivor));
    addends.push_back(test::nearest<T>(std::ldexp(1, binade - digits[seed / 7 % 6])));
    check<cuda::exact_sum<T>>(addends, unchanged, seed);
    addends.push_back(test::from_bits<T>(seed % 2 == 0 ? 1 : f.sign_bit() + 1));
    check<cuda::exact_sum<T>>(addends, unchanged, seed);
  }
}

template <int E, class T>
void check_fixed_sum()
{
  // Exponent fields from below the unit to where 32 addends fill the sum.
  const int first = std::max(test::spec<T>::get().bias + E - 4, 0);
  const int end   = test::spec<T>::get().bias + E + 56;
  for (unsigned long long seed = 0; seed < 2000; ++seed)
  {
    std::vector<T> addends(1 + seed % 32);
    std::generate(addends.begin(), addends.end(), [&, next = seed << 8]() mutable {
      return test::finite_addend<T>(next++, first, 1 + seed % (end - first));
    });
    check<cuda::fixed_sum<E>>(addends, [](double x) { return std::ldexp(std::nearbyint(std::ldexp(x, -E)), E); }, seed);
  }
}

int main()
{
  test::toolkit_types::with<float>::each([](auto type) { check_exact_sum<typename decltype(type)::type>(); });
  check_fixed_sum<-10, __half>();
  check_fixed_sum<-32, __nv_bfloat16>();
  check_fixed_sum<-32, float>();
  check_fixed_sum<-145, float>();
  check_fixed_sum<40, float>();
  check_fixed_sum<-20, double>();
  check_fixed_sum<-900, double>();
}
