// Which calls compile, what they return, and which are constant expressions.
// QUICK:
// NVCC-FLAGS: -diag-suppress=550
// VARIANT:
// VARIANT: -DXFP_NO_STD_TRAITS %{pytorch}

#include <cuda/std/type_traits>

#include "portable.h"
#include "support/functions.h"

namespace cs = cuda::std;
using cuda::fp_cast;

#define RETURNS(Type, ...) static_assert(cs::is_same_v<decltype(__VA_ARGS__), Type>)

// Stands for a T, as thrust::device_reference does.
template <class T>
struct proxy
{
  TEST_FUNC operator T() const noexcept;
};

template <class T, class X = T>
void storage_functions(X x)
{
  RETURNS(int, cs::fpclassify(x) + cs::ilogb(x));
  RETURNS(bool, cs::isnan(x) && cs::isinf(x) && cs::isfinite(x) && cs::isnormal(x) && cs::signbit(x));
  RETURNS(bool, cs::isless(x, x) && cs::isunordered(x, 1) && cs::isgreater(1.0F, x));
  RETURNS(T, cs::abs(x));
  RETURNS(T, cs::fabs(x));
  RETURNS(T, cs::logb(x));
  RETURNS(T, cs::copysign(x, x));
  RETURNS(T, cs::fmin(x, x));
  RETURNS(T, cs::fmaximum_num(x, x));
  RETURNS(T, cs::nextafter(x, x));
  RETURNS(T, cs::nexttoward(x, 1.0));
  RETURNS(T, cs::nextup(x));
  static_assert(noexcept(cs::nextafter(x, x)));
}

template <class T, class X = T>
void arithmetic_functions(X x, T* whole, int* n)
{
  namespace api = test::function::api;
#define UNARY(f, unused) RETURNS(T, api::f(x));
  UNARY_FUNCTIONS(UNARY)
  RETURNS(T, cs::pow(x, *whole));
  RETURNS(T, cs::atan2(x, x));
  RETURNS(T, cuda::atan2pi(x, x));
  RETURNS(T, cs::hypot(x, x));
  RETURNS(T, cs::hypot(x, x, x));
  RETURNS(T, cs::fmod(x, x));
  RETURNS(T, cs::remainder(x, x));
  RETURNS(T, cs::remquo(x, x, n));
  RETURNS(T, cs::fdim(x, x));
  RETURNS(T, cs::midpoint(x, x));
  RETURNS(T, cs::fma(x, x, x));
  RETURNS(T, cs::lerp(x, x, x));
  RETURNS(T, cs::frexp(x, n));
  RETURNS(T, cs::modf(x, whole));
  RETURNS(T, cs::ldexp(x, 1L));
  RETURNS(long, cs::lround(x));
  RETURNS(long long, cs::llrint(x));
}

template <class Result, class A, class B>
void mixed(A a, B b, int* n)
{
  RETURNS(Result, cs::fmax(a, b));
  RETURNS(Result, cs::fmin(b, a));
  RETURNS(Result, cs::fminimum(a, b));
  RETURNS(Result, cs::copysign(a, b));
  RETURNS(Result, cs::nextafter(b, a));
  RETURNS(Result, cs::pow(a, b));
  RETURNS(Result, cs::atan2(b, a));
  RETURNS(Result, cs::fdim(a, b));
  RETURNS(Result, cs::remquo(a, b, n));
  RETURNS(Result, cs::hypot(a, a, b));
  RETURNS(Result, cs::fma(a, b, a));
  RETURNS(Result, cs::lerp(a, a, b));
  RETURNS(bool, cs::islessequal(a, b) && cs::islessgreater(b, a));
}

template <class T>
constexpr bool constant_expressions()
{
  constexpr auto of = fp_cast<T, cuda::fp_overflow::standard, double>;
  constexpr auto is = [](T x, double wanted) { return fp_cast<double>(x) == wanted; };
  int n             = 0;
  T whole{};
  return cs::fpclassify(of(0)) == FP_ZERO && cs::isnormal(of(1)) && cs::signbit(of(-0.0)) && cs::isless(of(1), of(2))
         && is(cs::abs(of(-2)), 2) && is(cs::copysign(of(2), of(-1)), -2) && is(cs::fmax(of(-1), of(2)), 2)
         && is(cs::fminimum(of(-1), of(2)), -1) && is(cs::floor(of(-2.5)), -3) && is(cs::rint(of(2.5)), 2)
         && cs::lround(of(2.5)) == 3 && is(cs::frexp(of(6), &n), 0.75) && n == 3 && is(cs::ldexp(of(3), 2), 12)
         && cs::ilogb(of(0.75)) == -1 && is(cs::logb(of(8)), 3) && is(cs::modf(of(2.5), &whole), 0.5) && is(whole, 2)
         && is(cs::nextafter(cs::nextup(of(1)), of(0)), 1) && is(cs::fmod(of(7), of(4)), 3)
         && is(cs::remquo(of(7), of(4), &n), -1) && n == 2 && is(cs::fdim(of(3), of(1)), 2)
         && is(cs::fma(of(2), of(3), of(1)), 7) && is(cs::midpoint(of(1), of(4)), 2.5)
         && is(cs::lerp(of(2), of(4), of(0.25)), 2.5);
}

template <class... Ts>
void each_storage_type()
{
  (storage_functions<Ts>(Ts{}), ...);
}

template <class... Ts>
void each_core_type()
{
  each_storage_type<Ts...>();
  (arithmetic_functions<Ts>(Ts{}, nullptr, nullptr), ...);
  static_assert((constant_expressions<Ts>() && ...));
}

// A call that stock refuses must not go through one of our types instead.
template <class A, class B, class = void>
constexpr bool has_midpoint = false;

template <class A, class B>
constexpr bool has_midpoint<A, B, decltype(void(cs::midpoint(A{}, B{})))> = true;

static_assert(has_midpoint<float, float> && !has_midpoint<float, double> && !has_midpoint<int, long>);

// A forwarding reference could not take a bit-field.
struct packed
{
  int exponent : 4;
};

double of_bit_field(__half x, packed& y)
{
  return cs::pow(x, y.exponent);
}

// A proxy's own overload is preferred, and one with a conversion that is not const works.
struct wrapper
{
  TEST_FUNC operator __half();
};

wrapper sin(const wrapper&);

void of_wrapper([[maybe_unused]] wrapper x)
{
  using cs::sin;
  RETURNS(wrapper, sin(x));
  RETURNS(__half, cs::cos(x));
  static_assert(!noexcept(cs::cos(x))); // an exception from the conversion gets through
}

// Like c10::Half, it converts to float as readily as to __half.
struct foreign_half
{
  TEST_FUNC operator float() const;
  TEST_FUNC operator __half() const;
};

#define DETECT(name, ...)            \
  template <class X, class = void>   \
  constexpr bool has_##name = false; \
  template <class X>                 \
  constexpr bool has_##name<X, decltype(void(cs::name(__VA_ARGS__)))> = true
DETECT(nextafter, X{}, X{});
DETECT(nexttoward, X{}, 1.0);
DETECT(nextup, X{});
DETECT(nextdown, X{});
DETECT(isnormal, X{});
DETECT(fpclassify, X{});
DETECT(exp, X{});

template <class X>
constexpr int functions_of_the_format =
  has_nextafter<X> + has_nexttoward<X> + has_nextup<X> + has_nextdown<X> + has_isnormal<X> + has_fpclassify<X>;

// Float's neighbours and classes would be wrong for it. Float's exp is not.
static_assert(functions_of_the_format<foreign_half> == 0 && functions_of_the_format<proxy<__half>> == 6);
static_assert(has_exp<foreign_half> && !has_exp<packed>);
RETURNS(__half, cs::nextafter(__half{}, foreign_half{}));

void instantiate(cuda::float16 x)
{
  each_core_type<__half, __nv_bfloat16, __nv_fp8_e4m3, cuda::float16, cuda::float8_e5m2>();
  storage_functions<__half>(proxy<__half>{});
  arithmetic_functions<__nv_bfloat16>(proxy<__nv_bfloat16>{}, nullptr, nullptr);

  mixed<float>(__half{}, 1.0F, nullptr);
  mixed<double>(__nv_bfloat16{}, 1.0, nullptr);
  mixed<double>(__nv_fp8_e5m2{}, 1, nullptr);
  mixed<float>(__half{}, __nv_bfloat16{}, nullptr);
  mixed<float>(cuda::bfloat16{}, __half{}, nullptr);
  mixed<double>(cuda::float16{}, 1U, nullptr);
#if _XFP_HAS_NVFP4()
  each_storage_type<__nv_fp4_e2m1, __nv_fp8_e8m0>();
  mixed<float>(__nv_fp8_e4m3{}, __nv_fp4_e2m1{}, nullptr);
#endif
#if !TEST_HAS_CUDA
  RETURNS(long double, cs::fmax(__half{}, 1.0L));
#  if _XFP_HAS_FLOAT16()
  storage_functions<_Float16>(_Float16{});
  mixed<float>(_Float16{}, 1.0F, nullptr);
  RETURNS(_Float16, cs::exp(_Float16{}));
#  endif
#endif

  // The standard types keep the base's functions.
  RETURNS(float, cs::exp(1.0F));
  RETURNS(double, cs::exp(1));
  RETURNS(double, cs::pow(1.0F, 2));
  RETURNS(int, cs::abs(1));
  RETURNS(float, cs::erfc(1.0F));
  RETURNS(double, cs::fma(1.0, 2.0, 3.0));

#define BY_ARGUMENT_DEPENDENT_LOOKUP(f, unused) RETURNS(cuda::float16, f(x));
  UNARY_FUNCTIONS(BY_ARGUMENT_DEPENDENT_LOOKUP)
  RETURNS(cuda::float16, atan2pi(x, x));
  RETURNS(cuda::float16, fmaximum(x, x));
  [[maybe_unused]] __half (*const address)(__half, __half) = cs::pow;
  [[maybe_unused]] __half (*const of_extension)(__half)    = cuda::rsqrt;
  RETURNS(__half, cuda::sinpi<__half>(x));
}
