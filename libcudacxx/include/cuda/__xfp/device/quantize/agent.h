// A matrix on the GPU. Each thread takes a short run of each of a few rows, and adjacent lanes take adjacent runs.

#ifndef _XFP_DEVICE_QUANTIZE_AGENT_H
#define _XFP_DEVICE_QUANTIZE_AGENT_H

#include <cuda/__xfp/block/decode.h>
#include <cuda/__xfp/block/options.h>
#include <cuda/__xfp/block/quantize.h>
#include <cuda/__xfp/device/launch.h>
#include <cuda/__xfp/device/quantize/cursor.h>
#include <cuda/__xfp/isa/threads.h>

namespace cuda::__xfp::__blocks
{
inline constexpr int __warp_size = 32;
inline constexpr int __threads   = 256;

// Every thread of the warp must take part.
template <int _Count>
struct __adjacent_lanes
{
  [[nodiscard]] _XFP_INLINE_DEVICE_API static float __maximum(float __size) noexcept
  {
    _XFP_UNROLL
    for (int __distance = 1; __distance < _Count; __distance *= 2)
    {
      __size = __blocks::__greater(__size, ::__shfl_xor_sync(~0U, __size, __distance));
    }
    return __size;
  }

  [[nodiscard]] _XFP_INLINE_DEVICE_API static __pinned __sum(__pinned __term) noexcept
  {
    _XFP_UNROLL
    for (int __distance = 1; __distance < _Count; __distance *= 2)
    {
      __term = __term + ::__shfl_xor_sync(~0U, __term.__value, __distance);
    }
    return __term;
  }
};

// A kernel may call this once.
[[nodiscard]] _XFP_INLINE_DEVICE_API float __maximum_of_all_threads(float __size) noexcept
{
  constexpr int __warps = __threads / __warp_size;
  __shared__ float __of_warp[__warps]; // NOLINT(bugprone-dynamic-static-initializers): it has no initializer
  __size = __adjacent_lanes<__warp_size>::__maximum(__size);
  if (threadIdx.x % __warp_size == 0)
  {
    __of_warp[threadIdx.x / __warp_size] = __size;
  }
  ::__syncthreads();
  return __adjacent_lanes<__warps>::__maximum(__of_warp[threadIdx.x % __warps]);
}

// Numbers the cells of a grid row by row. The GPU has no division, so this multiplies by the reciprocal.
class __grid
{
public:
  _XFP_HOST_API explicit __grid(__index_t __columns) noexcept
      : __columns_(__columns)
      , __reciprocal_(~__index_t{0} / __columns)
  {}

  // The first value of a cell that is _Rows by _Columns values large.
  template <int _Rows, int _Columns>
  [[nodiscard]] _XFP_INLINE_DEVICE_API __place __locate(__index_t __cell) const noexcept
  {
    const __index_t __row    = ::__umul64hi(__cell, __reciprocal_); // right, or one too small
    const __index_t __column = __cell - __row * __columns_;
    const bool __wraps       = __column >= __columns_;
    return {(__wraps ? __row + 1 : __row) * _Rows, (__wraps ? __column - __columns_ : __column) * _Columns};
  }

private:
  __index_t __columns_;
  __index_t __reciprocal_;
};

// A thread's share: up to _Longest columns of up to _Deepest rows. It loads all of them before it uses one, to keep the
// memory busy.
template <class _Matrices, int _Longest, int _Deepest>
struct __share
{
  using __traits = typename _Matrices::__traits;

  static constexpr int __length    = __traits::__columns < _Longest ? __traits::__columns : _Longest;
  static constexpr int __depth     = __traits::__rows > 1 && __traits::__rows < _Deepest ? __traits::__rows : _Deepest;
  static constexpr int __per_block = __traits::__columns / __length;

  using __cursor_t = __cursor<_Matrices, __length, __depth>;

  [[nodiscard]] _XFP_INLINE_DEVICE_API static __cursor_t __locate(const _Matrices& __job,
                                                                  const __grid& __cells) noexcept
  {
    return {__job, __cells.__locate<__depth, __length>(__index_t{blockIdx.x} * __threads + threadIdx.x)};
  }
};

template <class _Block, class _Tp>
using __quantize_share = __share<__quantization<_Block, _Tp>, __run_length, 4>;

// The values are the larger stream, and a warp stores them fastest as 16 bytes a lane.
template <class _Block, class _Tp>
using __dequantize_share = __share<__dequantization<_Block, _Tp>, 16 / sizeof(_Tp), 8>;

template <class _Block, class _Tp>
using __search_share = __share<__quantization<_Block, _Tp>, __run_length, 8>;

template <scale_rule _Rule, class _Block, class _Tp, class _Rounding>
_XFP_KERNEL(__threads)
__quantize_blocks(__quantization<_Block, _Tp> __job, __grid __cells, __options<_Rounding> __given)
{
  using _Share    = __quantize_share<_Block, _Tp>;
  const auto __at = _Share::__locate(__job, __cells);
  fp_pack<_Tp, _Share::__length> __values[_Share::__depth];
  _XFP_UNROLL
  for (int __row = 0; __row < _Share::__depth; ++__row)
  {
    __values[__row] = __at.__load_values(__row);
  }
  const float __t = __given.__tensor.__get();
  _XFP_UNROLL
  for (int __row = 0; __row < _Share::__depth; ++__row)
  {
    // A matrix of one long row does not pay for the rows that it lacks.
    if (__row == 0 || ::__any_sync(~0U, __at.__has_row(__row)))
    {
      const __adjacent_lanes<_Share::__per_block> __lanes{};
      __at.__store_part(
        __blocks::__quantize<_Block, _Rule>(__values[__row], __t, __at.__here(__given.__rounding, __row), __lanes),
        __row);
    }
  }
}

// One thread block for each tile, which stays in its registers between finding the scale and applying it.
template <scale_rule _Rule, class _Block, class _Tp, class _Rounding>
_XFP_KERNEL(__threads)
__quantize_tiles(__quantization<_Block, _Tp> __job, __grid __cells, __options<_Rounding> __given)
{
  using _Traits         = __block_traits<_Block>;
  using _Share          = __quantize_share<_Block, _Tp>;
  constexpr int __depth = (_Traits::__rows * _Share::__per_block + __threads - 1) / __threads;

  const __place __corner = __cells.__locate<_Traits::__rows, _Traits::__columns>(blockIdx.x);
  const unsigned __first = threadIdx.x / _Share::__per_block * __depth;
  const __cursor<__quantization<_Block, _Tp>, _Share::__length, __depth> __at{
    __job,
    {__first < _Traits::__rows ? __corner.__row + __first : __job.__rows, // a small tile leaves threads idle
     __corner.__column + threadIdx.x % _Share::__per_block * _Share::__length}};

  fp_pack<_Tp, _Share::__length> __values[__depth];
  _XFP_UNROLL
  for (int __row = 0; __row < __depth; ++__row)
  {
    __values[__row] = __at.__load_values(__row);
  }
  float __largest = 0;
  _XFP_UNROLL
  for (const auto& __run : __values)
  {
    __largest = __blocks::__greater(__largest, __blocks::__largest_magnitude(__run));
  }
  const float __t    = __given.__tensor.__get();
  const auto __scale = __blocks::__scale<_Block, _Rule, _Rounding>(__blocks::__maximum_of_all_threads(__largest), __t);
  _XFP_UNROLL
  for (int __row = 0; __row < __depth; ++__row)
  {
    __at.__store_part(
      __blocks::__with_scale<_Block>(__values[__row], __scale, __t, __at.__here(__given.__rounding, __row)), __row);
  }
}

template <class _Block, class _Tp>
_XFP_KERNEL(__threads)
__dequantize_blocks(__dequantization<_Block, _Tp> __job, __grid __cells, __tensor_scale_source __tensor)
{
  using _Share    = __dequantize_share<_Block, _Tp>;
  const auto __at = _Share::__locate(__job, __cells);
  __block_part_t<_Block, _Share::__length> __parts[_Share::__depth];
  _XFP_UNROLL
  for (int __row = 0; __row < _Share::__depth; ++__row)
  {
    __parts[__row] = __at.__load_part(__row);
  }
  const float __t = __tensor.__get();
  _XFP_UNROLL
  for (int __row = 0; __row < _Share::__depth && __at.__has_row(__row); ++__row)
  {
    __at.__store_values(__blocks::__decode<_Tp>(__parts[__row].elements, __parts[__row].scale, __t), __row);
  }
}

// *__result starts as zero. The scale grows with the magnitude, and so do its bits.
template <class _Block, class _Tp>
_XFP_KERNEL(__threads)
__find_tensor_scale(__quantization<_Block, _Tp> __job, __grid __cells, float* __result)
{
  using _Share    = __search_share<_Block, _Tp>;
  const auto __at = _Share::__locate(__job, __cells);
  float __largest = 0;
#pragma unroll 1
  for (int __row = 0; __at.__has_row(__row); ++__row)
  {
    __largest = __blocks::__greater(__largest, __blocks::__largest_finite_magnitude(__at.__load_values(__row)));
  }
  __largest = __blocks::__maximum_of_all_threads(__largest);
  if (threadIdx.x == 0)
  {
    __isa::__raise(reinterpret_cast<unsigned*>(__result),
                   __xfp::__to_bits(__blocks::__tensor_scale<typename __block_traits<_Block>::__format>(__largest)));
  }
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_DEVICE_QUANTIZE_AGENT_H
