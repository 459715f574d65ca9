// Checks the caller's mdspans, and reduces them to pointers and strides.

#ifndef _XFP_DEVICE_QUANTIZE_MDSPANS_H
#define _XFP_DEVICE_QUANTIZE_MDSPANS_H

#include <cuda/__xfp/device/quantize/matrix.h>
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

template <class _Span, bool _IsWritten, bool _MayBeTiled = false>
_XFP_HOST_API constexpr bool __check_span() noexcept
{
  using _Stored = typename _Span::element_type;
  static_assert(_Span::rank() == 2, "The block functions take matrices. View other tensors as rows by columns.");
  static_assert(_Span::is_always_strided() || (_MayBeTiled && __is_tiled_v<_Span>),
                "Each mdspan must have a strided layout. Only the scales may be cuda::layout_tiled_scales.");
  static_assert(::cuda::std::is_same_v<typename _Span::data_handle_type, _Stored*>
                  && ::cuda::std::is_same_v<typename _Span::reference, _Stored&>,
                "The block functions work on plain memory. Use an mdspan with the default accessor.");
  static_assert(!_IsWritten || !::cuda::std::is_const_v<_Stored>,
                "An output is an mdspan of const. The order is values, elements, scales for cuda::quantize, and "
                "elements, scales, values for cuda::dequantize.");
  return true;
}

template <class _Span>
_XFP_HOST_API void __require_dense_rows(const char* __name, const _Span& __span)
{
  if (__span.extent(0) > 0 && __span.extent(1) > 1 && __span.stride(1) != 1)
  {
    char __message[200];
    ::std::snprintf(__message,
                    sizeof(__message),
                    "<cuda/fp_block>: the %s have a column stride of %zu, but blocks run along rows and need 1",
                    __name,
                    static_cast<__index_t>(__span.stride(1)));
    __xfp::__refuse<::std::invalid_argument>(__message);
  }
}

template <class _Values, class _Span>
_XFP_HOST_API void
__require_shape(const _Values& __values, const char* __name, const _Span& __span, __index_t __rows, __index_t __columns)
{
  const auto __given_rows    = static_cast<__index_t>(__span.extent(0));
  const auto __given_columns = static_cast<__index_t>(__span.extent(1));
  if (__given_rows != __rows || __given_columns != __columns)
  {
    char __message[200];
    ::std::snprintf(__message,
                    sizeof(__message),
                    "<cuda/fp_block>: %zu x %zu values need %zu x %zu %s, not %zu x %zu",
                    static_cast<__index_t>(__values.extent(0)),
                    static_cast<__index_t>(__values.extent(1)),
                    __rows,
                    __columns,
                    __name,
                    __given_rows,
                    __given_columns);
    __xfp::__refuse<::std::invalid_argument>(__message);
  }
}

// The values alone.
template <class _Matrices, class _Values>
[[nodiscard]] _XFP_HOST_API _Matrices __view(const _Values& __values)
{
  static_assert(
    __blocks::__check_span<_Values, !::cuda::std::is_same_v<decltype(_Matrices::__elements), unsigned char*>>());
  __blocks::__require_dense_rows("values", __values);
  _Matrices __result{};
  __result.__rows         = __values.extent(0);
  __result.__columns      = __values.extent(1);
  __result.__values       = __values.data_handle();
  __result.__value_stride = __values.stride(0);
  return __result;
}

template <class _Matrices, class _Values, class _Elements, class _Scales>
[[nodiscard]] _XFP_HOST_API _Matrices __view(const _Values& __values,
                                             const _Elements& __elements,
                                             const _Scales& __scales)
{
  using _Bytes               = decltype(_Matrices::__elements);
  constexpr bool __quantizes = ::cuda::std::is_same_v<_Bytes, unsigned char*>;
  static_assert(__blocks::__check_span<_Elements, __quantizes>()
                && __blocks::__check_span<_Scales, __quantizes, true>());
  static_assert(
    __holds_v<typename _Elements::value_type, typename _Matrices::__element_t>,
    "The elements are stored densely. Pass an mdspan of bytes, or for fp8 one of the block's element type.");
  static_assert(__holds_v<typename _Scales::value_type, typename _Matrices::__scale_t>,
                "Pass the scales as an mdspan of the block's scale_type, or of bytes if that is e8m0 or e4m3.");

  auto __result               = __blocks::__view<_Matrices>(__values);
  const __index_t __row_bytes = __blocks::__ceil_div(__result.__columns * _Matrices::__width, 8);
  __blocks::__require_shape(__values, "bytes of elements", __elements, __result.__rows, __row_bytes);
  __blocks::__require_shape(__values, "scales", __scales, __result.__scale_rows(), __result.__scale_columns());
  __blocks::__require_dense_rows("elements", __elements);

  __result.__elements       = reinterpret_cast<_Bytes>(__elements.data_handle());
  __result.__element_stride = __elements.stride(0);
  __result.__scales         = reinterpret_cast<_Bytes>(__scales.data_handle());
  __result.__is_tiled       = __is_tiled_v<_Scales>;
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
