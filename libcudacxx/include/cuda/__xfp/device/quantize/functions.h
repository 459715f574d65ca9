// The block functions on whole matrices, on the host or on a stream.
//
// Blocks run along the rows. A shape that does not match is a std::invalid_argument, and nothing has been written.

#ifndef _XFP_DEVICE_QUANTIZE_FUNCTIONS_H
#define _XFP_DEVICE_QUANTIZE_FUNCTIONS_H

#include <cuda/__xfp/device/quantize/host_loop.h>
#include <cuda/__xfp/device/quantize/mdspans.h>

#if _XFP_HAS_GPU()
#  include <cuda/__xfp/device/quantize/dispatch.h>
#endif // _XFP_HAS_GPU()

namespace cuda::__xfp::__blocks
{
template <class... _Spans>
using __if_mdspans_t = ::cuda::std::enable_if_t<(__is_mdspan_v<_Spans> && ...), int>;

template <class _Block, scale_rule _Rule, class _Values, bool _MayRotate = false, class... _Options>
[[nodiscard]] _XFP_HOST_API auto __parse_for_matrix(_Options... __given) noexcept
{
  static_assert(__xfp::__check_block<_Block, typename _Values::value_type, _Rule>());
  static_assert(_Rule != scale_rule::least_error || __is_plain_block_v<_Block>,
                "scale_rule::least_error is not offered for tiles. Use another rule.");
  constexpr bool __may_rotate = _MayRotate && !__block_traits<_Block>::__spans_all_columns;
  const auto __parsed         = __blocks::__parse<typename _Block::scale_type, __may_rotate>(__given...);
  using _Rounding             = decltype(__parsed.__rounding);
  static_assert(
    __is_deterministic_v<_Rounding> || __is_seeded_v<_Rounding>,
    "The rounding of a matrix must be one of cuda::fp_round. For stochastic rounding, use fp_round::seeded.");
  return __parsed;
}

// A rotation would move a part of a short block into the padding, which is not stored.
template <class _Job, class _Rotation>
_XFP_HOST_API void __require_fit(const _Job& __job, _Rotation)
{
  if (__is_rotation_v<_Rotation> && __job.__columns % _Job::__traits::__columns != 0)
  {
    __xfp::__refuse_formatted("<cuda/fp_block>: a rotation needs whole blocks, but %zu columns are no multiple of %d",
                              __job.__columns,
                              _Job::__traits::__columns);
  }
}

template <class _Block, class _Values, class... _Options>
[[nodiscard]] _XFP_HOST_API auto __parse_rotation(_Options... __given) noexcept
{
  static_assert(__xfp::__check_block<_Block, typename _Values::value_type>()
                && __xfp::__check_two_level<typename _Block::scale_type>());
  static_assert(sizeof...(_Options) <= 1 && (__is_rotation_v<_Options> && ...),
                "The only optional argument of cuda::tensor_scale is a rotation: cuda::hadamard_signs.");
  return __blocks::__collect(__given...).__rotation;
}
} // namespace cuda::__xfp::__blocks

_XFP_BEGIN_NAMESPACE_CUDA

template <class _Block,
          scale_rule _Rule = scale_rule::standard,
          class _Values,
          class _Elements,
          class _Scales,
          class... _Options,
          __xfp::__blocks::__if_mdspans_t<_Values> = 0>
_XFP_HOST_API void quantize(_Values __values, _Elements __elements, _Scales __scales, _Options... __options)
{
  namespace __blocks = __xfp::__blocks;
  static_assert(__blocks::__check_outputs<_Elements, _Scales>());
  const auto __given = __blocks::__parse_for_matrix<_Block, _Rule, _Values, true>(__options...);
  const auto __job   = __blocks::__make_job<_Block>(__values, __elements, __scales);
  __blocks::__require_fit(__job, __given.__rotation);
  __blocks::__quantize_on_host<_Rule>(__job, __given);
}

// The second pair of outputs gets the transpose of the values.
template <class _Block,
          scale_rule _Rule = scale_rule::standard,
          class _Values,
          class _Elements,
          class _Scales,
          class _OtherElements,
          class _OtherScales,
          class... _Options,
          __xfp::__blocks::__if_mdspans_t<_Values, _OtherElements> = 0>
_XFP_HOST_API void quantize(_Values __values,
                            _Elements __elements,
                            _Scales __scales,
                            _OtherElements __transposed_elements,
                            _OtherScales __transposed_scales,
                            _Options... __options)
{
  namespace __blocks = __xfp::__blocks;
  static_assert(__blocks::__check_outputs<_Elements, _Scales, _OtherElements, _OtherScales>());
  const auto __given  = __blocks::__parse_for_matrix<_Block, _Rule, _Values>(__options...);
  const auto __first  = __blocks::__make_job<_Block>(__values, __elements, __scales);
  const auto __second = __blocks::__make_job<_Block, true>(__values, __transposed_elements, __transposed_scales);
  __blocks::__quantize_on_host<_Rule>(__first, __given);
  __blocks::__quantize_on_host<_Rule>(__second, __given);
}

// The scales are given.
template <class _Block,
          class _Values,
          class _Elements,
          class _Scales,
          class... _Options,
          __xfp::__blocks::__if_mdspans_t<_Values> = 0>
_XFP_HOST_API void quantize_elements(_Values __values, _Elements __elements, _Scales __scales, _Options... __options)
{
  namespace __blocks = __xfp::__blocks;
  static_assert(__blocks::__check_outputs<_Elements>());
  const auto __given = __blocks::__parse_for_matrix<_Block, scale_rule::standard, _Values>(__options...);
  __blocks::__encode_on_host(__blocks::__make_job<_Block>(__values, __elements, __scales), __given);
}

template <class _Block,
          class _Elements,
          class _Scales,
          class _Values,
          class... _Options,
          __xfp::__blocks::__if_mdspans_t<_Elements> = 0>
_XFP_HOST_API void dequantize(_Elements __elements, _Scales __scales, _Values __values, _Options... __tensor_scale)
{
  namespace __blocks = __xfp::__blocks;
  static_assert(__blocks::__check_outputs<_Values>() && __xfp::__check_block<_Block, typename _Values::value_type>());
  const auto __tensor = __blocks::__parse_tensor_scale<typename _Block::scale_type>(__tensor_scale...);
  __blocks::__dequantize_on_host(__blocks::__make_job<_Block>(__values, __elements, __scales), __tensor.__get());
}

// The tensor scale for the largest finite magnitude of the matrix, after the rotation if there is one.
template <class _Block, class _Values, class... _Options, __xfp::__blocks::__if_mdspans_t<_Values> = 0>
[[nodiscard]] _XFP_HOST_API float tensor_scale(_Values __values, _Options... __options)
{
  namespace __blocks    = __xfp::__blocks;
  const auto __rotation = __blocks::__parse_rotation<_Block, _Values>(__options...);
  const auto __job      = __blocks::__make_job<_Block>(__values);
  __blocks::__require_fit(__job, __rotation);
  return __blocks::__tensor_scale_on_host(__job, __rotation);
}

#if _XFP_HAS_GPU()
// The same on a stream. A tensor scale may be a pointer to a float that earlier work on the stream writes.

template <class _Block,
          scale_rule _Rule = scale_rule::standard,
          class _Values,
          class _Elements,
          class _Scales,
          class... _Options>
_XFP_HOST_API void
quantize(stream_ref __stream, _Values __values, _Elements __elements, _Scales __scales, _Options... __options)
{
  namespace __blocks = __xfp::__blocks;
  static_assert(__blocks::__check_outputs<_Elements, _Scales>());
  const auto __given = __blocks::__parse_for_matrix<_Block, _Rule, _Values, true>(__options...);
  const auto __job   = __blocks::__make_job<_Block>(__values, __elements, __scales);
  __blocks::__require_fit(__job, __given.__rotation);
  __blocks::__quantize_on_stream<_Rule, __blocks::__may_be_column_major_v<_Values>>(
    __xfp::__launcher{__stream}, __job, __given);
}

template <class _Block,
          scale_rule _Rule = scale_rule::standard,
          class _Values,
          class _Elements,
          class _Scales,
          class _OtherElements,
          class _OtherScales,
          class... _Options,
          __xfp::__blocks::__if_mdspans_t<_OtherElements> = 0>
_XFP_HOST_API void quantize(stream_ref __stream,
                            _Values __values,
                            _Elements __elements,
                            _Scales __scales,
                            _OtherElements __transposed_elements,
                            _OtherScales __transposed_scales,
                            _Options... __options)
{
  namespace __blocks = __xfp::__blocks;
  static_assert(__blocks::__check_outputs<_Elements, _Scales, _OtherElements, _OtherScales>());
  const auto __given  = __blocks::__parse_for_matrix<_Block, _Rule, _Values>(__options...);
  const auto __first  = __blocks::__make_job<_Block>(__values, __elements, __scales);
  const auto __second = __blocks::__make_job<_Block, true>(__values, __transposed_elements, __transposed_scales);
  __blocks::__quantize_both_on_stream<_Rule>(__xfp::__launcher{__stream}, __first, __second, __given);
}

template <class _Block, class _Values, class _Elements, class _Scales, class... _Options>
_XFP_HOST_API void
quantize_elements(stream_ref __stream, _Values __values, _Elements __elements, _Scales __scales, _Options... __options)
{
  namespace __blocks = __xfp::__blocks;
  static_assert(__blocks::__check_outputs<_Elements>());
  const auto __given = __blocks::__parse_for_matrix<_Block, scale_rule::standard, _Values>(__options...);
  const auto __job   = __blocks::__make_job<_Block>(__values, __elements, __scales);
  __blocks::__encode_on_stream<__blocks::__origin::__anywhere, __blocks::__may_be_column_major_v<_Values>>(
    __xfp::__launcher{__stream}, __job, __given);
}

template <class _Block, class _Elements, class _Scales, class _Values, class... _Options>
_XFP_HOST_API void
dequantize(stream_ref __stream, _Elements __elements, _Scales __scales, _Values __values, _Options... __tensor_scale)
{
  namespace __blocks = __xfp::__blocks;
  static_assert(__blocks::__check_outputs<_Values>() && __xfp::__check_block<_Block, typename _Values::value_type>());
  const auto __tensor = __blocks::__parse_tensor_scale<typename _Block::scale_type>(__tensor_scale...);
  const auto __job    = __blocks::__make_job<_Block>(__values, __elements, __scales);
  __blocks::__dequantize_on_stream<__blocks::__may_be_column_major_v<_Values>>(
    __xfp::__launcher{__stream}, __job, __tensor);
}

template <class _Block, class _Values, class... _Options>
_XFP_HOST_API void tensor_scale(stream_ref __stream, _Values __values, float* __result, _Options... __options)
{
  namespace __blocks    = __xfp::__blocks;
  const auto __rotation = __blocks::__parse_rotation<_Block, _Values>(__options...);
  const auto __job      = __blocks::__make_job<_Block>(__values);
  __blocks::__require_fit(__job, __rotation);
  __blocks::__tensor_scale_on_stream<__blocks::__may_be_column_major_v<_Values>>(
    __xfp::__launcher{__stream}, __job, __rotation, __result);
}
#endif // _XFP_HAS_GPU()

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_DEVICE_QUANTIZE_FUNCTIONS_H
