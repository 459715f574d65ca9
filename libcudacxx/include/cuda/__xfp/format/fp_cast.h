// cuda::fp_cast.

#ifndef _XFP_FORMAT_FP_CAST_H
#define _XFP_FORMAT_FP_CAST_H

#include <cuda/__xfp/format/cast_rounded.h>

namespace cuda::__xfp
{
template <class _To, fp_overflow _Policy, class _From>
_XFP_API constexpr bool __check_cast() noexcept
{
  constexpr bool __to_integer = ::cuda::std::is_integral_v<_To> && !::cuda::std::is_same_v<_To, bool>;
  constexpr bool __known =
    (::cuda::std::is_integral_v<_From> || __is_float_v<_From>) && (__to_integer || __is_float_v<_To>);
  static_assert(__known,
                "cuda::fp_cast converts between the integers, float, double and xfp's 16-, 8-, 6- and 4-bit types. "
                "This type is none of them, or its support is off: check for a CCCL_DISABLE_*_SUPPORT macro. For fp6 "
                "and fp4, use CUDA 12.8 or newer.");
  if constexpr (__is_float_v<_To> && _Policy == fp_overflow::nonfinite)
  {
    static_assert(__format_of_t<_To>::__has_nan,
                  "fp_overflow::nonfinite needs an infinity or a NaN, and the fp6 and fp4 formats have neither. Use "
                  "fp_overflow::saturate.");
  }
  return __known;
}
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

// Converts between any two floating-point or integer types. To a floating-point type it rounds once, to nearest even.
// To an integer it truncates and saturates, and NaN gives 0.
template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From>
[[nodiscard]] _XFP_API constexpr ::cuda::std::remove_cv_t<_To> fp_cast([[maybe_unused]] _From __x) noexcept
{
  using _Result = ::cuda::std::remove_cv_t<_To>;
  if constexpr (__xfp::__check_cast<_Result, _Policy, _From>())
  {
    return __xfp::__cast<_Result, _Policy>(__x);
  }
  else
  {
    return _Result{};
  }
}

// The same with one of fp_round, which an integer target obeys too.
template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From, class _Rounding>
[[nodiscard]] _XFP_API constexpr ::cuda::std::remove_cv_t<_To> fp_cast([[maybe_unused]] _From __x,
                                                                       [[maybe_unused]] _Rounding __rounding) noexcept
{
  using _Result = ::cuda::std::remove_cv_t<_To>;
  if constexpr (__xfp::__check_cast<_Result, _Policy, _From>() && __xfp::__check_rounding<_Rounding, 1>())
  {
    return __xfp::__cast_rounded<_Result, _Policy>(__x, __xfp::__draw<1>(__rounding));
  }
  else
  {
    return _Result{};
  }
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_FORMAT_FP_CAST_H
