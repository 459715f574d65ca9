// fp_cast names what is wrong with a call.
// REQUIRES: fp6
// CASE: FROM_POINTER This type is none of them
// CASE: TO_BOOL This type is none of them
// CASE: NONFINITE_FP4 fp6 and fp4 formats have neither
// CASE: BARE_SEED To use it as a seed
// CASE: SEED_POINTER seeded::from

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
#elif defined(BARE_SEED)
  (void) cuda::fp_cast<__half>(x, 42);
#elif defined(SEED_POINTER)
  const cuda::std::uint64_t seed = 42;
  (void) cuda::fp_cast<__half>(x, cuda::fp_round::seeded{&seed, 0});
#endif
}
