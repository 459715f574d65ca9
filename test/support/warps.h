// Runs one body in whole warps: on the GPU, or on its host model. The test needs one of the two.

#ifndef XFP_TEST_WARPS_H
#define XFP_TEST_WARPS_H

#include "test.h"

namespace test
{
// Calls body(thread) in one thread block.
template <class Body>
void in_threads(unsigned threads, Body body)
{
#if defined(TEST_GPU_MODEL)
  gpu_model::launch(threads, gpu_model::convergence::full, body);
#else
  index_kernel<<<1, threads>>>(threads, body);
  finish_kernel();
#endif
}

struct report_architecture
{
  int* result;

  TEST_FUNC void operator()(unsigned long long) const
  {
#if defined(TEST_GPU_MODEL)
    *result = TEST_GPU_MODEL;
#elif defined(__CUDA_ARCH__)
    *result = __CUDA_ARCH__ / 10;
#endif
  }
};

// The compute capability that in_threads runs the code of, or 0 if it cannot run.
inline int warp_architecture()
{
  const buffer<int> result(1);
  for_each_on_device(1, report_architecture{result.data()});
  return result[0];
}
} // namespace test

#endif // XFP_TEST_WARPS_H
