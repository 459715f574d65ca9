// cuda::std::bit_cast, without the rest of <cuda/std/bit>, which includes the limits hook.

#ifndef _XFP_BASE_BIT_CAST_H
#define _XFP_BASE_BIT_CAST_H

#include <cuda/__xfp/base/config.h>

#include <cuda/std/__bit/bit_cast.h>

#endif // _XFP_BASE_BIT_CAST_H
