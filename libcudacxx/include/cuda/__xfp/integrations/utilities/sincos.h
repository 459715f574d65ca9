// cuda::sincos for the types that stock's constraint does not know.

#ifndef _XFP_INTEGRATIONS_UTILITIES_SINCOS_H
#define _XFP_INTEGRATIONS_UTILITIES_SINCOS_H

#include <cuda/__xfp/std/cmath/transcendental.h>

_XFP_BEGIN_NAMESPACE_CUDA

template <class _Tp, ::cuda::std::enable_if_t<__xfp::__is_portable_v<_Tp> || __xfp::__is_builtin_v<_Tp>, int> = 0>
[[nodiscard]] _XFP_API sincos_result<_Tp> sincos(_Tp __x) noexcept
{
  return {::cuda::std::sin(__x), ::cuda::std::cos(__x)};
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_INTEGRATIONS_UTILITIES_SINCOS_H
