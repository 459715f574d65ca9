// The type in which a <cmath> function works, given the types of its arguments.

#ifndef _XFP_STD_CMATH_CALL_TYPE_H
#define _XFP_STD_CMATH_CALL_TYPE_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/std/cmath/operand.h>

namespace cuda::__xfp::__math
{
// As in C++23, an integer counts as double. Different small types meet in float. An operand of void gives void.
template <class _First, class... _Rest>
struct __promotion
{
  template <class _Tp>
  static constexpr bool __has = (::cuda::std::is_same_v<_First, _Tp> || ... || ::cuda::std::is_same_v<_Rest, _Tp>);

  static constexpr bool __has_integer =
    (::cuda::std::is_integral_v<_First> || ... || ::cuda::std::is_integral_v<_Rest>);
  static constexpr bool __is_uniform = !__has_integer && (::cuda::std::is_same_v<_First, _Rest> && ...);

  using __mixed = ::cuda::std::conditional_t<__has<long double>,
                                             long double,
                                             ::cuda::std::conditional_t<__has<double> || __has_integer, double, float>>;
  using type = ::cuda::std::conditional_t<__has<void>, void, ::cuda::std::conditional_t<__is_uniform, _First, __mixed>>;
};

// What the overloads ask about a call. _Args are references.
template <class... _Args>
struct __call : __promotion<__operand_t<_Args>...>
{
  static constexpr bool __is_valid   = !__call::template __has<void>;
  static constexpr bool __is_ours    = __is_valid && (__is_our_operand_v<_Args> || ...);
  static constexpr bool __has_proxy  = !(__is_number_v<::cuda::std::remove_cvref_t<_Args>> && ...);
  static constexpr bool __is_mutable = (__converts_only_if_mutable_v<_Args> || ...);
};

template <>
struct __call<>
{};

// The constraints of the overloads. Each exists only if its overload should take the call.

template <class _Tp>
using __if_extended_t = ::cuda::std::enable_if_t<__is_extended_v<_Tp>, int>;

template <int _Arity, class... _Args>
using __if_mutable_t = ::cuda::std::
  enable_if_t<sizeof...(_Args) == _Arity && __call<_Args&&...>::__is_ours && __call<_Args&&...>::__is_mutable, int>;

// An argument is ours.
template <class... _Args>
using __call_t = ::cuda::std::enable_if_t<__call<const _Args&...>::__is_ours, typename __call<const _Args&...>::type>;

// The same, or all are standard types.
template <class... _Args>
using __any_call_t =
  ::cuda::std::enable_if_t<__is_float_v<typename __call<const _Args&...>::type> && !__all_foreign_v<_Args...>,
                           typename __call<const _Args&...>::type>;

// The operands are of one small type, and one of them is a proxy, or none is.
template <bool _HasProxy, class... _Args>
using __small_call_t =
  ::cuda::std::enable_if_t<__is_extended_v<__call_t<_Args...>> && __call<const _Args&...>::__has_proxy == _HasProxy,
                           __call_t<_Args...>>;

template <class... _Args>
using __proxy_call_t = __small_call_t<true, _Args...>;

template <int _Arity, class... _Args>
using __uniform_call_t = ::cuda::std::enable_if_t<sizeof...(_Args) == _Arity, __small_call_t<false, _Args...>>;

// What a function needs of a format.
enum __needs
{
  __storage,
  __arithmetic,
};

// An argument as the _Tp of its call.
template <class _Tp, __needs _Needs, class _Arg>
[[nodiscard]] _XFP_API constexpr auto __prepare([[maybe_unused]] const _Arg& __arg)
{
  using _Operand = __operand_t<const _Arg&>;
  if constexpr (_Needs == __arithmetic && __is_extended_v<_Tp> && !__is_core_v<_Tp>)
  {
    static_assert(__always_false_v<_Tp>,
                  "The fp6, fp4 and e8m0 types only store values: <cmath> has their classification, comparison, sign, "
                  "min/max, exponent and neighbours. Convert with cuda::fp_cast first.");
    return __encoded<__binary16>{};
  }
  else if constexpr (::cuda::std::is_same_v<_Operand, _Tp>)
  {
    return __math::__to_operand(__arg);
  }
  else if constexpr (__is_extended_v<_Operand>)
  {
    using _Wide = ::cuda::std::conditional_t<::cuda::std::is_same_v<_Tp, float>, float, double>;
    return static_cast<_Tp>(__xfp::__convert<_Wide>(__math::__to_operand(__arg)));
  }
  else
  {
    return static_cast<_Tp>(__arg);
  }
}
} // namespace cuda::__xfp::__math

#endif // _XFP_STD_CMATH_CALL_TYPE_H
