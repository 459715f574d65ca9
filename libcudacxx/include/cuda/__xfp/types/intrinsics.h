// __ldg and the warp shuffles for the portable types. Like CUDA's own, they are in the global namespace.

#ifndef _XFP_TYPES_INTRINSICS_H
#define _XFP_TYPES_INTRINSICS_H

#include <cuda/__xfp/types/basic_float.h>

#if _XFP_HAS_CUDA_COMPILER()

template <class _Fmt>
_XFP_DEVICE_API ::cuda::__xfp::__basic_float<_Fmt> __ldg(const ::cuda::__xfp::__basic_float<_Fmt>* __address)
{
  const auto* __bits = reinterpret_cast<const typename _Fmt::__bits_t*>(__address);
  return ::cuda::__xfp::__basic_float<_Fmt>::from_bits(::__ldg(__bits));
}

#  define _XFP_DEFINE_SHUFFLE(_Name, _Lane)                                                    \
    template <class _Fmt>                                                                      \
    _XFP_DEVICE_API ::cuda::__xfp::__basic_float<_Fmt> _Name(                                  \
      unsigned __mask, ::cuda::__xfp::__basic_float<_Fmt> __x, _Lane __lane, int __width = 32) \
    {                                                                                          \
      return ::cuda::__xfp::__from_bits<::cuda::__xfp::__basic_float<_Fmt>>(                   \
        ::_Name(__mask, unsigned{__x.bits()}, __lane, __width));                               \
    }
_XFP_DEFINE_SHUFFLE(__shfl_sync, int)
_XFP_DEFINE_SHUFFLE(__shfl_up_sync, unsigned)
_XFP_DEFINE_SHUFFLE(__shfl_down_sync, unsigned)
_XFP_DEFINE_SHUFFLE(__shfl_xor_sync, int)
#  undef _XFP_DEFINE_SHUFFLE

#endif // _XFP_HAS_CUDA_COMPILER()

#endif // _XFP_TYPES_INTRINSICS_H
