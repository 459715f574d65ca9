// The functions of two and three arguments against MPFR: every fp8 pair, and otherwise all combinations of special
// values, known ties and seeded samples. ci/all-pairs goes further for pow, hypot, atan2 and atan2pi.
// REQUIRES: mpfr
// MODELS: 90
// VARIANT: -ffp-contract=off
// VARIANT: -ffp-contract=fast -march=native

#include "support/oracle.h"

using test::nearest;
using test::value;

template <class T, std::size_t Arity, class Function, class Exact>
void check(const test::inputs<T, Arity>& rows, Function function, Exact exact)
{
  for (const auto& row : rows)
  {
    test::expect(Function::name, row, std::apply(function, row), test::correctly_rounded(exact, row));
  }
}

// Small integers make exact powers and Pythagorean triples, and tiny quotients make the ties of atan2.
template <class T>
void add_ties(test::inputs<T, 2>& rows)
{
  const auto add = [&](double x, double y) { rows.push_back({nearest<T>(x), nearest<T>(y)}); };
  for (int i = 1; i <= 255; ++i)
  {
    for (const double y : {2.0, 3.0, 4.0, 5.0, 7.0})
    {
      add(i / 16.0, y);
      add(i * i / 256.0, y / 2);
    }
    add(2, -i);
    add(value(test::from_bits<T>(i)), 2);
    for (int j = 1; j < i && i < 64; ++j)
    {
      add(i * i - j * j, 2 * i * j);
    }
  }
}

template <class T>
void check_remquo(const test::inputs<T, 2>& rows)
{
  for (const auto& row : rows)
  {
    long wanted      = 0;
    int quotient     = 0;
    const auto exact = [&](mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_rnd_t rounding) {
      return mpfr_remquo(result, &wanted, x, y, rounding);
    };
    const T rest = cuda::std::remquo(row[0], row[1], &quotient);
    test::expect("remquo", row, rest, test::correctly_rounded(exact, row));
    CHECK_AT(test::bits(row[0]) << 16 | test::bits(row[1]), test::is_nan(rest) || quotient == wanted % 8);
  }
}

// lerp is correctly rounded, and the standard's guarantees follow from that. Where the standard leaves the result open,
// it is that of the base's own lerp for double.
template <class T>
void check_lerp(const test::inputs<T, 3>& rows)
{
  for (const auto& row : rows)
  {
    const double a       = value(row[0]);
    const double b       = value(row[1]);
    const double t       = value(row[2]);
    const T rounded      = test::correctly_rounded(test::exact_lerp, row);
    const T stock        = nearest<T>(cuda::std::lerp(a, b, t));
    const bool specified = std::isfinite(a) && std::isfinite(b) && (std::isfinite(t) || (std::isinf(t) && a != b));
    const bool zero_end  = (a == 0 || b == 0) && value(rounded) == 0;
    test::expect("lerp", row, cuda::std::lerp(row[0], row[1], row[2]), specified && !zero_end ? rounded : stock);
  }
}

template <class T>
void check_hypot(const test::inputs<T, 3>& rows)
{
  const auto exact = [](mpfr_ptr result, mpfr_srcptr x, mpfr_srcptr y, mpfr_srcptr z, mpfr_rnd_t rounding) {
    test::number<> first_two;
    mpfr_hypot(first_two.value, x, y, MPFR_RNDN);
    return mpfr_hypot(result, first_two.value, z, rounding);
  };
  for (const auto& row : rows)
  {
    const T got      = cuda::std::hypot(row[0], row[1], row[2]);
    const T wanted   = test::correctly_rounded(exact, row);
    const bool close = std::isfinite(value(got)) && std::isfinite(value(wanted))
                       && std::llabs(static_cast<long long>(test::bits(got) - test::bits(wanted))) <= 1;
    test::expect("hypot", row, got, close ? got : wanted);
  }
}

void check_reported_cases()
{
  const auto half = test::from_bits<__half>;
  const auto bf16 = [](double x) { return nearest<__nv_bfloat16>(x); };
  CHECK(test::bits(cuda::std::fma(half(0x520b), half(0x00e9), half(0x2ff6))) == 0x3001);
  CHECK(value(cuda::std::pow(bf16(1.75), bf16(3))) == 5.375);
  CHECK(value(cuda::std::hypot(nearest<__half>(15344), nearest<__half>(52608))) == 54784);

  // A product that is a tie, and an addend too small for long double to notice.
  CHECK(value(cuda::std::fma(bf16(17), bf16(17), bf16(0x1p-120))) == 290);
  CHECK(value(cuda::std::lerp(bf16(0x1p60), bf16(-0x1p120), bf16(0x1p-60))) == -1);
}

int main()
{
  check_reported_cases();
  test::core_types::each([](auto type) {
    using T = typename decltype(type)::type;
    using namespace test;
    auto pairs = make_inputs<T, 2>();
    add_ties<T>(pairs);
#define CHECK_FUNCTION(f, exact) check<T>(pairs, function::f{}, exact);
    BINARY_FUNCTIONS(CHECK_FUNCTION)
    check_remquo<T>(pairs);

    const auto triples = make_inputs<T, 3>(1 << 17);
    check<T>(triples, function::fma{}, mpfr_fma);
    check_lerp<T>(triples);
    check_hypot<T>(triples);
  });
}
