// Combines integers across one of CUDA's cooperative groups, and gives every thread the result.
//
// A group is known by its public members, so that only a program that has one pays for <cooperative_groups.h>.
//
// Warps meet in two buffers of shared memory, a first and a second. A thread may write to one only after a barrier that
// follows its last use. So each public call ends with the second buffer, or with __release_first_buffer.

#ifndef _XFP_GROUP_COOPERATIVE_H
#define _XFP_GROUP_COOPERATIVE_H

#include <cuda/std/array>

#include <cuda/__xfp/base/declval.h>
#include <cuda/__xfp/group/fixed.h>
#include <cuda/__xfp/isa/counters.h>

namespace cuda::__xfp::__group
{
template <class _Group, class = void>
inline constexpr bool __is_thread_block_v = false;

template <class _Group>
inline constexpr bool __is_thread_block_v<_Group, decltype(void(::cuda::std::declval<_Group>().group_index()))> = true;

template <class _Group, class = void>
inline constexpr bool __shuffles_v = false;

template <class _Group>
inline constexpr bool __shuffles_v<_Group, decltype(void(::cuda::std::declval<_Group>().shfl(0U, 0)))> = true;

// The size of a thread_block_tile, or 0.
template <class _Group>
inline constexpr int __tile_size_v = 0;

template <template <unsigned, class> class _Tile, unsigned _Size, class _Parent>
inline constexpr int __tile_size_v<_Tile<_Size, _Parent>> = _Size;

template <class _Group>
inline constexpr bool __is_alone_v = ::cuda::std::is_same_v<_Group, __one_thread>;

template <class _Group>
inline constexpr bool __is_group_v = __is_alone_v<_Group> || __is_thread_block_v<_Group> || __shuffles_v<_Group>;

template <class _Group>
inline constexpr bool __spans_warps_v = __is_thread_block_v<_Group> || __tile_size_v<_Group> > __isa::__warp_size;

inline constexpr int __most_threads = 1024;

// A thread's rank in its group, and the group's size.
struct __place
{
  unsigned __rank = 0;
  unsigned __size = 1;
};

template <class _Group>
[[nodiscard]] _XFP_PACK_API __place __place_in([[maybe_unused]] const _Group& __threads) noexcept
{
  if constexpr (!__is_alone_v<_Group>)
  {
    NV_IF_TARGET(_XFP_IS_GPU, (return {__threads.thread_rank(), __threads.num_threads()};))
  }
  return {};
}

template <::cuda::std::size_t _Count>
using __words = ::cuda::std::array<unsigned, _Count>;

// Both work on unsigned words, so 0 is the identity of each.
enum class __operation
{
  __add,
  __maximum,
};

enum class __buffer
{
  __first,
  __second,
};

#if _XFP_HAS_GPU()
template <__operation _Op>
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __apply(unsigned __x, unsigned __y) noexcept
{
  return _Op == __operation::__add ? __x + __y : __x < __y ? __y : __x;
}

template <__operation _Op>
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __across_whole_warp(unsigned __word) noexcept
{
  if constexpr (__xfp::__target_has(__feature::__warp_reduction))
  {
    return _Op == __operation::__add ? __isa::__add_across_warp(__word) : __isa::__max_across_warp(__word);
  }
  else
  {
    return __adjacent_threads<__isa::__warp_size>::__all_reduce(
      __word, [](unsigned __x, unsigned __y) { return __group::__apply<_Op>(__x, __y); });
  }
}

// For any number of threads of one warp. __shuffle takes a word and a rank.
template <__operation _Op, class _Read>
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __across_ranks(unsigned __word, __place __own, _Read __shuffle) noexcept
{
  _XFP_NO_UNROLL
  for (unsigned __distance = 1; __distance < __own.__size; __distance *= 2)
  {
    const bool __exists    = __own.__rank + __distance < __own.__size;
    const unsigned __other = __shuffle(__word, static_cast<int>(__own.__rank + (__exists ? __distance : 0)));
    __word                 = __group::__apply<_Op>(__word, __exists ? __other : 0);
  }
  return __shuffle(__word, 0);
}

template <__operation _Op, class _Group>
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __within_warp(const _Group& __threads, unsigned __word) noexcept
{
  if constexpr (__tile_size_v<_Group> == 0)
  {
    return __group::__across_ranks<_Op>(__word, __group::__place_in(__threads), [&](unsigned __x, int __source) {
      return __threads.shfl(__x, __source);
    });
  }
  else if constexpr (__tile_size_v<_Group> == __isa::__warp_size)
  {
    return __group::__across_whole_warp<_Op>(__word);
  }
  else
  {
    _XFP_UNROLL
    for (int __distance = 1; __distance < __tile_size_v<_Group>; __distance *= 2)
    {
      __word = __group::__apply<_Op>(__word, __threads.shfl_xor(__word, __distance));
    }
    return __word;
  }
}

// Row i holds word i of each warp of the thread block. Tiles of each size have buffers of their own, since a tile's
// barrier does not hold back the threads outside it.
template <__buffer _Buffer, int _TileSize, ::cuda::std::size_t _Count>
_XFP_INLINE_DEVICE_API auto& __shared_words() noexcept
{
  // NOLINTNEXTLINE(bugprone-dynamic-static-initializers): it has no initializer
  __shared__ unsigned __of_warp[_Count][__most_threads / __isa::__warp_size];
  return __of_warp;
}

// A tile's barrier is made of atomics, which compute-sanitizer does not take for one. It would report a race between
// plain accesses.
template <class _Group>
_XFP_INLINE_DEVICE_API void __write(unsigned& __cell, unsigned __word) noexcept
{
  if constexpr (__is_thread_block_v<_Group>)
  {
    __cell = __word;
  }
  else
  {
    __isa::__replace(__cell, __word);
  }
}

template <class _Group>
[[nodiscard]] _XFP_INLINE_DEVICE_API unsigned __read(unsigned& __cell) noexcept
{
  return __is_thread_block_v<_Group> ? __cell : __isa::__count(__cell, 0U);
}

// __in_warp combines a word across this thread's warp, and __of_warps a row of the buffer.
template <__buffer _Buffer, class _Group, ::cuda::std::size_t _Count, class _InWarp, class _OfWarps>
[[nodiscard]] _XFP_INLINE_DEVICE_API __words<_Count>
__in_two_steps(const _Group& __threads, __words<_Count> __values, _InWarp __in_warp, _OfWarps __of_warps) noexcept
{
  auto& __rows              = __group::__shared_words<_Buffer, __tile_size_v<_Group>, _Count>();
  const unsigned __in_block = (threadIdx.z * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  const unsigned __before   = __is_thread_block_v<_Group> ? 0 : __in_block - __threads.thread_rank();

  _XFP_UNROLL
  for (unsigned& __word : __values)
  {
    __word = __in_warp(__word);
  }
  if (__threads.num_threads() <= __isa::__warp_size)
  {
    return __values;
  }
  if (__in_block % __isa::__warp_size == 0)
  {
    _XFP_UNROLL
    for (::cuda::std::size_t __i = 0; __i < _Count; ++__i)
    {
      __group::__write<_Group>(__rows[__i][__in_block / __isa::__warp_size], __values[__i]);
    }
  }
  __threads.sync();
  _XFP_UNROLL
  for (::cuda::std::size_t __i = 0; __i < _Count; ++__i)
  {
    __values[__i] = __of_warps(__rows[__i] + __before / __isa::__warp_size);
  }
  return __values;
}

// For a thread block whose last warp is short. That warp may have fewer threads than there are warps.
template <__operation _Op, __buffer _Buffer, class _Group, ::cuda::std::size_t _Count>
[[nodiscard]] _XFP_COLD_DEVICE_API __words<_Count> __across_uneven_warps(_Group __threads,
                                                                         __words<_Count> __values) noexcept
{
  constexpr unsigned __full = __isa::__warp_size;
  const __place __own       = __group::__place_in(__threads);
  const unsigned __size     = (__own.__rank | (__full - 1)) < __own.__size ? __full : __own.__size % __full;
  const auto __in_warp      = [&](unsigned __word) {
    return __group::__across_ranks<_Op>(__word, {__own.__rank % __full, __size}, [&](unsigned __x, int __source) {
      return __isa::__shuffle(__isa::__whole_warp >> (__full - __size), __x, __source);
    });
  };
  return __group::__in_two_steps<_Buffer>(__threads, __values, __in_warp, [&](const unsigned* __row) {
    unsigned __result = 0;
    _XFP_NO_UNROLL
    for (unsigned __warp = 0; __warp <= __own.__size / __full; ++__warp)
    {
      __result = __group::__apply<_Op>(__result, __row[__warp]);
    }
    return __result;
  });
}

template <__operation _Op, __buffer _Buffer, class _Group, ::cuda::std::size_t _Count>
[[nodiscard]] _XFP_INLINE_DEVICE_API __words<_Count> __across_warps(const _Group& __threads,
                                                                    __words<_Count> __values) noexcept
{
  constexpr unsigned __full = __isa::__warp_size;
  const __place __own       = __group::__place_in(__threads);
  if constexpr (__is_thread_block_v<_Group>)
  {
    if (__own.__size % __full != 0)
    {
      return __group::__across_uneven_warps<_Op, _Buffer>(__threads, __values);
    }
  }
  const auto __in_warp = [](unsigned __word) { return __group::__across_whole_warp<_Op>(__word); };
  return __group::__in_two_steps<_Buffer>(__threads, __values, __in_warp, [&](unsigned* __row) {
    const unsigned __rank = __own.__rank % __full;
    return __in_warp(__rank < __own.__size / __full ? __group::__read<_Group>(__row[__rank]) : 0);
  });
}
#endif // _XFP_HAS_GPU()

// Each word is combined with the same word of the other threads.
template <__operation _Op, __buffer _Buffer, class _Group, ::cuda::std::size_t _Count>
[[nodiscard]] _XFP_PACK_API __words<_Count> __combine([[maybe_unused]] const _Group& __threads,
                                                      __words<_Count> __values) noexcept
{
  if constexpr (__spans_warps_v<_Group>)
  {
    NV_IF_TARGET(_XFP_IS_GPU, (__values = __group::__across_warps<_Op, _Buffer>(__threads, __values);))
  }
  else if constexpr (!__is_alone_v<_Group>)
  {
    _XFP_UNROLL
    for ([[maybe_unused]] unsigned& __word : __values)
    {
      NV_IF_TARGET(_XFP_IS_GPU, (__word = __group::__within_warp<_Op>(__threads, __word);))
    }
  }
  return __values;
}

// It uses the first buffer.
template <class _Group>
[[nodiscard]] _XFP_PACK_API unsigned __greatest(const _Group& __threads, unsigned __word) noexcept
{
  return __group::__combine<__operation::__maximum, __buffer::__first>(__threads, __words<1>{__word})[0];
}

template <class _Group>
_XFP_PACK_API void __release_first_buffer([[maybe_unused]] const _Group& __threads) noexcept
{
  if constexpr (__spans_warps_v<_Group>)
  {
    NV_IF_TARGET(_XFP_IS_GPU, (__threads.sync();))
  }
}

// The sum of integers of at most 2^_Bits in magnitude, which must itself fit. It uses the second buffer.
//
// Each integer is cut into limbs of 22 bits, of which 2^10 add up in a word with no carry. The last limb is signed.
template <int _Bits, class _Group>
[[nodiscard]] _XFP_PACK_API long long __total([[maybe_unused]] const _Group& __threads, long long __x) noexcept
{
  if constexpr (__is_alone_v<_Group>)
  {
    return __x;
  }
  else
  {
    constexpr int __limb = 22;
    constexpr int __last = _Bits <= 2 * __limb - 2 ? 1 : 2;
    __words<__last + 1> __limbs{};
    _XFP_UNROLL
    for (int __i = 0; __i <= __last; ++__i)
    {
      __limbs[__i] = static_cast<unsigned>(__x >> __limb * __i) & (__i < __last ? (1U << __limb) - 1 : ~0U);
    }
    __limbs         = __group::__combine<__operation::__add, __buffer::__second>(__threads, __limbs);
    long long __sum = static_cast<int>(__limbs[__last]);
    _XFP_UNROLL
    for (int __i = __last - 1; __i >= 0; --__i)
    {
      __sum = __sum * (1 << __limb) + __limbs[__i];
    }
    return __sum;
  }
}
} // namespace cuda::__xfp::__group

#endif // _XFP_GROUP_COOPERATIVE_H
