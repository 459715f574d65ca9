// cuda::std::declval, from the smallest header that has it.

#ifndef _XFP_BASE_DECLVAL_H
#define _XFP_BASE_DECLVAL_H

#include <cuda/__xfp/base/config.h>

#include <cuda/std/__utility/declval.h>

#endif // _XFP_BASE_DECLVAL_H
