// cuda::std::countl_zero and make_unsigned_t, from the smallest headers that have them.

#ifndef _XFP_BASE_INTEGERS_H
#define _XFP_BASE_INTEGERS_H

#include <cuda/__xfp/base/config.h>

#include <cuda/std/__bit/countl.h>
#include <cuda/std/__type_traits/make_unsigned.h>

#endif // _XFP_BASE_INTEGERS_H
