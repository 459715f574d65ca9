// cuda::quantize, dequantize and tensor_scale on whole matrices, on the host or on a stream.
//
// Blocks run along the rows. A shape that does not match is a std::invalid_argument, and nothing has been written.

#ifndef _XFP_DEVICE_QUANTIZE_DISPATCH_H
#define _XFP_DEVICE_QUANTIZE_DISPATCH_H

#include <cuda/__xfp/block/options.h>
#include <cuda/__xfp/device/quantize/host_loops.h>
#include <cuda/__xfp/device/quantize/mdspans.h>

#if _XFP_HAS_CUDA_COMPILER()
#  include <cuda/__xfp/device/quantize/launch.h>
#endif // _XFP_HAS_CUDA_COMPILER()

namespace cuda::__xfp::__blocks
{
template <class _Span>
using __if_mdspan_t = ::cuda::std::enable_if_t<__is_mdspan_v<_Span>, int>;

template <class _Block, scale_rule _Rule, class _Values, class... _Options>
[[nodiscard]] _XFP_HOST_API auto __parse_for_matrix(_Options... __given) noexcept
{
  static_assert(__xfp::__check_block<_Block, typename _Values::value_type, _Rule>());
  static_assert(_Rule != scale_rule::least_error || __block_traits<_Block>::__rows == 1,
                "scale_rule::least_error is not offered for tiles. Use another rule.");
  const auto __parsed = __blocks::__parse<typename _Block::scale_type>(__given...);
  using _Rounding     = decltype(__parsed.__rounding);
  static_assert(
    __is_deterministic_v<_Rounding> || __is_seeded_v<_Rounding>,
    "The rounding of a matrix must be one of cuda::fp_round. For stochastic rounding, use fp_round::seeded.");
  return __parsed;
}
} // namespace cuda::__xfp::__blocks

_XFP_BEGIN_NAMESPACE_CUDA

template <class _Block,
          scale_rule _Rule = scale_rule::standard,
          class _Values,
          class _Elements,
          class _Scales,
          class... _Options,
          __xfp::__blocks::__if_mdspan_t<_Values> = 0>
_XFP_HOST_API void quantize(_Values __values, _Elements __elements, _Scales __scales, _Options... __options)
{
  using _Job         = __xfp::__blocks::__quantization<_Block, typename _Values::value_type>;
  const auto __given = __xfp::__blocks::__parse_for_matrix<_Block, _Rule, _Values>(__options...);
  __xfp::__blocks::__quantize_on_host<_Rule>(
    __xfp::__blocks::__view<_Job>(__values, __elements, __scales), __given.__tensor.__get(), __given.__rounding);
}

template <class _Block,
          class _Elements,
          class _Scales,
          class _Values,
          class... _Options,
          __xfp::__blocks::__if_mdspan_t<_Elements> = 0>
_XFP_HOST_API void dequantize(_Elements __elements, _Scales __scales, _Values __values, _Options... __tensor_scale)
{
  static_assert(__xfp::__check_block<_Block, typename _Values::value_type>());
  using _Job = __xfp::__blocks::__dequantization<_Block, typename _Values::value_type>;
  __xfp::__blocks::__dequantize_on_host(
    __xfp::__blocks::__view<_Job>(__values, __elements, __scales),
    __xfp::__blocks::__parse_tensor_scale<typename _Block::scale_type>(__tensor_scale...).__get());
}

// The tensor scale for the largest finite magnitude of the matrix.
template <class _Block, class _Values, __xfp::__blocks::__if_mdspan_t<_Values> = 0>
[[nodiscard]] _XFP_HOST_API float tensor_scale(_Values __values)
{
  using _Tp = typename _Values::value_type;
  static_assert(__xfp::__check_block<_Block, _Tp>() && __xfp::__check_two_level<typename _Block::scale_type>());
  return __xfp::__blocks::__tensor_scale_on_host(
    __xfp::__blocks::__view<__xfp::__blocks::__quantization<_Block, _Tp>>(__values));
}

#if _XFP_HAS_CUDA_COMPILER()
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
  using _Job         = __xfp::__blocks::__quantization<_Block, typename _Values::value_type>;
  const auto __given = __xfp::__blocks::__parse_for_matrix<_Block, _Rule, _Values>(__options...);
  __xfp::__blocks::__quantize_on_stream<_Rule>(
    __stream, __xfp::__blocks::__view<_Job>(__values, __elements, __scales), __given);
}

template <class _Block, class _Elements, class _Scales, class _Values, class... _Options>
_XFP_HOST_API void
dequantize(stream_ref __stream, _Elements __elements, _Scales __scales, _Values __values, _Options... __tensor_scale)
{
  static_assert(__xfp::__check_block<_Block, typename _Values::value_type>());
  using _Job = __xfp::__blocks::__dequantization<_Block, typename _Values::value_type>;
  __xfp::__blocks::__dequantize_on_stream(
    __stream,
    __xfp::__blocks::__view<_Job>(__values, __elements, __scales),
    __xfp::__blocks::__parse_tensor_scale<typename _Block::scale_type>(__tensor_scale...));
}

template <class _Block, class _Values>
_XFP_HOST_API void tensor_scale(stream_ref __stream, _Values __values, float* __result)
{
  using _Tp = typename _Values::value_type;
  static_assert(__xfp::__check_block<_Block, _Tp>() && __xfp::__check_two_level<typename _Block::scale_type>());
  __xfp::__blocks::__tensor_scale_on_stream(
    __stream, __xfp::__blocks::__view<__xfp::__blocks::__quantization<_Block, _Tp>>(__values), __result);
}
#endif // _XFP_HAS_CUDA_COMPILER()

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_DEVICE_QUANTIZE_DISPATCH_H
