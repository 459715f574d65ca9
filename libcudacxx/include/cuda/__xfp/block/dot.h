// cuda::dot of a block and a pack: the step of a product with quantized weights.

#ifndef _XFP_BLOCK_DOT_H
#define _XFP_BLOCK_DOT_H

#include <cuda/__xfp/block/options.h>
#include <cuda/__xfp/block/scale.h>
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

// The exponent of the factor that __widen_elements leaves out.
template <class _Element>
inline constexpr int __deferred_exponent_v = __has_format_v<_Element, __e2m1> ? __binary16::__bias - __e2m1::__bias : 0;

// fp4's fields, moved to the low end of half's exponent, are its value times 2^-14, subnormals included. That takes a
// third fewer instructions than a conversion. Each byte is first made the upper byte of such a half.
template <class _Element, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<float, _Np> __widen_elements(const fp_pack<_Element, _Np>& __elements) noexcept
{
  if constexpr (__has_format_v<_Element, __e2m1>)
  {
    // Word j of each four holds lanes j and j + 4 of eight.
    constexpr int __padded = _Np < 8 ? 8 : _Np;
    const auto __halves    = __xfp::__from_words<__wide_pack<__binary16, __padded>>([&](int __j) {
      const unsigned __word  = __elements.__bits.__word(__j / 4);
      const unsigned __bytes = __j % 2 == 0 ? __xfp::__blend(0x80808080, __word << 4, __word << 1)
                                               : __xfp::__blend(0x80808080, __word, __word >> 3);
      return __xfp::__opaque(__bytes << (__j % 4 < 2 ? 8 : 0) & 0x8e008e00); // or each half gets a mask of its own
    });
    const auto __floats    = __xfp::__convert_pack<float>(__halves);
    return fp_pack<float, _Np>([&](int __i) { return __floats[__i / 8 * 8 + __i % 4 * 2 + __i / 4 % 2]; });
  }
  else
  {
    return __xfp::__convert_pack<float>(__elements);
  }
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
    const float __scale   = __blocks::__value_of(__block.scale);
    const auto __elements = __blocks::__widen_elements(__block.elements);
    const auto __values   = __xfp::__convert_pack<float>(__x);

    __pinned __sum = 0;
    _XFP_UNROLL
    for (int __i = 0; __i < _Np; ++__i)
    {
      __sum = __math::__fused(__elements[__i], __values[__i], __sum);
    }
    if constexpr (__deferred_exponent_v<_Element> != 0)
    {
      __sum = __sum * __pinned::__power_of_two(__deferred_exponent_v<_Element>);
    }
    const __pinned __result = sizeof...(_Options) == 0 ? __sum * __scale : __sum * __scale * __t;

    // Opaque, since -ffast-math would fold the tests of these bits.
    const auto __size_bits = [](__pinned __y) { return __xfp::__opaque(__y.__bits()) & __binary32::__magnitude_mask; };

    // Only with floats can a product have bits below 2^-149, and only a tensor scale follows another rounding.
    constexpr bool __loses_bits = __has_format_v<_Tp, __binary32>;
    const unsigned __size       = __size_bits(__sum);
    const bool __is_tiny        = __size < __xfp::__to_bits(0x1p-100F) //
                           && (__loses_bits || (sizeof...(_Options) != 0 && __size != 0));
    const unsigned __tested = __is_tiny ? ~0U : __size_bits(__result); // for one branch, not two
    return __tested > __binary32::__max_finite ? __blocks::__dot_in_double(__block.elements, __x, __scale, __t)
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
