// pow, hypot, atan2 and atan2pi on all 2^32 pairs of half and of bf16: all_pairs host|device [STRIDE]
// With a stride, only every STRIDE-th first operand is tried.
//
// MPFR is too slow for so many, so each function has a *key*: a number that rises with the result and that takes one or
// two operations in double, given tables from MPFR. A result is right if its key lies clearly between those of the two
// ties around it. MPFR judges every pair that this leaves in doubt.

#include "../support/oracle.h"

#include <algorithm>
#include <atomic>
#include <string>
#include <thread>

using test::value;

// Each function gives, from MPFR, a term for its first operand and the key of a result. Given finite operands other
// than zero, `sign` is that of the result, or NaN.
struct pow_check : test::function::pow
{
  static constexpr auto exact = mpfr_pow;

  static void term(mpfr_ptr x)
  {
    mpfr_abs(x, x, MPFR_RNDN);
    mpfr_log2(x, x, MPFR_RNDN);
  }

  static void key_of_result(mpfr_ptr result)
  {
    term(result);
  }

  TEST_FUNC static double key(double log_x, double y)
  {
    return log_x * y;
  }

  TEST_FUNC static double sign(double x, double y)
  {
    return x > 0 ? 1 : ::floor(y) != y ? NAN : ::floor(y / 2) != y / 2 ? -1 : 1;
  }

  TEST_FUNC static bool may_ignore_nan(double x, double y)
  {
    return x == 1 || y == 0;
  }
};

struct atan2_check : test::function::atan2
{
  static constexpr auto exact = mpfr_atan2;

  static void term(mpfr_ptr y)
  {
    mpfr_abs(y, y, MPFR_RNDN);
    mpfr_si_div(y, -1, y, MPFR_RNDN);
  }

  // Minus the cotangent, which rises from 0 to pi. No tie lies between this double and pi.
  static void key_of_result(mpfr_ptr angle)
  {
    if (mpfr_cmp_d(angle, M_PI) > 0)
    {
      mpfr_set_d(angle, 0x1p1000, MPFR_RNDN);
      return;
    }
    mpfr_cot(angle, angle, MPFR_RNDN);
    mpfr_neg(angle, angle, MPFR_RNDN);
  }

  TEST_FUNC static double key(double minus_inverse_y, double x)
  {
    return minus_inverse_y * x;
  }

  TEST_FUNC static double sign(double y, double)
  {
    return y;
  }

  TEST_FUNC static bool may_ignore_nan(double, double)
  {
    return false;
  }
};

struct atan2pi_check : atan2_check
{
  static constexpr const char* name = "atan2pi";
  static constexpr auto exact       = mpfr_atan2pi;

  template <class T>
  TEST_FUNC T operator()(T y, T x) const
  {
    return cuda::atan2pi(y, x);
  }

  static void key_of_result(mpfr_ptr angle)
  {
    if (mpfr_cmp_ui(angle, 1) > 0)
    {
      mpfr_set_d(angle, 0x1p1000, MPFR_RNDN);
      return;
    }
    mpfr_tanpi(angle, angle, MPFR_RNDN);
    mpfr_si_div(angle, -1, angle, MPFR_RNDN);
  }
};

struct hypot_check : test::function::hypot
{
  static constexpr auto exact = mpfr_hypot;

  static void term(mpfr_ptr x)
  {
    mpfr_sqr(x, x, MPFR_RNDN);
  }

  static void key_of_result(mpfr_ptr result)
  {
    term(result);
  }

  TEST_FUNC static double key(double x_squared, double y)
  {
    return x_squared + y * y;
  }

  TEST_FUNC static double sign(double, double)
  {
    return 1;
  }

  TEST_FUNC static bool may_ignore_nan(double x, double y)
  {
    return ::fabs(x) == INFINITY || ::fabs(y) == INFINITY;
  }
};

struct doubt
{
  unsigned short x;
  unsigned short y;
  unsigned short result;
};

constexpr unsigned patterns    = 1 << 16;
constexpr unsigned most_doubts = 1 << 23;

template <class T, class Check>
struct screen
{
  unsigned stride;
  const double* values;
  const double* terms;
  const double* ties; // the key of the tie below each magnitude
  doubt* doubts;
  unsigned* doubt_count;

  TEST_FUNC bool is_clearly_right(unsigned i, unsigned j, T result) const
  {
    constexpr test::format f = test::spec<T>::get();
    const double x           = values[i];
    const double y           = values[j];
    if (x != x || y != y)
    {
      return test::is_nan(result) && !Check::may_ignore_nan(x, y);
    }
    if (x == 0 || y == 0 || ::fabs(x) == INFINITY || ::fabs(y) == INFINITY)
    {
      return false;
    }
    const double sign = Check::sign(x, y);
    if (sign != sign || test::is_nan(result))
    {
      return sign != sign && test::is_nan(result);
    }
    const auto magnitude = test::bits(result) & f.magnitude_mask();
    const double key     = Check::key(terms[i], y);
    const double margin  = ::fabs(key) * 0x1p-50; // for three roundings
    return (sign < 0) == (magnitude != test::bits(result)) && ties[magnitude] < key - margin
           && key + margin < ties[magnitude + 1];
  }

  TEST_FUNC void operator()(unsigned long long pair) const
  {
    const auto i   = static_cast<unsigned short>(pair / patterns * stride);
    const auto j   = static_cast<unsigned short>(pair);
    const T result = Check{}(test::from_bits<T>(i), test::from_bits<T>(j));
    if (!is_clearly_right(i, j, result))
    {
      unsigned slot = 0;
      NV_IF_ELSE_TARGET(NV_IS_DEVICE,
                        (slot = atomicAdd(doubt_count, 1);),
                        (slot = __atomic_fetch_add(doubt_count, 1, __ATOMIC_RELAXED);))
      doubts[slot % most_doubts] = {i, j, static_cast<unsigned short>(test::bits(result))};
    }
  }
};

template <class Body>
void in_parallel(unsigned long long count, Body body)
{
  constexpr unsigned long long batch = 4096;
  std::atomic<unsigned long long> next{0};
  std::vector<std::thread> threads(std::max(1U, std::thread::hardware_concurrency()));
  for (std::thread& thread : threads)
  {
    thread = std::thread([&] {
      for (auto first = next.fetch_add(batch); first < count; first = next.fetch_add(batch))
      {
        for (auto i = first; i < std::min(count, first + batch); ++i)
        {
          body(i);
        }
      }
      mpfr_free_cache();
    });
  }
  for (std::thread& thread : threads)
  {
    thread.join();
  }
}

double through(void (*function)(mpfr_ptr), double x)
{
  test::number<64> number(x);
  function(number.value);
  return mpfr_get_d(number.value, MPFR_RNDN);
}

template <class T, class Check>
void check(const char* type, bool on_device, unsigned stride)
{
  constexpr test::format f = test::spec<T>::get();
  const test::buffer<double> values(patterns);
  const test::buffer<double> terms(patterns);
  const test::buffer<double> ties(f.max_bits + 3);
  in_parallel(patterns, [&](unsigned long long i) {
    values[i] = value(test::from_bits<T>(i));
    terms[i]  = through(Check::term, values[i]);
    if (i <= f.max_bits)
    {
      ties[i + 1] =
        through(Check::key_of_result, (test::decode_magnitude(f, i) + test::decode_magnitude(f, i + 1)) / 2);
    }
  });
  ties[0]              = -HUGE_VAL;
  ties[f.max_bits + 2] = HUGE_VAL;

  const test::buffer<doubt> doubts(most_doubts);
  const test::buffer<unsigned> count(1);
  const screen<T, Check> body{stride, values.data(), terms.data(), ties.data(), doubts.data(), count.data()};
  const unsigned long long pairs = (patterns + stride - 1ULL) / stride * patterns;
  on_device ? test::for_each_on_device(pairs, body) : in_parallel(pairs, body);

  CHECK(count[0] <= most_doubts);
  in_parallel(count[0], [&](unsigned long long i) {
    const std::array<T, 2> row{test::from_bits<T>(doubts[i].x), test::from_bits<T>(doubts[i].y)};
    test::expect(Check::name, row, test::from_bits<T>(doubts[i].result), test::correctly_rounded(Check::exact, row));
  });
  std::printf("%s %s on the %s: %llu pairs right, %u of them by MPFR\n",
              type,
              Check::name,
              on_device ? "device" : "host",
              pairs,
              count[0]);
  std::fflush(stdout);
}

int main(int argc, char** argv)
{
  const std::string side = argc > 1 ? argv[1] : "";
  const int stride       = argc > 2 ? std::stoi(argv[2]) : 1;
  if ((side != "host" && side != "device") || stride < 1)
  {
    std::fputs("usage: all_pairs host|device [STRIDE]\n", stderr);
    return 2;
  }
  if (side == "host" || test::has_device())
  {
    test::types<pow_check, atan2_check, atan2pi_check, hypot_check>::each([&](auto function) {
      check<__half, typename decltype(function)::type>("half", side == "device", stride);
      check<__nv_bfloat16, typename decltype(function)::type>("bf16", side == "device", stride);
    });
  }
}
