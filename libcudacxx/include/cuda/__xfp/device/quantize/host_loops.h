// A matrix on the host, one block after the other.

#ifndef _XFP_DEVICE_QUANTIZE_HOST_LOOPS_H
#define _XFP_DEVICE_QUANTIZE_HOST_LOOPS_H

#include <cuda/__xfp/block/decode.h>
#include <cuda/__xfp/block/quantize.h>
#include <cuda/__xfp/device/quantize/cursor.h>

#include <cstring>

namespace cuda::__xfp::__blocks
{
// Visits the first value of each block or tile.
template <class _Matrices, class _Visitor>
_XFP_HOST_API void __for_each_scale(const _Matrices& __job, _Visitor __visit)
{
  using _Traits = typename _Matrices::__traits;
  for (__index_t __row = 0; __row < __job.__rows && __job.__columns > 0; __row += _Traits::__rows)
  {
    for (__index_t __column = 0; __column < __job.__columns; __column += _Traits::__columns)
    {
      __visit(__place{__row, __column});
    }
  }
}

// Visits the blocks that share the scale of the one at __first.
template <class _Matrices, class _Visitor>
_XFP_HOST_API void __for_each_row(const _Matrices& __job, __place __first, _Visitor __visit)
{
  for (int __i = 0; __i < _Matrices::__traits::__rows && __first.__row + __i < __job.__rows; ++__i)
  {
    __visit(__cursor<_Matrices, _Matrices::__traits::__columns>{__job, {__first.__row + __i, __first.__column}});
  }
}

template <scale_rule _Rule, class _Block, class _Tp, class _Rounding>
_XFP_HOST_API void __quantize_on_host(const __quantization<_Block, _Tp>& __job, float __t, _Rounding __rounding)
{
  if (const __index_t __bytes = __job.__padded_scale_bytes(); __bytes > 0)
  {
    ::std::memset(__job.__scales, 0, __bytes);
  }
  __blocks::__for_each_scale(__job, [&](__place __first) {
    if constexpr (__block_traits<_Block>::__rows == 1)
    {
      __blocks::__for_each_row(__job, __first, [&](const auto& __at) {
        __at.__store_part(__blocks::__quantize<_Block, _Rule>(__at.__load_values(), __t, __at.__here(__rounding)));
      });
    }
    else
    {
      float __largest = 0;
      __blocks::__for_each_row(__job, __first, [&](const auto& __at) {
        __largest = __blocks::__greater(__largest, __blocks::__largest_magnitude(__at.__load_values()));
      });
      const auto __scale = __blocks::__scale<_Block, _Rule, _Rounding>(__largest, __t);
      __blocks::__for_each_row(__job, __first, [&](const auto& __at) {
        __at.__store_part(__blocks::__with_scale<_Block>(__at.__load_values(), __scale, __t, __at.__here(__rounding)));
      });
    }
  });
}

template <class _Block, class _Tp>
_XFP_HOST_API void __dequantize_on_host(const __dequantization<_Block, _Tp>& __job, float __t)
{
  __blocks::__for_each_scale(__job, [&](__place __first) {
    __blocks::__for_each_row(__job, __first, [&](const auto& __at) {
      const auto __part = __at.__load_part();
      __at.__store_values(__blocks::__decode<_Tp>(__part.elements, __part.scale, __t));
    });
  });
}

template <class _Block, class _Tp>
[[nodiscard]] _XFP_HOST_API float __tensor_scale_on_host(const __quantization<_Block, _Tp>& __job)
{
  float __largest = 0;
  __blocks::__for_each_scale(__job, [&](__place __first) {
    __blocks::__for_each_row(__job, __first, [&](const auto& __at) {
      __largest = __blocks::__greater(__largest, __blocks::__largest_finite_magnitude(__at.__load_values()));
    });
  });
  return __blocks::__tensor_scale<typename __block_traits<_Block>::__format>(__largest);
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_HOST_LOOPS_H
