// A duration that counts in a portable type, times or divided by an integer. The stock operators would round the
// integer to that type first.

#ifndef _XFP_INTEGRATIONS_CHRONO_SCALING_H
#define _XFP_INTEGRATIONS_CHRONO_SCALING_H

#include <cuda/__xfp/format/type_list.h>

_XFP_BEGIN_NAMESPACE_STD

namespace chrono
{
#define _XFP_DURATION duration<__xfp::__basic_float<_Fmt>, _Period>
#define _XFP_TEMPLATE \
  template <class _Fmt, class _Period, class _Integer, enable_if_t<is_integral_v<_Integer>, int> = 0>

#define _XFP_SCALE(_Op)                                                                                               \
  _XFP_TEMPLATE                                                                                                       \
  [[nodiscard]] _XFP_API constexpr _XFP_DURATION operator _Op(const _XFP_DURATION& __d, const _Integer& __n) noexcept \
  {                                                                                                                   \
    return _XFP_DURATION(__d.count() _Op __n);                                                                        \
  }                                                                                                                   \
  _XFP_TEMPLATE                                                                                                       \
  _XFP_API constexpr _XFP_DURATION& operator _Op##=(_XFP_DURATION & __d, const _Integer & __n) noexcept               \
  {                                                                                                                   \
    return __d = __d _Op __n;                                                                                         \
  }
_XFP_SCALE(*)
_XFP_SCALE(/)
#undef _XFP_SCALE

_XFP_TEMPLATE
[[nodiscard]] _XFP_API constexpr _XFP_DURATION operator*(const _Integer& __n, const _XFP_DURATION& __d) noexcept
{
  return __d * __n;
}

#undef _XFP_TEMPLATE
} // namespace chrono

// Removing the stock operators in duration_cast.h takes these two along.
#if _XFP_BASE_AT_LEAST(3, 2)
template <class _Fmt, class _Period, class _Rep, class _OtherPeriod>
struct common_type<chrono::_XFP_DURATION, chrono::duration<_Rep, _OtherPeriod>>
{
  using type = chrono::duration<common_type_t<__xfp::__basic_float<_Fmt>, _Rep>,
                                typename __ratio_gcd<_Period, _OtherPeriod>::type>;
};

namespace chrono
{
template <class _Fmt, class _Period, class _Integer, class _OtherPeriod, enable_if_t<is_integral_v<_Integer>, int> = 0>
[[nodiscard]] _XFP_API constexpr auto operator/(const _XFP_DURATION& __d,
                                                const duration<_Integer, _OtherPeriod>& __other) noexcept
{
  return __d / common_type_t<_XFP_DURATION, duration<_Integer, _OtherPeriod>>(__other);
}
} // namespace chrono
#endif // _XFP_BASE_AT_LEAST(3, 2)

#undef _XFP_DURATION

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTEGRATIONS_CHRONO_SCALING_H
