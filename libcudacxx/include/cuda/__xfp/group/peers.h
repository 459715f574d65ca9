// Finds a thread's peers: the threads of its warp that update the same address in the same memory order.
//
// A set of peers includes the thread itself. The __find_ functions return 0, in all threads, if they leave each alone.

#ifndef _XFP_GROUP_PEERS_H
#define _XFP_GROUP_PEERS_H

#include <cuda/__xfp/base/atomic.h>
#include <cuda/__xfp/group/warp.h>

#if _XFP_IS_GPU_PASS()

namespace cuda::__xfp::__group
{
// Peers have equal keys. An address is below 2^60.
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned long long __peer_key(const void* __target, memory_order __order) noexcept
{
  return reinterpret_cast<unsigned long long>(__target) | static_cast<unsigned long long>(__order) << 60;
}

[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned
__all_peers(__warp __threads, const void* __target, memory_order __order) noexcept
{
  return __threads.__match(__group::__peer_key(__target, __order));
}

// The threads whose __key has the same hash as this one's: the top 8 bits of key * 2^32 / golden ratio, modulo 2^32.
// It takes a vote for each bit. The vote, inverted if this thread's bit is set, gives the threads that differ in it.
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __same_hash(__warp __threads, unsigned __key) noexcept
{
  const unsigned __hash = __key * 0x9e3779b9U;
  unsigned __differ     = 0;
  _XFP_UNROLL
  for (int __bit = 0; __bit < 8; ++__bit)
  {
    const int __at_top = static_cast<int>(__hash << __bit);
    __differ |= __threads.__ballot(__at_top < 0) ^ static_cast<unsigned>(__at_top >> 31);
  }
  return __threads.__members() & ~__differ;
}

// Quick for any targets, at the price of now and then leaving a thread alone that has peers.
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned
__find_peers(__warp __threads, const void* __target, memory_order __order) noexcept
{
  // The low 32 bits of the addresses are enough to choose a method.
  const auto __address   = static_cast<unsigned>(reinterpret_cast<unsigned long long>(__target));
  const int __neighbor   = __threads.__previous(__threads.__members());
  const unsigned __below = __threads.__read(__address, __neighbor < 0 ? __threads.__rank() : __neighbor);
  if (!__threads.__any(__neighbor >= 0 && __below >= __address))
  {
    return 0; // The addresses rise with the rank, as along a row, so no two are equal.
  }
  if (__threads.__any(__neighbor >= 0 && __below == __address))
  {
    // Runs of equal addresses suggest that there are few different ones.
    return __group::__all_peers(__threads, __target, __order);
  }

  // Among the threads with one hash, those with the same key as the last of them are peers.
  const unsigned __alike = __group::__same_hash(__threads, __address);
  const auto __key       = __group::__peer_key(__target, __order);
  const bool __joins     = __threads.__read(__key, __isa::__last_rank(__alike)) == __key;
  const unsigned __peers = __alike & __threads.__ballot(__joins);
  if (!__threads.__any(__joins && __isa::__last_rank(__alike) != __threads.__rank()))
  {
    return 0;
  }
  return __joins ? __peers : 1U << __threads.__rank();
}

// For a whole warp in which consecutive threads usually hold consecutive _Bytes of a row, so that peers are a row
// apart. A match takes longer with more different keys and with wider ones. So the first compares only the threads that
// start a row, and both take 32 bits.
template <unsigned _Bytes>
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned
__find_equal_rows(__warp __threads, const void* __target, memory_order __order) noexcept
{
  const auto __address = reinterpret_cast<unsigned long long>(__target);
  const auto __key     = static_cast<unsigned>(__address);
  const bool __starts  = __key - __threads.__read(__key, (__threads.__rank() + 31) % 32) != _Bytes;
  if (__threads.__ballot(__starts) == 1)
  {
    return 0;
  }
  const unsigned __alike = __threads.__match(__starts ? __key : ~0U);
  if (!__threads.__any(__starts && (__alike & (__alike - 1)) != 0)) // x & (x - 1) is x without its lowest rank
  {
    return 0;
  }

  // Equal keys make peers only if the rest of the address, and the order, which is below 8, are the same in all
  // threads.
  const unsigned __rest = static_cast<unsigned>(__address >> 32) * 8 + static_cast<unsigned>(__order);
  return __threads.__any(__rest != __threads.__read(__rest, 0)) ? 0 : __threads.__match(__key);
}
} // namespace cuda::__xfp::__group

#endif // _XFP_IS_GPU_PASS()

#endif // _XFP_GROUP_PEERS_H
