// CASE: HALF_WITH_BF16 no common complex type
// CASE: POW_OF_HALF_AND_BF16 no common complex type
// CASE: NARROWING_ASSIGNMENT would narrow its result
// CASE: POLAR_OF_TWO_TYPES deleted

#include <cuda/floating_point>
#include <cuda/std/complex>

using cuda::std::complex;

void misuse([[maybe_unused]] complex<cuda::float16>& z, [[maybe_unused]] complex<__nv_bfloat16> w)
{
#if defined(HALF_WITH_BF16)
  (void) (z * w);
#elif defined(POW_OF_HALF_AND_BF16)
  (void) pow(z, w);
#elif defined(NARROWING_ASSIGNMENT)
  z *= 0.1F;
#elif defined(POLAR_OF_TWO_TYPES)
  cuda::std::polar(1.0F, 2.0);
#endif
}
