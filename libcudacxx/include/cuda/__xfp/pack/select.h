// cuda::select, which takes each lane from one of two packs.

#ifndef _XFP_PACK_SELECT_H
#define _XFP_PACK_SELECT_H

#include <cuda/__xfp/pack/lanewise.h>

namespace cuda::__xfp
{
template <class _Mask>
inline constexpr int __mask_length_v = 0;

template <::cuda::std::size_t _Np>
inline constexpr int __mask_length_v<::cuda::std::array<bool, _Np>> = static_cast<int>(_Np);

template <class _Mask, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Tp, _Np>
__select_lanes(const _Mask& __mask, const fp_pack<_Tp, _Np>& __x, const fp_pack<_Tp, _Np>& __y) noexcept
{
  constexpr int __width      = __format_of_t<_Tp>::__width;
  fp_pack<_Tp, _Np> __result = __y;
  _XFP_UNROLL
  for (int __i = 0; __i < _Np; ++__i)
  {
    if constexpr (__target_is_gpu && (__width == 8 || __width == 16))
    {
      if (!_XFP_IS_CONSTANT_EVALUATED())
      {
        // One instruction under the lane's predicate. Each byte of the lane turns its digit of the selector to __x.
        const int __word          = __i * __width / 32;
        const unsigned __selector = 0x3210U + ((__width == 8 ? 0x4U : 0x44U) << (__i * __width % 32 / 2));
        const unsigned __so_far   = __result.__bits.__word(__word);
        const unsigned __merged   = __isa::__permute(__so_far, __x.__bits.__word(__word), __selector);
        __result.__bits.__set_word(__word, __mask[__i] ? __merged : __so_far);
        continue;
      }
    }
    const unsigned __a = __x.__bits.__field(__i * __width, __width);
    const unsigned __b = __y.__bits.__field(__i * __width, __width);
    __result.__bits.__set_field(__i * __width, __width, __mask[__i] ? __a : __b);
  }
  return __result;
}
} // namespace cuda::__xfp

_XFP_BEGIN_NAMESPACE_CUDA

// Lane i is that of __if_true where __mask[i] holds, and else that of __if_false. The two meet as operands of + do.
template <class _Mask,
          class _True,
          class _False,
          ::cuda::std::enable_if_t<__xfp::__are_pack_operands_v<fp_pack<float, 1>, _True, _False>, int> = 0>
[[nodiscard]] _XFP_PACK_API constexpr auto
select([[maybe_unused]] const _Mask& __mask, const _True& __if_true, const _False& __if_false) noexcept
{
  constexpr int __length = __xfp::__mask_length_v<_Mask>;
  if constexpr (!__xfp::__are_pack_operands_v<_True, _False>)
  {
    // Two numbers. The first that is no integer becomes a pack.
    constexpr bool __is_first = __xfp::__is_lane_v<_True>;
    constexpr bool __is_valid = __length > 0 && (__is_first || __xfp::__is_lane_v<_False>);
    static_assert(__is_valid,
                  "cuda::select takes the result of comparing packs, and at least one pack or number of a lane's type, "
                  "as in cuda::select(p < q, 1.0f, 0.0f).");
    if constexpr (!__is_valid)
    {
      return fp_pack<float, 1>{};
    }
    else if constexpr (__is_first)
    {
      return ::cuda::select(__mask, fp_pack<_True, __length>(__if_true), __if_false);
    }
    else
    {
      return ::cuda::select(__mask, __if_true, fp_pack<_False, __length>(__if_false));
    }
  }
  else
  {
    using _Operands = __xfp::__pack_operands<_True, _False>;
    static_assert(
      __length == _Operands::__length || !_Operands::__valid_call,
      "The mask of cuda::select must be a cuda::std::array<bool, N> for packs of N lanes, as a comparison of "
      "such packs gives.");
    if constexpr (__length == _Operands::__length)
    {
      return __xfp::__select_lanes(__mask, _Operands::__convert(__if_true), _Operands::__convert(__if_false));
    }
    else
    {
      return typename _Operands::__pack{};
    }
  }
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_PACK_SELECT_H
