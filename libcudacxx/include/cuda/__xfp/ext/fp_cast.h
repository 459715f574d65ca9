// cuda::fp_cast.

#ifndef _XFP_EXT_FP_CAST_H
#define _XFP_EXT_FP_CAST_H

#include <cuda/__xfp/format/cast.h>

_XFP_BEGIN_NAMESPACE_CUDA

// Converts between any two floating-point or integer types. To a floating-point type it rounds once, to nearest even.
// To an integer it truncates and saturates, and NaN gives 0.
template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From>
[[nodiscard]] _XFP_API constexpr ::cuda::std::remove_cv_t<_To> fp_cast([[maybe_unused]] _From __x) noexcept
{
  using _Result               = ::cuda::std::remove_cv_t<_To>;
  constexpr bool __to_integer = ::cuda::std::is_integral_v<_Result> && !::cuda::std::is_same_v<_Result, bool>;

  if constexpr (!(::cuda::std::is_integral_v<_From> || __xfp::__is_float_v<_From>)
                || !(__to_integer || __xfp::__is_float_v<_Result>) )
  {
    static_assert(__xfp::__always_false_v<_To>,
                  "cuda::fp_cast converts between the integers, float, double and xfp's 16-, 8-, 6- and 4-bit types. "
                  "This type is none of them, or its support is off: check for a CCCL_DISABLE_*_SUPPORT macro.");
    return _Result{};
  }
  else
  {
    if constexpr (!__to_integer && _Policy == fp_overflow::nonfinite)
    {
      static_assert(__xfp::__format_of_t<_Result>::__has_nan,
                    "fp_overflow::nonfinite needs an infinity or a NaN, and the fp6 and fp4 formats have neither. Use "
                    "fp_overflow::saturate.");
    }
    return __xfp::__cast<_Result, _Policy>(__x);
  }
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_EXT_FP_CAST_H
