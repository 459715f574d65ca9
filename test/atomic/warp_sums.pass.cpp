// store_add and store_sub add the operands of a warp's lanes in float, and round once. fetch_add rounds every step.
// REQUIRES: cuda
// NVCC-FLAGS: -ftz=true

#include "warp_sums.h"

template <class View>
__global__ void kernel(test::warp_sum sum, typename View::cell* cells)
{
  sum.add<View>(cells, threadIdx.x);
}

int main()
{
  test::warp_sum_views::each([](auto view) {
    using View = typename decltype(view)::type;
    cudaFuncAttributes compiled{};
    if (test::has_device())
    {
      CHECK_CUDA(cudaFuncGetAttributes(&compiled, kernel<View>));
      test::check_warp_sums<View>(compiled.ptxVersion, [](test::warp_sum sum, auto* cells) {
        kernel<View><<<1, 32>>>(sum, cells);
        test::finish_kernel();
      });
    }
  });
}
