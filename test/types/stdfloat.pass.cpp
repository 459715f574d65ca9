// One source that behaves the same whether float16_t and bfloat16_t are the compiler's types (GCC 13 or newer alone, in
// C++23) or ours.
// QUICK:

#include <cuda/std/atomic>
#include <cuda/std/cmath>
#include <cuda/std/complex>
#include <cuda/std/limits>
#include <cuda/std/numbers>
#include <cuda/std/stdfloat>

#include <type_traits>

#include "portable.h"

#if defined(__STDCPP_FLOAT16_T__) && !defined(__NVCC__)
#  include <stdfloat>
static_assert(std::is_same_v<cuda::std::float16_t, std::float16_t>);
static_assert(std::is_same_v<cuda::std::bfloat16_t, std::bfloat16_t>);
#else
static_assert(std::is_same_v<cuda::std::float16_t, cuda::float16>);
static_assert(std::is_same_v<cuda::std::bfloat16_t, cuda::bfloat16>);
#endif

template <class T, class Portable>
struct behaviour
{
  static_assert(std::is_same_v<decltype(T{} * 2), T> && std::is_same_v<decltype(T{} + 1.0F), float>);
  static_assert(std::is_same_v<std::common_type_t<T, int>, T> && cuda::std::is_floating_point_v<T>);
  static_assert(std::is_convertible_v<T, Portable> && std::is_convertible_v<Portable, T>);

  // Each result is stored before its next use: GCC may keep a longer expression in float.
  TEST_FUNC void operator()() const
  {
    const T third         = test::opaque(T(1)) / 3;
    const T product       = third * cuda::std::numbers::pi_v<T>;
    const Portable copied = product;
    const T back          = copied;
    CHECK(test::same(third, test::nearest<T>(1.0 / 3)) && test::same(back, product) && copied == product);
    CHECK(test::same(product, test::nearest<T>(test::value(third) * test::value(test::nearest<T>(::acos(-1.0))))));
    CHECK(test::same(cuda::std::exp(third), test::nearest<T>(::exp(test::value(third)))));
    CHECK(cuda::fp_cast<signed char>(cuda::std::numeric_limits<T>::max()) == 127);

    const cuda::std::complex<T> z = cuda::std::complex<T>(T(1), T(2)) * cuda::std::complex<T>(T(3), T(4));
    CHECK(z.real() == -5 && z.imag() == 10);

    NV_IF_TARGET(NV_IS_HOST, ({
                   cuda::std::atomic<T> cell(third);
                   CHECK(test::same(cell.fetch_max(T(2)), third) && cell.fetch_add(T(1)) == 2 && cell.load() == 3);
                 }))
  }
};

int main()
{
  test::run(behaviour<cuda::std::float16_t, cuda::float16>{});
  test::run(behaviour<cuda::std::bfloat16_t, cuda::bfloat16>{});
}
