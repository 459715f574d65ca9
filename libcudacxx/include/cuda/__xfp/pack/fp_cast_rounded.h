// cuda::fp_cast for packs, with a rounding.

#ifndef _XFP_PACK_FP_CAST_ROUNDED_H
#define _XFP_PACK_FP_CAST_ROUNDED_H

#include <cuda/__xfp/format/fp_cast.h>
#include <cuda/__xfp/pack/convert_rounded.h>
#include <cuda/__xfp/pack/lanewise.h>

_XFP_BEGIN_NAMESPACE_CUDA

// Each lane is the scalar fp_cast of that lane, with its own random bits or its own index.
template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From, int _Np, class _Rounding>
[[nodiscard]] _XFP_PACK_API constexpr __xfp::__lanes_of_t<::cuda::std::remove_cv_t<_To>, _Np>
fp_cast([[maybe_unused]] const fp_pack<_From, _Np>& __x, [[maybe_unused]] _Rounding __rounding) noexcept
{
  using _Result = ::cuda::std::remove_cv_t<_To>;
  if constexpr (!__xfp::__check_cast<_Result, _Policy, _From>() || !__xfp::__check_rounding<_Rounding, _Np>())
  {
    return {};
  }
  else if constexpr (__xfp::__is_lane_v<_Result>)
  {
    return __xfp::__convert_pack_rounded<_Result, _Policy>(__x, __rounding);
  }
  else
  {
    const auto __drawn = __xfp::__draw<_Np>(__rounding);
    int __i            = 0;
    return __xfp::__map_lanes(
      [&](_From __lane) { return __xfp::__cast_rounded<_Result, _Policy>(__lane, __xfp::__of_lane(__drawn, __i++)); },
      __x);
  }
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_PACK_FP_CAST_ROUNDED_H
