// What the base's __cmath/traits.h and __cmath/min_max.h include, and that names one of the traits which
// std/cmath/withhold_on.h redirects. Read first, these keep the real ones.

#ifndef _XFP_BASE_COMPARISON_PREREQUISITES_H
#define _XFP_BASE_COMPARISON_PREREQUISITES_H

#include <cuda/__xfp/base/mask_prerequisites.h>

#include <cuda/std/__type_traits/is_arithmetic.h>
#include <cuda/std/__type_traits/is_extended_floating_point.h>
#include <cuda/std/__type_traits/is_signed.h>

#if _XFP_BASE_AT_LEAST(3, 0)
#  include <cuda/__type_traits/is_floating_point.h>
#  include <cuda/std/__type_traits/is_extended_arithmetic.h>
#else // ^^^ 3.0 and newer ^^^ / vvv 2.8 vvv
#  include <cuda/std/__cmath/fpclassify.h>
#endif // base version

#endif // _XFP_BASE_COMPARISON_PREREQUISITES_H
