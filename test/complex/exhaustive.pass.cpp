// The float paths against textbook formulas in double. A GPU takes all 2^32 arguments of half and bf16, and all 2^32
// pairs of fp8 operands; the host takes a sample. Fast-math flags must not matter.
//
// NVCC-FLAGS: --use_fast_math
// MODELS: 90

#include "complex_cases.h"
#include "libm.h"

namespace libm = test::libm;
using test::complex;

// Steps through all 32-bit numbers in an order of which any beginning is a fair sample.
TEST_FUNC constexpr unsigned scatter(unsigned long long index)
{
  return static_cast<unsigned>(index) * 0x9e3779b1U;
}

template <class T>
TEST_FUNC bool is_close(complex<T> got, double re, double im)
{
  return test::ulps(got.real(), re) <= test::complex_tolerance && test::ulps(got.imag(), im) <= test::complex_tolerance;
}

template <class T>
struct arguments
{
  TEST_FUNC void operator()(unsigned long long index) const
  {
    const unsigned i = scatter(index);
    const complex<T> z(test::from_bits<T>(i >> 16), test::from_bits<T>(i));
    if (!test::is_finite(z) || z == 0)
    {
      return;
    }
    const double a    = test::value(z.real());
    const double b    = test::value(z.imag());
    const double size = ::hypot(a, b);
    CHECK_AT(i, is_close(complex<T>(abs(z)), size, 0));

    const double growth = ::exp(::fmin(a, 600.0));
    CHECK_AT(i, is_close(exp(z), growth * libm::cos(b), growth * libm::sin(b)));

    const double major    = ::fmax(::fabs(a), ::fabs(b));
    const double minor    = ::fmin(::fabs(a), ::fabs(b));
    const double log_size = ::log(major) + ::log1p(minor / major * (minor / major)) / 2;
    CHECK_AT(i, is_close(log(z), log_size, ::atan2(b, a)));

    // Half the angle from the nearer end of the real axis.
    const double angle  = ::atan2(::fabs(b), ::fabs(a)) / 2;
    const double along  = ::sqrt(size) * ::cos(angle);
    const double across = ::sqrt(size) * ::sin(angle);
    CHECK_AT(i, is_close(sqrt(z), a >= 0 ? along : across, ::copysign(a >= 0 ? across : along, b)));

    const double x = ::fmax(::fmin(a, 300.0), -300.0);
    CHECK_AT(i, is_close(sinh(z), ::sinh(x) * libm::cos(b), ::cosh(x) * libm::sin(b)));
    const double denominator = ::cosh(2 * x) + libm::cos(2 * b);
    CHECK_AT(i,
             denominator < 0x1p-30 || is_close(tanh(z), ::sinh(2 * x) / denominator, libm::sin(2 * b) / denominator));
  }
};

template <class T>
struct operands
{
  TEST_FUNC void operator()(unsigned long long index) const
  {
    const unsigned i = scatter(index);
    const auto z     = test::argument<T>(sizeof(T) == 1 ? i >> 16 : i);
    const auto w     = sizeof(T) == 1 ? test::argument<T>(i & 0xffff) : test::partner(z, i);
    if (!test::is_finite(z) || !test::is_finite(w))
    {
      return;
    }
    const double a    = test::value(z.real());
    const double b    = test::value(z.imag());
    const double c    = test::value(w.real());
    const double d    = test::value(w.imag());
    const double norm = c * c + d * d;
    CHECK_AT(i, is_close(z * w, a * c - b * d, a * d + b * c));
    CHECK_AT(i, norm == 0 || is_close(z / w, (a * c + b * d) / norm, (b * c - a * d) / norm));
  }
};

template <class Body>
void sweep(Body body, unsigned long long on_device)
{
  test::for_each(1 << 18, body);
  test::for_each_on_device(on_device, body);
}

int main()
{
  sweep(arguments<__half>{}, 1ULL << 32);
  sweep(arguments<__nv_bfloat16>{}, 1ULL << 32);
  sweep(operands<__nv_fp8_e4m3>{}, 1ULL << 32);
  sweep(operands<__nv_fp8_e5m2>{}, 1ULL << 32);
  sweep(operands<__half>{}, 1 << 28);
  sweep(operands<__nv_bfloat16>{}, 1 << 28);
}
