// What C++23 rejects for its extended types is rejected here, with the cause.
// CASE: HALF_PLUS_BF16 no common type. Convert one operand
// CASE: E4M3_LESS_E5M2 no common type. Convert one operand
// CASE: HALF_TIMES_TOOLKIT_BF16 no common type. Convert one operand
// CASE: HALF_PLUS_EQUALS_BF16 no common type. Convert one operand
// CASE: COMPOUND_NARROWING would narrow its result implicitly
// CASE: VOLATILE_NARROWING would narrow its result implicitly
// CASE: OCTAL_LITERAL decimal or hexadecimal

#include <cuda/floating_point>

using namespace cuda::literals;

void misuse([[maybe_unused]] cuda::float16& x)
{
#if defined(HALF_PLUS_BF16)
  (void) (x + 1_bf16);
#elif defined(E4M3_LESS_E5M2)
  (void) (1_e4m3 < 1_e5m2);
#elif defined(HALF_TIMES_TOOLKIT_BF16)
  (void) (x * __nv_bfloat16{});
#elif defined(HALF_PLUS_EQUALS_BF16)
  x += 1_bf16;
#elif defined(COMPOUND_NARROWING)
  x += 0.5F;
#elif defined(VOLATILE_NARROWING)
  volatile cuda::float16 cell = x;
  cell += 0.5F;
#elif defined(OCTAL_LITERAL)
  x = 010_f16;
#endif
}
