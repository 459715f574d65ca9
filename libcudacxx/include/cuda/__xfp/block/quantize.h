// Quantizes one block, which one thread holds or a group of threads shares.

#ifndef _XFP_BLOCK_QUANTIZE_H
#define _XFP_BLOCK_QUANTIZE_H

#include <cuda/__xfp/block/encode.h>
#include <cuda/__xfp/block/least_error.h>
#include <cuda/__xfp/group/fixed.h>

namespace cuda::__xfp::__blocks
{
// __scale was computed from a set of values that includes these.
template <class _Block, class _Tp, int _Np, class _Tensor, class _Rounding>
[[nodiscard]] _XFP_PACK_API __block_part_t<_Block, _Np> __with_scale(const fp_pack<_Tp, _Np>& __values,
                                                                     typename _Block::scale_type __scale,
                                                                     const _Tensor& __t,
                                                                     const _Rounding& __rounding) noexcept
{
  using _Element = typename _Block::element_type;
  return {__blocks::__encode<_Element, __origin::__these_values>(__values, __scale, __t, __rounding), __scale};
}

// __values is this thread's share of the block.
template <class _Block, scale_rule _Rule, class _Tp, int _Np, class _Rounding, class _Group = __group::__one_thread>
[[nodiscard]] _XFP_PACK_API __block_part_t<_Block, _Np> __quantize(const fp_pack<_Tp, _Np>& __values,
                                                                   const __tensor_scale_t<_Block, _Rule>& __t,
                                                                   const _Rounding& __rounding,
                                                                   _Group __threads = {}) noexcept
{
  const float __largest = __threads.__all_reduce(__blocks::__largest_magnitude(__values), __keep_greater{});
  auto __scale          = __blocks::__scale<_Block, _Rule, _Rounding>(__largest, __t);
  if constexpr (_Rule == scale_rule::least_error)
  {
    using _Fmt = typename __block_traits<_Block>::__format;
    __scale    = __blocks::__least_error_scale<_Fmt, _Rounding>(__values, __scale, __t, __threads);
  }
  return __blocks::__with_scale<_Block>(__values, __scale, __t, __rounding);
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_QUANTIZE_H
