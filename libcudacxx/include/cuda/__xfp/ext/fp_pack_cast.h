// cuda::fp_cast for packs.

#ifndef _XFP_EXT_FP_PACK_CAST_H
#define _XFP_EXT_FP_PACK_CAST_H

#include <cuda/__xfp/ext/fp_cast.h>
#include <cuda/__xfp/pack/convert.h>

_XFP_BEGIN_NAMESPACE_CUDA

// Each lane is fp_cast<_To, _Policy> of that lane.
template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<::cuda::std::remove_cv_t<_To>, _Np>
fp_cast(const fp_pack<_From, _Np>& __x) noexcept
{
  using _Result = ::cuda::std::remove_cv_t<_To>;
  static_assert(_Policy != fp_overflow::nonfinite || __xfp::__pack_layout<_Result, _Np>::__format::__has_nan,
                "fp_overflow::nonfinite needs an infinity or a NaN, and the fp6 and fp4 formats have neither. Use "
                "fp_overflow::saturate.");
  return __xfp::__convert_pack<_Result, _Policy>(__x);
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_EXT_FP_PACK_CAST_H
