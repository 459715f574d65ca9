// The GPU's conversions of two values at once. They are its only ones for formats of 8 bits or fewer.
//
// A pair of fp4 values shares a byte. In every other pair each value has its own 8 or 16 bits, and fp6 uses the low
// six.

#ifndef _XFP_FORMAT_CONVERT_PAIR_H
#define _XFP_FORMAT_CONVERT_PAIR_H

#include <cuda/__xfp/format/registers.h>
#include <cuda/__xfp/format/round.h>
#include <cuda/__xfp/isa/arithmetic.h>
#include <cuda/__xfp/isa/convert.h>

namespace cuda::__xfp
{
// The magnitude that an overflow gives. If it is not the largest finite one, it is the next.
template <class _Fmt, fp_overflow _Policy>
inline constexpr unsigned __overflow_magnitude_v = __xfp::__overflow<__encoded<_Fmt>, _Policy>(false).__bits;

template <class _Fmt, fp_overflow _Policy>
inline constexpr bool __saturates_v = __overflow_magnitude_v<_Fmt, _Policy> == _Fmt::__max_finite;

// The least value of _Wide that overflows _Fmt: the tie above the largest finite value, unless that rounds down.
template <class _Fmt, class _Wide>
[[nodiscard]] _XFP_API constexpr unsigned __overflow_threshold() noexcept
{
  constexpr auto __largest = __xfp::__decompose(__encoded<_Fmt>{_Fmt::__max_finite});
  constexpr __exact<unsigned> __tie{false, 2 * __largest.__significand + 1, __largest.__exponent - 1};
  return __xfp::__round<__encoded<_Wide>>(__tie).__bits + (_Fmt::__max_finite % 2 == 0 ? 1U : 0U);
}

// 4/3, rounded up. The product reaches the next power of two exactly from e8m0's tie on, so its exponent field is the
// nearest e8m0.
inline constexpr float __e8m0_rounding_factor = 0x1.555556p0F;

// Rounds two floats to nearest even. fp8 always saturates, whatever _Policy is.
template <class _Fmt, fp_overflow _Policy>
[[nodiscard]] _XFP_API unsigned __gpu_narrow_pair(float __low, float __high) noexcept
{
  static_assert(__has_pair_cvt_v<_Fmt>);
  if constexpr (__is_one_of_v<_Fmt, __e8m0>)
  {
    // The instruction only truncates, and ignores the sign.
    const auto __prepare = [](float __x) {
      constexpr auto __nan = __xfp::__from_bits<float>(__binary32::__magnitude_mask);
      return __isa::__less(__x, 0) ? __nan : __isa::__multiply(__x, __e8m0_rounding_factor);
    };
    __low  = __prepare(__low);
    __high = __prepare(__high);
  }
  return __isa::__narrow_floats<__packed_type_v<_Fmt>, __saturates_v<_Fmt, _Policy>>(__low, __high);
}

// The 16-bit format that holds every value of a small format, and to which the GPU widens it.
template <class _Fmt>
using __widened_format_t = ::cuda::std::conditional_t<__contains_v<__binary16, _Fmt>, __binary16, __bfloat16>;
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_CONVERT_PAIR_H
