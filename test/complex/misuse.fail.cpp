// CASE: HALF_WITH_BF16 no common complex type
// CASE: POW_OF_HALF_AND_BF16 no common complex type
// CASE: NARROWING_ASSIGNMENT would narrow its result
// CASE: ATOMIC_MAX Complex numbers have no order
// CASE: ATOMIC_MIN Complex numbers have no order
// CASE: POLAR_OF_TWO_TYPES deleted

#include <cuda/floating_point>
#include <cuda/std/complex>

// After <cuda/std/complex>. atomic.pass.cpp has the other order.
#if defined(ATOMIC_MAX) || defined(ATOMIC_MIN)
#  include <cuda/atomic>
#endif

using cuda::std::complex;

void misuse([[maybe_unused]] complex<cuda::float16>& z, [[maybe_unused]] complex<__nv_bfloat16> w)
{
#if defined(HALF_WITH_BF16)
  (void) (z * w);
#elif defined(POW_OF_HALF_AND_BF16)
  (void) pow(z, w);
#elif defined(NARROWING_ASSIGNMENT)
  z *= 0.1F;
#elif defined(ATOMIC_MAX)
  cuda::atomic_ref<complex<cuda::float16>>(z).fetch_max(z);
#elif defined(ATOMIC_MIN)
  cuda::std::atomic<complex<__nv_bfloat16>>().store_fminimum(w);
#elif defined(POLAR_OF_TWO_TYPES)
  cuda::std::polar(1.0F, 2.0);
#endif
}
