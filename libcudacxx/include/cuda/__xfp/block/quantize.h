// Quantizes one block, which one thread holds or several threads share.

#ifndef _XFP_BLOCK_QUANTIZE_H
#define _XFP_BLOCK_QUANTIZE_H

#include <cuda/__xfp/block/encode.h>
#include <cuda/__xfp/block/least_error.h>

namespace cuda::__xfp::__blocks
{
// A group of threads combines one value from each of them, and gives all of them the result.
struct __one_thread
{
  [[nodiscard]] _XFP_PACK_API static float __maximum(float __size) noexcept
  {
    return __size;
  }

  [[nodiscard]] _XFP_PACK_API static __pinned __sum(__pinned __term) noexcept
  {
    return __term;
  }
};

// __scale was computed from a set of values that includes these.
template <class _Block, class _Tp, int _Np, class _Rounding>
[[nodiscard]] _XFP_PACK_API __block_part_t<_Block, _Np> __with_scale(const fp_pack<_Tp, _Np>& __values,
                                                                     typename _Block::scale_type __scale,
                                                                     float __t,
                                                                     const _Rounding& __rounding) noexcept
{
  using _Element = typename _Block::element_type;
  return {__blocks::__encode<_Element, __origin::__these_values>(__values, __scale, __t, __rounding), __scale};
}

// __values is this thread's share of the block.
template <class _Block, scale_rule _Rule, class _Tp, int _Np, class _Rounding, class _Group = __one_thread>
[[nodiscard]] _XFP_PACK_API __block_part_t<_Block, _Np>
__quantize(const fp_pack<_Tp, _Np>& __values, float __t, const _Rounding& __rounding, _Group __group = {}) noexcept
{
  auto __scale =
    __blocks::__scale<_Block, _Rule, _Rounding>(__group.__maximum(__blocks::__largest_magnitude(__values)), __t);
  if constexpr (_Rule == scale_rule::least_error)
  {
    __scale = __blocks::__least_error_scale<typename __block_traits<_Block>::__format, _Rounding>(
      __values, __scale, __t, __group);
  }
  return __blocks::__with_scale<_Block>(__values, __scale, __t, __rounding);
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_QUANTIZE_H
