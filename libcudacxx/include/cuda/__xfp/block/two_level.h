// The recipes with an e4m3 scale under a tensor scale t. Each is built once from t, and then serves any number of
// blocks. L is the largest element.

#ifndef _XFP_BLOCK_TWO_LEVEL_H
#define _XFP_BLOCK_TWO_LEVEL_H

#include <cuda/__xfp/block/fp_block.h>
#include <cuda/__xfp/block/scaling.h>

namespace cuda::__xfp::__blocks
{
// Zero counts, but no other value with a sign bit, and neither infinity nor NaN.
[[nodiscard]] _XFP_PACK_API bool __is_tensor_scale(float __t) noexcept
{
  return __xfp::__to_bits(__t) <= __binary32::__max_finite || __xfp::__is_zero(__t);
}

// The tensor's largest magnitude over t.
template <class _Fmt>
inline constexpr float __reach_v = __largest_v<_Fmt> * __largest_v<__e4m3>;

// The order of the operations is torchao's, and decides the last bit.
template <class _Fmt>
struct __dividing_recipe
{
  static constexpr float __least        = __xfp::__convert<float>(__encoded<__e4m3>{1});
  static constexpr float __least_normal = __xfp::__convert<float>(__encoded<__e4m3>{__e4m3::__min_normal});

  __divisor __by;
  bool __is_valid;

  // Under a t of zero all values read back as zeros, so any positive divisor serves.
  _XFP_PACK_API __dividing_recipe(float __t) noexcept
      : __by(__blocks::__greater(__blocks::__size_of(__t), __xfp::__from_bits<float>(1)))
      , __is_valid(__blocks::__is_tensor_scale(__t))
  {}

  // The code of (__largest / L) / t.
  template <scale_rule _Rule, bool _RoundsUp>
  [[nodiscard]] _XFP_PACK_API unsigned __scale(float __largest) const noexcept
  {
    constexpr float __floor       = _Rule == scale_rule::torchao ? __least_normal : __least;
    constexpr float __per_element = 1 / __largest_v<_Fmt>;

    // The limit, beyond which the scale saturates anyway, keeps the quotients finite.
    const float __size =
      __blocks::__lesser(__blocks::__product(__largest, __by.__boost), __blocks::__product(__by.__value, 0x1p26F));
    const float __quotient = __blocks::__quotient_in_range(
      __blocks::__quotient_in_range(__size, __largest_v<_Fmt>, __per_element), __by.__value, __by.__reciprocal);

    // The nearest normal scale is at most a 17th too small, which is within half a step of an element of up to 3
    // digits. Any other is rounded up, to a value that converts exactly.
    float __wanted = __blocks::__greater(__quotient, __floor);
    if constexpr (_Rule != scale_rule::torchao && (_RoundsUp || _Fmt::__digits > 3))
    {
      constexpr unsigned __dropped = __binary32::__mantissa_mask >> __e4m3::__mantissa_bits;
      const auto __in_digits       = __xfp::__from_bits<float>((__xfp::__to_bits(__wanted) + __dropped) & ~__dropped);
      __wanted                     = __blocks::__greater(__in_digits, __up_to_step(__quotient));
    }
    else if constexpr (_Rule != scale_rule::torchao)
    {
      __wanted = __blocks::__greater(__wanted, __blocks::__lesser(__up_to_step(__quotient), __least_normal));
    }
    return __xfp::__convert<__encoded<__e4m3>, fp_overflow::saturate>(__wanted).__bits;
  }

  // x * ((1 / t) / s). As with t, any positive s serves for a given scale of zero.
  template <int _Np>
  [[nodiscard]] _XFP_PACK_API fp_pack<float, _Np> __normalize(const fp_pack<float, _Np>& __x,
                                                              float __given) const noexcept
  {
    const float __s = __blocks::__greater(__given, __least);
    return __blocks::__multiply(
      __blocks::__boost(__x, __by),
      __blocks::__quotient_in_range(__by.__reciprocal, __s, __blocks::__reciprocal_of_scale(__s).__value));
  }

private:
  // Rounded up to a multiple of the least e4m3, which is the last place of a sum with 2^14. From 2^14 on, about __x.
  [[nodiscard]] _XFP_PACK_API static float __up_to_step(float __x) noexcept
  {
    constexpr float __anchor = __least * 0x1p23F;
    if constexpr (__target_is_gpu)
    {
      return (__pinned{__isa::__subtract_up(__x, -__anchor)} - __anchor).__value;
    }
    else
    {
      const __pinned __nearest = (__pinned{__x} + __anchor) - __anchor;
      return (__blocks::__is_less(__nearest.__value, __x) ? __nearest + __least : __nearest).__value;
    }
  }
};

// TransformerEngine's, which multiplies by g = 448 L / (the tensor's largest magnitude).
template <class _Fmt>
struct __multiplying_recipe
{
  float __g;
  float __inverse;
  bool __is_valid;

  _XFP_PACK_API __multiplying_recipe(float __t) noexcept
      : __g(__capped_quotient(__reach_v<_Fmt>, __largest_of_tensor(__blocks::__size_of(__t))))
      , __inverse(__blocks::__quotient(1, __g))
      , __is_valid(__blocks::__is_tensor_scale(__t))
  {}

  // The code of __largest * (g * (1 / L)).
  template <scale_rule, bool>
  [[nodiscard]] _XFP_PACK_API unsigned __scale(float __largest) const noexcept
  {
    constexpr float __per_element = 1 / __largest_v<_Fmt>;
    const float __wanted          = __blocks::__product(__largest, __blocks::__product(__g, __per_element));
    return __xfp::__convert<__encoded<__e4m3>, fp_overflow::saturate>(__wanted).__bits;
  }

  // x * (1 / (s * (1 / g)))
  template <int _Np>
  [[nodiscard]] _XFP_PACK_API fp_pack<float, _Np> __normalize(const fp_pack<float, _Np>& __x, float __s) const noexcept
  {
    return __blocks::__multiply(__x, __capped_quotient(1, __blocks::__product(__s, __inverse)));
  }

private:
  [[nodiscard]] _XFP_PACK_API static float __capped_quotient(float __x, float __y) noexcept
  {
    return __blocks::__lesser(__blocks::__quotient(__x, __y), __largest_v<__binary32>);
  }

  // Undoes cuda::tensor_scale. The product is within one last place of the magnitude, so rounding two bits away finds
  // one that has them zero, as any half or bf16 does.
  [[nodiscard]] _XFP_PACK_API static float __largest_of_tensor(float __t) noexcept
  {
    const float __near  = __blocks::__lesser(__blocks::__product(__t, __reach_v<_Fmt>), __largest_v<__binary32>);
    const auto __short  = __xfp::__from_bits<float>((__xfp::__to_bits(__near) + 2) & ~3U);
    const bool __is_its = __xfp::__to_bits(__blocks::__quotient(__short, __reach_v<_Fmt>)) == __xfp::__to_bits(__t);
    return __is_its ? __short : __near;
  }
};

// What the quantizing functions take as t. The other recipes ignore it.
template <class _Block, scale_rule _Rule = scale_rule::standard, class _Fmt = typename __block_traits<_Block>::__format>
using __tensor_scale_t = ::cuda::std::conditional_t<__recipe_v<_Block> != __recipe::__two_level,
                                                    float,
                                                    ::cuda::std::conditional_t<_Rule == scale_rule::transformer_engine,
                                                                               __multiplying_recipe<_Fmt>,
                                                                               __dividing_recipe<_Fmt>>>;
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_TWO_LEVEL_H
