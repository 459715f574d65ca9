// One function of each kind under -ffast-math, with every compiler. fast_math.test sweeps them all.
// QUICK:
// FLAGS: -ffast-math

#include <cuda/fp_pack>
#include <cuda/std/cmath>
#include <cuda/std/complex>

#include "test.h"

#include <cmath>

namespace cs = cuda::std;

// Double leaves these functions 40 bits to spare, and none has a result that near a tie.
template <class T, class Function>
void check(Function function)
{
  for (unsigned bits = 0; bits < 1 << 16; ++bits)
  {
    const T x = T::from_bits(bits);
    if (cs::isnormal(x) && cs::fabs(x) < T(10))
    {
      const T wanted(function(test::opaque(static_cast<double>(x))));
      CHECK_AT(bits, function(x).bits() == wanted.bits());
    }
  }
}

template <class T>
void check_functions()
{
  check<T>([](auto x) { return cs::sin(x); });
  check<T>([](auto x) { return cs::exp(x); });
  check<T>([](auto x) { return cs::expm1(x); }); // passes through subnormal floats for bf16
  check<T>([](auto x) { return cs::log(cs::fabs(x)); });
}

int main()
{
  check_functions<cuda::float16>();
  check_functions<cuda::bfloat16>();

  // 17 * 17 is a tie, which only the sum's rounding error breaks.
  const auto seventeen = test::opaque(cuda::bfloat16(17));
  CHECK(cs::fma(seventeen, seventeen, cuda::bfloat16(0x1p-120)) == cuda::bfloat16(290));

  // Linking with -ffast-math makes the processor flush subnormals, which packs of float must not notice.
  const cuda::fp_pack<float, 2> tiny(cs::bit_cast<float>(test::opaque(6U)));
  const auto bits = [](cuda::fp_pack<float, 2> x) { return cs::bit_cast<unsigned>(x[1]); };
  CHECK(bits(tiny + tiny) == 12 && bits(tiny * 0.5F) == 3 && bits(tiny / 4) == 2 && bits(tiny * 0x1p24F) == 0x2400000);
  CHECK((tiny > 0)[0] && (tiny != 0)[0] && (tiny < tiny + tiny)[0]);

  // cos 1 = 0.540302, sin 1 = 0.841471.
  const auto unit = cs::exp(cs::complex<cuda::float16>(0, test::opaque(cuda::float16(1))));
  CHECK(unit.real() == cuda::float16(0.540302) && unit.imag() == cuda::float16(0.841471));
}
