// FP_NAN and its kin. NVRTC has no <math.h>; there the values are the base's, which defines them only if we have not.

#ifndef _XFP_BASE_FP_CATEGORIES_H
#define _XFP_BASE_FP_CATEGORIES_H

#include <cuda/__xfp/base/config.h>

#if _XFP_HAS_HOST()
#  include <math.h>
#elif !defined(FP_NAN)
#  define FP_NAN       0
#  define FP_INFINITE  1
#  define FP_ZERO      2
#  define FP_SUBNORMAL 3
#  define FP_NORMAL    4
#endif // _XFP_HAS_HOST()

#endif // _XFP_BASE_FP_CATEGORIES_H
