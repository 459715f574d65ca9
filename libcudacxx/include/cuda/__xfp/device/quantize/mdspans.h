// Checks the caller's mdspans, and reduces them to a job.

#ifndef _XFP_DEVICE_QUANTIZE_MDSPANS_H
#define _XFP_DEVICE_QUANTIZE_MDSPANS_H

#include <cuda/__xfp/device/quantize/job.h>
#include <cuda/__xfp/device/refuse.h>

namespace cuda::__xfp::__blocks
{
template <class _Tp, class = void>
inline constexpr bool __is_mdspan_v = false;

template <class _Tp>
inline constexpr bool __is_mdspan_v<_Tp, ::cuda::std::void_t<typename _Tp::mapping_type>> = true;

template <class _Span>
inline constexpr bool __is_tiled_v = ::cuda::std::is_same_v<typename _Span::layout_type, layout_tiled_scales>;

// Whether an array of _Stored can hold values of _Tp densely: it has their format, or is made of untyped bytes.
template <class _Stored, class _Tp>
inline constexpr bool __holds_v =
  sizeof(_Stored) == sizeof(_Tp)
  && (__is_float_v<_Stored> ? __has_format_v<_Stored, __format_of_t<_Tp>> && __format_of_t<_Tp>::__width % 8 == 0
                            : sizeof(_Stored) == 1);

template <class _Span, bool _MayBeTiled = false>
_XFP_HOST_API constexpr bool __check_span() noexcept
{
  using _Stored = typename _Span::element_type;
  static_assert(_Span::rank() == 2, "The block functions take matrices. View other tensors as rows by columns.");
  static_assert(_Span::is_always_strided() || (_MayBeTiled && __is_tiled_v<_Span>),
                "Each mdspan must have a strided layout. Only the scales may be cuda::layout_tiled_scales.");
  static_assert(::cuda::std::is_same_v<typename _Span::data_handle_type, _Stored*>
                  && ::cuda::std::is_same_v<typename _Span::reference, _Stored&>,
                "The block functions work on plain memory. Use an mdspan with the default accessor.");
  return true;
}

template <class... _Spans>
_XFP_HOST_API constexpr bool __check_outputs() noexcept
{
  static_assert(!(::cuda::std::is_const_v<typename _Spans::element_type> || ...),
                "An output is an mdspan of const. The order is values, elements, scales for cuda::quantize, and "
                "elements, scales, values for cuda::dequantize.");
  return true;
}

template <class _Stored, class _Span>
[[nodiscard]] _XFP_HOST_API _Stored* __data_of(const _Span& __span) noexcept
{
  return static_cast<_Stored*>(const_cast<void*>(static_cast<const void*>(__span.data_handle())));
}

// The values alone, or their transpose.
template <class _Block, bool _Transposed = false, class _Values>
[[nodiscard]] _XFP_HOST_API auto __make_job(const _Values& __values)
{
  using _Tp = typename _Values::value_type;
  static_assert(__blocks::__check_span<_Values>());
  constexpr int __down   = _Transposed ? 1 : 0;
  constexpr int __across = 1 - __down;

  __job<_Block, _Tp> __result{};
  __result.__rows    = __values.extent(__down);
  __result.__columns = __values.extent(__across);
  __result.__values  = __plane<_Tp>::__of(__blocks::__data_of<_Tp>(__values),
                                         __result.__rows,
                                         __result.__columns,
                                         __values.stride(__down),
                                         __values.stride(__across));
  return __result;
}

template <class _Job, class _Span>
_XFP_HOST_API void
__require_shape(const _Job& __job, const char* __name, const _Span& __span, __index_t __rows, __index_t __columns)
{
  const auto __given_rows    = static_cast<__index_t>(__span.extent(0));
  const auto __given_columns = static_cast<__index_t>(__span.extent(1));
  if (__given_rows != __rows || __given_columns != __columns)
  {
    __xfp::__refuse_formatted("<cuda/fp_block>: %llu x %llu values need %llu x %llu %s, not %llu x %llu",
                              __job.__rows,
                              __job.__columns,
                              __rows,
                              __columns,
                              __name,
                              __given_rows,
                              __given_columns);
  }
}

template <class _Block, bool _Transposed = false, class _Values, class _Elements, class _Scales>
[[nodiscard]] _XFP_HOST_API auto
__make_job(const _Values& __values, const _Elements& __elements, const _Scales& __scales)
{
  static_assert(__blocks::__check_span<_Elements>() && __blocks::__check_span<_Scales, true>());
  static_assert(
    __holds_v<typename _Elements::value_type, typename _Block::element_type>,
    "The elements are stored densely. Pass an mdspan of bytes, or for fp8 one of the block's element type.");
  static_assert(__holds_v<typename _Scales::value_type, typename _Block::scale_type>,
                "Pass the scales as an mdspan of the block's scale_type, or of bytes if that is e8m0 or e4m3.");

  auto __result               = __blocks::__make_job<_Block, _Transposed>(__values);
  const __index_t __row_bytes = __result.__bytes(__result.__columns);
  __blocks::__require_shape(__result, "bytes of elements", __elements, __result.__rows, __row_bytes);
  __blocks::__require_shape(__result, "scales", __scales, __result.__scale_rows(), __result.__scale_columns());

  __result.__elements = __plane<unsigned char>::__of(__blocks::__data_of<unsigned char>(__elements),
                                                     __result.__rows,
                                                     __row_bytes,
                                                     __elements.stride(0),
                                                     __elements.stride(1));
  __result.__scales   = __blocks::__data_of<__bits_of_t<typename _Block::scale_type>>(__scales);
  __result.__is_tiled = __is_tiled_v<_Scales>;
  if constexpr (__is_tiled_v<_Scales>)
  {
    __result.__scale_strides[0] = __scale_tiles::__row_step;
    __result.__scale_strides[1] = __scale_tiles::__in_row(__result.__scale_columns());
  }
  else
  {
    __result.__scale_strides[0] = __scales.stride(0);
    __result.__scale_strides[1] = __scales.stride(1);
  }
  return __result;
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_MDSPANS_H
