// A graph can capture a reduction, and a bad index without a status fails an assertion, under NDEBUG too.
// REQUIRES: cuda
// FLAGS: -DNDEBUG

#include "support/trial.h"

void check_graph(cudaStream_t stream)
{
  const test::buffer<float> values(1000);
  const test::buffer<int> indices(1000);
  const test::buffer<float> table(2);
  std::fill_n(values.data(), values.size(), 1.F);

  cudaGraph_t graph        = nullptr;
  cudaGraphExec_t runnable = nullptr;
  CHECK_CUDA(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  cuda::scatter_reduce(stream, line(values), line(indices), line(table), cuda::fp_op::sum);
  CHECK_CUDA(cudaStreamEndCapture(stream, &graph));
  CHECK_CUDA(cudaGraphInstantiate(&runnable, graph));
  for (const int changed : {0, 1})
  {
    indices[7] = changed;
    CHECK_CUDA(cudaGraphLaunch(runnable, stream));
    finish();
  }
  CHECK(table[0] == 1999 && table[1] == 1);

  indices[7] = 2;
  CHECK_CUDA(cudaGraphLaunch(runnable, stream));
  CHECK(cudaStreamSynchronize(stream) == cudaErrorAssert);
  std::_Exit(0); // the context is lost, so the buffers cannot be freed
}

int main()
{
  if (test::has_device())
  {
    cudaStream_t stream = nullptr;
    CHECK_CUDA(cudaStreamCreate(&stream));
    check_graph(stream);
  }
}
