// fp_cast names what is wrong with a call.
// REQUIRES: fp6
// CASE: FROM_POINTER This type is none of them
// CASE: TO_BOOL This type is none of them
// CASE: NONFINITE_FP4 fp6 and fp4 formats have neither

#include <cuda/floating_point>

#include <cuda_fp4.h>

void misuse([[maybe_unused]] float x)
{
#if defined(FROM_POINTER)
  (void) cuda::fp_cast<float>(&x);
#elif defined(TO_BOOL)
  (void) cuda::fp_cast<bool>(x);
#elif defined(NONFINITE_FP4)
  (void) cuda::fp_cast<__nv_fp4_e2m1, cuda::fp_overflow::nonfinite>(x);
#endif
}
