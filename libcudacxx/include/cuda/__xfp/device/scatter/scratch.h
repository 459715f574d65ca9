// A call's scratch memory: one allocation, from the caller or from the stream, that is cut into arrays.

#ifndef _XFP_DEVICE_SCATTER_SCRATCH_H
#define _XFP_DEVICE_SCATTER_SCRATCH_H

#include <cuda/__xfp/device/launch.h>
#include <cuda/__xfp/device/scatter/problem.h>

#include <functional>
#include <memory>

namespace cuda::__xfp::__scatter
{
// Empty if the memory is to come from the stream.
using __allocate_t = ::std::function<void*(::std::size_t)>;

// Hands out arrays one after another.
class __arena
{
public:
  static constexpr __index_t __alignment = 16;

  _XFP_HOST_API explicit __arena(__index_t __address) noexcept
      : __next_(__address)
  {}

  template <class _Tp>
  [[nodiscard]] _XFP_HOST_API _Tp* __take(__index_t __count) noexcept
  {
    const __index_t __start = __xfp::__ceil_div(__next_, __alignment) * __alignment;
    __next_                 = __start + __count * sizeof(_Tp);
    return reinterpret_cast<_Tp*>(__start); // NOLINT(performance-no-int-to-ptr): to measure, there is no memory
  }

  // The arrays between these two calls start as zeros.
  _XFP_HOST_API void __begin_zeros() noexcept
  {
    __zeros_ = __zeros_ != 0 ? __zeros_ : __next_;
  }

  _XFP_HOST_API void __end_zeros() noexcept
  {
    __end_of_zeros_ = __next_;
  }

  // Calls __lay_out(arena) to measure, and then again with memory. That memory lives as long as the result.
  template <class _LayOut>
  [[nodiscard]] _XFP_HOST_API static ::std::shared_ptr<void>
  __allocate(const __launcher& __on, stream_ref __stream, const __allocate_t& __callers, _LayOut __lay_out)
  {
    __arena __measured{__alignment}; // this adds room to align the caller's memory
    __lay_out(__measured);
    const ::std::size_t __bytes = __measured.__next_;
    if (__bytes == __alignment)
    {
      return nullptr;
    }

    ::std::shared_ptr<void> __owner;
    void* __memory = nullptr;
    if (__callers)
    {
      __memory = __callers(__bytes);
      __runtime::__require_success(__memory != nullptr ? ::cudaSuccess : ::cudaErrorMemoryAllocation);
    }
    else
    {
      __runtime::__require_success(::cudaMallocAsync(&__memory, __bytes, __stream.get()));
      __owner.reset(__memory, [__stream](void* __used) { static_cast<void>(::cudaFreeAsync(__used, __stream.get())); });
    }
    __arena __actual{reinterpret_cast<::cuda::std::uintptr_t>(__memory)};
    __lay_out(__actual);
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    __on.__fill(reinterpret_cast<void*>(__actual.__zeros_), 0, __actual.__end_of_zeros_ - __actual.__zeros_);
    return __owner;
  }

private:
  __index_t __next_;
  __index_t __zeros_        = 0;
  __index_t __end_of_zeros_ = 0;
};
} // namespace cuda::__xfp::__scatter

#endif // _XFP_DEVICE_SCATTER_SCRATCH_H
