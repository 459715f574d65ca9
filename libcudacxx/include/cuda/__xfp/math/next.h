// The neighbours of a value, for every format. In a format without infinity, the largest magnitude is its own outer
// neighbour.

#ifndef _XFP_MATH_NEXT_H
#define _XFP_MATH_NEXT_H

#include <cuda/__xfp/format/cast.h>
#include <cuda/__xfp/math/comparison.h>

namespace cuda::__xfp::__math
{
// The format must have a value on that side of __x.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __step(_Tp __x, bool __down) noexcept
{
  return __xfp::__is_zero(__x)
           ? __xfp::__from_magnitude<_Tp>(__down, 1)
           : __xfp::__from_bits<_Tp>(__xfp::__to_bits(__x) + (__xfp::__sign_bit(__x) != __down ? -1 : 1));
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __neighbour(_Tp __x, bool __down) noexcept
{
  using _Fmt            = __format_of_t<_Tp>;
  constexpr auto __last = _Fmt::__has_infinity ? _Fmt::__infinity : _Fmt::__max_finite;
  const auto __end      = !__down ? __last : _Fmt::__has_sign ? __last | _Fmt::__sign_mask : 0;
  return __xfp::__is_nan(__x)             ? __xfp::__canonical_nan<_Tp>()
         : __xfp::__to_bits(__x) == __end ? __x
                                          : __math::__step(__x, __down);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp nextup(_Tp __x) noexcept
{
  return __math::__neighbour(__x, false);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp nextdown(_Tp __x) noexcept
{
  return __math::__neighbour(__x, true);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp nextafter(_Tp __x, _Tp __y) noexcept
{
  const bool __down   = __math::isless(__y, __x);
  const bool __up     = __math::isless(__x, __y);
  const _Tp __stepped = __math::__step(__x, __down);
  const _Tp __unmoved = __math::islessequal(__x, __y) ? __y : __xfp::__canonical_nan<_Tp>();
  return __down != __up ? __stepped : __unmoved;
}

// __y is of any arithmetic type, because device code has no long double.
template <class _Tp, class _Direction>
[[nodiscard]] _XFP_API constexpr _Tp nexttoward(_Tp __x, _Direction __y) noexcept
{
  using _Wide       = ::cuda::std::conditional_t<__is_long_double_v<_Direction>, _Direction, double>;
  const auto __from = __xfp::__cast<_Wide>(__x);
  const auto __to   = __xfp::__widen_to_odd<_Wide>(__y);
  const bool __down = __to < __from;
  return __down || __from < __to ? __math::__neighbour(__x, __down)
         : __xfp::__is_nan(__x)  ? __xfp::__canonical_nan<_Tp>()
                                 : __xfp::__cast<_Tp>(__to);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_NEXT_H
