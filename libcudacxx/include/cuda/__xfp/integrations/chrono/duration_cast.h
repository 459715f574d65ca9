// duration_cast converts the ratio of two periods to the common type of the counts and intmax_t. For cuda::float16 that
// is float16 again, in which the million of std::micro is infinity. Such casts work in double instead.

#ifndef _XFP_INTEGRATIONS_CHRONO_DURATION_CAST_H
#define _XFP_INTEGRATIONS_CHRONO_DURATION_CAST_H

#include <cuda/std/type_traits>

#include <cuda/__xfp/format/type_list.h>

_XFP_BEGIN_NAMESPACE_STD

#if _XFP_BASE_AT_LEAST(3, 2)

// The hook renames common_type_t to this. Only duration_cast gives it three types.
template <class... _Ts>
struct __xfp_duration_common
    : conditional_t<sizeof...(_Ts) == 3 && (__xfp::__is_portable_v<_Ts> || ...),
                    type_identity<double>,
                    common_type<_Ts...>>
{};

// Having no type, this removes the stock operators that scaling.h replaces. As friends, they would win a tie.
template <class _Fmt, class _Other>
struct __xfp_duration_common<__xfp::__basic_float<_Fmt>, _Other>
    : conditional_t<is_integral_v<_Other>, enable_if<false>, common_type<__xfp::__basic_float<_Fmt>, _Other>>
{};

template <class... _Ts>
using __xfp_duration_common_t = typename __xfp_duration_common<_Ts...>::type;

#else // ^^^ 3.2 and newer ^^^ / vvv a class for each kind of ratio vvv

namespace chrono
{
template <class _From, class _To>
struct __xfp_cast_in_double
{
  [[nodiscard]] _XFP_API constexpr _To operator()(const _From& __from) const
  {
    const duration<double, typename _From::period> __wide(static_cast<double>(__from.count()));
    return _To(static_cast<typename _To::rep>(duration<double, typename _To::period>(__wide).count()));
  }
};

// _From and _To are the types of the two counts, in terms of the template parameters at the end.
#  define _XFP_SPECIALIZE_RATIO(_UnitNumerator, _UnitDenominator, _From, _To, ...)     \
    template <class _FromPeriod, class _ToPeriod, class _Ratio, __VA_ARGS__>           \
    struct __duration_cast<duration<_From, _FromPeriod>,                               \
                           duration<_To, _ToPeriod>,                                   \
                           _Ratio,                                                     \
                           _UnitNumerator,                                             \
                           _UnitDenominator>                                           \
        : __xfp_cast_in_double<duration<_From, _FromPeriod>, duration<_To, _ToPeriod>> \
    {};
#  define _XFP_SPECIALIZE(...)                      \
    _XFP_SPECIALIZE_RATIO(true, false, __VA_ARGS__) \
    _XFP_SPECIALIZE_RATIO(false, true, __VA_ARGS__) \
    _XFP_SPECIALIZE_RATIO(false, false, __VA_ARGS__)
_XFP_SPECIALIZE(__xfp::__basic_float<_Fmt>, _Rep, class _Fmt, class _Rep)
_XFP_SPECIALIZE(_Rep, __xfp::__basic_float<_Fmt>, class _Fmt, class _Rep)
_XFP_SPECIALIZE(__xfp::__basic_float<_Fmt>, __xfp::__basic_float<_ToFmt>, class _Fmt, class _ToFmt)
#  undef _XFP_SPECIALIZE
#  undef _XFP_SPECIALIZE_RATIO
} // namespace chrono

#endif // base version

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTEGRATIONS_CHRONO_DURATION_CAST_H
