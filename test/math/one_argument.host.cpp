// Every input of every function of one argument, against MPFR.
//
// The GPU runs the same operations as the host, except for its estimates, which PTX only bounds. So each input is tried
// with every combination of errors within those bounds, and the result holds for any GPU.
// REQUIRES: mpfr
// VARIANT: -ffp-contract=off
// VARIANT: -ffp-contract=fast -march=native

#include "../../libcudacxx/codegen/math/estimate_errors.h"
#include "support/oracle.h"

int most_combinations = 0;

template <class T, class Exact>
void check(const char* name, T (*function)(T), Exact exact)
{
  for (const auto& row : test::make_inputs<T, 1>())
  {
    const T wanted   = test::correctly_rounded(exact, row);
    int combinations = 0;
    estimate_errors::for_each_combination(estimate_errors::all, [&] {
      test::expect(name, row, function(row[0]), wanted);
      most_combinations = std::max(most_combinations, ++combinations);
    });
  }
}

int main()
{
  test::core_types::each([](auto type) {
    using T = typename decltype(type)::type;
    using namespace test;
#define CHECK_FUNCTION(f, exact) check<T>(#f, [](T x) { return function::f{}(x); }, exact);
    UNARY_FUNCTIONS(CHECK_FUNCTION)
  });
  CHECK(most_combinations >= 7 * 7); // the errors did reach the functions
}
