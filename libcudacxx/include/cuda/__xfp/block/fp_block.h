// cuda::fp_block, its scale rules, and what the other files need to know about a block.

#ifndef _XFP_BLOCK_FP_BLOCK_H
#define _XFP_BLOCK_FP_BLOCK_H

#include <cuda/__xfp/pack/fp_pack.h>

_XFP_BEGIN_NAMESPACE_CUDA

// Value i is elements[i] * scale. The type of the scale selects the recipe: e8m0 for MX, e4m3 for NVFP4's two levels,
// and float for DeepSeek's fp8.
template <class _Element, int _Np, class _Scale>
struct fp_block
{
  static_assert(
    _XFP_HAS_MICROSCALING_TYPES() || !::cuda::std::is_same_v<_Scale, ::__nv_fp8_e8m0>,
    "This toolkit has no e8m0, the scale of the MX formats. Use CUDA 12.8 or newer, or a block with a float "
    "scale, such as cuda::fp8_e4m3_128.");

  using element_type = _Element;
  using scale_type   = _Scale;

  fp_pack<_Element, _Np> elements;
  _Scale scale;

  [[nodiscard]] _XFP_API static constexpr int size() noexcept
  {
    return _Np;
  }
};

// In a matrix, the blocks of _Rows consecutive rows, which share one scale.
template <class _Block, int _Rows>
struct fp_tile
{
  static_assert(_Rows >= 2 && _Rows <= 128 && (_Rows & (_Rows - 1)) == 0,
                "The rows of a cuda::fp_tile must be a power of two from 2 to 128.");

  using element_type = typename _Block::element_type;
  using scale_type   = typename _Block::scale_type;
};

// In a matrix, all the values of a row, which share one float scale.
template <class _Element>
struct fp_row
{
  using element_type = _Element;
  using scale_type   = float;
};

// All the values of a matrix, which share one float scale.
template <class _Element>
struct fp_tensor
{
  using element_type = _Element;
  using scale_type   = float;
};

// How a block's scale follows from its largest magnitude.
enum class scale_rule
{
  standard, // the largest value reads back within half a step of its element
  floor, // OCP's: the binade of the largest magnitude becomes the elements' last
  ceil, // the magnitude is first rounded up to a power of two
  even, // it is first rounded to the elements' precision
  rceil, // the smallest power of two that saturates no element
  least_error, // of several neighbouring scales, the one with the smallest squared error
  torchao, // NVFP4 with block scales of at least 2^-6
  deepseek, // a float scale for a magnitude of at least 10^-4
  transformer_engine, // NVFP4 with block scales rounded to nearest, even to zero
};

_XFP_END_NAMESPACE_CUDA

namespace cuda::__xfp
{
enum class __recipe
{
  __none,
  __mx,
  __two_level,
  __float_scale,
};

template <class _Scale>
inline constexpr __recipe __recipe_of_v = __has_format_v<_Scale, __e8m0>       ? __recipe::__mx
                                          : __has_format_v<_Scale, __e4m3>     ? __recipe::__two_level
                                          : __has_format_v<_Scale, __binary32> ? __recipe::__float_scale
                                                                               : __recipe::__none;

template <class _Block>
inline constexpr bool __is_plain_block_v = false;

template <class _Element, int _Np, class _Scale>
inline constexpr bool __is_plain_block_v<fp_block<_Element, _Np, _Scale>> = true;

template <class _Block>
struct __block_traits
{
  static constexpr __recipe __kind = __recipe::__none;
};

template <class _Element, int _Np, class _Scale>
struct __block_traits<fp_block<_Element, _Np, _Scale>>
{
  using __format = __format_of_t<_Element>;

  static constexpr bool __has_narrow_elements =
    __is_float_v<_Element> && sizeof(_Element) == 1 && !__has_format_v<_Element, __e8m0>;
  static constexpr __recipe __kind = __has_narrow_elements ? __recipe_of_v<_Scale> : __recipe::__none;
  static constexpr int __rows      = 1;
  static constexpr int __columns   = _Np;

  // Whether a scale reaches further than that, to the end of the matrix.
  static constexpr bool __spans_all_rows    = false;
  static constexpr bool __spans_all_columns = false;
};

template <class _Block, int _Rows>
struct __block_traits<fp_tile<_Block, _Rows>> : __block_traits<_Block>
{
  static_assert(__is_plain_block_v<_Block>, "A cuda::fp_tile is made of a cuda::fp_block, such as cuda::nvfp4.");

  static constexpr int __rows = _Rows;
};

// Rows and tensors are worked through as if they consisted of short blocks.
template <class _Element>
struct __block_traits<fp_row<_Element>> : __block_traits<fp_block<_Element, 16, float>>
{
  static constexpr bool __spans_all_columns = true;
};

template <class _Element>
struct __block_traits<fp_tensor<_Element>> : __block_traits<fp_row<_Element>>
{
  static constexpr bool __spans_all_rows = true;
};

template <class _Block>
inline constexpr __recipe __recipe_v = __block_traits<_Block>::__kind;

// The scale of a block, with _Np of its elements.
template <class _Block, int _Np>
using __block_part_t = fp_block<typename _Block::element_type, _Np, typename _Block::scale_type>;

// What blocks are quantized from and dequantized to.
template <class _Tp>
inline constexpr bool __is_block_value_v =
  __has_format_v<_Tp, __binary16> || __has_format_v<_Tp, __bfloat16> || __has_format_v<_Tp, __binary32>;

[[nodiscard]] _XFP_API constexpr bool __has_rule(__recipe __kind, scale_rule __rule) noexcept
{
  switch (__rule)
  {
    case scale_rule::standard:
      return true;
    case scale_rule::rceil:
      return __kind != __recipe::__two_level;
    case scale_rule::least_error:
      return __kind != __recipe::__float_scale;
    case scale_rule::torchao:
    case scale_rule::transformer_engine:
      return __kind == __recipe::__two_level;
    case scale_rule::deepseek:
      return __kind == __recipe::__float_scale;
    default:
      return __kind == __recipe::__mx;
  }
}

// Checks the arguments that all the functions share. _Tp is the type of the values before or after quantization.
template <class _Block, class _Tp, scale_rule _Rule = scale_rule::standard>
_XFP_API constexpr bool __check_block() noexcept
{
  constexpr bool __is_block    = __recipe_v<_Block> != __recipe::__none;
  constexpr bool __names_block = __recipe_v<_Tp> != __recipe::__none;
  static_assert(__is_block,
                "Name a block format, such as cuda::mxfp4: a cuda::fp_block of fp8, fp6 or fp4 elements whose scale is "
                "e8m0, e4m3 or float.");
  static_assert(!__names_block,
                "Name the type of the values here, as in cuda::dequantize_elements<float>. The arguments give the "
                "block's format.");
  static_assert(__is_block_value_v<_Tp> || __names_block,
                "Blocks are quantized from and dequantized to half, bf16 or float. Use cuda::fp_cast first.");
  static_assert(
    !__is_block || __xfp::__has_rule(__recipe_v<_Block>, _Rule),
    "This block format lacks that scale_rule. Beside standard, MX has floor, ceil, even, rceil and "
    "least_error; nvfp4 has least_error, torchao and transformer_engine; a float scale has rceil and deepseek.");
  return true;
}

template <class _Scale>
_XFP_API constexpr bool __check_scale_is_typed() noexcept
{
  static_assert(sizeof(_Scale) > 1 || __is_float_v<_Scale>,
                "The scale is a byte, which does not tell its format. Pass the block's scale_type, as in "
                "cuda::std::bit_cast<cuda::mxfp4::scale_type>(byte).");
  return true;
}

template <class _Scale>
_XFP_API constexpr bool __check_two_level() noexcept
{
  static_assert(__recipe_of_v<_Scale> == __recipe::__two_level,
                "Only a block with an e4m3 scale, such as cuda::nvfp4, has a tensor scale. Leave it out.");
  return true;
}
} // namespace cuda::__xfp

#endif // _XFP_BLOCK_FP_BLOCK_H
