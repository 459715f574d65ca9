// Which mathematical constants the base's <cuda/std/numbers> has just defined.

#ifndef _XFP_BASE_NUMBERS_H
#define _XFP_BASE_NUMBERS_H

#include <cuda/__xfp/base/config.h>

#define _XFP_BASE_HAS_NUMBERS() _XFP_BASE_AT_LEAST(3, 0)

#if _XFP_BASE_AT_LEAST(3, 1)
#  define _XFP_BASE_HAS_NVFP16_NUMBERS() _CCCL_HAS_NVFP16()
#  define _XFP_BASE_HAS_NVBF16_NUMBERS() _CCCL_HAS_NVBF16()
#elif _XFP_BASE_HAS_NUMBERS()
#  define _XFP_BASE_HAS_NVFP16_NUMBERS() _LIBCUDACXX_HAS_NVFP16()
#  define _XFP_BASE_HAS_NVBF16_NUMBERS() _LIBCUDACXX_HAS_NVBF16()
#else // ^^^ 3.0 ^^^ / vvv 2.8 vvv
#  define _XFP_BASE_HAS_NVFP16_NUMBERS() 0
#  define _XFP_BASE_HAS_NVBF16_NUMBERS() 0
#endif // base version

#endif // _XFP_BASE_NUMBERS_H
