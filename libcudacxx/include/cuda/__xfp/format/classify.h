// Classification by bit pattern, which no floating-point compiler flag can change.

#ifndef _XFP_FORMAT_CLASSIFY_H
#define _XFP_FORMAT_CLASSIFY_H

#include <cuda/__xfp/format/bits.h>

namespace cuda::__xfp
{
template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __is_finite(_Tp __x) noexcept
{
  return __xfp::__magnitude(__x) <= __format_of_t<_Tp>::__max_finite;
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __is_inf(_Tp __x) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  return _Fmt::__has_infinity && __xfp::__magnitude(__x) == _Fmt::__infinity;
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __is_nan(_Tp __x) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  return __xfp::__magnitude(__x) > (_Fmt::__has_infinity ? _Fmt::__infinity : _Fmt::__max_finite);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __is_zero(_Tp __x) noexcept
{
  return __format_of_t<_Tp>::__has_zero && __xfp::__magnitude(__x) == 0;
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __is_normal(_Tp __x) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  return __xfp::__is_finite(__x) && (!_Fmt::__has_zero || (__xfp::__to_bits(__x) & _Fmt::__exponent_mask) != 0);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __is_subnormal(_Tp __x) noexcept
{
  return __xfp::__is_finite(__x) && !__xfp::__is_zero(__x) && !__xfp::__is_normal(__x);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __quiet_nan() noexcept
{
  static_assert(__format_of_t<_Tp>::__has_nan);
  return __xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__quiet_nan);
}

// The NaN that every operation computes, as a GPU does: the sign is clear and all other bits are set.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __canonical_nan() noexcept
{
  return __xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__magnitude_mask);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __canonicalize(_Tp __x) noexcept
{
  return __xfp::__is_nan(__x) ? __xfp::__canonical_nan<_Tp>() : __x;
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_CLASSIFY_H
