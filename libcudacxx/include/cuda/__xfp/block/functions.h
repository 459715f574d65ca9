// The named block formats, and the functions on one block or a part of it.

#ifndef _XFP_BLOCK_FUNCTIONS_H
#define _XFP_BLOCK_FUNCTIONS_H

#include <cuda/__xfp/block/decode.h>
#include <cuda/__xfp/block/options.h>
#include <cuda/__xfp/block/quantize.h>
#include <cuda/__xfp/group/tile_part.h>

// Whoever names cuda::mxfp4 has not named the toolkit's types, and so has not included their headers.
#if _XFP_HAS_NVFP8()
#  include <cuda_fp8.h>
#endif // _XFP_HAS_NVFP8()
#if _XFP_HAS_NVFP6()
#  include <cuda_fp6.h>
#endif // _XFP_HAS_NVFP6()
#if _XFP_HAS_NVFP4()
#  include <cuda_fp4.h>
#endif // _XFP_HAS_NVFP4()

_XFP_BEGIN_NAMESPACE_CUDA

using mxfp8_e4m3       = fp_block<::__nv_fp8_e4m3, 32, ::__nv_fp8_e8m0>;
using mxfp8_e5m2       = fp_block<::__nv_fp8_e5m2, 32, ::__nv_fp8_e8m0>;
using mxfp6_e2m3       = fp_block<::__nv_fp6_e2m3, 32, ::__nv_fp8_e8m0>;
using mxfp6_e3m2       = fp_block<::__nv_fp6_e3m2, 32, ::__nv_fp8_e8m0>;
using mxfp4            = fp_block<::__nv_fp4_e2m1, 32, ::__nv_fp8_e8m0>;
using nvfp4            = fp_block<::__nv_fp4_e2m1, 16, ::__nv_fp8_e4m3>;
using fp8_e4m3_128     = fp_block<::__nv_fp8_e4m3, 128, float>;
using fp8_e4m3_128x128 = fp_tile<fp8_e4m3_128, 128>;
using fp8_e4m3_row     = fp_row<::__nv_fp8_e4m3>;
using fp8_e4m3_tensor  = fp_tensor<::__nv_fp8_e4m3>;

// In these functions, __options stands for nvfp4's tensor scale, and then the rounding of the elements, by default to
// nearest even.

template <class _Block, scale_rule _Rule = scale_rule::standard, class _Tp, int _Np, class... _Options>
[[nodiscard]] _XFP_PACK_API _Block quantize(const fp_pack<_Tp, _Np>& __values, _Options... __options) noexcept
{
  static_assert(__xfp::__check_block<_Block, _Tp, _Rule>());
  static_assert(
    ::cuda::std::is_same_v<_Block, __xfp::__block_part_t<_Block, _Np>>,
    "cuda::quantize takes a pack as long as the block. For a part of one, pass the threads that share it first, "
    "or use cuda::block_scale and cuda::quantize_elements.");
  const auto __given = __xfp::__blocks::__parse<typename _Block::scale_type>(__options...);
  static_assert(__xfp::__check_rounding<decltype(__given.__rounding), _Np>());
  return __xfp::__blocks::__quantize<_Block, _Rule>(__values, __given.__tensor.__get(), __given.__rounding);
}

// Each value is rounded once.
template <class _Tp, class _Element, int _Np, class _Scale, class... _Options>
[[nodiscard]] _XFP_PACK_API auto dequantize(const fp_block<_Element, _Np, _Scale>& __quantized,
                                            _Options... __tensor_scale) noexcept
{
  static_assert(__xfp::__check_block<fp_block<_Element, _Np, _Scale>, _Tp>());
  return __xfp::__blocks::__decode<_Tp>(
    __quantized.elements, __quantized.scale, __xfp::__blocks::__parse_tensor_scale<_Scale>(__tensor_scale...).__get());
}

// The first half of quantize. __largest is the block's largest magnitude, or NaN if it has one. Its sign is ignored.
// Only the kind of the rounding matters.
template <class _Block, scale_rule _Rule = scale_rule::standard, class _Tp, class... _Options>
[[nodiscard]] _XFP_PACK_API auto block_scale(_Tp __largest, _Options... __options) noexcept
{
  static_assert(__xfp::__check_block<_Block, _Tp, _Rule>());
  static_assert(_Rule != scale_rule::least_error,
                "scale_rule::least_error needs all the values of the block. Use cuda::quantize, or another rule.");
  static_assert(_Rule != scale_rule::transformer_engine,
                "scale_rule::transformer_engine also has its own formula for the elements. Use cuda::quantize.");
  const auto __given = __xfp::__blocks::__parse<typename _Block::scale_type>(__options...);
  using _Rounding    = decltype(__given.__rounding);
  static_assert(__xfp::__blocks::__is_rounding_v<_Rounding>, "The rounding must be one of cuda::fp_round.");
  return __xfp::__blocks::__scale<_Block, _Rule, _Rounding>(
    __xfp::__blocks::__size_of(__xfp::__convert<float>(__largest)), __given.__tensor.__get());
}

// The second half of quantize, for any part of the block.
template <class _Block, class _Tp, int _Np, class _Scale, class... _Options>
[[nodiscard]] _XFP_PACK_API auto
quantize_elements(const fp_pack<_Tp, _Np>& __values, _Scale __scale, _Options... __options) noexcept
{
  static_assert(__xfp::__check_block<_Block, _Tp>() && __xfp::__check_scale_is_typed<_Scale>());
  const auto __given = __xfp::__blocks::__parse<typename _Block::scale_type>(__options...);
  static_assert(__xfp::__check_rounding<decltype(__given.__rounding), _Np>());
  const typename _Block::scale_type __typed = __scale;
  return __xfp::__blocks::__encode<typename _Block::element_type, __xfp::__blocks::__origin::__anywhere>(
    __values, __typed, __xfp::__blocks::__tensor_scale_t<_Block>{__given.__tensor.__get()}, __given.__rounding);
}

// dequantize for any part of a block.
template <class _Tp, class _Element, int _Np, class _Scale, class... _Options>
[[nodiscard]] _XFP_PACK_API auto
dequantize_elements(const fp_pack<_Element, _Np>& __elements, _Scale __scale, _Options... __tensor_scale) noexcept
{
  static_assert(__xfp::__check_scale_is_typed<_Scale>());
  return ::cuda::dequantize<_Tp>(fp_block<_Element, _Np, _Scale>{__elements, __scale}, __tensor_scale...);
}

// The tensor scale under which a tensor's largest finite magnitude gets the largest block scale.
template <class _Block, class _Tp, ::cuda::std::enable_if_t<__xfp::__is_float_v<_Tp>, int> = 0>
[[nodiscard]] _XFP_PACK_API float tensor_scale(_Tp __largest) noexcept
{
  static_assert(__xfp::__check_block<_Block, _Tp>() && __xfp::__check_two_level<typename _Block::scale_type>());
  return __xfp::__blocks::__tensor_scale<typename __xfp::__block_traits<_Block>::__format>(
    __xfp::__blocks::__size_of(__xfp::__convert<float>(__largest)));
}

// The orthonormal Hadamard transform in Sylvester's order. It gives floats, since a result may exceed the values'
// range.
template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np> hadamard(const fp_pack<_Tp, _Np>& __values,
                                                         hadamard_signs __signs = {}) noexcept
{
  static_assert(__xfp::__blocks::__check_hadamard<_Tp>());
  return __xfp::__blocks::__hadamard(__values, __signs, __xfp::__group::__one_thread{});
}

#if _XFP_HAS_GPU()
// The same of the packs of all threads of a thread_block_tile, in the order of their ranks.
template <class _Tile, class _Tp, int _Np>
[[nodiscard]] _XFP_INLINE_DEVICE_API fp_pack<float, _Np>
hadamard(const _Tile& __tile, const fp_pack<_Tp, _Np>& __values, hadamard_signs __signs = {}) noexcept
{
  static_assert(__xfp::__group::__check_tile<_Tile>() && __xfp::__blocks::__check_hadamard<_Tp>());
  using _Threads = __xfp::__group::__tile_part<_Tile, __xfp::__group::__tile_size_v<_Tile>>;
  return __xfp::__blocks::__hadamard(__values, __signs, _Threads{__tile});
}

// The packs of adjacent threads of a thread_block_tile make up one block or more. Each gets its elements and their
// scale.
template <class _Block, scale_rule _Rule = scale_rule::standard, class _Tile, class _Tp, int _Np, class... _Options>
[[nodiscard]] _XFP_INLINE_DEVICE_API __xfp::__block_part_t<_Block, _Np>
quantize(const _Tile& __tile, const fp_pack<_Tp, _Np>& __values, _Options... __options) noexcept
{
  static_assert(__xfp::__check_block<_Block, _Tp, _Rule>() && __xfp::__group::__check_tile<_Tile>());
  constexpr int __sharing = __xfp::__block_traits<_Block>::__columns / _Np;
  static_assert(
    __xfp::__is_plain_block_v<_Block> && __sharing >= 1 && __sharing <= __xfp::__group::__tile_size_v<_Tile>,
    "The threads' packs must add up to a cuda::fp_block, or to several, and no pack may be longer than one.");
  static_assert(_Rule != scale_rule::least_error || __sharing == 1 || _Np >= __xfp::__blocks::__run_length,
                "scale_rule::least_error needs packs of at least 16 values, so that its sums keep their order.");
  const auto __given = __xfp::__blocks::__parse<typename _Block::scale_type>(__options...);
  static_assert(__xfp::__check_rounding<decltype(__given.__rounding), _Np>());
  return __xfp::__blocks::__quantize<_Block, _Rule>(
    __values, __given.__tensor.__get(), __given.__rounding, __xfp::__group::__tile_part<_Tile, __sharing>{__tile});
}
#endif // _XFP_HAS_GPU()

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_BLOCK_FUNCTIONS_H
