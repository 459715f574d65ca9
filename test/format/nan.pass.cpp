// The bits of a NaN that a conversion or an operator gives, which are the same on the host and on every GPU.
// MODELS: 80 100

#include <cuda/floating_point>

#include "portable.h"

// The index-th NaN of a type: both signs, quiet and signalling.
template <class T>
TEST_FUNC T nan_number(unsigned long long index)
{
  constexpr test::format f = test::spec<T>::get();
  const auto first         = f.max_bits + (f.has_infinity ? 2 : 1);
  const auto offset        = (index < 4 ? index / 2 : test::random(index)) % (f.magnitude_mask() + 1 - first);
  return test::from_bits<T>((first + offset) | (index % 2 == 0 ? 0 : f.sign_bit()));
}

template <class To, class From>
TEST_FUNC unsigned long long expected_bits(From x)
{
  constexpr test::format to   = test::spec<To>::get();
  constexpr test::format from = test::spec<From>::get();
  if constexpr (to.exponent_bits == from.exponent_bits && to.has_sign == from.has_sign && sizeof(To) >= sizeof(From))
  {
    return test::bits(x) << (to.mantissa_bits - from.mantissa_bits);
  }
  else if constexpr (sizeof(To) == 8)
  {
    // IEEE 754's widening of the float: its sign and payload, made quiet.
    const auto narrow = expected_bits<float>(x);
    return narrow >> 31 << 63 | 0x7ff8ULL << 48 | (narrow & 0x7fffff) << 29;
  }
  else
  {
    return to.magnitude_mask();
  }
}

template <class To, class From>
struct conversion
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const From x = nan_number<From>(i);
    CHECK_AT(test::bits(x), test::bits(cuda::fp_cast<To>(x)) == expected_bits<To>(x));
    CHECK_AT(test::bits(x), test::bits(cuda::fp_cast<To, cuda::fp_overflow::saturate>(x)) == expected_bits<To>(x));
  }
};

template <class T>
struct arithmetic
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    constexpr test::format f = test::spec<T>::get();
    const T nan              = nan_number<T>(i);
    const T any              = test::from_bits<T>(test::random(i));
    const T zero             = test::opaque(T(0));
    for (const T result : {nan + any, any - nan, nan * any, any / nan, nan - nan, zero / zero, -zero / zero})
    {
      CHECK_AT(i, test::bits(result) == f.magnitude_mask());
    }
    if constexpr (f.has_infinity)
    {
      const T infinity = T(1) / zero;
      for (const T result : {infinity - infinity, -infinity * zero, -infinity / infinity})
      {
        CHECK(test::bits(result) == f.magnitude_mask());
      }
    }
    CHECK_AT(i, test::bits(-nan) == (test::bits(nan) ^ f.sign_bit()));
  }
};

static_assert((cuda::float16(0) / cuda::float16(0)).bits() == 0x7fff);
static_assert(cuda::bfloat16(cuda::float16::from_bits(0xfc01)).bits() == 0x7fff);

int main()
{
  using all = test::toolkit_types::with<float, double>;
  all::each([](auto from) {
    using From = typename decltype(from)::type;
    if constexpr (test::spec<From>::get().has_nan())
    {
      all::each([](auto to) { test::for_each(4096, conversion<typename decltype(to)::type, From>{}); });
    }
  });
  test::portable_types::each([](auto type) { test::for_each(4096, arithmetic<typename decltype(type)::type>{}); });
}
