// The traits and limits of every type in every cv form, and conversions, in constant expressions.
// QUICK:
// VARIANT:
// VARIANT: %{pytorch}

#include <cuda/floating_point>
#include <cuda/std/bit>
#include <cuda/std/concepts>
#include <cuda/std/limits>
#include <cuda/std/numbers>
#include <cuda/std/type_traits>
#include <cuda/type_traits>

#include "portable.h"

namespace cs = cuda::std;

template <class Plain, class T>
constexpr bool has_traits()
{
  constexpr test::format f = test::spec<Plain>::get();
  static_assert(cs::is_floating_point<T>::value && cs::is_floating_point_v<T> && cs::floating_point<T>);
  static_assert(cuda::is_floating_point_v<T>);
  static_assert(cs::is_signed<T>::value == f.has_sign && cs::is_signed_v<T> == f.has_sign);
  static_assert(!cs::is_arithmetic<T>::value && !cs::is_arithmetic_v<T> && !cs::is_integral_v<T>);
  static_assert(!cs::is_class_v<T> || (!cs::is_scalar_v<T> && !cs::is_fundamental_v<T>) );
  static_assert(!cs::is_floating_point_v<T*> && !cs::is_floating_point_v<T&>);
  static_assert(cs::is_same_v<cs::common_type_t<T, float>, float>
                && cs::is_same_v<cs::common_type_t<float, T&>, float>);
  static_assert(cs::is_same_v<cs::common_type_t<T, double>, double>);
  static_assert(cs::is_same_v<cs::common_type_t<double, T, float>, double>);
  static_assert(cs::numeric_limits<T>::digits == f.mantissa_bits + 1);
  static_assert(cs::is_same_v<decltype(cs::numeric_limits<T>::max()), Plain>);
  static_assert(cuda::fp_cast<int>(cuda::fp_cast<Plain>(4.25)) == 4 && cuda::fp_cast<float>(cuda::fp_cast<T>(2)) == 2);
  return true;
}

template <class... Ts>
constexpr bool have_traits(test::types<Ts...>)
{
  return ((has_traits<Ts, Ts>() && has_traits<Ts, const Ts>() && has_traits<Ts, volatile Ts>()
           && has_traits<Ts, const volatile Ts>())
          && ...);
}

static_assert(have_traits(test::toolkit_types{}));
static_assert(have_traits(test::portable_types{}));
static_assert(have_traits(test::builtin_types{}));

// Values from OCP's specification that stock libcu++ or the host library gets wrong.
static_assert(cs::numeric_limits<__nv_fp8_e4m3>::min_exponent == -5);
static_assert(cs::numeric_limits<__nv_fp8_e4m3>::max_exponent == 9);
static_assert(cs::bit_cast<unsigned short>(std::numeric_limits<const __half>::infinity()) == 0x7c00);

static_assert(cuda::fp_cast<float>(cs::numbers::pi_v<__half>) == 3.140625F);
static_assert(cuda::fp_cast<float>(cs::numbers::pi_v<__nv_fp8_e4m3>) == 3.25F);
static_assert(cs::numbers::e_v<cuda::bfloat16> == 2.71875F && cs::numbers::pi == 0x1.921fb54442d18p1);
