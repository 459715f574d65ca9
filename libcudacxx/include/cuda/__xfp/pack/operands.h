// The pack in which the operands of an operator or a math function meet, by the scalars' usual arithmetic conversions.

#ifndef _XFP_PACK_OPERANDS_H
#define _XFP_PACK_OPERANDS_H

#include <cuda/__xfp/format/rank.h>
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

// Whether an operand of type _Other converts to _Lane: exactly, or as an integer does.
template <class _Lane, class _Other>
inline constexpr bool __absorbs_v = __widens_v<_Lane, _Other> || ::cuda::std::is_integral_v<_Other>;

// Of two lane types, the one that absorbs the other, and the first if both do. void if neither does.
template <class _First, class _Second>
using __wider_lane_t =
  ::cuda::std::conditional_t<__absorbs_v<_First, _Second>,
                             _First,
                             ::cuda::std::conditional_t<__widens_v<_Second, _First>, _Second, void>>;

template <class _Lane, class... _Rest>
struct __widest_lane
{
  using type = _Lane;
};

template <class _Lane, class _Next, class... _Rest>
struct __widest_lane<_Lane, _Next, _Rest...> : __widest_lane<__wider_lane_t<_Lane, _Next>, _Rest...>
{};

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
  using __widest = typename __widest_lane<typename __first::__lane, typename __shape_of<_Args>::__lane...>::type;

  static constexpr int __length = __first::__length;
  static constexpr bool __same_length =
    ((__shape_of<_Args>::__length == 0 || __shape_of<_Args>::__length == __length) && ...);
  static constexpr bool __has_double = ((__is_standard_float_v<_Args> && !__is_lane_v<_Args>) || ...);
  static constexpr bool __valid_call = __same_length && __is_lane_v<__widest>;

  using __lane = ::cuda::std::conditional_t<__is_lane_v<__widest>, __widest, typename __first::__lane>;
  using __pack = fp_pack<__lane, __length>;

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
};
} // namespace cuda::__xfp

#endif // _XFP_PACK_OPERANDS_H
