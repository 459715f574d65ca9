// CASE: WIDER_ADDEND takes only types whose every value is a value of T
// CASE: WIDER_PACK takes only types whose every value is a value of T
// CASE: INTEGER_ADDEND must have a floating-point type
// CASE: OF_DOUBLE For double, use cuda::fixed_sum
// CASE: INTEGER_VALUE For an integer, apply cuda::fp_cast
// CASE: OTHER_UNIT Only sums of the same type can be merged

#include <cuda/exact_sum>

float use(cuda::exact_sum<cuda::float16>& sum, cuda::fixed_sum<-8>& fixed)
{
  sum += cuda::float8_e4m3{};
  fixed += 1.0;
#if defined(WIDER_ADDEND)
  sum += 1.0F;
#elif defined(WIDER_PACK)
  cuda::atomic_span(&sum, 2).store_add(0, cuda::fp_pack<cuda::bfloat16, 2>{});
#elif defined(INTEGER_ADDEND)
  fixed += 1;
#elif defined(OF_DOUBLE)
  cuda::exact_sum<double>{} += 1.0F;
#elif defined(INTEGER_VALUE)
  return sum.value<int>();
#elif defined(OTHER_UNIT)
  fixed += cuda::fixed_sum<-9>{};
#endif
  return sum.value<float>();
}
