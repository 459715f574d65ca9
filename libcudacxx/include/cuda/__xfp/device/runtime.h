// What the launcher asks of the CUDA runtime.

#ifndef _XFP_DEVICE_RUNTIME_H
#define _XFP_DEVICE_RUNTIME_H

#include <cuda/__xfp/base/stream.h>
#include <cuda/__xfp/device/refuse.h>

// Declares a kernel, for thread blocks of at most so many threads. Its symbol is hidden, as are those of the functions
// that launch it, or the dynamic linker would give one library another's kernel, perhaps built for another GPU.
#define _XFP_KERNEL(...) __global__ _XFP_HIDDEN void __launch_bounds__(__VA_ARGS__)

struct CUctx_st;

namespace cuda::__xfp::__runtime
{
// The exception carries the error, so the runtime must not report it again to the next cudaGetLastError.
_XFP_HOST_API void __require_success(::cudaError_t __status)
{
  if (__status != ::cudaSuccess)
  {
    static_cast<void>(::cudaGetLastError());
    __xfp::__refuse<cuda_error>(::cudaGetErrorString(__status), __status);
  }
}

// A function of the driver, found through the runtime so that programs need not link to the driver.
template <class... _Parameters>
[[nodiscard]] _XFP_HOST_API auto __driver_function(const char* __name)
{
  void* __address = nullptr;
  __runtime::__require_success(::cudaGetDriverEntryPointByVersion(__name, &__address, 12000, ::cudaEnableDefault));
  return reinterpret_cast<::cudaError_t (*)(_Parameters...)>(__address); // both number their errors alike
}

// Makes a stream's context current for a while. cudaStreamGetDevice would be shorter, but it ends a graph's capture.
class __context_of_stream
{
public:
  _XFP_HOST_API explicit __context_of_stream(::cudaStream_t __stream)
  {
    // The default streams are those of the current device, which may have no context yet.
    if (__stream != nullptr && __stream != cudaStreamLegacy && __stream != cudaStreamPerThread)
    {
      // NOLINTBEGIN(bugprone-dynamic-static-initializers): each library looks them up once
      static const auto __get  = __runtime::__driver_function<::cudaStream_t, ::CUctx_st**>("cuStreamGetCtx");
      static const auto __push = __runtime::__driver_function<::CUctx_st*>("cuCtxPushCurrent");
      static const auto __pop  = __runtime::__driver_function<::CUctx_st**>("cuCtxPopCurrent");
      // NOLINTEND(bugprone-dynamic-static-initializers)
      __runtime::__require_success(__get(__stream, &__context_));
      __runtime::__require_success(__push(__context_));
      __pop_ = __pop;
    }
  }

  __context_of_stream(const __context_of_stream&)            = delete;
  __context_of_stream& operator=(const __context_of_stream&) = delete;

  _XFP_HOST_API ~__context_of_stream()
  {
    if (__pop_ != nullptr)
    {
      __pop_(&__context_);
    }
  }

private:
  ::CUctx_st* __context_                = nullptr;
  ::cudaError_t (*__pop_)(::CUctx_st**) = nullptr;
};

_XFP_HOST_API void __fill(::cudaStream_t __stream, void* __target, unsigned char __byte, ::std::size_t __count)
{
  __runtime::__require_success(::cudaMemsetAsync(__target, __byte, __count, __stream));
}

template <class... _Parameters>
_XFP_HOST_API void __launch(::cudaStream_t __stream,
                            unsigned __thread_blocks,
                            unsigned __threads,
                            ::std::size_t __shared_bytes,
                            void (*__kernel)(_Parameters...),
                            _Parameters... __arguments)
{
#if defined(_XFP_GPU_MODEL)
  ::gpu_model::launch_kernel(__kernel, __stream, __thread_blocks, __threads, __shared_bytes, __arguments...);
#else // ^^^ the model ^^^ / vvv a real GPU vvv
  void* __addresses[] = {static_cast<void*>(&__arguments)..., nullptr};
  __runtime::__require_success(::cudaLaunchKernel(reinterpret_cast<const void*>(__kernel),
                                                  ::dim3(__thread_blocks),
                                                  ::dim3(__threads),
                                                  __addresses,
                                                  __shared_bytes,
                                                  __stream));
#endif // _XFP_GPU_MODEL
}
} // namespace cuda::__xfp::__runtime

#endif // _XFP_DEVICE_RUNTIME_H
