// PyTorch's types, from its own headers, adopted after they are defined.
// REQUIRES: torch
// FLAGS: -isystem %{torch} %{pytorch}

#include <c10/util/BFloat16.h>
#include <c10/util/Float8_e4m3fn.h>
#include <c10/util/Float8_e5m2.h>
#include <c10/util/Float8_e8m0fnu.h>
#include <c10/util/Half.h>

// After the library's headers, as an extension would add it.
#include <cuda/fp_adopt/torch>

#include "support/adopted.h"

static_assert(std::is_same_v<decltype(c10::Half() * 2.0), double>, "PyTorch's own operator");

int main()
{
  test::check_adoption<c10::Half, __half, cuda::float16>();
  test::check_adoption<c10::BFloat16, __nv_bfloat16, cuda::bfloat16>();
  test::check_adoption<c10::Float8_e4m3fn, __nv_fp8_e4m3, cuda::float8_e4m3>();
  test::check_adoption<c10::Float8_e5m2, __nv_fp8_e5m2, cuda::float8_e5m2>();
#if _XFP_HAS_NVFP4()
  test::check_adoption<c10::Float8_e8m0fnu, __nv_fp8_e8m0>();
#endif
}
