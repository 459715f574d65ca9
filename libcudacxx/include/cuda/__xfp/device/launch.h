// The one launcher of the device algorithms. Nothing here allocates or waits, so a graph can capture it.

#ifndef _XFP_DEVICE_LAUNCH_H
#define _XFP_DEVICE_LAUNCH_H

#include <cuda/__xfp/device/runtime.h>

#include <climits>

namespace cuda::__xfp
{
struct __launch_shape
{
  ::std::size_t __thread_blocks;
  unsigned __threads;
  ::std::size_t __shared_bytes = 0;
};

// While it lives, the stream's device is current, for other calls of the runtime too. An error throws cuda::cuda_error.
class __launcher
{
public:
  _XFP_HOST_API explicit __launcher(stream_ref __stream)
      : __stream_(__stream.get())
      , __context_(__stream_)
  {}

  _XFP_HIDDEN ~__launcher() = default;

  // An empty grid is no error, and launches nothing.
  template <class... _Parameters, class... _Arguments>
  _XFP_HOST_API void
  __launch(void (*__kernel)(_Parameters...), __launch_shape __shape, const _Arguments&... __arguments) const
  {
    if (__shape.__thread_blocks > INT_MAX)
    {
      __xfp::__refuse_formatted("xfp: the input needs %zu thread blocks, more than a GPU launches at once",
                                __shape.__thread_blocks);
    }
    if (const auto __count = static_cast<unsigned>(__shape.__thread_blocks); __count > 0)
    {
      __runtime::__launch<_Parameters...>(
        __stream_, __count, __shape.__threads, __shape.__shared_bytes, __kernel, __arguments...);
    }
  }

  _XFP_HOST_API void __fill(void* __target, unsigned char __byte, ::std::size_t __count) const
  {
    if (__count > 0)
    {
      __runtime::__fill(__stream_, __target, __byte, __count);
    }
  }

private:
  ::cudaStream_t __stream_;
  __runtime::__context_of_stream __context_;
};
} // namespace cuda::__xfp

#endif // _XFP_DEVICE_LAUNCH_H
