// The GPU's conversions of pairs, applied to four lanes.

#ifndef _XFP_PACK_CONVERT_HARDWARE_H
#define _XFP_PACK_CONVERT_HARDWARE_H

#include <cuda/__xfp/pack/quad.h>

namespace cuda::__xfp
{
template <class _Small>
[[nodiscard]] _XFP_PACK_API __quad<__widened_format_t<_Small>> __widen_in_hardware(const __quad<_Small>& __x) noexcept
{
  constexpr int __pair_width = _Small::__width == 4 ? 8 : 16;
  const unsigned __pairs =
    _Small::__width == 6 ? __xfp::__top_bytes<_Small>(__x) >> 2 & 0x3f3f3f3f : __x.__bits.__word(0);
  return __xfp::__from_words<__quad<__widened_format_t<_Small>>>([&](int __i) {
    return __isa::__widen_pair<__packed_type_v<_Small>>(static_cast<unsigned short>(__pairs >> __pair_width * __i));
  });
}

// _From is float, or half if _To is fp8.
template <class _To, fp_overflow _Policy, class _From>
[[nodiscard]] _XFP_PACK_API __quad<_To> __narrow_in_hardware(const __quad<_From>& __x) noexcept
{
  const auto __pair = [&](int __i) {
    if constexpr (__is_one_of_v<_From, __binary16>)
    {
      return unsigned{__isa::__narrow_halves<__packed_type_v<_To>>(__x.__bits.__word(__i))};
    }
    else
    {
      return __xfp::__gpu_narrow_pair<_To, _Policy>(__xfp::__from_bits<float>(__x.__bits.__word(2 * __i)),
                                                    __xfp::__from_bits<float>(__x.__bits.__word(2 * __i + 1)));
    }
  };
  if constexpr (_To::__width == 16)
  {
    return __xfp::__from_words<__quad<_To>>(__pair);
  }
  else if constexpr (_To::__width == 4)
  {
    return __xfp::__from_words<__quad<_To>>([&](int) { return __pair(0) | __pair(1) << 8; });
  }
  else
  {
    unsigned __bytes = (__pair(0) | __pair(1) << 16) << (8 - _To::__width);
    if constexpr (_To::__has_sign && !__saturates_v<_To, _Policy>)
    {
      // The instruction saturated. The pattern after the largest finite one is infinity or NaN.
      constexpr unsigned __threshold = __xfp::__splat<_From>(__xfp::__overflow_threshold<_To, _From>());
      const auto __overflows         = [](unsigned __word) {
        return __xfp::__word_at_least<_From>(__xfp::__word_abs<_From>(__word), __threshold);
      };
      __bytes += __xfp::__top_bytes<_From>(__xfp::__map_words(__overflows, __x)) & 0x01010101;
    }
    return __xfp::__from_top_bytes<_To>(__bytes);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_CONVERT_HARDWARE_H
