// With AVX2 the host takes eight floats at once. That changes no bit of a lane or of a reduction, in any mode of the
// CPU. With an argument, exp is checked on all floats.
// QUICK:
// REQUIRES: !emulator
// FLAGS: -march=x86-64-v3 -ffp-contract=fast

#include <cuda/fp_pack>
#include <cuda/fp_reduce>

#include <cuda_bf16.h>

#include "../math/support/float_functions.h"
#include "support/rows.h"

#include <functional>
#include <xmmintrin.h>

static_assert(_XFP_HAS_HOST_VECTORS());

constexpr int lanes = 16;
using wide          = cuda::fp_pack<float, lanes>;
using single        = cuda::fp_pack<float, 1>;

// Single lanes have their own tests, against MPFR.
template <class Function, class... Packs>
void check_lanes(Function function, const Packs&... operands)
{
  const wide results = function(operands...);
  for (int i = 0; i < lanes; ++i)
  {
    CHECK(test::bits(results[i]) == test::bits(function(single(operands[i])...)[0]));
  }
}

void check_exp(const wide& x)
{
  check_lanes([](auto pack) { return exp(pack); }, x);
}

void check_packs()
{
  const auto inputs = [](unsigned first, unsigned step) {
    return wide([=](int i) { return test::of_float::input(first + i * step); });
  };
  for (unsigned n = 0; n < 1 << 14; ++n)
  {
    const wide x = inputs(n, 1), y = inputs(n / 7, 2), z = inputs(n / 3, 5);
    check_lanes(std::plus<>{}, x, y);
    check_lanes(std::minus<>{}, x, y);
    check_lanes(std::multiplies<>{}, x, y);
    check_lanes(std::divides<>{}, x, y);
    check_lanes([](auto... packs) { return fma(packs...); }, x, y, z);
    check_exp(x);
    check_exp(-fabs(x)); // one large lane would keep all from the vectors
  }
}

template <class T>
void check_reductions(unsigned mode)
{
  for (unsigned seed = 0; seed < 600; ++seed)
  {
    const std::size_t size = seed % 100 == 0 ? 70001 : 1 + test::random(seed) % 300;
    const auto x = test::make_row<T>(seed, size), y = test::make_row<T>(seed, size, true);
    const auto expected = test::expected_reductions(x, y);
    const cuda::std::span<const T> left(x.data(), size), right(y.data(), size);

    const unsigned usual = _mm_getcsr();
    _mm_setcsr(usual | mode);
    const auto got = test::reduce_alone(left, right);
    _mm_setcsr(usual);
    CHECK_AT(seed, got == expected);
  }
}

int main(int argc, char**)
{
  constexpr unsigned flushing = 0x8040;
  for (const unsigned mode : {0U, flushing})
  {
    check_reductions<float>(mode);
    check_reductions<__nv_bfloat16>(mode);
  }
  check_packs();
  for (unsigned long long first = 0; argc > 1 && first < 1ULL << 32; first += lanes)
  {
    check_exp(wide([=](int i) { return test::from_bits<float>(first + i); }));
  }
  _mm_setcsr(_mm_getcsr() | flushing);
  check_packs();
}
