// Minimum and maximum: of two packs, lane by lane, and of the lanes of one pack.

#ifndef _XFP_PACK_MIN_MAX_H
#define _XFP_PACK_MIN_MAX_H

#include <cuda/__xfp/pack/convert.h>

namespace cuda::__xfp
{
// Whether it pays to compare values of a small format as halves.
template <class _Fmt>
inline constexpr bool __compares_as_half_v = _Fmt::__width <= 8 && _Fmt::__has_sign && __has_extrema_v<__binary16>;

template <__extreme _Extreme, __nan_rule _Rule, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Tp, _Np> __extremum_pack(const fp_pack<_Tp, _Np>& __x,
                                                                        const fp_pack<_Tp, _Np>& __y) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    if constexpr (__has_extrema_v<_Fmt>)
    {
      return __xfp::__map_words(
        [](unsigned __a, unsigned __b) { return __xfp::__word_extremum<_Extreme, _Rule, _Fmt>(__a, __b); }, __x, __y);
    }
    else if constexpr (__compares_as_half_v<_Fmt>)
    {
      using _Halves = __wide_pack<__binary16, _Np>;
      return __xfp::__compute_in<__binary16>(
        [](const _Halves& __a, const _Halves& __b) { return __xfp::__extremum_pack<_Extreme, _Rule>(__a, __b); },
        __x,
        __y);
    }
  }
  return fp_pack<_Tp, _Np>{
    [&](int __i) { return __xfp::__canonicalize(__xfp::__extremum<_Extreme, _Rule>(__x[__i], __y[__i])); }};
}

template <__extreme _Extreme, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr _Tp __reduce_extremum(const fp_pack<_Tp, _Np>& __x) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if constexpr (__compares_as_half_v<_Fmt>)
  {
    return __xfp::__convert<_Tp>(__xfp::__reduce_extremum<_Extreme>(__xfp::__convert_pack<__encoded<__binary16>>(__x)));
  }
  else if constexpr (__has_extrema_v<_Fmt> && _Np > 1)
  {
    const auto __winners = __xfp::__extremum_pack<_Extreme, __nan_rule::__propagate>(
      __xfp::__slice<_Np / 2>(__x, 0), __xfp::__slice<_Np / 2>(__x, _Np / 2));
    if constexpr (_Np == 2)
    {
      return __winners[0];
    }
    else
    {
      return __xfp::__reduce_extremum<_Extreme>(__winners);
    }
  }
  else
  {
    const auto __lanes = __xfp::__rebind<__encoded<_Fmt>>(__x);
    auto __winner      = __lanes[0];
    _XFP_UNROLL
    for (int __i = 1; __i < _Np; ++__i)
    {
      __winner = __xfp::__extremum<_Extreme, __nan_rule::__propagate>(__winner, __lanes[__i]);
    }
    return __xfp::__convert<_Tp>(__xfp::__canonicalize(__winner));
  }
}
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

// The least and the greatest lane, as by fminimum and fmaximum: -0 is below +0, and any NaN gives NaN.
template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr _Tp reduce_min(const fp_pack<_Tp, _Np>& __x) noexcept
{
  return __xfp::__reduce_extremum<__xfp::__extreme::__minimum>(__x);
}

template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr _Tp reduce_max(const fp_pack<_Tp, _Np>& __x) noexcept
{
  return __xfp::__reduce_extremum<__xfp::__extreme::__maximum>(__x);
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_PACK_MIN_MAX_H
