// Groups of evenly spaced threads of a one-dimensional thread block, chosen at run time.

#ifndef _XFP_GROUP_STRIDED_H
#define _XFP_GROUP_STRIDED_H

#include <cuda/__xfp/group/shuffle.h>

namespace cuda::__xfp::__group
{
// Each group is the threads that agree in threadIdx.x / __span and threadIdx.x % __stride, both powers of two. The
// whole thread block, of at most _Threads, must make the call. __combine must be commutative and associative.
template <int _Threads>
struct __strided_threads
{
  unsigned __stride;
  unsigned __span;

  template <class _Tp, class _Combine>
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Tp __all_reduce(_Tp __value, _Combine __combine) const noexcept
  {
    unsigned __distance = __stride;
    for (; __distance < __span && __distance < __isa::__warp_size; __distance *= 2)
    {
      __value = __combine(__value, __group::__shuffle_xor(__isa::__whole_warp, __value, __distance));
    }
    if (__distance < __span)
    {
      __shared__ _Tp __of_thread[_Threads]; // NOLINT(bugprone-dynamic-static-initializers): it has no initializer
      __of_thread[threadIdx.x] = __value;
      __isa::__synchronize_thread_block();
      for (unsigned __other = __distance; __other < __span; __other += __distance)
      {
        __value = __combine(__value, __of_thread[threadIdx.x ^ __other]);
      }
      __isa::__synchronize_thread_block(); // for the next call
    }
    return __value;
  }
};
} // namespace cuda::__xfp::__group

#endif // _XFP_GROUP_STRIDED_H
