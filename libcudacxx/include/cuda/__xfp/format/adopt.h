// How the headers in <cuda/fp_adopt/...> adopt a type.

#ifndef _XFP_FORMAT_ADOPT_H
#define _XFP_FORMAT_ADOPT_H

#include <cuda/__xfp/format/type_list.h>

// It names the format and no toolkit type, so it holds where the toolkit's is missing or switched off.
#define _XFP_ADOPT(_Tp, _Fmt)                 \
  _XFP_BEGIN_NAMESPACE_CUDA                   \
  template <>                                 \
  struct fp_adopt<_Tp>                        \
  {                                           \
    using as = __xfp::__encoded<__xfp::_Fmt>; \
  };                                          \
  _XFP_END_NAMESPACE_CUDA

#endif // _XFP_FORMAT_ADOPT_H
