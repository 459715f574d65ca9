// How the matrix functions report an error.

#ifndef _XFP_DEVICE_REFUSE_H
#define _XFP_DEVICE_REFUSE_H

#include <cuda/__xfp/base/config.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace cuda::__xfp::__blocks
{
// Throws _Exception(__arguments..., __message). A build without exceptions prints the message and aborts.
template <class _Exception, class... _Arguments>
[[noreturn]] _XFP_HOST_API void __refuse(const char* __message, [[maybe_unused]] _Arguments... __arguments)
{
#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
  throw _Exception(__arguments..., __message);
#else // ^^^ exceptions ^^^ / vvv no exceptions vvv
  ::std::fprintf(stderr, "%s\n", __message);
  ::std::abort();
#endif // exceptions
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_REFUSE_H
