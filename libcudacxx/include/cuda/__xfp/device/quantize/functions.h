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
template <class _Span>
using __if_mdspan_t = ::cuda::std::enable_if_t<__is_mdspan_v<_Span>, int>;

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
    __xfp::__refuse_formatted("<cuda/fp_block>: a rotation needs whole blocks, but %llu columns are no multiple of %d",
                              __job.__columns,
                              _Job::__traits::__columns);
  }
}

// In these functions __on is __this_thread or a __launcher.

template <class _Block, scale_rule _Rule, class _On, class _Values, class _Elements, class _Scales, class... _Options>
_XFP_HOST_API void
__quantize_matrix(const _On& __on, _Values __values, _Elements __elements, _Scales __scales, _Options... __options)
{
  static_assert(__blocks::__check_outputs<_Elements, _Scales>());
  const auto __given = __blocks::__parse_for_matrix<_Block, _Rule, _Values, true>(__options...);
  const auto __job   = __blocks::__make_job<_Block>(__values, __elements, __scales);
  __blocks::__require_fit(__job, __given.__rotation);
  __blocks::__quantize_on<_Rule>(__on, __job, __given);
}

// The second pair of outputs gets the transpose of the values.
template <class _Block,
          scale_rule _Rule,
          class _On,
          class _Values,
          class _Elements,
          class _Scales,
          class _OtherElements,
          class _OtherScales,
          class... _Options,
          __if_mdspan_t<_OtherElements> = 0>
_XFP_HOST_API void __quantize_matrix(const _On& __on,
                                     _Values __values,
                                     _Elements __elements,
                                     _Scales __scales,
                                     _OtherElements __other_elements,
                                     _OtherScales __other_scales,
                                     _Options... __options)
{
  static_assert(__blocks::__check_outputs<_Elements, _Scales, _OtherElements, _OtherScales>());
  const auto __given  = __blocks::__parse_for_matrix<_Block, _Rule, _Values>(__options...);
  const auto __first  = __blocks::__make_job<_Block>(__values, __elements, __scales);
  const auto __second = __blocks::__make_job<_Block, true>(__values, __other_elements, __other_scales);
  __blocks::__quantize_both_on<_Rule>(__on, __first, __second, __given);
}

template <class _Block, class _On, class _Values, class _Elements, class _Scales, class... _Options>
_XFP_HOST_API void
__encode_matrix(const _On& __on, _Values __values, _Elements __elements, _Scales __scales, _Options... __options)
{
  static_assert(__blocks::__check_outputs<_Elements>());
  const auto __given = __blocks::__parse_for_matrix<_Block, scale_rule::standard, _Values>(__options...);
  __blocks::__encode_on<__origin::__anywhere>(
    __on, __blocks::__make_job<_Block>(__values, __elements, __scales), __given);
}

template <class _Block, class _On, class _Elements, class _Scales, class _Values, class... _Options>
_XFP_HOST_API void
__dequantize_matrix(const _On& __on, _Elements __elements, _Scales __scales, _Values __values, _Options... __options)
{
  static_assert(__blocks::__check_outputs<_Values>() && __xfp::__check_block<_Block, typename _Values::value_type>());
  const auto __tensor = __blocks::__parse_tensor_scale<typename _Block::scale_type>(__options...);
  __blocks::__dequantize_on(__on, __blocks::__make_job<_Block>(__values, __elements, __scales), __tensor);
}

template <class _Block, class _On, class _Values, class... _Options>
_XFP_HOST_API void __find_tensor_scale(const _On& __on, _Values __values, float* __result, _Options... __options)
{
  static_assert(__xfp::__check_block<_Block, typename _Values::value_type>()
                && __xfp::__check_two_level<typename _Block::scale_type>());
  static_assert(sizeof...(_Options) <= 1 && (__is_rotation_v<_Options> && ...),
                "The only optional argument of cuda::tensor_scale is a rotation: cuda::hadamard_signs.");
  const auto __rotation = __blocks::__collect(__options...).__rotation;
  const auto __job      = __blocks::__make_job<_Block>(__values);
  __blocks::__require_fit(__job, __rotation);
  __blocks::__tensor_scale_on(__on, __job, __rotation, __result);
}
} // namespace cuda::__xfp::__blocks

_XFP_BEGIN_NAMESPACE_CUDA

// __rest is the elements and scales of the transpose, if they are wanted, and then the options.
template <class _Block,
          scale_rule _Rule = scale_rule::standard,
          class _Values,
          class _Elements,
          class _Scales,
          class... _Rest,
          __xfp::__blocks::__if_mdspan_t<_Values> = 0>
_XFP_HOST_API void quantize(_Values __values, _Elements __elements, _Scales __scales, _Rest... __rest)
{
  __xfp::__blocks::__quantize_matrix<_Block, _Rule>(
    __xfp::__blocks::__this_thread{}, __values, __elements, __scales, __rest...);
}

// The scales are given.
template <class _Block,
          class _Values,
          class _Elements,
          class _Scales,
          class... _Options,
          __xfp::__blocks::__if_mdspan_t<_Values> = 0>
_XFP_HOST_API void quantize_elements(_Values __values, _Elements __elements, _Scales __scales, _Options... __options)
{
  __xfp::__blocks::__encode_matrix<_Block>(
    __xfp::__blocks::__this_thread{}, __values, __elements, __scales, __options...);
}

template <class _Block,
          class _Elements,
          class _Scales,
          class _Values,
          class... _Options,
          __xfp::__blocks::__if_mdspan_t<_Elements> = 0>
_XFP_HOST_API void dequantize(_Elements __elements, _Scales __scales, _Values __values, _Options... __tensor_scale)
{
  __xfp::__blocks::__dequantize_matrix<_Block>(
    __xfp::__blocks::__this_thread{}, __elements, __scales, __values, __tensor_scale...);
}

// The tensor scale for the largest finite magnitude of the matrix, after the rotation if there is one.
template <class _Block, class _Values, class... _Options, __xfp::__blocks::__if_mdspan_t<_Values> = 0>
[[nodiscard]] _XFP_HOST_API float tensor_scale(_Values __values, _Options... __rotation)
{
  float __result = 0;
  __xfp::__blocks::__find_tensor_scale<_Block>(__xfp::__blocks::__this_thread{}, __values, &__result, __rotation...);
  return __result;
}

#if _XFP_HAS_GPU()
// The same on a stream. A tensor scale may be a pointer to a float that earlier work on the stream writes.

template <class _Block,
          scale_rule _Rule = scale_rule::standard,
          class _Values,
          class _Elements,
          class _Scales,
          class... _Rest>
_XFP_HOST_API void
quantize(stream_ref __stream, _Values __values, _Elements __elements, _Scales __scales, _Rest... __rest)
{
  __xfp::__blocks::__quantize_matrix<_Block, _Rule>(
    __xfp::__launcher{__stream}, __values, __elements, __scales, __rest...);
}

template <class _Block, class _Values, class _Elements, class _Scales, class... _Options>
_XFP_HOST_API void
quantize_elements(stream_ref __stream, _Values __values, _Elements __elements, _Scales __scales, _Options... __options)
{
  __xfp::__blocks::__encode_matrix<_Block>(__xfp::__launcher{__stream}, __values, __elements, __scales, __options...);
}

template <class _Block, class _Elements, class _Scales, class _Values, class... _Options>
_XFP_HOST_API void
dequantize(stream_ref __stream, _Elements __elements, _Scales __scales, _Values __values, _Options... __tensor_scale)
{
  __xfp::__blocks::__dequantize_matrix<_Block>(
    __xfp::__launcher{__stream}, __elements, __scales, __values, __tensor_scale...);
}

template <class _Block, class _Values, class... _Options>
_XFP_HOST_API void tensor_scale(stream_ref __stream, _Values __values, float* __result, _Options... __rotation)
{
  __xfp::__blocks::__find_tensor_scale<_Block>(__xfp::__launcher{__stream}, __values, __result, __rotation...);
}
#endif // _XFP_HAS_GPU()

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_DEVICE_QUANTIZE_FUNCTIONS_H
