// sweep write FILE: stores the results of every function. sweep check FILE: compares with those of another build.
//
// It judges by bit patterns alone, so that the flags under test cannot reach the judgement. A row counts unless an
// argument or the stored result is infinite or NaN, which -ffinite-math-only gives up.

#include <cuda/std/complex>

#include "../support/functions.h"
#include "portable.h"

#include <algorithm>
#include <string>
#include <tuple>

namespace cs = cuda::std;

// The fp8 formats run half's kernels.
#if defined(ALL_FORMATS)
using swept_types = test::portable_types;
#else
using swept_types = test::types<cuda::float16, cuda::bfloat16>;
#endif

bool writing    = false;
std::FILE* file = nullptr;
int failures    = 0;

template <class T>
bool is_finite(T x)
{
  return (test::bits(x) & test::spec<T>::get().magnitude_mask()) <= test::spec<T>::get().max_bits;
}

// In units in the last place. The zeros are the same number.
template <class T>
long long distance(T x, T y)
{
  const auto rank = [](T z) {
    const auto magnitude = static_cast<long long>(test::bits(z) & test::spec<T>::get().magnitude_mask());
    return (test::bits(z) & test::spec<T>::get().sign_bit()) != 0 ? -magnitude : magnitude;
  };
  return std::llabs(rank(x) - rank(y));
}

template <class T>
bool is_normal(T x)
{
  return is_finite(x)
         && (test::bits(x) & test::spec<T>::get().magnitude_mask()) >> test::spec<T>::get().mantissa_bits != 0;
}

// A real function must give the same bits. A complex one is held to its tolerance, where all the parts are normal.
constexpr int same_bits = -1;

template <class T, std::size_t Arity>
[[gnu::noinline]] void
judge(const char* name, const test::inputs<T, Arity>& rows, const std::vector<T>& got, int tolerance)
{
  std::vector<T> wanted   = got;
  const std::size_t moved = writing ? std::fwrite(wanted.data(), sizeof(T), wanted.size(), file)
                                    : std::fread(wanted.data(), sizeof(T), wanted.size(), file);
  CHECK(moved == wanted.size());

  const auto counts       = tolerance == same_bits ? is_finite<T> : is_normal<T>;
  const std::size_t parts = got.size() / rows.size();
  int wrong               = 0;
  for (std::size_t i = 0; i < got.size(); ++i)
  {
    const auto& row = rows[i / parts];
    const bool right =
      tolerance == same_bits ? test::bits(got[i]) == test::bits(wanted[i]) : distance(got[i], wanted[i]) <= tolerance;
    if (!right && counts(wanted[i]) && std::all_of(row.begin(), row.end(), counts) && wrong++ == 0)
    {
      std::printf("%s with %d mantissa bits, of", name, test::spec<T>::get().mantissa_bits);
      for (const T x : row)
      {
        std::printf(" %#llx", test::bits(x));
      }
      std::printf(": got %#llx, wanted %#llx\n", test::bits(got[i]), test::bits(wanted[i]));
      ++failures;
    }
  }
}

// The function is inlined into the loop, as in a program, where it may also be vectorized.
template <class T, std::size_t Arity, class Function>
void sweep(const char* name, const test::inputs<T, Arity>& rows, Function function, int tolerance = same_bits)
{
  using Result                = decltype(std::apply(function, rows[0]));
  constexpr std::size_t count = sizeof(Result) == sizeof(T) ? 1 : 2;
  std::vector<T> parts(rows.size() * count);
  for (std::size_t i = 0; i < rows.size(); ++i)
  {
    const Result result = std::apply(function, rows[i]);
    std::memcpy(static_cast<void*>(&parts[i * count]), &result, sizeof(Result));
  }
  judge(name, rows, parts, tolerance);
}

template <class T>
void sweep_real()
{
  const auto rows = std::tuple(test::make_inputs<T, 1>(), test::make_inputs<T, 2>(), test::make_inputs<T, 3>());
#define LANEWISE(name, operands, needs, kind) \
  sweep(#name, std::get<(operands) - 1>(rows), [](auto... xs) { return _XFP_NAMESPACE_OF(kind)::name(xs...); });
  _XFP_FOR_EACH_LANEWISE_FUNCTION(LANEWISE)

#define BINARY(...) sweep(#__VA_ARGS__, std::get<1>(rows), [](T x, [[maybe_unused]] T y) { return T(__VA_ARGS__); })
  BINARY(x + y);
  BINARY(x - y);
  BINARY(x * y);
  BINARY(x / y);
  BINARY(cs::midpoint(x, y));
  BINARY(cs::nexttoward(x, double(y)));
  BINARY(cs::ldexp(x, y.bits() % 64 - 32));
  BINARY(cs::ilogb(x));
  BINARY(cs::llrint(x) % 7);
  BINARY(cs::llround(x) % 7);
  BINARY((cs::fpclassify(x) == FP_SUBNORMAL) + 2 * (cs::fpclassify(x) == FP_ZERO));
  BINARY(cs::isless(x, y));
  BINARY(cs::modf(x, &y));
  sweep("frexp", std::get<0>(rows), [](T x) {
    int exponent = 0;
    return cs::frexp(x, &exponent);
  });
}

template <class T>
void sweep_complex()
{
  using complex    = cs::complex<T>;
  const auto pairs = test::make_inputs<T, 2>(1 << 15);
#define UNARY(name, tolerance) \
  sweep("complex " #name, pairs, [](T re, T im) { return cs::name(complex(re, im)); }, tolerance)
  UNARY(norm, 0);
  UNARY(abs, 1);
  UNARY(arg, 1);
  UNARY(sqrt, 1);
  UNARY(exp, 1);
  UNARY(log, 1);
  UNARY(log10, 1);
  UNARY(sin, 1);
  UNARY(cos, 1);
  UNARY(tan, 1);
  UNARY(sinh, 1);
  UNARY(cosh, 1);
  UNARY(tanh, 1);
  UNARY(asin, 1);
  UNARY(acos, 1);
  UNARY(atan, 1);
  UNARY(asinh, 1);
  UNARY(acosh, 1);
  UNARY(atanh, 1);
  sweep("polar", pairs, [](T radius, T angle) { return cs::polar(radius, angle); }, 1);

  test::inputs<T, 4> fours;
  for (std::size_t i = 0; i < pairs.size(); ++i)
  {
    const auto& other = pairs[test::random(i) % pairs.size()];
    fours.push_back({pairs[i][0], pairs[i][1], other[0], other[1]});
  }
  sweep("complex *", fours, [](T a, T b, T c, T d) { return complex(a, b) * complex(c, d); }, 0);
  sweep("complex /", fours, [](T a, T b, T c, T d) { return complex(a, b) / complex(c, d); }, 1);
  sweep("complex pow", fours, [](T a, T b, T c, T d) { return cs::pow(complex(a, b), complex(c, d)); }, 1);
}

int main(int argc, char** argv)
{
  CHECK(argc == 3);
  writing = std::string(argv[1]) == "write";
  file    = std::fopen(argv[2], writing ? "wb" : "rb");
  CHECK(file != nullptr);
  swept_types::each([](auto type) {
    sweep_real<typename decltype(type)::type>();
    sweep_complex<typename decltype(type)::type>();
  });
  CHECK(std::fclose(file) == 0);
  return failures == 0 ? 0 : 1;
}
