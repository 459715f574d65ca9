// Infinities, NaN and zeros as C23's Annex G gives them, on the host and the device.

#include "complex_cases.h"

using test::complex;

constexpr double inf    = INFINITY;
constexpr double none   = NAN;
constexpr double pi     = M_PI;
constexpr double y      = 2; // the annex's finite positive y: cos y and sin 2y are negative, sin y is positive
constexpr bool any_sign = true;

enum class symmetry
{
  neither,
  odd,
  even,
};

// f(a + ib) = re + i im. The sign of at most one part is unspecified.
struct row
{
  double a;
  double b;
  double re;
  double im;
  bool re_unsigned = false;
  bool im_unsigned = false;
};

template <class T>
TEST_FUNC bool matches(T got, double expected, bool is_unsigned)
{
  return test::same(got, test::nearest<T>(expected)) || (is_unsigned && test::same(got, test::nearest<T>(-expected)));
}

// Checks each row, its conjugate, and their negatives if f has a symmetry.
template <class T, int Size, class Function>
TEST_FUNC void check_rows(int line, Function f, symmetry kind, const row (&rows)[Size])
{
  for (int i = 0; i < Size * (kind == symmetry::neither ? 2 : 4); ++i)
  {
    const row r           = rows[i % Size];
    const double flip     = i / Size % 2 == 0 ? 1 : -1;
    const double negate   = i / Size < 2 ? 1 : -1;
    const double negation = kind == symmetry::odd ? negate : 1;
    if (test::spec<T>::get().has_infinity || (::fabs(r.a) != inf && ::fabs(r.b) != inf))
    {
      const complex<T> got = f(test::opaque(test::make_complex<T>(negate * r.a, negate * flip * r.b)));
      CHECK_AT(line << 8 | i, matches(got.real(), negation * r.re, r.re_unsigned));
      CHECK_AT(line << 8 | i, matches(got.imag(), negation * flip * r.im, r.im_unsigned));
    }
  }
}

#define ROWS(f, kind, ...) \
  check_rows<T>(__LINE__, [](complex<T> z) { return complex<T>(f(z)); }, symmetry::kind, {__VA_ARGS__})

template <class T>
struct functions
{
  TEST_FUNC void operator()() const
  {
    // clang-format off
    ROWS(acos, neither,
      {0, 0, pi / 2, -0.0}, {-0.0, 0, pi / 2, -0.0}, {0, none, pi / 2, none}, {y, inf, pi / 2, -inf},
      {y, none, none, none}, {-inf, y, pi, -inf}, {inf, y, 0, -inf}, {-inf, inf, 3 * pi / 4, -inf},
      {inf, inf, pi / 4, -inf}, {inf, none, none, inf, false, any_sign}, {-inf, none, none, inf, false, any_sign},
      {none, y, none, none}, {none, inf, none, -inf}, {none, none, none, none});
    ROWS(acosh, neither,
      {0, 0, 0, pi / 2}, {-0.0, 0, 0, pi / 2}, {y, inf, inf, pi / 2}, {0, none, none, pi / 2, false, any_sign},
      {y, none, none, none}, {-inf, y, inf, pi}, {inf, y, inf, 0}, {-inf, inf, inf, 3 * pi / 4},
      {inf, inf, inf, pi / 4}, {inf, none, inf, none}, {-inf, none, inf, none}, {none, y, none, none},
      {none, inf, inf, none}, {none, none, none, none});
    ROWS(asinh, odd,
      {0, 0, 0, 0}, {y, inf, inf, pi / 2}, {y, none, none, none}, {inf, y, inf, 0}, {inf, inf, inf, pi / 4},
      {inf, none, inf, none}, {none, 0, none, 0}, {none, y, none, none}, {none, inf, inf, none, any_sign},
      {none, none, none, none});
    ROWS(atanh, odd,
      {0, 0, 0, 0}, {0, none, 0, none}, {1, 0, inf, 0}, {y, inf, 0, pi / 2}, {y, none, none, none},
      {inf, y, 0, pi / 2}, {inf, inf, 0, pi / 2}, {inf, none, 0, none}, {none, y, none, none},
      {none, inf, 0, pi / 2, any_sign}, {none, none, none, none});
    ROWS(cosh, even,
      {0, 0, 1, 0}, {0, inf, none, 0, false, any_sign}, {0, none, none, 0, false, any_sign}, {y, inf, none, none},
      {y, none, none, none}, {inf, 0, inf, 0}, {inf, y, -inf, inf}, {inf, inf, inf, none, any_sign},
      {inf, none, inf, none}, {none, 0, none, 0, false, any_sign}, {none, y, none, none}, {none, none, none, none});
    ROWS(sinh, odd,
      {0, 0, 0, 0}, {0, inf, 0, none, any_sign}, {0, none, 0, none, any_sign}, {y, inf, none, none},
      {y, none, none, none}, {inf, 0, inf, 0}, {inf, y, -inf, inf}, {inf, inf, inf, none, any_sign},
      {inf, none, inf, none, any_sign}, {none, 0, none, 0}, {none, y, none, none}, {none, none, none, none});
    ROWS(tanh, odd,
      {0, 0, 0, 0}, {0, inf, 0, none}, {y, inf, none, none}, {0, none, 0, none}, {y, none, none, none},
      {inf, 0, 1, 0}, {inf, y, 1, -0.0}, {inf, inf, 1, 0, false, any_sign}, {inf, none, 1, 0, false, any_sign},
      {none, 0, none, 0}, {none, y, none, none}, {none, none, none, none});
    ROWS(exp, neither,
      {0, 0, 1, 0}, {-0.0, 0, 1, 0}, {y, inf, none, none}, {y, none, none, none}, {inf, 0, inf, 0},
      {-inf, y, -0.0, 0}, {inf, y, -inf, inf}, {-inf, inf, 0, 0, any_sign, any_sign}, {inf, inf, inf, none, any_sign},
      {-inf, none, 0, 0, any_sign, any_sign}, {inf, none, inf, none, any_sign}, {none, 0, none, 0},
      {none, y, none, none}, {none, none, none, none});
    ROWS(log, neither,
      {-0.0, 0, -inf, pi}, {0, 0, -inf, 0}, {y, inf, inf, pi / 2}, {y, none, none, none}, {-inf, y, inf, pi},
      {inf, y, inf, 0}, {-inf, inf, inf, 3 * pi / 4}, {inf, inf, inf, pi / 4}, {inf, none, inf, none},
      {-inf, none, inf, none}, {none, y, none, none}, {none, inf, inf, none}, {none, none, none, none});
    ROWS(log10, neither, {-0.0, 0, -inf, pi / M_LN10}, {y, inf, inf, pi / 2 / M_LN10}, {inf, none, inf, none});
    ROWS(sqrt, neither,
      {0, 0, 0, 0}, {-0.0, 0, 0, 0}, {y, inf, inf, inf}, {-inf, inf, inf, inf}, {none, inf, inf, inf},
      {y, none, none, none}, {-inf, y, 0, inf}, {inf, y, inf, 0}, {-inf, none, none, inf, false, any_sign},
      {inf, none, inf, none}, {none, y, none, none}, {none, none, none, none});
    ROWS(proj, neither, {-inf, y, inf, 0}, {none, inf, inf, 0}, {y, none, y, none}, {-y, y, -y, y});
    ROWS(abs, even, {none, inf, inf, 0, false, any_sign}, {y, none, none, 0, false, any_sign});
    ROWS(norm, even, {inf, none, inf, 0, false, any_sign}, {none, y, none, 0, false, any_sign});
    // clang-format on
  }
};

template <class T>
TEST_FUNC complex<T> special(unsigned long long index)
{
  const double values[] = {0, -0.0, 1, -3, inf, -inf, none};
  return test::make_complex<T>(values[index % 7], values[index / 7 % 7]);
}

template <class T>
TEST_FUNC bool is_infinity(complex<T> z)
{
  return ::fabs(test::value(z.real())) == inf || ::fabs(test::value(z.imag())) == inf;
}

template <class T>
TEST_FUNC bool has_nan(complex<T> z)
{
  return test::is_nan(z.real()) || test::is_nan(z.imag());
}

template <class T>
struct pairs
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto z     = special<T>(i);
    const auto w     = special<T>(i / 49);
    const bool z_inf = is_infinity(z);
    const bool w_inf = is_infinity(w);
    const bool z_num = test::is_finite(z) && z != 0;
    const bool w_num = test::is_finite(w) && w != 0;

    // G.5.2
    CHECK_AT(i, !((z_inf && (w_num || w_inf)) || (z_num && w_inf)) || is_infinity(z * w));
    CHECK_AT(i, !(z_inf && test::is_finite(w)) || is_infinity(z / w));
    CHECK_AT(i, !(test::is_finite(z) && w_inf) || z / w == 0);
    CHECK_AT(i, !(z_num && w == 0 && test::spec<T>::get().has_infinity) || is_infinity(z / w));
    CHECK_AT(i, !(z_inf && w == 0) || (has_nan(z * w) && !is_infinity(z * w)));
    CHECK_AT(i, !((z_inf && w_inf) || (z == 0 && w == 0)) || (has_nan(z / w) && !is_infinity(z / w)));
    CHECK_AT(i, !(has_nan(z) && !z_inf && !w_inf) || (has_nan(z * w) && has_nan(w / z)));

    // A real operand has no imaginary zero to spoil a sign or meet an infinity.
    const double x = test::value(w.real());
    const double a = test::value(z.real());
    const double b = test::value(z.imag());
    CHECK_AT(i, test::same(z + w.real(), test::make_complex<T>(a + x, b)));
    CHECK_AT(i, test::same(w.real() - z, test::make_complex<T>(x - a, -b)));
    CHECK_AT(i, test::same(z * w.real(), test::make_complex<T>(a * x, b * x)));

    CHECK_AT(i, w != 0 || pow(z, w) == 1);
    CHECK_AT(i, !(z == 0 && w_num && x > 0) || pow(z, w) == 0);
  }
};

// G.6 defines the trigonometric functions by the hyperbolic ones.
template <class T>
struct identities
{
  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto z      = special<T>(i);
    const auto turned = complex<T>((-z).imag(), z.real());
    const auto back   = [](complex<T> w) { return complex<T>(w.imag(), (-w).real()); };
    CHECK_AT(i, test::same(sin(z), back(sinh(turned))) && test::same(cos(z), cosh(turned)));
    CHECK_AT(i, test::same(tan(z), back(tanh(turned))));
    CHECK_AT(i, test::same(asin(z), back(asinh(turned))) && test::same(atan(z), back(atanh(turned))));
    CHECK_AT(i, test::same(arg(z), log(z).imag()));

    const double radius = test::value(z.real());
    const auto point    = cuda::std::polar(z.real(), z.imag());
    CHECK_AT(i, is_infinity(point) == (radius == inf));
    CHECK_AT(i, has_nan(point) == (!(::copysign(1.0, radius) > 0 && radius >= 0) || !test::is_finite(z.imag())));
  }
};

// Signs that the annex leaves open are stock's.
struct open_signs
{
  TEST_FUNC void operator()() const
  {
    const auto at = [](double re, double im) { return test::make_complex<__half>(re, im); };
    CHECK(test::same(asinh(at(none, inf)), at(inf, none)) && test::same(asinh(at(none, -inf)), at(-inf, none)));
    CHECK(test::same(asin(at(inf, none)), at(none, -inf)) && test::same(asin(at(-inf, none)), at(none, inf)));
    CHECK(test::same(pow(at(1, 0), at(-1, -0.5)), at(1, -0.0)) && test::same(pow(at(2, 0), at(3, 0)), at(8, 0)));
    CHECK(test::same(pow(at(1, -0.5), at(0, -0.0)), at(1, -0.0))
          && test::same(pow(at(2, -0.0), at(2, -0.0)), at(4, -0.0)));
  }
};

// Where the annex leaves a sign open, it does not come from a NaN, whose own sign differs between host and device.
template <class T>
struct nan_signs
{
  TEST_FUNC static complex<T> flip_nans(complex<T> z)
  {
    return {test::is_nan(z.real()) ? (-z).real() : z.real(), test::is_nan(z.imag()) ? (-z).imag() : z.imag()};
  }

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto z = special<T>(i);
    const auto w = special<T>(i / 49);
    CHECK_AT(i, test::same(z * w, flip_nans(z) * flip_nans(w)) && test::same(z / w, flip_nans(z) / flip_nans(w)));
#define CHECK_FUNCTION(f) CHECK_AT(i, test::same(f(z), f(flip_nans(z))));
    TEST_COMPLEX_FUNCTIONS(CHECK_FUNCTION)
  }
};

int main()
{
  test::types<__half, __nv_bfloat16, __nv_fp8_e4m3, cuda::float8_e5m2>::each([](auto type) {
    using T = typename decltype(type)::type;
    test::run(functions<T>{});
    test::for_each(49 * 49, pairs<T>{});
    test::for_each(49, identities<T>{});
  });
  test::run(open_signs{});
  test::for_each(49 * 49, nan_signs<__half>{});
}
