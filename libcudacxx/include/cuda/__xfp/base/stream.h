// cuda::stream_ref and cuda::cuda_error, whose header changed its name in CCCL 3.1.

#ifndef _XFP_BASE_STREAM_H
#define _XFP_BASE_STREAM_H

#include <cuda/__xfp/base/config.h>

#if _XFP_BASE_AT_LEAST(3, 1)
#  include <cuda/__stream/stream_ref.h>
#else // ^^^ 3.1 and newer ^^^ / vvv older vvv
#  include <cuda/stream_ref>
#endif // base version

#include <cuda/std/__exception/cuda_error.h>

#endif // _XFP_BASE_STREAM_H
