// The pack in which the operands of an operator or a math function meet, by the scalars' usual arithmetic conversions.

#ifndef _XFP_PACK_OPERANDS_H
#define _XFP_PACK_OPERANDS_H

#include <cuda/__xfp/format/rank.h>
#include <cuda/__xfp/math/integer_operand.h>
#include <cuda/__xfp/pack/convert.h>

namespace cuda::__xfp
{
// Packs and numbers, and at least one pack.
template <class... _Args>
inline constexpr bool __are_pack_operands_v =
  (__is_pack_v<_Args> || ...) && ((__is_pack_v<_Args> || __is_number_v<_Args>) && ...);

template <class _Arg>
struct __shape_of
{
  using __lane                  = _Arg;
  static constexpr int __length = 0;
};

template <class _Tp, int _Np>
struct __shape_of<fp_pack<_Tp, _Np>>
{
  using __lane                  = _Tp;
  static constexpr int __length = _Np;
};

template <class _First, class... _Rest>
struct __first_pack : __first_pack<_Rest...>
{};

template <class _Tp, int _Np, class... _Rest>
struct __first_pack<fp_pack<_Tp, _Np>, _Rest...> : __shape_of<fp_pack<_Tp, _Np>>
{};

// After a misuse the operands count as zeros of the first pack's type, so that the message is the only error.
template <class... _Args>
struct __pack_operands
{
  using __first  = __first_pack<_Args...>;
  using __widest = __promote_t<typename __first::__lane, typename __shape_of<_Args>::__lane...>;

  static constexpr int __length = __first::__length;
  static constexpr bool __same_length =
    ((__shape_of<_Args>::__length == 0 || __shape_of<_Args>::__length == __length) && ...);
  static constexpr bool __has_double = ((__is_standard_float_v<_Args> && !__is_lane_v<_Args>) || ...);
  static constexpr bool __valid_call = __same_length && __is_lane_v<__widest>;

  using __lane = ::cuda::std::conditional_t<__is_lane_v<__widest>, __widest, typename __first::__lane>;
  using __pack = fp_pack<__lane, __length>;

  static constexpr bool __has_integer = __valid_call && (::cuda::std::is_integral_v<_Args> || ...);

  static_assert(__same_length,
                "These cuda::fp_packs have different lengths. All operands must have the same number of lanes.");
  static_assert(!__same_length || !__has_double,
                "With a double the result would be a cuda::fp_pack of double, which does not exist. Write a float, as "
                "in 0.5f, or convert the number to the lanes' type.");
  static_assert(!__same_length || __has_double || __is_lane_v<__widest>,
                "Neither operand's format holds all values of the other's (as with float16 and bfloat16), so they have "
                "no common type. Convert one with cuda::fp_cast, or both to float.");

  template <class _Arg>
  [[nodiscard]] _XFP_PACK_API static constexpr __pack __convert([[maybe_unused]] const _Arg& __operand) noexcept
  {
    if constexpr (!__valid_call)
    {
      return __pack{};
    }
    else if constexpr (!__is_pack_v<_Arg>)
    {
      return __pack(__operand);
    }
    else
    {
      return __xfp::__convert_pack<__lane>(__operand);
    }
  }

  // Whether __convert would round an integer. Then the call goes lane by lane, on the results of __keep_integer.
  [[nodiscard]] _XFP_PACK_API static constexpr bool __would_round(const _Args&... __operands) noexcept
  {
    return !(__xfp::__is_exact_in<__format_of_t<__lane>>(__operands) && ...);
  }

  template <class _Arg>
  [[nodiscard]] _XFP_PACK_API static constexpr auto __keep_integer(const _Arg& __operand) noexcept
  {
    if constexpr (::cuda::std::is_integral_v<_Arg>)
    {
      return __operand;
    }
    else
    {
      return __convert(__operand);
    }
  }
};
} // namespace cuda::__xfp

#endif // _XFP_PACK_OPERANDS_H
