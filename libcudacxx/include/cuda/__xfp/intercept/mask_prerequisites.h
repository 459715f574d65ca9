// The base's headers that test its half and bf16 macros but are not masked. Read before the mask goes on, they come out
// the same whichever header a program includes first.

#ifndef _XFP_INTERCEPT_MASK_PREREQUISITES_H
#define _XFP_INTERCEPT_MASK_PREREQUISITES_H

#include <cuda/__xfp/base/toolkit.h>

#include <cuda/std/__type_traits/promote.h>

#if _XFP_BASE_AT_LEAST(3, 0)
#  include <cuda/std/__cmath/abs.h>
#  include <cuda/std/__cmath/isinf.h>
#  include <cuda/std/__cmath/isnan.h>
#else // ^^^ 3.0 and newer ^^^ / vvv 2.8 vvv
#  include <cuda/std/__cmath/common.h>
#  include <cuda/std/limits>
#endif // base version

#endif // _XFP_INTERCEPT_MASK_PREREQUISITES_H
