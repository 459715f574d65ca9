// The functions on packs of float keep their error bounds on a seeded sample, against MPFR. ci/all-floats tries every
// input, against the formulas in double that this test checks too.
// REQUIRES: mpfr

#include "../../libcudacxx/codegen/math/exact_activations.h"
#include "support/float_functions.h"
#include "support/oracle.h"

template <class Function, class Exact>
void check(Exact exact)
{
  for (unsigned i = 0; i < 1 << 15; ++i)
  {
    const float x = test::of_float::input(i);
    test::number<> wanted;
    exact(wanted.value, test::number<>(x).value, MPFR_RNDN);
    const double truth  = mpfr_get_d(wanted.value, MPFR_RNDN);
    const float result  = Function{}(cuda::fp_pack<float, 1>(x))[0];
    const double error  = test::of_float::ulps(result, truth);
    const double second = test::of_float::ulps(result, Function::in_double(x));
    if (error > Function::ulps || std::fabs(error - second) > 0x1p-16)
    {
      std::printf("%s(%a) is %a, not %a: %g ulps, and %g by double\n", Function::name, x, result, truth, error, second);
      std::exit(1);
    }
  }
}

int main()
{
  using test::exact_rsqrt;
#define CHECK_FUNCTION(home, f, bound, exact, formula) check<test::of_float::f>(exact);
  FLOAT_FUNCTIONS(CHECK_FUNCTION)
}
