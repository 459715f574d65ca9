// On a GPU, a lane of a pack of float gets the host's bits, whatever its neighbours and the compiler's flags.
// NVCC-FLAGS: --use_fast_math
// MODELS: 61 90

#include "support/float_functions.h"

constexpr unsigned lanes = 4;
constexpr unsigned packs = 1 << 11;

template <class Function>
struct matches_table
{
  const float* table;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto results =
      Function{}(cuda::fp_pack<float, lanes>([&](int k) { return test::of_float::input(i + k * packs); }));
    for (unsigned k = 0; k < lanes; ++k)
    {
      CHECK_AT(i + k * packs, test::bits(results[k]) == test::bits(table[i + k * packs]));
    }
  }
};

template <class Function>
void check()
{
  const test::buffer<float> table(lanes * packs);
  for (unsigned i = 0; i < table.size(); ++i)
  {
    const float x = test::of_float::input(i);
    table[i]      = Function{}(cuda::fp_pack<float, 1>(x))[0];
    CHECK_AT(test::bits(x), test::of_float::ulps(table[i], Function::in_double(x)) <= Function::ulps);
  }
  test::for_each(packs, matches_table<Function>{table.data()});
}

// The functions in cuda:: also take one float.
struct scalars_match
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const float x = test::of_float::input(i);
    const cuda::fp_pack<float, 1> pack(x);
    CHECK_AT(i, test::bits(cuda::rsqrt(x)) == test::bits(cuda::rsqrt(pack)));
    CHECK_AT(i, test::bits(cuda::silu(x)) == test::bits(cuda::silu(pack)));
    CHECK_AT(i, test::bits(cuda::softplus(x)) == test::bits(cuda::softplus(pack)));
  }
};

int main()
{
#define CHECK_FUNCTION(home, f, bound, exact, formula) check<test::of_float::f>();
  FLOAT_FUNCTIONS(CHECK_FUNCTION)
  test::for_each(packs, scalars_match{});
}
