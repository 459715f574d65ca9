// A model of the GPU on the host. With it, the public atomics run the real code of cuda/__xfp/atomic/gpu/ under g++.
//
// Include it first, and define TEST_GPU_MODEL as a compute capability. gpu_model::place says which memory the atomics
// are in, and gpu_model::launch runs a kernel. Outside a launch, the caller is a warp of one lane.
//
// The model is sequentially consistent, so it cannot see a missing fence. The FileCheck tests look for those.

#ifndef XFP_TEST_GPU_MODEL_H
#define XFP_TEST_GPU_MODEL_H

#define _XFP_GPU_MODEL TEST_GPU_MODEL

#include <cuda/__xfp/base/config.h>

// Forced inlining would make a test several times slower to compile.
#undef _XFP_INLINE_API
#undef _XFP_INLINE_DEVICE_API
#define _XFP_INLINE_API        inline
#define _XFP_INLINE_DEVICE_API inline

#include "gpu_model/intrinsics.h"
#include "gpu_model/ptx.h"
#include "gpu_model/vector_ptx.h"

#endif // XFP_TEST_GPU_MODEL_H
