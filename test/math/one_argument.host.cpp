// Every input of every function of one argument, against MPFR.
//
// The GPU runs the same operations as the host, except for its estimates, which PTX only bounds. So each input is tried
// with every combination of errors within those bounds, and the result holds for any GPU.
// REQUIRES: mpfr
// VARIANT: -ffp-contract=off
// VARIANT: -ffp-contract=fast -march=native

namespace estimates
{
constexpr int largest_error = 3; // in units in the last place
constexpr int choices       = 2 * largest_error + 1;

int digits       = 0; // one digit, in base `choices`, for each estimate of a call
int combinations = 1;

int next_error()
{
  const int error = digits % choices - largest_error;
  digits /= choices;
  combinations *= choices;
  return error;
}
} // namespace estimates

#define _XFP_ESTIMATE_ERROR() estimates::next_error()

#include "support/oracle.h"

int most_combinations = 0;

template <class T, class Exact>
void check(const char* name, T (*function)(T), Exact exact)
{
  for (const auto& row : test::make_inputs<T, 1>())
  {
    const T wanted = test::correctly_rounded(exact, row);
    for (int combination = 0; combination == 0 || combination < estimates::combinations; ++combination)
    {
      estimates::digits       = combination;
      estimates::combinations = 1;
      test::expect(name, row, function(row[0]), wanted);
    }
    most_combinations = std::max(most_combinations, estimates::combinations);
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
  CHECK(most_combinations > estimates::choices); // the errors did reach the functions
}
