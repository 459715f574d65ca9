// Each misuse of cuda::fp_pack gets a message that names the cause and the fix.
// REQUIRES: fp6
// CASE: PART_OF_A_BYTE must fill whole bytes
// CASE: LENGTH must be a power of two
// CASE: LANE_TYPE This type is none of them
// CASE: NONFINITE_FP4 fp6 and fp4 formats have neither
// CASE: FP4_OPERATOR only store values
// CASE: FP4_FUNCTION only store values
// CASE: LENGTHS have different lengths
// CASE: NO_COMMON_TYPE no common type
// CASE: DOUBLE Write a float
// CASE: NARROWING would narrow its result
// CASE: POINTER_TYPE do not convert
// CASE: UNPACKED_ARRAY is dense
// CASE: SHARED_RESULT goes to a cuda::std::array
// CASE: CHUNK M must divide the length
// CASE: CAT_LENGTH must add up to a power of two
// CASE: CAT_FORMAT joins packs of one format
// CASE: SELECT_LENGTHS have different lengths
// CASE: SELECT_MASK mask of cuda::select must be
// CASE: SELECT_INTEGERS at least one pack or number of a lane's type
// CASE: MAX_LENGTHS have different lengths
// CASE: STORE_HINT is a hint for loads
// CASE: SINPI_OF_FLOAT here the lanes are float
// CASE: ACTIVATION An activation takes float

#include <cuda/fp_pack>

#include <cuda_fp4.h>

using cuda::fp_pack;

void misuse([[maybe_unused]] fp_pack<cuda::float16, 8> x,
            [[maybe_unused]] fp_pack<__nv_fp4_e2m1, 8> nibbles,
            [[maybe_unused]] void* memory)
{
#if defined(PART_OF_A_BYTE)
  (void) fp_pack<__nv_fp6_e2m3, 2>{};
#elif defined(LENGTH)
  (void) fp_pack<float, 3>{};
#elif defined(LANE_TYPE)
  (void) fp_pack<double, 2>{};
#elif defined(NONFINITE_FP4)
  (void) cuda::fp_cast<__nv_fp4_e2m1, cuda::fp_overflow::nonfinite>(x);
#elif defined(FP4_OPERATOR)
  nibbles += nibbles;
#elif defined(FP4_FUNCTION)
  (void) cuda::std::exp(nibbles);
#elif defined(LENGTHS)
  (void) (x + fp_pack<cuda::float16, 4>{});
#elif defined(NO_COMMON_TYPE)
  (void) cuda::std::fmax(x, cuda::bfloat16{});
#elif defined(DOUBLE)
  (void) (x * 0.5);
#elif defined(NARROWING)
  x *= 0.5F;
#elif defined(POINTER_TYPE)
  x.store(static_cast<float*>(memory), 3);
#elif defined(UNPACKED_ARRAY)
  nibbles.store(static_cast<__nv_fp4_e2m1*>(memory));
#elif defined(SHARED_RESULT)
  (void) cuda::std::frexp(x, static_cast<int*>(memory));
#elif defined(CHUNK)
  (void) cuda::chunk<3>(x);
#elif defined(CAT_LENGTH)
  (void) cuda::cat(x, x, x);
#elif defined(CAT_FORMAT)
  (void) cuda::cat(x, nibbles);
#elif defined(SELECT_LENGTHS)
  (void) cuda::select(x < 0, x, fp_pack<cuda::float16, 4>{});
#elif defined(SELECT_MASK)
  (void) cuda::select(fp_pack<float, 4>{} < 0, x, x);
#elif defined(SELECT_INTEGERS)
  (void) cuda::select(x < 0, 1, 0);
#elif defined(MAX_LENGTHS)
  (void) cuda::std::max(x, fp_pack<cuda::float16, 4>{});
#elif defined(STORE_HINT)
  x.store(memory, cuda::fp_cache::read_only);
#elif defined(SINPI_OF_FLOAT)
  (void) cuda::sinpi(x * 0.5F);
#elif defined(ACTIVATION)
  (void) cuda::gelu(1.0);
#endif
}
