// Threads of a warp that run together. A thread's rank is its place in the warp, and a set of threads is a mask of
// ranks.

#ifndef _XFP_GROUP_WARP_H
#define _XFP_GROUP_WARP_H

#include <cuda/__xfp/group/shuffle.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp::__group
{
// A member function that shuffles, votes or synchronizes must be called by all of the threads.
class __warp
{
  unsigned __members_;
  int __rank_ = __isa::__rank_in_warp();

  _XFP_INLINE_DEVICE_API explicit __warp(unsigned __members) noexcept
      : __members_(__members)
  {}

public:
  // The threads that happen to make this call together.
  [[nodiscard]] _XFP_INLINE_DEVICE_API static __warp __active() noexcept
  {
    return __warp(__isa::__active_threads());
  }

  // All 32. A vote or shuffle whose mask is a constant takes fewer instructions.
  [[nodiscard]] _XFP_INLINE_DEVICE_API static __warp __whole() noexcept
  {
    return __warp(__isa::__whole_warp);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API static bool __whole_is_active() noexcept
  {
    return __isa::__active_threads() == __isa::__whole_warp;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __members() const noexcept
  {
    return __members_;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API int __rank() const noexcept
  {
    return __rank_;
  }

  // The nearest of __threads below this one, or -1.
  [[nodiscard]] _XFP_INLINE_DEVICE_API int __previous(unsigned __threads) const noexcept
  {
    return __isa::__last_rank(__threads & ((1U << __rank_) - 1));
  }

  // The __value of the thread of rank __source.
  template <class _Tp>
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Tp __read(const _Tp& __value, int __source) const noexcept
  {
    return __group::__shuffle(__members_, __value, __source);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __any(bool __condition) const noexcept
  {
    return __isa::__any(__members_, __condition);
  }

  // The threads in which __condition holds.
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __ballot(bool __condition) const noexcept
  {
    return __isa::__ballot(__members_, __condition);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API int __count(bool __condition) const noexcept
  {
    return __isa::__count_ranks(__ballot(__condition));
  }

  // The threads with this one's __key. The time that this takes grows with the number of different keys.
  template <class _Key>
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __match(_Key __key) const noexcept
  {
    return __isa::__match_any(__members_, __key);
  }

  _XFP_INLINE_DEVICE_API void __synchronize() const noexcept
  {
    __isa::__synchronize_warp(__members_);
  }

  // Synchronizes after the threads have branched. By then they may run with threads that came here by another call, and
  // so have another mask. ptxas overlooks that, and waits for the mask of only one thread, unless it depends on the
  // rank.
  _XFP_INLINE_DEVICE_API void __rejoin() noexcept
  {
    __members_ |= 1U << __rank_;
    __synchronize();
  }
};
} // namespace cuda::__xfp::__group

#endif // _XFP_HAS_GPU()

#endif // _XFP_GROUP_WARP_H
