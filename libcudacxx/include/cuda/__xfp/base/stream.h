// cuda::stream_ref and cuda::cuda_error, whose header changed its name in CCCL 3.1.

#ifndef _XFP_BASE_STREAM_H
#define _XFP_BASE_STREAM_H

#include <cuda/__xfp/base/config.h>

// The string_view of 3.1 and 3.2 has __host__ deduction guides, which clang 22 refuses. Unmarked code is the host's
// too.
#if defined(__clang__) && defined(__CUDA__) && _XFP_BASE_AT_LEAST(3, 1) && !_XFP_BASE_AT_LEAST(3, 3)
#  pragma push_macro("_CCCL_HOST")
#  undef _CCCL_HOST
#  define _CCCL_HOST
#  include <cuda/std/string_view>
#  pragma pop_macro("_CCCL_HOST")
#endif // clang as the CUDA compiler, with 3.1 or 3.2

#if _XFP_BASE_AT_LEAST(3, 1)
#  include <cuda/__stream/stream_ref.h>
#else // ^^^ 3.1 and newer ^^^ / vvv older vvv
#  include <cuda/stream_ref>
#endif // base version

#include <cuda/std/__exception/cuda_error.h>

#endif // _XFP_BASE_STREAM_H
