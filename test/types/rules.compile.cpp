// The portable types' layout, and C++23's rules for conversions and mixed operands, in constant expressions.
// QUICK:
// VARIANT:
// VARIANT: %{pytorch} -DXFP_IMPLICIT_NARROWING

#include <cuda/floating_point>

#include <type_traits>
#include <utility>

#include "portable.h"

using cuda::bfloat16;
using cuda::float16;
using cuda::float8_e4m3;
using cuda::float8_e5m2;

#if defined(XFP_IMPLICIT_NARROWING)
constexpr bool implicit_narrowing = true;
#else
constexpr bool implicit_narrowing = false;
#endif

template <class A, class B, class Result>
constexpr bool yields =
  std::is_same_v<decltype(A{} + B{}), Result> && std::is_same_v<decltype(B{} - A{}), Result>
  && std::is_same_v<decltype(A{} * B{}), Result> && std::is_same_v<decltype(B{} / A{}), Result>
  && std::is_same_v<std::common_type_t<A, B>, Result> && std::is_same_v<cuda::std::common_type_t<const B&, A>, Result>
  && std::is_same_v<decltype(A{} == B{}), bool> && std::is_same_v<decltype(B{} < A{}), bool>;

template <class T>
TEST_FUNC constexpr T compound_steps()
{
  T x = 3;
  x += 4; // 7
  x -= T(1); // 6
  x *= 2U; // 12
  x /= T(4.0); // 3
  const T before = x++; // 4
  return before * ++x - x-- + --x == 0 ? T(0) : before;
}

template <class T>
struct rules
{
  using toolkit = typename test::toolkit<T>::type;

  static_assert(std::is_trivially_copyable_v<T> && std::is_trivially_default_constructible_v<T>);
  static_assert(std::is_standard_layout_v<T>);
  static_assert(sizeof(T) == sizeof(toolkit) && alignof(T) == alignof(toolkit));

  static_assert(std::is_convertible_v<int, T> && std::is_convertible_v<unsigned long long, T>);
  static_assert(std::is_convertible_v<T, float> && std::is_convertible_v<T, double>);
  static_assert(std::is_convertible_v<T, int> && std::is_convertible_v<T, bool>);
  static_assert(std::is_convertible_v<T, toolkit> && std::is_convertible_v<toolkit, T>);
  static_assert(std::is_assignable_v<toolkit&, T> && std::is_assignable_v<T&, toolkit>);
  static_assert(std::is_nothrow_constructible_v<T, float> && std::is_nothrow_constructible_v<T, double>);
  static_assert(std::is_convertible_v<float, T> == implicit_narrowing);
  static_assert(std::is_convertible_v<double, T> == implicit_narrowing);
  static_assert(std::is_assignable_v<T&, float> == implicit_narrowing);
  static_assert(!std::is_constructible_v<T, void*>);

  static_assert(yields<T, T, T> && yields<T, toolkit, T>);
  static_assert(yields<T, int, T> && yields<T, unsigned long long, T> && yields<T, bool, T>);
  static_assert(yields<T, float, float> && yields<T, double, double>);

  static_assert(T{}.bits() == 0 && (-T{}).bits() == test::spec<T>::get().sign_bit());
  static_assert(T::from_bits(0x35).bits() == 0x35);
  static_assert(T(1.5) + T(0.5F) == 2 && T(3) * 2 == 6.0 && 1 / T(4) == 0.25F && 2 - +T(3) == -1);
  static_assert(T(1) < 2 && T(2) <= 2 && 3.0 > T(2) && T(2) >= T(2) && T(1) != 2 && -T{} == T{});
  static_assert(static_cast<int>(T(-2.5)) == -2 && static_cast<double>(T(2.5)) == 2.5 && !T{} && T(1));
  static_assert(static_cast<unsigned char>(T(448)) == 255 && static_cast<unsigned>(T(-1)) == 0);
  static_assert(T(toolkit(T(3))) == 3 && T(1) + toolkit(T(2)) == 3);
  static_assert(compound_steps<T>() == 3);
};

template struct rules<float16>;
template struct rules<bfloat16>;
template struct rules<float8_e4m3>;
template struct rules<float8_e5m2>;

// Rank follows the inclusion of value sets.
static_assert(yields<float16, float8_e4m3, float16> && yields<bfloat16, float8_e5m2, bfloat16>);
static_assert(yields<float8_e4m3, __half, float16>);
#if _XFP_HAS_NVFP4()
static_assert(yields<float16, __nv_fp4_e2m1, float16>);
#endif
static_assert(std::is_convertible_v<float8_e5m2, float16> && std::is_convertible_v<__nv_fp8_e4m3, bfloat16>);
static_assert(!std::is_convertible_v<float16, float8_e5m2> && std::is_constructible_v<float8_e5m2, float16>);
static_assert(!std::is_convertible_v<float16, bfloat16> && std::is_constructible_v<bfloat16, float16>);
static_assert(!std::is_convertible_v<__nv_bfloat16, float16> && !std::is_convertible_v<float8_e4m3, float8_e5m2>);

template <class A, class B, class = void>
constexpr bool have_common_type = false;
template <class A, class B>
constexpr bool have_common_type<A, B, std::void_t<std::common_type_t<A, B>>> = true;
static_assert(have_common_type<float16, float8_e4m3> && !have_common_type<float16, bfloat16>);

#if _XFP_STD_VER >= 2020
static_assert((float16(1) <=> float16(2)) < 0 && (2.0F <=> bfloat16(2)) == 0);
static_assert((float16::from_bits(0x7e00) <=> 1) == std::partial_ordering::unordered);
#endif

// Each literal rounds once: these digits make a tie when first read as a long double.
using namespace cuda::literals;
static_assert((1.00048828125_f16).bits() == 0x3c00 && (1.000488281250000000000000000000001_f16).bits() == 0x3c01);
static_assert(1.5_bf16 == 1.5 && 448_e4m3 == 448.0 && 0x1.8p3_e5m2 == 12.0 && 1'024.0_f16 == 1024 && .5e1_f16 == 5);
static_assert((6e-8_f16).bits() == 1 && (1e-99_f16).bits() == 0 && (1e99_f16).bits() == 0x7c00 && 0_f16 == 0);
static_assert(std::is_same_v<decltype(1_e4m3), float8_e4m3> && std::is_same_v<decltype(1_bf16), bfloat16>);

struct wrapper
{
  TEST_FUNC constexpr operator float() const
  {
    return 1.5F;
  }
};
static_assert(float16(wrapper{}) == 1.5 && !std::is_convertible_v<wrapper, float16>);

// One rounding: through float, these two would fall on a tie and go down to even.
static_assert(float16(1 + 0x1p-11 + 0x1p-40).bits() == 0x3c01);
static_assert(bfloat16((1LL << 40) + (1LL << 32) + 1).bits() == 0x5381);

TEST_FUNC void with_the_toolkit(__half* halves, __nv_fp8_e4m3* bytes, float16 x, float8_e4m3 y, float& sum)
{
  halves[0] = x;
  halves[1] = __half(x * 2);
  halves[2] += x;
  x = halves[3];
  x *= halves[4];
  bytes[0]  = y;
  bytes[1]  = __nv_fp8_e4m3(y);
  halves[5] = static_cast<__half>(y);
  sum += x;
  sum *= y;
}

TEST_FUNC float16 through_volatile(volatile float16* cell, float16 x)
{
  cell[0] = x;
  cell[1] = cell[0];
  cell[2] = cell[0] + cell[1] * 2;
  cell[0] += cell[1];
  cell[0] *= 2;
  cell[1] -= -cell[0];
  cell[1] /= float16(float(cell[0]) + double(cell[1]) + int(cell[2]));
  return cell[0] ? +cell[2] : x;
}

// Only one of the two converts to the other.
#if !defined(XFP_IMPLICIT_NARROWING)
static_assert(std::is_same_v<decltype(true ? float16{} : 0.5F), float>);
#endif

// Only the functions of <cmath> come from cuda::std by argument-dependent lookup.
void with_the_host_library(float16 x, float16 y, float16* p, float16* q)
{
  using std::swap;
  swap(x, y);
  swap(p, q);
}

#if _XFP_HAS_FLOAT16()
static_assert(yields<float8_e4m3, _Float16, float16> && !std::is_convertible_v<_Float16, bfloat16>);

// Host code, which nvcc's device pass also reads.
_Float16 with_the_compilers_type(_Float16 x, float8_e4m3 y)
{
  const float16 ours   = x;
  const _Float16 wider = y;
  return ours * float16(wider);
}
#endif
