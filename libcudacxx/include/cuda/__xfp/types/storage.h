// The base class of each portable type: the toolkit's type of the same format.
//
// A mere conversion would not do. With one conversion to float and another to __half, `half_pointer[i] = x` and
// `__half(x)` are ambiguous, whereas derived-to-base beats both.

#ifndef _XFP_TYPES_STORAGE_H
#define _XFP_TYPES_STORAGE_H

#include <cuda/__xfp/types/toolkit_type.h>

#if _XFP_HAS_NVFP16()
#  include <cuda_fp16.h>
#endif // _XFP_HAS_NVFP16()
#if _XFP_HAS_NVBF16()
#  include <cuda_bf16.h>
#endif // _XFP_HAS_NVBF16()
#if _XFP_HAS_NVFP8()
#  include <cuda_fp8.h>
#endif // _XFP_HAS_NVFP8()

#endif // _XFP_TYPES_STORAGE_H
