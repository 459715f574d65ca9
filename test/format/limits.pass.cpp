// Every member of numeric_limits against its definition in the standard, by decoding every bit pattern.

#include <cuda/floating_point>
#include <cuda/std/limits>

#include <limits>

#include "portable.h"

// What a walk over all patterns finds.
struct survey
{
  double max = 0, lowest = INFINITY, smallest = INFINITY, above_one = INFINITY;
  bool has_infinity = false;
  int nans          = 0;
};

template <class T>
TEST_FUNC survey walk()
{
  survey s;
  for (unsigned long long i = 0; i < test::spec<T>::get().count(); ++i)
  {
    const double v = test::value(test::from_bits<T>(i));
    s.nans += test::is_nan(v) ? 1 : 0;
    s.has_infinity |= v == INFINITY;
    if (::fabs(v) < INFINITY)
    {
      s.max       = ::fmax(s.max, v);
      s.lowest    = ::fmin(s.lowest, v);
      s.smallest  = v > 0 ? ::fmin(s.smallest, v) : s.smallest;
      s.above_one = v > 1 ? ::fmin(s.above_one, v) : s.above_one;
    }
  }
  return s;
}

template <class T, class Limits>
TEST_FUNC void check_members()
{
  constexpr test::format f = test::spec<T>::get();
  const survey s           = walk<T>();
  const double min         = test::decode_magnitude(f, f.has_sign ? 1ULL << f.mantissa_bits : 0);

  static_assert(Limits::is_specialized && Limits::is_bounded && Limits::radix == 2);
  static_assert(!Limits::is_integer && !Limits::is_exact && !Limits::is_modulo && !Limits::traps);
  static_assert(!Limits::has_denorm_loss && !Limits::tinyness_before);
  static_assert(Limits::round_style == static_cast<int>(std::round_to_nearest));
  static_assert(Limits::is_iec559 == (sizeof(T) == 2));

  constexpr T constant_max = Limits::max();
  CHECK(test::value(constant_max) == s.max);
  CHECK(test::value(Limits::lowest()) == s.lowest);
  CHECK(test::value(Limits::min()) == min);
  CHECK(test::value(Limits::denorm_min()) == s.smallest);
  CHECK(test::value(Limits::epsilon()) == s.above_one - 1);
  CHECK(test::value(Limits::round_error()) == 0.5);
  CHECK(Limits::is_signed == (s.lowest < 0));
  CHECK(static_cast<int>(Limits::has_denorm) == (s.smallest < min ? 1 : 0));

  CHECK(::ldexp(1.0, 1 - Limits::digits) == s.above_one - 1);
  CHECK(::ldexp(1.0, Limits::min_exponent - 1) == min);
  CHECK(::ldexp(1.0, Limits::max_exponent - 1) <= s.max && ::ldexp(1.0, Limits::max_exponent) > s.max);
  CHECK(Limits::min_exponent10 == ::ceil(::log10(min)) && Limits::max_exponent10 == ::floor(::log10(s.max)));
  CHECK(Limits::digits10 == ::floor((Limits::digits - 1) * ::log10(2.0)));
  CHECK(Limits::max_digits10 == ::ceil(1 + Limits::digits * ::log10(2.0)));

  // A format tells its NaNs apart by the mantissa's first bit, if it has more than one of each sign.
  const unsigned long long quiet_bit = (1ULL << f.mantissa_bits) / 2;
  CHECK(Limits::has_infinity == s.has_infinity);
  CHECK(Limits::has_quiet_NaN == (s.nans > 0) && Limits::has_signaling_NaN == (s.nans > 2));
  CHECK(s.has_infinity ? test::value(Limits::infinity()) == INFINITY : test::bits(Limits::infinity()) == 0);
  CHECK(s.nans > 0 ? test::is_nan(Limits::quiet_NaN()) : test::bits(Limits::quiet_NaN()) == 0);
  CHECK(s.nans > 2 ? test::is_nan(Limits::signaling_NaN()) : test::bits(Limits::signaling_NaN()) == 0);
  CHECK(s.nans <= 2 || (test::bits(Limits::quiet_NaN()) & ~test::bits(Limits::signaling_NaN()) & quiet_bit) != 0);
}

template <class T>
struct members
{
  TEST_FUNC void operator()() const
  {
    check_members<T, cuda::std::numeric_limits<T>>();
  }
};

// Equal values hash alike, and unequal ones differ.
template <class T>
void check_hash()
{
  const std::hash<T> hash;
  for (unsigned long long i = 1; i < test::spec<T>::get().count(); ++i)
  {
    const T x = test::from_bits<T>(i);
    CHECK_AT(i, (hash(x) == hash(test::from_bits<T>(0))) == (test::value(x) == 0));
    CHECK_AT(i, hash(x) != hash(test::from_bits<T>(i - 1)));
  }
}

int main()
{
  const auto check_type = [](auto type) {
    using T = typename decltype(type)::type;
    test::run(members<T>{});
    check_members<T, std::numeric_limits<T>>();
    check_hash<T>();
  };
  test::toolkit_types::each(check_type);
  test::portable_types::each(check_type);
  test::builtin_types::each([](auto type) { members<typename decltype(type)::type>{}(); });
}
