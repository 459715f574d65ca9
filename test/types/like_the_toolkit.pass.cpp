// Where the base knows __half by name or by a private trait, cuda::float16 and its family work too.
// VARIANT:
// VARIANT: %{pytorch}

#include <cuda/cmath>
#include <cuda/floating_point>
#include <cuda/functional>
#include <cuda/std/array>
#include <cuda/std/complex>
#include <cuda/type_traits>

#include <type_traits>

#include "portable.h"

#if _XFP_BASE_AT_LEAST(3, 4)
#  include <cuda/numeric>
#  include <cuda/std/__simd_>
#endif

using cuda::bfloat16;
using cuda::float16;
using cuda::float8_e4m3;

template <class T>
struct traits
{
  using toolkit = typename test::toolkit<T>::type;

  static_assert(cuda::is_floating_point_v<T> && cuda::is_floating_point_v<const T>);

#if _XFP_BASE_AT_LEAST(3, 3)
  static_assert(cuda::is_commutative_v<cuda::std::plus<>, T> && !cuda::is_associative_v<cuda::std::plus<>, T>);
  static_assert(cuda::is_associative_v<cuda::minimum<>, T> && cuda::has_absorbing_element_v<cuda::maximum<>, T>);
  static_assert(cuda::identity_element<cuda::std::plus<>, T>().bits() == test::spec<T>::get().sign_bit());
  static_assert(cuda::identity_element<cuda::std::multiplies<>, T>() == 1);

  // Infinity, or 448 in e4m3.
  static constexpr auto highest = test::spec<T>::get().max_bits + test::spec<T>::get().has_infinity;
  static_assert(cuda::identity_element<cuda::minimum<>, T>().bits() == highest);
  static_assert((-cuda::identity_element<cuda::maximum<>, T>()).bits() == highest);
  static_assert(T(cuda::identity_element<cuda::minimum<>, toolkit>()).bits() == highest);
#endif

#if _XFP_BASE_AT_LEAST(3, 4)
  struct record
  {
    T value;
  };
  static_assert(!cuda::is_bitwise_comparable_v<T> && !cuda::is_bitwise_comparable_v<const T[2]>);
  static_assert(!cuda::is_bitwise_comparable_v<cuda::std::array<T, 2>> && !cuda::is_bitwise_comparable_v<record>);
  static_assert(std::is_same_v<cuda::vector_type_t<T, 2>, cuda::vector_type_t<toolkit, 2>>);
#endif
};

template struct traits<float16>;
template struct traits<bfloat16>;
template struct traits<float8_e4m3>;
template struct traits<cuda::float8_e5m2>;

#if _XFP_BASE_AT_LEAST(3, 4)
namespace simd = cuda::std::simd;

static_assert(std::is_convertible_v<simd::vec<float16, 8>, simd::vec<float, 8>>);
static_assert(std::is_convertible_v<simd::vec<float8_e4m3, 8>, simd::vec<float16, 8>>);
static_assert(std::is_convertible_v<simd::vec<__half, 8>, simd::vec<float16, 8>>);
static_assert(!std::is_convertible_v<simd::vec<float, 8>, simd::vec<float16, 8>>);
static_assert(std::is_constructible_v<simd::vec<float16, 8>, simd::vec<float, 8>>);

template <class T>
struct lane_number
{
  TEST_FUNC T operator()(int lane) const
  {
    return test::nearest<T>(lane);
  }
};

template <class T>
TEST_FUNC void check_vectors()
{
  const simd::vec<T, 8> lanes(lane_number<T>{});
  const simd::vec<T, 8> two(test::nearest<T>(2));
  auto result = -(lanes * two - lanes) / two;
  result += two;
  for (int i = 0; i < 8; ++i)
  {
    CHECK_AT(i, test::value(result[i]) == 2 - i / 2.0 && (lanes < two)[i] == (i < 2) && (lanes == two)[i] == (i == 2));
  }
}
#endif

struct functions
{
  TEST_FUNC void operator()() const
  {
#if _XFP_BASE_AT_LEAST(3, 3)
    // sin 1 = 0.84147..., cos 1 = 0.54030...
    const auto [sine, cosine] = cuda::sincos(test::opaque(float16(1)));
    CHECK(sine == 1723 / 2048.0 && cosine == 1107 / 2048.0);
#endif
#if _XFP_BASE_AT_LEAST(3, 4)
    check_vectors<float16>();
    check_vectors<float8_e4m3>();
    check_vectors<__half>();
#endif
#if _XFP_BASE_AT_LEAST(3, 5)
    CHECK(simd::sqrt(simd::vec<float16, 8>(float16(9)))[7] == 3);

    // Their magnitudes overflow half.
    using complex = cuda::std::complex<float16>;
    CHECK(!cuda::isclose(complex(60000, 60000), complex(60000, 30000)));
    CHECK(cuda::isclose(float16(1000), float16(1000.5)) && !cuda::isclose(float16(1), float16(2)));
#endif
    CHECK(cuda::maximum<>{}(float16(1), float16(2)) == 2);
  }
};

int main()
{
  test::run(functions{});
}
