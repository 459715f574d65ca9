// cuda::fp_cast for packs.

#ifndef _XFP_PACK_FP_CAST_H
#define _XFP_PACK_FP_CAST_H

#include <cuda/__xfp/format/fp_cast.h>
#include <cuda/__xfp/pack/lanewise.h>

_XFP_BEGIN_NAMESPACE_CUDA

// Each lane is fp_cast<_To, _Policy> of that lane. No pack holds integers or doubles, so those come in an array.
template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr __xfp::__lanes_of_t<::cuda::std::remove_cv_t<_To>, _Np>
fp_cast(const fp_pack<_From, _Np>& __x) noexcept
{
  using _Result = ::cuda::std::remove_cv_t<_To>;
  if constexpr (__xfp::__is_lane_v<_Result>)
  {
    // The scalar overload has the message for a policy that the format cannot obey.
    if constexpr (_Policy != fp_overflow::nonfinite || __xfp::__format_of_t<_Result>::__has_nan)
    {
      return __xfp::__convert_pack<_Result, _Policy>(__x);
    }
    else
    {
      return ::cuda::fp_cast<_Result, _Policy>(__x[0]);
    }
  }
  else
  {
    return __xfp::__map_lanes([](_From __lane) { return ::cuda::fp_cast<_Result, _Policy>(__lane); }, __x);
  }
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_PACK_FP_CAST_H
