// cuda::std::numeric_limits for the extended types. Stock forwards the cv-qualified forms to these.

#ifndef _XFP_STD_LIMITS_H
#define _XFP_STD_LIMITS_H

#include <cuda/__xfp/format/limits.h>

_XFP_BEGIN_NAMESPACE_STD

#define _XFP_SPECIALIZE(_Tp, _Fmt)                                                                       \
  template <>                                                                                            \
  class numeric_limits<_Tp> : public ::cuda::__xfp::__limits<_Tp, float_round_style, float_denorm_style> \
  {};
_XFP_FOR_EACH_TYPE_WITH_TRAITS(_XFP_SPECIALIZE)
#undef _XFP_SPECIALIZE

_XFP_END_NAMESPACE_STD

#endif // _XFP_STD_LIMITS_H
