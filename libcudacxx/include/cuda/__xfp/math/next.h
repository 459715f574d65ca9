// The neighbours of a value, for every format. In a format without infinity, the largest magnitude is its own outer
// neighbour.

#ifndef _XFP_MATH_NEXT_H
#define _XFP_MATH_NEXT_H

#include <cuda/__xfp/format/cast.h>
#include <cuda/__xfp/math/comparison.h>

namespace cuda::__xfp::__math
{
// __x is not NaN.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __step(_Tp __x, bool __down) noexcept
{
  using _Fmt            = __format_of_t<_Tp>;
  constexpr auto __last = _Fmt::__has_infinity ? _Fmt::__infinity : _Fmt::__max_finite;
  const auto __size     = __xfp::__magnitude(__x);
  if (__size == 0 && (_Fmt::__has_zero || __down))
  {
    return __xfp::__from_magnitude<_Tp>(__down, _Fmt::__has_zero ? 1 : 0);
  }
  const int __change = __xfp::__sign_bit(__x) != __down ? -1 : __size != __last ? 1 : 0;
  return __xfp::__from_bits<_Tp>(__xfp::__to_bits(__x) + __change);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp nextup(_Tp __x) noexcept
{
  return __xfp::__is_nan(__x) ? __xfp::__canonical_nan<_Tp>() : __math::__step(__x, false);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp nextdown(_Tp __x) noexcept
{
  return __xfp::__is_nan(__x) ? __xfp::__canonical_nan<_Tp>() : __math::__step(__x, true);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp nextafter(_Tp __x, _Tp __y) noexcept
{
  const bool __down = __math::isless(__y, __x);
  const _Tp __next  = __down || __math::isless(__x, __y) ? __math::__step(__x, __down) : __y;
  return __math::isunordered(__x, __y) ? __xfp::__canonical_nan<_Tp>() : __next;
}

// __y is of any arithmetic type, because device code has no long double.
template <class _Tp, class _Direction>
[[nodiscard]] _XFP_API constexpr _Tp nexttoward(_Tp __x, _Direction __y) noexcept
{
  using _Wide       = ::cuda::std::conditional_t<__is_long_double_v<_Direction>, _Direction, double>;
  const auto __from = __xfp::__cast<_Wide>(__x);
  const auto __to   = __xfp::__cast<_Wide>(__y);
  const bool __down = __to < __from;
  return __down || __from < __to ? __math::__step(__x, __down)
         : __xfp::__is_nan(__x)  ? __xfp::__canonical_nan<_Tp>()
                                 : __xfp::__cast<_Tp>(__to);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_NEXT_H
