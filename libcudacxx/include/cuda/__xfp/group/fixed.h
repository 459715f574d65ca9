// Groups of threads whose size is known at compile time.
//
// __all_reduce combines one value from each thread, and gives all of them the result. __combine must be commutative.
// The values meet in a binary tree, neighbors first, so a sum of floats has the same bits in every thread.

#ifndef _XFP_GROUP_FIXED_H
#define _XFP_GROUP_FIXED_H

#include <cuda/__xfp/group/shuffle.h>

namespace cuda::__xfp::__group
{
struct __one_thread
{
  static constexpr int __size = 1;

  template <class _Tp, class _Combine>
  [[nodiscard]] _XFP_PACK_API static _Tp __all_reduce(_Tp __value, _Combine) noexcept
  {
    return __value;
  }
};

#if _XFP_HAS_GPU()
// Each _Size adjacent threads of a warp are a group. The whole warp must make the call.
template <int _Size>
struct __adjacent_threads
{
  static_assert(_Size > 0 && __isa::__warp_size % _Size == 0);

  static constexpr int __size = _Size;

  [[nodiscard]] _XFP_INLINE_DEVICE_API static int __rank() noexcept
  {
    return __isa::__rank_in_warp() % _Size;
  }

  // The __value of the thread whose rank differs in the bits of __distance.
  template <class _Tp>
  [[nodiscard]] _XFP_INLINE_DEVICE_API static _Tp __exchange(_Tp __value, int __distance) noexcept
  {
    return __group::__shuffle_xor(__isa::__whole_warp, __value, __distance);
  }

  template <class _Tp, class _Combine>
  [[nodiscard]] _XFP_INLINE_DEVICE_API static _Tp __all_reduce(_Tp __value, _Combine __combine) noexcept
  {
    _XFP_UNROLL
    for (int __distance = 1; __distance < _Size; __distance *= 2)
    {
      __value = __combine(__value, __exchange(__value, __distance));
    }
    return __value;
  }
};

// A one-dimensional thread block of whole warps. A kernel that calls it twice needs a barrier between the calls.
template <int _Size>
struct __whole_thread_block
{
  static constexpr int __warps = _Size / __isa::__warp_size;

  template <class _Tp, class _Combine>
  [[nodiscard]] _XFP_INLINE_DEVICE_API static _Tp __all_reduce(_Tp __value, _Combine __combine) noexcept
  {
    __shared__ _Tp __of_warp[__warps]; // NOLINT(bugprone-dynamic-static-initializers): it has no initializer
    __value = __adjacent_threads<__isa::__warp_size>::__all_reduce(__value, __combine);
    if (threadIdx.x % __isa::__warp_size == 0)
    {
      __of_warp[threadIdx.x / __isa::__warp_size] = __value;
    }
    __isa::__synchronize_thread_block();
    return __adjacent_threads<__warps>::__all_reduce(__of_warp[threadIdx.x % __warps], __combine);
  }
};
#endif // _XFP_HAS_GPU()
} // namespace cuda::__xfp::__group

#endif // _XFP_GROUP_FIXED_H
