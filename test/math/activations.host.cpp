// Every input of every activation of the small types, against MPFR, with every error that PTX allows an estimate.
// REQUIRES: mpfr

#include "../../libcudacxx/codegen/math/estimate_errors.h"

#include <cuda/fp_pack>

#include "../../libcudacxx/codegen/math/exact_activations.h"
#include "support/oracle.h"

int most_combinations = 0;

template <class T, class Function, class Exact>
void check(const char* name, Function function, Exact exact)
{
  for (const auto& row : test::make_inputs<T, 1>())
  {
    const T wanted   = test::correctly_rounded(exact, row);
    int combinations = 0;
    estimate_errors::for_each_combination(estimate_errors::all, [&] {
      test::expect(name, row, function(row[0]), wanted);
      most_combinations = std::max(most_combinations, ++combinations);
    });
    test::expect(name, row, function(cuda::fp_pack<T, 1>(row[0]))[0], wanted);
  }
}

int main()
{
  test::core_types::each([](auto type) {
    using T = typename decltype(type)::type;
#define CHECK_FUNCTION(f, operands, needs, kind) check<T>(#f, [](auto x) { return cuda::f(x); }, exact::f);
    _XFP_FOR_EACH_ACTIVATION(CHECK_FUNCTION)
  });
  CHECK(most_combinations >= 7 * 7); // the errors did reach the functions
}
