// The device algorithms run where their stream is, and an error that they throw is not reported a second time.
// REQUIRES: cuda

#include <cuda/fp_block>

#include <cuda.h>
#include <thread>

#include "test.h"

using shape = cuda::std::dextents<int, 2>;
using block = cuda::fp_block<cuda::float8_e4m3, 4, float>;

struct problem
{
  test::buffer<float> values{4};
  test::buffer<unsigned char> elements{4};
  test::buffer<float> scale{1};

  void start(cudaStream_t stream) const
  {
    values[0] = 896;
    scale[0]  = 0;
    cuda::quantize<block>(stream,
                          cuda::std::mdspan<float, shape>(values.data(), 1, 4),
                          cuda::std::mdspan<unsigned char, shape>(elements.data(), 1, 4),
                          cuda::std::mdspan<float, shape>(scale.data(), 1, 1));
  }

  void solve(cudaStream_t stream) const
  {
    start(stream);
    CHECK_CUDA(cudaStreamSynchronize(stream));
    CHECK(scale[0] == 2);
  }
};

template <class... Arguments>
void call_driver(const char* name, Arguments... arguments)
{
  void* function = nullptr;
  CHECK_CUDA(cudaGetDriverEntryPointByVersion(name, &function, 11000, cudaEnableDefault));
  CHECK(reinterpret_cast<CUresult (*)(Arguments...)>(function)(arguments...) == CUDA_SUCCESS);
}

CUcontext current_context()
{
  CUcontext context = nullptr;
  call_driver("cuCtxGetCurrent", &context);
  return context;
}

// A second context stands for a second device, so that one GPU is enough.
void check_foreign_stream(const problem& p, cudaStream_t stream)
{
  CUcontext other = nullptr;
  call_driver("cuCtxCreate", &other, 0U, CUdevice{0});
  p.solve(stream);
  CHECK(current_context() == other);

  cudaGraph_t graph = nullptr;
  CHECK_CUDA(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  p.start(stream);
  CHECK_CUDA(cudaStreamEndCapture(stream, &graph));
  CHECK(current_context() == other);
  call_driver("cuCtxDestroy", other);

  cudaGraphExec_t runnable = nullptr;
  CHECK_CUDA(cudaGraphInstantiate(&runnable, graph));
  CHECK_CUDA(cudaGraphLaunch(runnable, stream));
  CHECK_CUDA(cudaStreamSynchronize(stream));
  CHECK(p.scale[0] == 2);
}

// The legacy stream would have to wait for the captured one, so a launch on it fails.
void check_failure(const problem& p, cudaStream_t stream)
{
  CHECK_CUDA(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal));
  bool has_thrown = false;
  try
  {
    p.start(cudaStreamLegacy);
  }
  catch (const cuda::cuda_error&)
  {
    has_thrown = true;
  }
  CHECK(has_thrown && cudaGetLastError() == cudaSuccess);

  // Nor does another call's error fail ours, or get lost.
  cudaGraph_t graph = nullptr;
  CHECK(cudaStreamEndCapture(stream, &graph) != cudaSuccess);
  p.solve(stream);
  CHECK(cudaGetLastError() != cudaSuccess);
}

int main()
{
  if (test::has_device())
  {
    const problem p;
    cudaStream_t stream = nullptr;
    CHECK_CUDA(cudaStreamCreate(&stream));
    check_foreign_stream(p, stream);
    for (cudaStream_t each : {stream, cudaStream_t{}, cudaStreamPerThread})
    {
      std::thread([&] { p.solve(each); }).join(); // a new thread has no context
    }
    check_failure(p, stream);
  }
}
