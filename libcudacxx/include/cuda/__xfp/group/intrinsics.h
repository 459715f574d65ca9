// The warp shuffles for packs, sums and blocks, and __ldg for packs. Like CUDA's own, they are in the global namespace.

#ifndef _XFP_GROUP_INTRINSICS_H
#define _XFP_GROUP_INTRINSICS_H

#include <cuda/__xfp/group/shuffle.h>
#include <cuda/__xfp/pack/lanes.h>

#if _XFP_HAS_GPU()

_XFP_BEGIN_NAMESPACE_CUDA
template <class _Element, int _Np, class _Scale>
struct fp_block;
_XFP_END_NAMESPACE_CUDA

namespace cuda::__xfp
{
template <class _Grid>
class __basic_sum;

namespace __group
{
template <class _Tp>
inline constexpr bool __takes_shuffles_v = __is_pack_v<_Tp>;

template <class _Grid>
inline constexpr bool __takes_shuffles_v<__basic_sum<_Grid>> = true;

template <class _Element, int _Np, class _Scale>
inline constexpr bool __takes_shuffles_v<fp_block<_Element, _Np, _Scale>> = true;

template <class _Tp, class _Exchange>
[[nodiscard]] _XFP_INLINE_DEVICE_API _Tp __exchange_members(const _Tp& __value, _Exchange __exchange) noexcept
{
  return __group::__exchange_words(__value, __exchange);
}

// Nearly half of a block can be padding, which stays behind.
template <class _Element, int _Np, class _Scale, class _Exchange>
[[nodiscard]] _XFP_INLINE_DEVICE_API fp_block<_Element, _Np, _Scale>
__exchange_members(const fp_block<_Element, _Np, _Scale>& __block, _Exchange __exchange) noexcept
{
  return {__group::__exchange_words(__block.elements, __exchange),
          __xfp::__from_bits<_Scale>(__exchange(__xfp::__to_bits(__block.scale)))};
}
} // namespace __group
} // namespace cuda::__xfp

#  define _XFP_DEFINE_SHUFFLE(_Name, _Rank)                                                                         \
    template <class _Tp, ::cuda::std::enable_if_t<::cuda::__xfp::__group::__takes_shuffles_v<_Tp>, int> = 0>        \
    [[nodiscard]] _XFP_INLINE_DEVICE_API _Tp _Name(unsigned __mask, const _Tp& __x, _Rank __rank, int __width = 32) \
    {                                                                                                               \
      return ::cuda::__xfp::__group::__exchange_members(                                                            \
        __x, [=](unsigned __word) { return ::_Name(__mask, __word, __rank, __width); });                            \
    }
_XFP_DEFINE_SHUFFLE(__shfl_sync, int)
_XFP_DEFINE_SHUFFLE(__shfl_up_sync, unsigned)
_XFP_DEFINE_SHUFFLE(__shfl_down_sync, unsigned)
_XFP_DEFINE_SHUFFLE(__shfl_xor_sync, int)
#  undef _XFP_DEFINE_SHUFFLE

template <class _Tp, int _Np>
[[nodiscard]] _XFP_INLINE_DEVICE_API ::cuda::fp_pack<_Tp, _Np> __ldg(const ::cuda::fp_pack<_Tp, _Np>* __address)
{
  return ::cuda::fp_pack<_Tp, _Np>::load(__address, ::cuda::fp_cache::read_only);
}

#endif // _XFP_HAS_GPU()

#endif // _XFP_GROUP_INTRINSICS_H
