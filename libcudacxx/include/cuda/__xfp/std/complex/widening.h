// Conversion from a complex of a toolkit type to complex<float> and complex<double>. The other core types convert
// implicitly in every build, which is all that stock needs.

#ifndef _XFP_STD_COMPLEX_WIDENING_H
#define _XFP_STD_COMPLEX_WIDENING_H

#include <cuda/__xfp/base/complex_primary.h>
#include <cuda/__xfp/std/complex/complex.h>

#define _XFP_WIDEN(_Tp, _Fmt)                                        \
  _XFP_DEFINE_COMPLEX_WIDENING(float, _Tp, ::cuda::__xfp::__convert) \
  _XFP_DEFINE_COMPLEX_WIDENING(double, _Tp, ::cuda::__xfp::__convert)
_XFP_CORE_TOOLKIT_ROWS(_XFP_SUPPORTED_ROW, _XFP_WIDEN)
#undef _XFP_WIDEN

#endif // _XFP_STD_COMPLEX_WIDENING_H
