// fp_cast to and from the integers: every 8- and 16-bit source, and the ties and range ends of the wider ones.
// MODELS: 90

#include <cuda/floating_point>
#include <cuda/std/limits>

#include "reference.h"

template <class Integer>
TEST_FUNC Integer truncated(double v)
{
  using limits = cuda::std::numeric_limits<Integer>;
  if (test::is_nan(v))
  {
    return 0;
  }
  return v >= ::ldexp(1.0, limits::digits)         ? limits::max()
         : v <= static_cast<double>(limits::min()) ? limits::min()
                                                   : static_cast<Integer>(v);
}

template <class From, class... Integers>
TEST_FUNC void check_truncation(From x)
{
  CHECK_AT(test::bits(x), ((cuda::fp_cast<Integers>(x) == truncated<Integers>(test::value(x))) && ...));
}

template <class From>
struct to_integers
{
  // A wide source gets every sign and exponent, with mantissas next to the ends and at random.
  TEST_FUNC void operator()(unsigned long long i) const
  {
    constexpr int mantissa_bits = test::spec<From>::get().mantissa_bits;
    const auto tail             = i % 8 < 5 ? i % 8 - 2 : test::random(i) % (1ULL << mantissa_bits);
    const auto x                = test::from_bits<From>(sizeof(From) <= 2 ? i : (i / 8 << mantissa_bits) + tail);
    check_truncation<From,
                     signed char,
                     unsigned char,
                     short,
                     unsigned short,
                     int,
                     unsigned,
                     long long,
                     unsigned long long>(x);
  }
};

// n as a double that rounds to 51 digits or fewer as n does: the bits that do not fit are folded into the last one.
template <class Integer>
TEST_FUNC double odd_double(Integer n)
{
  const bool negative = static_cast<double>(n) < 0;
  auto size           = static_cast<unsigned long long>(n);
  size                = negative ? 0 - size : size;
  int shift           = 0;
  for (; size >> 53 != 0; ++shift)
  {
    size = size >> 1 | (size & 1);
  }
  return ::ldexp(negative ? -static_cast<double>(size) : static_cast<double>(size), shift);
}

template <class To, class Integer>
TEST_FUNC void check_rounding(Integer n)
{
  using cuda::fp_overflow;
  if constexpr (sizeof(To) == sizeof(double))
  {
    CHECK_AT(n, cuda::fp_cast<To>(n) == static_cast<double>(n));
  }
  else
  {
    const double v = odd_double(n);
    CHECK_AT(n, test::same(cuda::fp_cast<To>(n), test::nearest<To>(v)));
    CHECK_AT(n,
             test::same(cuda::fp_cast<To, fp_overflow::saturate>(n), test::nearest<To>(v, test::overflow::saturate)));
    if constexpr (test::spec<To>::get().has_nan())
    {
      CHECK_AT(
        n, test::same(cuda::fp_cast<To, fp_overflow::nonfinite>(n), test::nearest<To>(v, test::overflow::nonfinite)));
    }
  }
}

template <class To>
struct from_narrow_integers
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    check_rounding<To>(static_cast<short>(i));
    check_rounding<To>(static_cast<unsigned short>(i));
    if (i < 256)
    {
      check_rounding<To>(static_cast<signed char>(i));
      check_rounding<To>(static_cast<unsigned char>(i));
      check_rounding<To>(i % 2 != 0);
    }
  }
};

// Every number of digits + 1 bits at every shift, which takes in every tie; for float and double, seeded ones.
template <class To>
struct from_wide_integers
{
  static constexpr int tie_bits             = test::spec<To>::get().mantissa_bits + 2;
  static constexpr unsigned long long count = 64ULL << (tie_bits <= 12 ? tie_bits : 9);

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto head = tie_bits <= 12 ? i / 64 : test::random(i) >> (64 - tie_bits);
    for (int step = -1; step <= 1; ++step)
    {
      const unsigned long long n = (head << i % 64) + step;
      check_rounding<To>(n);
      check_rounding<To>(static_cast<long long>(0 - n));
      check_rounding<To>(static_cast<unsigned>(n));
      check_rounding<To>(static_cast<int>(0 - n));
    }
  }
};

static_assert(cuda::fp_cast<signed char>(300) == 127 && cuda::fp_cast<unsigned>(-1) == 0);
static_assert(cuda::fp_cast<int>(-3000000000LL) == -2147483647 - 1 && cuda::fp_cast<long long>(-5) == -5);
static_assert(cuda::fp_cast<int>(cuda::std::numeric_limits<__half>::quiet_NaN()) == 0);
static_assert(cuda::fp_cast<short>(cuda::std::numeric_limits<__half>::infinity()) == 32767);

int main()
{
  test::toolkit_types::with<float, double>::each([](auto type) {
    using T                  = typename decltype(type)::type;
    constexpr test::format f = test::spec<T>::get();
    test::for_each(sizeof(T) <= 2 ? f.count() : 16ULL << f.exponent_bits, to_integers<T>{});
    test::for_each(1 << 16, from_narrow_integers<T>{});
    test::for_each(from_wide_integers<T>::count, from_wide_integers<T>{});
  });
}
