// Conversion between any two formats.

#ifndef _XFP_FORMAT_CONVERT_H
#define _XFP_FORMAT_CONVERT_H

#include <cuda/__xfp/format/convert_ptx.h>
#include <cuda/__xfp/format/round.h>

namespace cuda::__xfp
{
template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From>
[[nodiscard]] _XFP_API constexpr _To __convert(_From __x) noexcept
{
  using _Fmt = __format_of_t<_To>;
  if constexpr (__has_format_v<_From, _Fmt> && _Policy != fp_overflow::saturate)
  {
    return __xfp::__from_bits<_To>(__xfp::__to_bits(__x));
  }
  else
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      NV_IF_TARGET(NV_IS_DEVICE, ({
                     if (__encoded<_Fmt> __result{}; __xfp::__ptx_convert<_Policy>(__x, __result))
                     {
                       return __xfp::__from_bits<_To>(__result.__bits);
                     }
                   }))
    }
    if (__xfp::__is_finite(__x))
    {
      return __xfp::__round<_To, _Policy>(__xfp::__decompose(__x));
    }
    if (__xfp::__is_inf(__x))
    {
      return __xfp::__overflow<_To, _Policy>(__xfp::__sign_bit(__x));
    }
    return _Fmt::__has_nan ? __xfp::__from_magnitude<_To>(__xfp::__sign_bit(__x), _Fmt::__quiet_nan)
                           : __xfp::__from_bits<_To>(_Fmt::__max_finite);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_CONVERT_H
