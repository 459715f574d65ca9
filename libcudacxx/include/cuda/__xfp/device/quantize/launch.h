// Puts the kernels on a stream. Nothing here allocates or waits.

#ifndef _XFP_DEVICE_QUANTIZE_LAUNCH_H
#define _XFP_DEVICE_QUANTIZE_LAUNCH_H

#include <cuda/__xfp/base/stream.h>
#include <cuda/__xfp/device/quantize/agent.h>
#include <cuda/__xfp/device/refuse.h>

namespace cuda::__xfp::__blocks
{
// Covers a grid of cells, of which each thread block takes __cells_per_group.
template <class _Matrices, class _Last>
_XFP_HOST_API void __launch(const __launcher& __on,
                            void (*__kernel)(_Matrices, __grid, _Last),
                            __index_t __cell_rows,
                            __index_t __cell_columns,
                            int __cells_per_group,
                            _Matrices __job,
                            _Last __last)
{
  if (__cell_rows > 0 && __cell_columns > 0)
  {
    __on.__launch(__kernel,
                  {__blocks::__ceil_div(__cell_rows * __cell_columns, __cells_per_group), __threads},
                  __job,
                  __grid{__cell_columns},
                  __last);
  }
}

// One thread for each share. Rows are padded to whole blocks, so that a block's lanes are in one warp.
template <class _Share, class _Matrices, class _Last>
_XFP_HOST_API void __launch_on_shares(const __launcher& __on,
                                      void (*__kernel)(_Matrices, __grid, _Last),
                                      const _Matrices& __job,
                                      _Last __last)
{
  const __index_t __cell_rows = __blocks::__ceil_div(__job.__rows, _Share::__depth);
  __blocks::__launch(
    __on, __kernel, __cell_rows, __job.__scale_columns() * _Share::__per_block, __threads, __job, __last);
}

template <scale_rule _Rule, class _Block, class _Tp, class _Rounding>
_XFP_HOST_API void
__quantize_on_stream(stream_ref __stream, const __quantization<_Block, _Tp>& __job, __options<_Rounding> __given)
{
  const __launcher __on{__stream};
  __on.__fill(__job.__scales, 0, __job.__padded_scale_bytes());
  if constexpr (__block_traits<_Block>::__rows == 1)
  {
    __blocks::__launch_on_shares<__quantize_share<_Block, _Tp>>(
      __on, &__quantize_blocks<_Rule, _Block, _Tp, _Rounding>, __job, __given);
  }
  else
  {
    __blocks::__launch(__on,
                       &__quantize_tiles<_Rule, _Block, _Tp, _Rounding>,
                       __job.__scale_rows(),
                       __job.__scale_columns(),
                       1,
                       __job,
                       __given);
  }
}

template <class _Block, class _Tp>
_XFP_HOST_API void
__dequantize_on_stream(stream_ref __stream, const __dequantization<_Block, _Tp>& __job, __tensor_scale_source __tensor)
{
  __blocks::__launch_on_shares<__dequantize_share<_Block, _Tp>>(
    __launcher{__stream}, &__dequantize_blocks<_Block, _Tp>, __job, __tensor);
}

template <class _Block, class _Tp>
_XFP_HOST_API void
__tensor_scale_on_stream(stream_ref __stream, const __quantization<_Block, _Tp>& __job, float* __result)
{
  const __launcher __on{__stream};
  __on.__fill(__result, 0, sizeof(float));
  __blocks::__launch_on_shares<__search_share<_Block, _Tp>>(__on, &__find_tensor_scale<_Block, _Tp>, __job, __result);
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_LAUNCH_H
