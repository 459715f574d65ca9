// An mdspan of cuda::float16 or one of its family becomes a DLPack tensor of its format, and back.
// REQUIRES: torch && !(cccl-2.8 || cccl-3.0 || cccl-3.1 || cccl-3.2)
// FLAGS: -isystem %{torch} -I%{root}/test/types/Inputs
// NO-TIDY: needs PyTorch's copy of dlpack.h

#include <cuda/floating_point>
#include <cuda/mdspan>

#include "portable.h"

template <class T>
void check(int code, int bits)
{
  T values[3] = {1, 2, 3};
  const cuda::host_mdspan<T, cuda::std::dims<1>> view(values, 3);
  const auto owner      = cuda::to_dlpack_tensor(view);
  const DLTensor tensor = owner.get();
  CHECK(tensor.dtype.code == code && tensor.dtype.bits == bits && tensor.dtype.lanes == 1);
  CHECK(cuda::to_host_mdspan<T, 1>(tensor)(2) == 3);
}

int main()
{
  check<cuda::float16>(kDLFloat, 16);
  check<cuda::bfloat16>(kDLBfloat, 16);
  check<cuda::float8_e4m3>(kDLFloat8_e4m3fn, 8);
  check<cuda::float8_e5m2>(kDLFloat8_e5m2, 8);
}
