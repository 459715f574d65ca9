// A complex number as the kernels see it: two parts of one format, with no operators.

#ifndef _XFP_COMPLEX_PARTS_H
#define _XFP_COMPLEX_PARTS_H

#include <cuda/__xfp/format/convert.h>

namespace cuda::__xfp::__cplx
{
template <class _Tp>
struct alignas(2 * sizeof(_Tp)) __parts
{
  _Tp __re;
  _Tp __im;
};

template <class _To, class _From>
[[nodiscard]] _XFP_API constexpr __parts<_To> __convert_parts(__parts<_From> __z) noexcept
{
  if constexpr (::cuda::std::is_same_v<_From, float> && sizeof(_To) == 2 && __has_pair_cvt_v<__format_of_t<_To>>)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      return ::cuda::std::bit_cast<__parts<_To>>(
        __xfp::__gpu_narrow_pair<__format_of_t<_To>, fp_overflow::standard>(__z.__re, __z.__im));
    }
  }
  return {__xfp::__convert<_To>(__z.__re), __xfp::__convert<_To>(__z.__im)};
}

// Both parts of a core format in one word.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr unsigned __to_word(__parts<_Tp> __z) noexcept
{
  return ::cuda::std::bit_cast<__uint_least_t<16 * sizeof(_Tp)>>(__z);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __both_finite(__parts<_Tp> __z) noexcept
{
  return __xfp::__is_finite(__z.__re) && __xfp::__is_finite(__z.__im);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __both_zero(__parts<_Tp> __z) noexcept
{
  return __xfp::__is_zero(__z.__re) && __xfp::__is_zero(__z.__im);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __both_nan(__parts<_Tp> __z) noexcept
{
  return __xfp::__is_nan(__z.__re) && __xfp::__is_nan(__z.__im);
}

// Annex G: one infinite part makes an infinity, even beside a NaN.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __either_inf(__parts<_Tp> __z) noexcept
{
  return __xfp::__is_inf(__z.__re) || __xfp::__is_inf(__z.__im);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __parts<_Tp> __conjugate(__parts<_Tp> __z) noexcept
{
  return {__z.__re, __xfp::__negate(__z.__im)};
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __parts<_Tp> __times_i(__parts<_Tp> __z) noexcept
{
  return {__xfp::__negate(__z.__im), __z.__re};
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr __parts<_Tp> __over_i(__parts<_Tp> __z) noexcept
{
  return {__z.__im, __xfp::__negate(__z.__re)};
}

// copysign, except that a NaN counts as positive: its sign survives conversion to double on the host but not on a GPU.
[[nodiscard]] _XFP_API constexpr double __with_sign_of(double __size, double __sign) noexcept
{
  const bool __negative = __xfp::__sign_bit(__sign) && !__xfp::__is_nan(__sign);
  return __xfp::__from_magnitude<double>(__negative, __xfp::__magnitude(__size));
}

// The point at infinity is on the positive real axis.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr __parts<_Tp> __project(__parts<_Tp> __z) noexcept
{
  return __cplx::__either_inf(__z)
           ? __parts<_Tp>{__xfp::__overflow<_Tp>(false), __xfp::__from_magnitude<_Tp>(__xfp::__sign_bit(__z.__im), 0)}
           : __z;
}

inline constexpr double __inf = __xfp::__overflow<double>(false);
inline constexpr double __nan = __xfp::__quiet_nan<double>();
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_PARTS_H
