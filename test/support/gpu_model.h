// A model of the GPU on the host: the second back end of cuda/__xfp/isa/. With it, g++ runs the GPU's code paths.
//
// Include it first, and define TEST_GPU_MODEL as a compute capability, where 100 stands for sm_100a. A test's MODELS
// line does both. The device algorithms then run their kernels on host memory, and gpu_model::launch runs a test's own.
// gpu_model::place says which memory the atomics are in. Outside a launch, the caller is a warp of one thread.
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

#include "gpu_model/interpreter.h"
#include "gpu_model/intrinsics.h"
#include "gpu_model/runtime.h"
// These two build on the product's isa/, which needs the three above.
#include "gpu_model/atomic.h"
#include "gpu_model/atomic_vector.h"

#endif // XFP_TEST_GPU_MODEL_H
