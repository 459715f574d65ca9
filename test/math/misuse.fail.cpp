// CASE: UNARY only store values.*fp_cast
// CASE: BINARY only store values.*fp_cast
// CASE: WITH_POINTER only store values.*fp_cast

#include <cuda/std/cmath>

#include <cuda_fp4.h>

void use([[maybe_unused]] __nv_fp4_e2m1 x, [[maybe_unused]] __nv_fp8_e8m0 scale, [[maybe_unused]] int* exponent)
{
#if defined(UNARY)
  (void) cuda::std::exp(x);
#elif defined(BINARY)
  (void) cuda::std::pow(scale, scale);
#elif defined(WITH_POINTER)
  (void) cuda::std::frexp(x, exponent);
#endif
}
