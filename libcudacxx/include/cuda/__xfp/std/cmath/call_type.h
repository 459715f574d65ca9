// The type in which a <cmath> function works, given the types of its arguments.

#ifndef _XFP_STD_CMATH_CALL_TYPE_H
#define _XFP_STD_CMATH_CALL_TYPE_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/format/rank.h>

namespace cuda::__xfp::__math
{
template <class _Tp>
struct __identity
{
  using type = _Tp;
};

// Stock's overloads are plain functions, so they also take whatever converts to their type, as thrust::device_reference
// does. These, which are never called, tell which one it would choose.
struct __stock_overloads
{
  _XFP_API __identity<void> operator()(float);
  _XFP_API __identity<void> operator()(double);
#define _XFP_DECLARE(_Tp, _Fmt) _XFP_API __identity<_Tp> operator()(const _Tp&);
  _XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_DECLARE)
#undef _XFP_DECLARE
};

template <class _Arg>
_XFP_API const _Arg& __unevaluated();

template <class _Arg>
using __stock_choice_t = decltype(__stock_overloads{}(__math::__unevaluated<_Arg>()));

template <class _Arg, class = void>
struct __stands_for : __identity<void>
{};

template <class _Arg>
struct __stands_for<_Arg, decltype(void(__stock_choice_t<_Arg>{}))> : __stock_choice_t<_Arg>
{};

// The number that an argument is, or the extended type that it stands for. void if neither.
template <class _Arg, class _Plain = ::cuda::std::remove_cv_t<_Arg>>
using __operand_t =
  typename ::cuda::std::conditional_t<__is_number_v<_Plain>, __identity<_Plain>, __stands_for<_Plain>>::type;

// As in C++23, an integer counts as double. Different small types meet in float.
template <class _First, class... _Rest>
struct __promotion
{
  template <class _Tp>
  static constexpr bool __has = (::cuda::std::is_same_v<_First, _Tp> || ... || ::cuda::std::is_same_v<_Rest, _Tp>);

  static constexpr bool __has_integer =
    (::cuda::std::is_integral_v<_First> || ... || ::cuda::std::is_integral_v<_Rest>);
  static constexpr bool __has_extended = (__is_extended_v<_First> || ... || __is_extended_v<_Rest>);
  static constexpr bool __is_uniform   = !__has_integer && (::cuda::std::is_same_v<_First, _Rest> && ...);

  using type = ::cuda::std::conditional_t<
    __is_uniform,
    _First,
    ::cuda::std::conditional_t<__has<long double>,
                               long double,
                               ::cuda::std::conditional_t<__has<double> || __has_integer, double, float>>>;
};

// For the base's functions: there is a type only if an argument is ours.
template <class _Promotion>
using __if_ours_t =
  ::cuda::std::enable_if_t<_Promotion::__has_extended && !_Promotion::template __has<void>, typename _Promotion::type>;

template <class... _Args>
using __call_t = __if_ours_t<__promotion<__operand_t<_Args>...>>;

// For the functions that the base lacks, which serve float and double too.
template <class _Promotion>
using __if_supported_t =
  ::cuda::std::enable_if_t<__is_float_v<typename _Promotion::type> && !_Promotion::template __has<void>,
                           typename _Promotion::type>;

template <class... _Args>
using __any_call_t = __if_supported_t<__promotion<__operand_t<_Args>...>>;

// What a function needs of a format.
enum class __needs
{
  __storage,
  __arithmetic,
};

// An argument as the _Tp of its call.
template <class _Tp, __needs _Needs, class _Arg>
[[nodiscard]] _XFP_API constexpr auto __prepare([[maybe_unused]] const _Arg& __arg) noexcept
{
  if constexpr (_Needs == __needs::__arithmetic && __is_extended_v<_Tp> && !__is_core_v<_Tp>)
  {
    static_assert(__always_false_v<_Tp>,
                  "The fp6, fp4 and e8m0 types only store values: <cmath> has their classification, comparison, sign, "
                  "min/max, exponent and neighbours. Convert with cuda::fp_cast first.");
    return __encoded<__binary16>{};
  }
  else if constexpr (::cuda::std::is_same_v<__operand_t<_Arg>, _Tp>)
  {
    const _Tp __converted = __arg;
    return __converted;
  }
  else if constexpr (__is_extended_v<__operand_t<_Arg>>)
  {
    using _Wide = ::cuda::std::conditional_t<::cuda::std::is_same_v<_Tp, float>, float, double>;
    return static_cast<_Tp>(__xfp::__convert<_Wide, fp_overflow::standard, __operand_t<_Arg>>(__arg));
  }
  else
  {
    return static_cast<_Tp>(__arg);
  }
}
} // namespace cuda::__xfp::__math

#endif // _XFP_STD_CMATH_CALL_TYPE_H
