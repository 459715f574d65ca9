// The operators, fma, minimum, maximum and the sign functions give each lane the scalar's bits, and reduce_min and
// reduce_max are folds of fminimum and fmaximum.
// MODELS: 61 80 90

#include "lanes.h"

namespace cs = cuda::std;

// A float's NaN is the one that a GPU computes, on the host too.
template <class T>
TEST_FUNC T computed(T x)
{
  if constexpr (cs::is_same_v<T, float>)
  {
    return test::is_nan(x) ? test::from_bits<float>(0x7fffffff) : x;
  }
  else
  {
    return x;
  }
}

TEST_CALLER(add, computed((x + ...)));
TEST_CALLER(subtract, computed((x - ...)));
TEST_CALLER(multiply, computed((x * ...)));
TEST_CALLER(divide, computed((x / ...)));
TEST_CALLER(negate, (-x, ...));
TEST_CALLER(fused, cs::fma(x...));
TEST_CALLER(lesser_number, cs::fmin(x...));
TEST_CALLER(greater_number, cs::fmaximum_num(x...));
TEST_CALLER(lesser, cs::fminimum(x...));
TEST_CALLER(greater, cs::fmaximum(x...));
TEST_CALLER(magnitude, cs::fabs(x...));
TEST_CALLER(with_sign, cs::copysign(x...));

template <class T, int N>
struct reductions
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    // Every other pack holds only zeros and the least subnormals, so that the sign of zero decides.
    const auto mask = i % 2 == 0 ? test::spec<T>::get().count() - 1 : test::spec<T>::get().sign_bit() | (i & 2) / 2;
    const cuda::fp_pack<T, N> x([&](int lane) { return test::from_bits<T>(test::random(i * N + lane) & mask); });
    T least    = x[0];
    T greatest = x[0];
    for (int lane = 0; lane < test::opaque(N); ++lane)
    {
      least    = cs::fminimum(least, x[lane]);
      greatest = cs::fmaximum(greatest, x[lane]);
    }
    CHECK_AT(i, test::bits(cuda::reduce_min(x)) == test::bits(least));
    CHECK_AT(i, test::bits(cuda::reduce_max(x)) == test::bits(greatest));
  }
};

int main()
{
  test::portable_types::with<float>::each([](auto type) {
    using T = typename decltype(type)::type;
    test::check_lanes<T, add, 2>();
    test::check_lanes<T, subtract, 2>();
    test::check_lanes<T, multiply, 2>();
    test::check_lanes<T, divide, 2>();
    test::check_lanes<T, lesser, 2>();
    test::check_lanes<T, greater_number, 2>();
    test::for_each(1 << 14, reductions<T, 8>{});
  });
  test::portable_types::each([](auto type) {
    using T = typename decltype(type)::type;
    test::check_lanes<T, fused, 3>();
    test::check_lanes<T, negate, 1>();
  });
  test::toolkit_types::each([](auto type) {
    using T = typename decltype(type)::type;
    test::check_lanes<T, lesser_number, 2>();
    test::check_lanes<T, greater, 2>();
    test::check_lanes<T, magnitude, 1, 16>();
    test::check_lanes<T, with_sign, 2, 16>();
    test::for_each(1 << 12, reductions<T, 4>{});
  });
  test::check_lanes<cuda::float8_e5m2, add, 2, 1>();
  test::check_lanes<cuda::float8_e4m3, multiply, 2, 2>();
  test::for_each(1 << 16, reductions<__half, 1>{});
}
