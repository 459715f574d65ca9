// The operators and functions against MPC, on the host and the device: every finite fp8 argument, and seeded 16-bit
// ones from the whole range. Each part is judged by its own last place, and an exact zero by its sign too.
//
// MPC allocates so often that ASan would make this take minutes. The other tests run the same code under it.
// REQUIRES: mpfr && !sanitizers

#include <algorithm>
#include <atomic>
#include <functional>
#include <string_view>
#include <thread>
#include <vector>

#include "complex_cases.h"
#include <mpc.h>

using test::complex;

enum class promise
{
  rounded, // correctly rounded
  portable, // within the tolerance, and the same bits on the host and the device
  close, // within the tolerance
  close_size, // the same, but a zero may have either sign
};

#define CASE_OF(name, Promise, IsFunction, expression, oracle)                    \
  struct name##_case                                                              \
  {                                                                               \
    static constexpr const char* label = #name;                                   \
    static constexpr promise kind      = Promise;                                 \
    static constexpr bool is_function  = IsFunction;                              \
                                                                                  \
    template <class T>                                                            \
    TEST_FUNC static complex<T> ours(complex<T> z, [[maybe_unused]] complex<T> w) \
    {                                                                             \
      return expression;                                                          \
    }                                                                             \
                                                                                  \
    static int exact(mpc_ptr r, mpc_ptr z, [[maybe_unused]] mpc_srcptr w)         \
    {                                                                             \
      return oracle;                                                              \
    }                                                                             \
  };

#define OPERATION(name, Promise, expression, oracle) CASE_OF(name, Promise, false, expression, oracle)

class number
{
public:
  explicit number(mpfr_prec_t precision = 32)
  {
    mpc_init2(value_, precision);
  }

  number(const number&)            = delete;
  number& operator=(const number&) = delete;

  ~number()
  {
    mpc_clear(value_);
  }

  template <class T>
  mpc_ptr set(complex<T> z)
  {
    mpc_set_d_d(value_, test::value(z.real()), test::value(z.imag()), MPC_RNDNN);
    return value_;
  }

  mpc_ptr get()
  {
    return value_;
  }

private:
  mpc_t value_;
};

// Where a power overflows even MPFR's range, mpc_pow does not work out the signs of the infinities.
int pow_oracle(mpc_ptr result, mpc_srcptr z, mpc_srcptr w)
{
  mpc_pow(result, z, w, MPC_RNDNN);
  if (mpc_cmp_si(z, 0) != 0 && (mpfr_inf_p(mpc_realref(result)) || mpfr_inf_p(mpc_imagref(result))))
  {
    number precise(640);
    mpc_ptr unit = precise.get();
    mpc_log(unit, z, MPC_RNDNN);
    mpc_mul(unit, unit, w, MPC_RNDNN);
    mpfr_set_zero(mpc_realref(unit), 1);
    mpc_exp(unit, unit, MPC_RNDNN);
    mpfr_copysign(mpc_realref(result), mpc_realref(result), mpc_realref(unit), MPFR_RNDN);
    mpfr_copysign(mpc_imagref(result), mpc_imagref(result), mpc_imagref(unit), MPFR_RNDN);
  }
  return 0;
}

// Moves z off the arguments on which MPC 1.3 takes hours, by too little to matter. Beyond 64, tan and tanh are within
// 2^-180 of their limit. The inverse functions stall where z^2 -+ 1 is imaginary, as at (1.25, 0.75).
mpc_ptr affordable(std::string_view function, mpc_ptr z)
{
  mpfr_ptr distance = function == "tan" ? mpc_imagref(z) : mpc_realref(z);
  if ((function == "tan" || function == "tanh") && mpfr_cmpabs_ui(distance, 64) > 0)
  {
    mpfr_set_si(distance, 64L * mpfr_sgn(distance), MPFR_RNDN);
  }
  const double re = mpfr_get_d(mpc_realref(z), MPFR_RNDN);
  const double im = mpfr_get_d(mpc_imagref(z), MPFR_RNDN);
  if (function[0] == 'a' && std::fabs(re * re - im * im) == 1 && std::fmin(std::fabs(re), std::fabs(im)) > 0x1p-12)
  {
    mpfr_nextabove(mpc_realref(z));
  }
  return z;
}

int polar_oracle(mpc_ptr result, mpc_srcptr z)
{
  mpfr_sin_cos(mpc_imagref(result), mpc_realref(result), mpc_imagref(z), MPFR_RNDN);
  mpc_mul_fr(result, result, mpc_realref(z), MPC_RNDNN);
  if (mpfr_signbit(mpc_realref(z)))
  {
    mpc_neg(result, result, MPC_RNDNN);
  }
  return 0;
}

template <class T>
TEST_FUNC T without_sign(T x)
{
  return test::from_bits<T>(test::bits(x) & test::spec<T>::get().magnitude_mask());
}

OPERATION(add, promise::rounded, z + w, mpc_add(r, z, w, MPC_RNDZZ))
OPERATION(subtract, promise::rounded, z - w, mpc_sub(r, z, w, MPC_RNDZZ))
OPERATION(multiply, promise::rounded, (z * w), mpc_mul(r, z, w, MPC_RNDZZ))
OPERATION(scale, promise::rounded, (z * w.real()), mpc_mul_fr(r, z, mpc_realref(w), MPC_RNDZZ))
OPERATION(shrink, promise::rounded, z / w.real(), mpc_div_fr(r, z, mpc_realref(w), MPC_RNDZZ))
OPERATION(norm, promise::rounded, norm(z), MPC_INEX(mpc_norm(mpc_realref(r), z, MPFR_RNDZ), 0))
OPERATION(divide, promise::portable, z / w, mpc_div(r, z, w, MPC_RNDNN))
OPERATION(abs, promise::portable, abs(z), mpc_abs(mpc_realref(r), z, MPFR_RNDN))
OPERATION(arg, promise::close, arg(z), mpc_arg(mpc_realref(r), z, MPFR_RNDN))
OPERATION(polar, promise::close, cuda::std::polar(without_sign(z.real()), z.imag()), polar_oracle(r, z))
OPERATION(pow, promise::close_size, pow(z, w), pow_oracle(r, z, w))

#define FUNCTION(name)                                                              \
  CASE_OF(name,                                                                     \
          (std::string_view(#name) == "sqrt" ? promise::portable : promise::close), \
          true,                                                                     \
          name(z),                                                                  \
          mpc_##name(r, affordable(label, z), MPC_RNDNN))
TEST_COMPLEX_FUNCTIONS(FUNCTION)

template <class Operation, class T>
struct compute
{
  complex<T>* results;

  TEST_FUNC void operator()(unsigned long long i) const
  {
    const auto z = test::argument<T>(i);
    results[i]   = Operation::ours(z, test::partner(z, i));
  }
};

template <class T>
bool keeps(promise kind, T got, mpfr_srcptr part, int inexact)
{
  const double exact = mpfr_get_d(part, MPFR_RNDN);
  if (kind == promise::rounded)
  {
    // The oracle truncated: one step outward moves an inexact value off any tie.
    return test::same(got, test::nearest<T>(inexact != 0 ? std::nextafter(exact, 2 * exact) : exact));
  }
  return test::ulps(got, exact) <= test::complex_tolerance
         && (kind == promise::close_size || std::signbit(test::value(got)) == std::signbit(exact));
}

template <class Operation, class T>
void check(const char* type, const complex<T>* on_device, unsigned long long begin, unsigned long long end)
{
  number first;
  number second;
  number result;
  int inexact = 0;
  for (auto k = begin; k < end; ++k)
  {
    // Each fp8 argument is followed by its conjugate. Every function has f(conj z) = conj f(z), which halves MPC's
    // work.
    const bool is_paired = Operation::is_function && sizeof(T) == 1 && k < 1 << 16;
    const auto i         = is_paired ? (k & 0xff00) | (k & 1) << 7 | (k & 0xff) >> 1 : k;
    const auto z         = test::argument<T>(i);
    const auto w         = test::partner(z, i);
    const auto got       = Operation::ours(z, w);
    if (on_device != nullptr && Operation::kind <= promise::portable)
    {
      CHECK_AT(i, test::same(got, on_device[i]));
    }
    if (!test::is_finite(z) || (!Operation::is_function && !test::is_finite(w)))
    {
      continue;
    }
    mpc_ptr exact = result.get();
    if (is_paired && k % 2 == 1)
    {
      mpc_conj(exact, exact, MPC_RNDNN);
    }
    else
    {
      inexact = Operation::exact(result.set(complex<T>{}), first.set(z), second.set(w));
    }
    if (mpfr_nan_p(mpc_realref(exact)) || mpfr_nan_p(mpc_imagref(exact)))
    {
      continue; // a division by zero, which special_values.pass.cpp covers
    }
    for (const auto answer : {got, on_device != nullptr ? on_device[i] : got})
    {
      const bool passed = keeps(Operation::kind, answer.real(), mpc_realref(exact), MPC_INEX_RE(inexact))
                          && keeps(Operation::kind, answer.imag(), mpc_imagref(exact), MPC_INEX_IM(inexact));
      if (!passed)
      {
        const auto show = [](complex<T> x) { std::printf(" (%a, %a)", test::value(x.real()), test::value(x.imag())); };
        std::printf("%s %s: operands, result and exact value:", type, Operation::label);
        show(z);
        show(w);
        show(answer);
        mpfr_printf(" (%Ra, %Ra)\n", mpc_realref(exact), mpc_imagref(exact));
      }
      CHECK_AT(i, passed);
    }
  }
}

void in_parallel(unsigned long long count, const std::function<void(unsigned long long, unsigned long long)>& work)
{
  constexpr unsigned long long chunk = 256;
  std::atomic<unsigned long long> next{0};
  std::vector<std::thread> threads(std::max(1U, std::thread::hardware_concurrency()));
  for (auto& thread : threads)
  {
    thread = std::thread([&] {
      for (auto begin = next.fetch_add(chunk); begin < count; begin = next.fetch_add(chunk))
      {
        work(begin, std::min(begin + chunk, count));
      }
    });
  }
  for (auto& thread : threads)
  {
    thread.join();
  }
}

template <class Operation, class T>
void check_all(const char* type, unsigned long long count)
{
  test::buffer<complex<T>> results(count);
  test::for_each_on_device(count, compute<Operation, T>{results.data()});
  in_parallel(count, [&](unsigned long long begin, unsigned long long end) {
    check<Operation, T>(type, test::has_device() ? results.data() : nullptr, begin, end);
  });
}

template <class Operation>
void check_formats(unsigned long long seeded)
{
  check_all<Operation, __half>("half", seeded);
  check_all<Operation, __nv_bfloat16>("bf16", seeded);
  check_all<Operation, __nv_fp8_e4m3>("e4m3", std::max(seeded, 1ULL << 16));
  check_all<Operation, __nv_fp8_e5m2>("e5m2", std::max(seeded, 1ULL << 16));
}

// An argument multiplies the number of seeded cases.
int main(int argc, char** argv)
{
  const unsigned long long few = (argc > 1 ? std::strtoull(argv[1], nullptr, 10) : 1) << 13;
  test::types<add_case, subtract_case, multiply_case, scale_case, shrink_case, norm_case, divide_case>::each(
    [few](auto operation) { check_formats<typename decltype(operation)::type>(16 * few); });
  check_formats<abs_case>(few);
  check_formats<arg_case>(few);
  check_formats<polar_case>(few);
  check_formats<pow_case>(few);
#define CHECK_FUNCTION(name) check_formats<name##_case>(few);
  TEST_COMPLEX_FUNCTIONS(CHECK_FUNCTION)
}
