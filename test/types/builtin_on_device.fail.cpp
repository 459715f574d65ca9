// Where nvcc would crash on _Float16, there is a message instead.
// REQUIRES: nvcc && gcc
// CASE: UNGUARDED nvcc cannot compile _Float16

#include <cuda/floating_point>

#if defined(UNGUARDED) || !defined(__CUDA_ARCH__)
float widen(_Float16 x)
{
  return cuda::fp_cast<float>(x);
}
#endif
