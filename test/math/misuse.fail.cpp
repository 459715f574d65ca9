// REQUIRES: fp6
// CASE: UNARY only store values.*fp_cast
// CASE: BINARY only store values.*fp_cast
// CASE: WITH_POINTER only store values.*fp_cast
// CASE: VECTOR takes_only_scalars|call to deleted function
// CASE: FOREIGN_HALF specialize_cuda_fp_adopt|call to deleted function

#include <cuda/std/cmath>

#include <cuda_fp4.h>

struct foreign_half
{
  __host__ __device__ operator float() const;
  __host__ __device__ operator __half() const;
};

void use([[maybe_unused]] __nv_fp4_e2m1 x, [[maybe_unused]] __nv_fp8_e8m0 scale, [[maybe_unused]] int* exponent)
{
#if defined(UNARY)
  (void) cuda::std::exp(x);
#elif defined(BINARY)
  (void) cuda::std::pow(scale, scale);
#elif defined(WITH_POINTER)
  (void) cuda::std::frexp(x, exponent);
#elif defined(VECTOR)
  (void) cuda::std::exp(float2{});
#elif defined(FOREIGN_HALF)
  (void) cuda::std::nextafter(foreign_half{}, foreign_half{});
#endif
}
