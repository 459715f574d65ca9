// cuda::dot of a block and a pack: the step of a product with quantized weights.

#ifndef _XFP_BLOCK_DOT_H
#define _XFP_BLOCK_DOT_H

#include <cuda/__xfp/block/arithmetic.h>
#include <cuda/__xfp/block/options.h>
#include <cuda/__xfp/pack/convert.h>

namespace cuda::__xfp::__blocks
{
// For a sum that leaves float's range before it is scaled. The products are exact, so fusing them changes nothing.
template <class _Element, class _Tp, int _Np>
[[nodiscard]] _XFP_COLD_API float
__dot_in_double(fp_pack<_Element, _Np> __elements, fp_pack<_Tp, _Np> __x, float __scale, float __t) noexcept
{
  double __sum = 0;
  _XFP_NO_UNROLL
  for (int __i = 0; __i < _Np; ++__i)
  {
    __sum = __xfp::__opaque(__sum + __xfp::__convert<double>(__elements[__i]) * __xfp::__convert<double>(__x[__i]));
  }
  const double __factor = __xfp::__opaque(__blocks::__as_double(__scale) * __blocks::__as_double(__t));
  return __xfp::__convert<float>(__xfp::__opaque(__sum * __factor));
}

// One fma for each lane, in ascending order, then a product with the scale and one with the tensor scale.
template <class _Element, int _Np, class _Scale, class _Tp, int _Count, class... _Options>
[[nodiscard]] _XFP_PACK_API float __dot([[maybe_unused]] const fp_block<_Element, _Np, _Scale>& __block,
                                        [[maybe_unused]] const fp_pack<_Tp, _Count>& __x,
                                        [[maybe_unused]] _Options... __tensor_scale) noexcept
{
  static_assert(__xfp::__check_block<fp_block<_Element, _Np, _Scale>, float>());
  static_assert(_Count == _Np, "cuda::dot takes a pack as long as the block. Use cuda::chunk or cuda::cat.");
  if constexpr (_Count == _Np)
  {
    const float __t       = __blocks::__parse_tensor_scale<_Scale>(__tensor_scale...).__get();
    const float __scale   = __xfp::__convert<float>(__block.scale);
    const auto __elements = __xfp::__convert_pack<float>(__block.elements);
    const auto __values   = __xfp::__convert_pack<float>(__x);

    __pinned __sum = 0;
    _XFP_UNROLL
    for (int __i = 0; __i < _Np; ++__i)
    {
      __sum = __math::__fused(__elements[__i], __values[__i], __sum);
    }
    const __pinned __result = sizeof...(_Options) == 0 ? __sum * __scale : __sum * __scale * __t;

    // Only with floats can a product have bits below 2^-149, and only a tensor scale follows another rounding.
    constexpr bool __loses_bits = __has_format_v<_Tp, __binary32>;
    const unsigned __size       = __xfp::__magnitude(__sum.__value);
    const bool __is_tiny        = __size < __xfp::__to_bits(0x1p-100F) //
                           && (__loses_bits || (sizeof...(_Options) != 0 && __size != 0));
    return __is_tiny || !__xfp::__is_finite(__result.__value)
             ? __blocks::__dot_in_double(__block.elements, __x, __scale, __t)
             : __result.__value;
  }
  else
  {
    return 0;
  }
}
} // namespace cuda::__xfp::__blocks

_XFP_BEGIN_NAMESPACE_CUDA

// Two overloads, because one with a parameter pack would be no more specialized than those of <cuda/fp_reduce>.
template <class _Element, int _Np, class _Scale, class _Tp, int _Count>
[[nodiscard]] _XFP_PACK_API float dot(const fp_block<_Element, _Np, _Scale>& __block,
                                      const fp_pack<_Tp, _Count>& __x) noexcept
{
  return __xfp::__blocks::__dot(__block, __x);
}

template <class _Element, int _Np, class _Scale, class _Tp, int _Count, class _TensorScale>
[[nodiscard]] _XFP_PACK_API float
dot(const fp_block<_Element, _Np, _Scale>& __block, const fp_pack<_Tp, _Count>& __x, const _TensorScale& __t) noexcept
{
  return __xfp::__blocks::__dot(__block, __x, __t);
}

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_BLOCK_DOT_H
