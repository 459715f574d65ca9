// CUTLASS's types, from its own headers, adopted before they are defined.
// REQUIRES: cutlass
// FLAGS: -isystem %{cutlass}

#include <cuda/fp_adopt/cutlass>

#include "support/adopted.h"

#include <cutlass/numeric_types.h>

int main()
{
  test::check_adoption<cutlass::half_t, __half, cuda::float16>();
  test::check_adoption<cutlass::bfloat16_t, __nv_bfloat16, cuda::bfloat16>();
  test::check_adoption<cutlass::float_e4m3_t, __nv_fp8_e4m3, cuda::float8_e4m3>();
  test::check_adoption<cutlass::float_e5m2_t, __nv_fp8_e5m2, cuda::float8_e5m2>();
#if _XFP_HAS_NVFP4()
  test::check_adoption<cutlass::float_ue8m0_t, __nv_fp8_e8m0>();
  test::check_adoption<cutlass::float_e2m3_t, __nv_fp6_e2m3>();
  test::check_adoption<cutlass::float_e3m2_t, __nv_fp6_e3m2>();
  test::check_adoption<cutlass::float_e2m1_t, __nv_fp4_e2m1>();
#endif
}
