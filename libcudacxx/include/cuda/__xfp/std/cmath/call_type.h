// The type in which a <cmath> function works, given the types of its arguments.

#ifndef _XFP_STD_CMATH_CALL_TYPE_H
#define _XFP_STD_CMATH_CALL_TYPE_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/std/cmath/operand.h>

namespace cuda::__xfp::__math
{
// The standard type for which an operand counts among others. As in C++23, an integer counts as double.
template <class _Tp>
using __as_standard_t = ::cuda::std::
  conditional_t<::cuda::std::is_integral_v<_Tp>, double, ::cuda::std::conditional_t<__is_extended_v<_Tp>, float, _Tp>>;

// Operands of one small type keep it. An operand of void gives void.
template <class _First, class... _Rest>
struct __promotion
    : ::cuda::std::conditional_t<__is_extended_v<_First> && (::cuda::std::is_same_v<_First, _Rest> && ...),
                                 __identity<_First>,
                                 __promote<__as_standard_t<_First>, __as_standard_t<_Rest>...>>
{};

// What the overloads ask about a call.
template <int _Arity, class... _Args>
struct __call : __promotion<__operand_t<_Args>...>
{
  using __type = typename __call::type;

  static constexpr bool __is_valid  = sizeof...(_Args) == _Arity && !::cuda::std::is_same_v<__type, void>;
  static constexpr bool __is_ours   = __is_valid && (__is_our_operand_v<_Args> || ...);
  static constexpr bool __is_small  = __is_ours && __is_extended_v<__type>;
  static constexpr bool __has_proxy = (__may_be_proxy_v<_Args> || ...);

  // The constraints of the overloads. Each has a `type` only if its overload should take the call.
  using __if_ours = ::cuda::std::enable_if<__is_ours, __type>;
  using __if_any  = ::cuda::std::enable_if<__is_valid && __is_float_v<__type> && !__all_foreign_v<_Args...>, __type>;
  using __if_small_numbers = ::cuda::std::enable_if<__is_small && !__has_proxy, __type>;
  using __if_small_proxies = ::cuda::std::enable_if<__is_small && __has_proxy, __type>;
};

template <int _Arity>
struct __call<_Arity>
{};

template <class... _Args>
using __call_t = typename __call<sizeof...(_Args), _Args...>::__if_ours::type;

template <class _Tp>
using __if_extended_t = ::cuda::std::enable_if_t<__is_extended_v<_Tp>, int>;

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
  using _Operand = __operand_t<_Arg>;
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
