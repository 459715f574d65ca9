// Stops a build in which the base comes before the overlay: it would silently get stock behaviour.

#ifndef _XFP_INTERCEPT_INCLUDE_ORDER_H
#define _XFP_INTERCEPT_INCLUDE_ORDER_H

#include <cuda/std/__type_traits/is_floating_point.h>

#if !defined(_XFP_HOOK_CUDA_STD_TYPE_TRAITS_IS_FLOATING_POINT_H)
#  error \
    "Stock libcu++ comes before xfp on the include path. Pass xfp's directory with -I (not -isystem), before any other CCCL."
#endif // hook not reached

#endif // _XFP_INTERCEPT_INCLUDE_ORDER_H
