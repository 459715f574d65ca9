// The lanes of a warp that run together, and how they find their peers: the lanes that update the same value.

#ifndef _XFP_GROUP_PEERS_H
#define _XFP_GROUP_PEERS_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/base/bit_cast.h>
#include <cuda/__xfp/isa/atomic.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp
{
// The lanes that are active where this object is made. Sets of lanes are bit masks. A member that shuffles, votes or
// synchronizes must be called by all of these lanes.
class __warp_group
{
  unsigned __active_ = ::__activemask();
  int __lane_        = __xfp::__ptx_lane_id();

  // Lanes are peers if they have the same target and the same memory order. A key holds both.
  [[nodiscard]] _XFP_INLINE_DEVICE_API static unsigned long long __key_of(const void* __target,
                                                                          memory_order __order) noexcept
  {
    return reinterpret_cast<unsigned long long>(__target) | static_cast<unsigned long long>(__order) << 60;
  }

  // The lanes whose __key has the same 8-bit hash as this lane's. It takes one vote for each bit.
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __same_hash(unsigned __key) const noexcept
  {
    const unsigned __hash = __key * 0x9e3779b9U;
    unsigned __differ     = 0;
    _XFP_UNROLL
    for (int __bit = 0; __bit < 8; ++__bit)
    {
      const int __at_top = static_cast<int>(__hash << __bit);
      __differ |= __ballot(__at_top < 0) ^ static_cast<unsigned>(__at_top >> 31);
    }
    return __active_ & ~__differ;
  }

public:
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __active() const noexcept
  {
    return __active_;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API int __lane() const noexcept
  {
    return __lane_;
  }

  // The highest lane of __lanes, or -1.
  [[nodiscard]] _XFP_INLINE_DEVICE_API static int __last(unsigned __lanes) noexcept
  {
    return 31 - ::__clz(static_cast<int>(__lanes));
  }

  // The nearest lane of __lanes below this one, or -1.
  [[nodiscard]] _XFP_INLINE_DEVICE_API int __previous(unsigned __lanes) const noexcept
  {
    return __last(__lanes & ((1U << __lane_) - 1));
  }

  // The __value that the lane __source has. It is one or two bytes, or any number of 32-bit words.
  template <class _Tp>
  [[nodiscard]] _XFP_INLINE_DEVICE_API _Tp __read(_Tp __value, int __source) const noexcept
  {
    using _Unit = __uint_least_t<(sizeof(_Tp) < 4 ? 8 * sizeof(_Tp) : 32)>;
    struct __units_t
    {
      _Unit __units[(sizeof(_Tp) + 3) / 4];
    };
    auto __split = ::cuda::std::bit_cast<__units_t>(__value);
    _XFP_UNROLL
    for (_Unit& __unit : __split.__units)
    {
      __unit = static_cast<_Unit>(::__shfl_sync(__active_, unsigned{__unit}, __source));
    }
    return ::cuda::std::bit_cast<_Tp>(__split);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API bool __any(bool __condition) const noexcept
  {
    return ::__any_sync(__active_, __condition) != 0;
  }

  // The lanes in which __condition holds.
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __ballot(bool __condition) const noexcept
  {
    return ::__ballot_sync(__active_, __condition);
  }

  _XFP_INLINE_DEVICE_API void __synchronize() const noexcept
  {
    ::__syncwarp(__active_);
  }

  // Synchronizes after the lanes have branched. By then they may run with lanes that came here by another call, and so
  // have another mask. ptxas overlooks that, and waits for the mask of only one lane, unless it depends on the lane.
  _XFP_INLINE_DEVICE_API void __rejoin() noexcept
  {
    __active_ |= 1U << __lane_;
    __synchronize();
  }

  // All peers of this lane, itself included. The time that this takes grows with the number of different targets.
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __peers(const void* __target, memory_order __order) const noexcept
  {
    return __xfp::__ptx_match_any(__active_, __key_of(__target, __order));
  }

  // Like __peers, but quick for any targets, at the price of now and then leaving a lane alone that has peers. If it
  // leaves all lanes alone, it returns 0 in all of them.
  [[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __find_peers(const void* __target, memory_order __order) const noexcept
  {
    // The low 32 bits of the addresses are enough to choose a method.
    const auto __address   = static_cast<unsigned>(reinterpret_cast<unsigned long long>(__target));
    const int __neighbor   = __previous(__active_);
    const unsigned __below = __read(__address, __neighbor < 0 ? __lane_ : __neighbor);
    if (!__any(__neighbor >= 0 && __below >= __address))
    {
      return 0; // The addresses rise from lane to lane, as along a row, so no two are equal.
    }
    if (__any(__neighbor >= 0 && __below == __address))
    {
      return __peers(__target, __order); // Runs of equal addresses suggest that there are few different ones.
    }

    // Among the lanes with one hash, those with the same key as the last of them are peers.
    const unsigned __alike = __same_hash(__address);
    const auto __key       = __key_of(__target, __order);
    const bool __joins     = __read(__key, __last(__alike)) == __key;
    const unsigned __group = __alike & __ballot(__joins);
    if (!__any(__joins && __last(__alike) != __lane_))
    {
      return 0;
    }
    return __joins ? __group : 1U << __lane_;
  }
};
} // namespace cuda::__xfp

#endif // _XFP_HAS_GPU()

#endif // _XFP_GROUP_PEERS_H
