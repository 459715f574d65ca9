// An integer operand is not rounded first: known values at compile time, and the GPU's bits against the host's, which
// integer_operands.host.cpp checks.

#include <cuda/fp_pack>
#include <cuda/std/atomic>
#include <cuda/std/chrono>
#include <cuda/std/complex>

#include "integer_operands.h"

using F = cuda::float16;

template <class T>
using pair = cuda::fp_pack<T, 2>;

static_assert(F(20000) / 80000 == 0.25F && cuda::float8_e4m3(128) / 1024 == 0.125F && 70000 - F(65504) == 4496.0F);
static_assert(F(2048) != 2049 && F(2048) < 2049 && F(65504) * 2 > 100000 && cuda::float8_e4m3(448) < 449);
static_assert(F(0x1p-24) + 2049 == 2050.0F && F(1) / 0 > 1 && (F(-0.0F) * 2049).bits() == 0x8000);
static_assert(cuda::bfloat16(0x1p64) - ~0ULL == 1.0F && F(3) * true == 3.0F && F(1) + 'a' == 98.0F);
static_assert((pair<float>(0x1p24F) - 16777217)[0] == -1 && (pair<float>(0x1p24F) < 16777217)[0]);
static_assert(cuda::std::nextafter(pair<F>(2048), 2049)[0] == 2050
              && cuda::std::nextafter(2049, pair<F>(0))[0] == 2048);
static_assert(cuda::std::nexttoward(cuda::bfloat16(0x1p60), (1LL << 60) + 1) > 0x1p60);
static_assert(cuda::std::complex<F>(20000, 10000) / 80000 == cuda::std::complex<F>(0.25F, 0.125F));
#if __cplusplus >= 202002L
static_assert((F(2048) <=> 2049) < 0 && (2049 <=> F(2048)) > 0);
#endif

using milliseconds = cuda::std::chrono::duration<F, cuda::std::milli>;

static_assert((milliseconds(20000) / 80000).count() == 0.25F && (80000 * milliseconds(F(0.25))).count() == 20000);
static_assert(milliseconds(6) / cuda::std::chrono::milliseconds(4) == 1.5F);
static_assert(milliseconds(6) + cuda::std::chrono::seconds(1) == milliseconds(1006));

struct other_operands
{
  TEST_FUNC void operator()() const
  {
    const int count = test::opaque(80000);
    volatile F cell = 20000;
    CHECK(cell / count == 0.25F && cuda::std::atomic<F>(20000) / count == 0.25F);
    cell /= count;
    CHECK(cell == 0.25F);

    cuda::std::complex<F> z(20000, 10000);
    CHECK((z /= count).imag() == 0.125F);
    milliseconds time(20000);
    CHECK((time /= count).count() == 0.25F && (time *= count).count() == 20000);
    CHECK(cuda::std::pow(pair<F>(-1), test::opaque(2049))[1] == -1);
    CHECK(cuda::std::pow(pair<float>(-1), test::opaque((1LL << 60) + 1))[1] == -1);
  }
};

template <class T, class Integer>
struct trial
{
  test::mixed_pair<T, Integer> operands;
  pair<T> values[10];
  bool relations[3];

  TEST_FUNC trial calculate() const
  {
    const pair<T> p(operands.x);
    const Integer n = operands.n;
    return {operands,
            {p + n, p - n, n - p, p * n, p / n, n / p, fma(p, n, p), fmod(n, p), remainder(p, n), fdim(p, n)},
            {(p < n)[0], (p == n)[0], (p >= n)[0]}};
  }
};

template <class Trial>
struct matches_host
{
  const Trial* expected;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const Trial actual = expected[i].calculate();
    for (int k = 0; k < 10; ++k)
    {
      CHECK_AT(16 * i + k, test::same(actual.values[k][1], expected[i].values[k][1]));
    }
    for (int k = 0; k < 3; ++k)
    {
      CHECK_AT(16 * i + k, actual.relations[k] == expected[i].relations[k]);
    }
  }
};

template <class T, class Integer>
void compare_with_host()
{
  if (test::has_device())
  {
    const test::buffer<trial<T, Integer>> trials(1 << 17);
    for (std::size_t i = 0; i < trials.size(); ++i)
    {
      trials[i] = trial<T, Integer>{test::mixed_case<T, Integer>(i), {}, {}}.calculate();
    }
    test::for_each_on_device(trials.size(), matches_host<trial<T, Integer>>{trials.data()});
  }
}

int main()
{
  test::run(other_operands{});
  compare_with_host<F, int>();
  compare_with_host<cuda::bfloat16, long long>();
  compare_with_host<cuda::float8_e4m3, unsigned>();
  compare_with_host<float, int>();
}
