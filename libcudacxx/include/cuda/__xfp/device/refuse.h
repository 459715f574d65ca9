// How the device algorithms report an error, on the host and on a stream alike.

#ifndef _XFP_DEVICE_REFUSE_H
#define _XFP_DEVICE_REFUSE_H

#include <cuda/__xfp/base/config.h>

#include <cstdio>
#include <cstdlib>
#include <stdexcept>

namespace cuda::__xfp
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

// The same with a message in printf's notation.
template <class _Exception = ::std::invalid_argument, class... _Values>
[[noreturn]] _XFP_HOST_API void __refuse_formatted(const char* __format, _Values... __values)
{
  char __message[256];
  ::std::snprintf(__message, sizeof(__message), __format, __values...);
  __xfp::__refuse<_Exception>(__message);
}
} // namespace cuda::__xfp

#endif // _XFP_DEVICE_REFUSE_H
