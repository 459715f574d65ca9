// A result that memcpy writes to an unaligned address keeps its bits. Left to itself, ptxas turns the store of the low
// byte of a 16-bit instruction's result into a conversion to integer.

#include <cuda/atomic>
#include <cuda/floating_point>
#include <cuda/std/cmath>
#include <cuda/std/complex>

#include "portable.h"

template <class T>
TEST_FUNC void check_stored(T result, double expected)
{
  unsigned char buffer[1 + sizeof(T)] = {};
  memcpy(test::opaque(buffer + 1), &result, sizeof(T));
  const unsigned char* bytes = test::opaque(buffer + 1);
  CHECK(bytes[0] + 256U * bytes[1] == test::bits(test::nearest<T>(expected)));
}

template <class T>
struct results
{
  TEST_FUNC void operator()() const
  {
    const T three = test::opaque(T(3));
    const T seven = test::opaque(T(7));
    check_stored(three + seven, 10);
    check_stored(seven - three, 4);
    check_stored(three * seven, 21);
    check_stored(seven / three, 7.0 / 3);
    check_stored(cuda::std::fma(three, seven, three), 24);
    check_stored(cuda::std::fmax(three, seven), 7);
    check_stored(cuda::std::fminimum(three, seven), 3);
    check_stored(cuda::std::exp2(three), 8);
    check_stored(cuda::fp_cast<T>(test::opaque(5.0F)), 5);
    check_stored(cuda::fp_cast<T>(test::opaque(5.0)), 5);
    check_stored(cuda::fp_cast<T>(test::opaque(5)), 5);
    check_stored(cuda::fp_cast<T, cuda::fp_overflow::saturate>(test::opaque(5.0F)), 5);

    const cuda::std::complex<T> z{three, seven};
    check_stored((z + z).real(), 6);
    check_stored((z + z).imag(), 14);
    check_stored((z * z).imag(), 42);
  }
};

// The toolkit's functions have no such protection, so an atomic in local memory needs its own.
struct toolkit_result_in_atomic
{
  TEST_FUNC void operator()() const
  {
    __half cells[2] = {};
    cuda::atomic_ref<__half>(*test::opaque(cells + 1)).store(__float2half(test::opaque(5.0F)));
    CHECK(test::value(test::opaque(cells + 0)[1]) == 5);
  }
};

int main()
{
  test::run(results<cuda::float16>{});
  test::run(results<cuda::bfloat16>{});
  test::run(toolkit_result_in_atomic{});
}
