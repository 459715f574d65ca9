// C++23's conversion rank: which conversions are implicit, and the type in which two operands meet.

#ifndef _XFP_FORMAT_RANK_H
#define _XFP_FORMAT_RANK_H

#include <cuda/__xfp/format/type_list.h>

namespace cuda::__xfp
{
// Whether both are supported floating-point types, and every value of _From is a value of _To.
template <class _To, class _From, bool = __is_float_v<_To> && __is_float_v<_From>>
inline constexpr bool __widens_v = false;

template <class _To, class _From>
inline constexpr bool __widens_v<_To, _From, true> = __contains_v<__format_of_t<_To>, __format_of_t<_From>>;

#if defined(XFP_IMPLICIT_NARROWING)
inline constexpr bool __implicit_narrowing = true;
#else // ^^^ XFP_IMPLICIT_NARROWING ^^^ / vvv !XFP_IMPLICIT_NARROWING vvv
inline constexpr bool __implicit_narrowing = false;
#endif // XFP_IMPLICIT_NARROWING

template <class _Tp>
inline constexpr bool __is_standard_float_v =
  ::cuda::std::is_same_v<_Tp, float> || ::cuda::std::is_same_v<_Tp, double> || ::cuda::std::is_same_v<_Tp, long double>;

// What may stand on the other side of an operator from a portable type.
template <class _Tp>
inline constexpr bool __is_number_v =
  __is_float_v<_Tp> || __is_standard_float_v<_Tp> || ::cuda::std::is_integral_v<_Tp>;

// Whether a number of type _From converts implicitly to the portable type _To.
template <class _To, class _From>
inline constexpr bool __converts_implicitly_v =
  __widens_v<_To, _From> || ::cuda::std::is_integral_v<_From> || (__implicit_narrowing && __is_standard_float_v<_From>);

// Whether an operand of type _Other converts to _Tp: exactly, or because it is an integer.
template <class _Tp, class _Other>
inline constexpr bool __absorbs_v = __widens_v<_Tp, _Other> || ::cuda::std::is_integral_v<_Other>
                                    || (::cuda::std::is_same_v<_Tp, long double> && __is_number_v<_Other>);

// The one promotion rule: of two types, the one that absorbs the other, the first if both do, and void if neither does.
// More types meet from left to right.
template <class _First, class... _Rest>
struct __promote
{
  using type = _First;
};

template <class _First, class _Second, class... _Rest>
struct __promote<_First, _Second, _Rest...>
    : __promote<::cuda::std::conditional_t<__absorbs_v<_First, _Second>,
                                           _First,
                                           ::cuda::std::conditional_t<__absorbs_v<_Second, _First>, _Second, void>>,
                _Rest...>
{};

template <class... _Numbers>
using __promote_t = typename __promote<_Numbers...>::type;

// For two numbers of which one is portable. If they meet in a small format, it is in that format's portable type.
template <class _Lhs, class _Rhs, class _Common = __promote_t<_Lhs, _Rhs>>
using __usual_type_t =
  ::cuda::std::conditional_t<__is_extended_v<_Common>, __basic_float<__format_of_t<_Common>>, _Common>;
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_RANK_H
