// Each _Size adjacent threads of a cooperative group's tile, with the interface of the groups in fixed.h. The whole
// tile must make each call, but no other thread.

#ifndef _XFP_GROUP_TILE_PART_H
#define _XFP_GROUP_TILE_PART_H

#include <cuda/__xfp/group/cooperative.h>

namespace cuda::__xfp::__group
{
template <class _Tile>
_XFP_API constexpr bool __check_tile() noexcept
{
  static_assert(__tile_size_v<_Tile> >= 1 && __tile_size_v<_Tile> <= __isa::__warp_size,
                "The group must be a thread_block_tile of at most 32 threads, as from tiled_partition<4>(block).");
  return true;
}

template <class _Tile, int _Size>
struct __tile_part
{
  static constexpr int __size = _Size;

  const _Tile& __tile;

  [[nodiscard]] _XFP_INLINE_DEVICE_API int __rank() const noexcept
  {
    return static_cast<int>(__tile.thread_rank() % _Size);
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API float __exchange(float __value, int __distance) const noexcept
  {
    return ::cuda::std::bit_cast<float>(__tile.shfl_xor(::cuda::std::bit_cast<unsigned>(__value), __distance));
  }

  template <class _Combine>
  [[nodiscard]] _XFP_INLINE_DEVICE_API float __all_reduce(float __value, _Combine __combine) const noexcept
  {
    _XFP_UNROLL
    for (int __distance = 1; __distance < _Size; __distance *= 2)
    {
      __value = __combine(__value, __exchange(__value, __distance));
    }
    return __value;
  }
};
} // namespace cuda::__xfp::__group

#endif // _XFP_GROUP_TILE_PART_H
