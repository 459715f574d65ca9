// scale_rule::least_error: tries the scales next to the usual one.
//
// The values are first brought near the elements' range, where their squared errors neither overflow nor vanish.

#ifndef _XFP_BLOCK_LEAST_ERROR_H
#define _XFP_BLOCK_LEAST_ERROR_H

#include <cuda/__xfp/block/encode.h>

namespace cuda::__xfp::__blocks
{
// Errors are summed in order within runs of this many values, and the runs as a binary tree. So the sum has the same
// bits whether one thread holds the block, or each run has its own.
inline constexpr int __run_length = 16;

struct __candidate
{
  __pinned __scale;
  __pinned __reciprocal;
  bool __may_saturate;
};

// How far __size is from the nearest element times the scale. Its quotient q is rounded as c - (c - q), with a splitter
// c whose last place is the elements' spacing at q.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API __pinned __rounding_error(__pinned __size, __candidate __tried) noexcept
{
  constexpr bool __is_fp4 = ::cuda::std::is_same_v<_Fmt, __e2m1>;
  constexpr float __units = __is_fp4 ? 0x1p25F : 1; // what 1 stands for
  constexpr float __one   = 1 / __units;

  __pinned __splitter = 0;
  if constexpr (__is_fp4)
  {
    // One instruction, c = min(0.0275 q^2 + 1/8, 1), gives the spacings 1/2, 1 and 2. They change at q = 2.13 and 3.69,
    // where either gives the same element.
    const __pinned __bend = __tried.__reciprocal * __tried.__reciprocal * 0.0275F;
    __splitter            = __math::__fused(__size * __size, __bend, 0.125F).__saturate();
  }
  else
  {
    // Veltkamp's c = q * (2^(24 - digits) + 1). Its lower limit gives the spacing of the subnormals.
    constexpr float __ratio = (1 << (__binary32::__digits - _Fmt::__digits)) + 1;
    constexpr float __least = __ratio * __xfp::__convert<float>(__encoded<_Fmt>{_Fmt::__min_normal});
    __splitter              = __blocks::__greater((__size * (__tried.__reciprocal * __ratio)).__value, __least);
  }
  const __pinned __reciprocal = __is_fp4 ? __tried.__reciprocal * __one : __tried.__reciprocal;
  const __pinned __rounded    = __math::__fused(__size, __reciprocal, -__splitter) + __splitter;
  const __pinned __element =
    __tried.__may_saturate ? __blocks::__lesser(__rounded.__value, __largest_v<_Fmt> * __one) : __rounded.__value;
  return __math::__fused(__element, __is_fp4 ? __tried.__scale * __units : __tried.__scale, -__size);
}

template <class _Fmt, int _First, int _Count, int _Np>
[[nodiscard]] _XFP_PACK_API __pinned __squared_error(const fp_pack<float, _Np>& __values, __candidate __tried) noexcept
{
  if constexpr (_Count > __run_length)
  {
    return __blocks::__squared_error<_Fmt, _First, _Count / 2>(__values, __tried)
           + __blocks::__squared_error<_Fmt, _First + _Count / 2, _Count / 2>(__values, __tried);
  }
  else
  {
    __pinned __sum = 0;
    _XFP_UNROLL
    for (int __i = _First; __i < _First + _Count; ++__i)
    {
      const __pinned __error = __blocks::__rounding_error<_Fmt>(__pinned{__values[__i]}.__abs(), __tried);
      __sum                  = __math::__fused(__error, __error, __sum);
    }
    return __sum;
  }
}

// A tie keeps the earlier candidate, and the first is __usual. No scale above the usual one saturates an element.
template <class _Fmt, class _Rounding, class _Tp, int _Np, class _Scale, class _Tensor, class _Group>
[[nodiscard]] _XFP_PACK_API _Scale __least_error_scale(const fp_pack<_Tp, _Np>& __values,
                                                       _Scale __usual,
                                                       [[maybe_unused]] const _Tensor& __t,
                                                       _Group __threads) noexcept
{
  constexpr bool __is_mx        = __has_format_v<_Scale, __e8m0>;
  constexpr bool __may_saturate = !__forbids_saturation_v<_Rounding>;

  auto __in_units = __xfp::__convert_pack<float>(__values);
  if constexpr (__is_mx)
  {
    __in_units = __blocks::__multiply(__in_units, __blocks::__mx_reciprocal(__usual));
  }
  else
  {
    __in_units = __blocks::__multiply(__blocks::__boost(__in_units, __t.__by), __t.__by.__reciprocal);
  }
  const auto __error = [&](__candidate __tried) {
    const __pinned __own = __blocks::__squared_error<_Fmt, 0, _Np>(__in_units, __tried);
    return __pinned{
      __threads.__all_reduce(__own.__value, [](float __x, float __y) { return (__pinned{__x} + __y).__value; })};
  };

  const int __start = __xfp::__to_bits(__usual);
  int __best        = __start;
  if constexpr (__is_mx)
  {
    // Every other rule gives floor's code or the next one. Only saturation can make the lower one worse.
    __best += __may_saturate && __error({2.0F, 0.5F, false}) < __error({1.0F, 1.0F, true}) ? 1 : 0;
  }
  else
  {
    // Steps of 4 and 5 bring the largest magnitude near 4 instead of 6, where fp4's values are closer together.
    constexpr int __steps[] = {0, -1, 1, 4, 5};
    __pinned __least        = 0;
    _XFP_UNROLL
    for (const int __step : __steps)
    {
      if (__step < 0 && !__may_saturate)
      {
        continue;
      }
      const int __code      = __start + __step;
      const auto __scale    = __xfp::__convert<float>(__xfp::__from_bits<_Scale>(__code));
      const __pinned __cost = __error({__scale, __blocks::__reciprocal_of_scale(__scale), __step <= 0});
      const bool __wins     = __step == 0 || (__cost < __least && __code > 0 && __code <= __e4m3::__max_finite);
      __least               = __math::__select(__wins, __cost, __least);
      __best                = __wins ? __code : __best;
    }
  }
  return __xfp::__from_bits<_Scale>(__xfp::__is_nan(__usual) ? __start : __best);
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_LEAST_ERROR_H
