// The number that an argument of a <cmath> function stands for.
//
// Stock's overloads for half and bf16 are plain functions, so they also take a proxy that converts to their type, such
// as thrust::device_reference. Ours are templates, and must work out for themselves what stock would have chosen.

#ifndef _XFP_STD_CMATH_OPERAND_H
#define _XFP_STD_CMATH_OPERAND_H

#include <cuda/__xfp/base/declval.h>
#include <cuda/__xfp/format/rank.h>

namespace cuda::__xfp::__math
{
template <class _Tp>
struct __identity
{
  using type = _Tp;
};

// Two overload sets, which are never called.
struct __toolkit_overloads
{
#define _XFP_DECLARE(_Tp, _Fmt) _XFP_API __identity<_Tp> operator()(const _Tp&) noexcept;
  _XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_DECLARE)
#undef _XFP_DECLARE
  _XFP_API void operator()(); // in case all toolkit types are switched off
};

struct __stock_overloads : __toolkit_overloads
{
  using __toolkit_overloads::operator();
  _XFP_API __identity<void> operator()(float);
  _XFP_API __identity<void> operator()(double);
};

// The toolkit type for which _Overloads would take an _Arg, or void.
template <class _Overloads, class _Arg, class = void>
struct __chosen_type : __identity<void>
{};

template <class _Overloads, class _Arg>
struct __chosen_type<_Overloads, _Arg, decltype(void(_Overloads{}(::cuda::std::declval<_Arg>())))>
    : decltype(_Overloads{}(::cuda::std::declval<_Arg>()))
{};

template <class _Tp>
inline constexpr bool __may_be_proxy_v = !__is_number_v<_Tp> && (__is_class(_Tp) || __is_union(_Tp));

// `type` is the number that an _Arg is, or the toolkit type to which it converts, or void.
template <class _Arg, bool = __may_be_proxy_v<_Arg>>
struct __operand_of
{
  using type =
    ::cuda::std::conditional_t<__is_number_v<::cuda::std::remove_cv_t<_Arg>>, ::cuda::std::remove_cv_t<_Arg>, void>;
  using __reference = const _Arg&;

  static constexpr bool __is_foreign = false;
};

template <class _Arg>
struct __operand_of<_Arg, true>
{
  template <class _Reference>
  using __target = typename __chosen_type<__toolkit_overloads, _Reference>::type;

  // How to read it, since its conversion need not be const. The overloads take a const reference all the same: a
  // forwarding one could not bind a bit-field, and would beat the proxy's own overload of a function.
  using __reference =
    ::cuda::std::conditional_t<__is_float_v<__target<const _Arg&>>,
                               const _Arg&,
                               ::cuda::std::conditional_t<__is_float_v<__target<_Arg&>>, _Arg&, _Arg&&>>;
  using type = __target<__reference>;

  // It converts to float just as well, as c10::Half does, so that stock's call would be ambiguous.
  static constexpr bool __is_foreign =
    !::cuda::std::is_same_v<type, typename __chosen_type<__stock_overloads, __reference>::type>;
};

template <class _Arg>
struct __operand : __operand_of<_Arg>
{};

template <class _Arg>
using __operand_t = typename __operand<_Arg>::type;

// Whether _Arg makes a call ours. A foreign type does not, but beside an argument that does, it counts as a proxy.
template <class _Arg>
inline constexpr bool __is_our_operand_v = __is_extended_v<__operand_t<_Arg>> && !__operand<_Arg>::__is_foreign;

template <class... _Args>
inline constexpr bool __all_foreign_v = (__operand<_Args>::__is_foreign && ...);

template <class _Tp>
_XFP_API void __pass_as(_Tp) noexcept;

template <class... _Args>
inline constexpr bool __convert_without_throwing_v = (noexcept(__math::__pass_as<const __operand_t<_Args>&>(
                                                        ::cuda::std::declval<typename __operand<_Args>::__reference>()))
                                                      && ...);

template <class _Arg>
[[nodiscard]] _XFP_API constexpr __operand_t<_Arg> __to_operand(const _Arg& __arg)
{
  return const_cast<typename __operand<_Arg>::__reference>(__arg);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_STD_CMATH_OPERAND_H
