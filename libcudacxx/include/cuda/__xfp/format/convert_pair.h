// The GPU's conversions of two values at once. They are its only ones for formats of 8 bits or fewer.
//
// A pair of fp4 values shares a byte. In every other pair each value has its own 8 or 16 bits, and fp6 uses the low
// six.

#ifndef _XFP_FORMAT_CONVERT_PAIR_H
#define _XFP_FORMAT_CONVERT_PAIR_H

#include <cuda/__xfp/base/gpu.h>
#include <cuda/__xfp/format/round.h>

namespace cuda::__xfp
{
template <class _Fmt, class... _Candidates>
inline constexpr bool __is_one_of_v = (::cuda::std::is_same_v<_Fmt, _Candidates> || ...);

// Whether the target has the instructions below for _Fmt.
template <class _Fmt>
inline constexpr bool __has_pair_cvt_v =
  __is_one_of_v<_Fmt, __binary16, __bfloat16> ? _XFP_SM() >= 80
  : __is_one_of_v<_Fmt, __e4m3, __e5m2>
    ? _XFP_SM() >= 89
    : __is_one_of_v<_Fmt, __e2m3, __e3m2, __e2m1, __e8m0> && _XFP_HAS_MICROSCALING_CVT() != 0;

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

#define _XFP_NARROW(_Conversion, _Register, _Result) \
  _XFP_PTX("cvt." _Conversion ".f32 %0, %2, %1;" : "=" _Register(_Result) : "f"(__low), "f"(__high))

// Rounds two floats to nearest even. fp8 always saturates, whatever _Policy is.
template <class _Fmt, fp_overflow _Policy>
[[nodiscard]] _XFP_API unsigned __ptx_narrow_pair([[maybe_unused]] float __low, [[maybe_unused]] float __high) noexcept
{
  static_assert(__has_pair_cvt_v<_Fmt>);
  [[maybe_unused]] constexpr bool __saturates = __saturates_v<_Fmt, _Policy>;

  // Only one of these is written.
  unsigned __word{};
  unsigned short __bytes{};
  if constexpr (__is_one_of_v<_Fmt, __binary16> && __saturates)
  {
    _XFP_NARROW("rn.satfinite.f16x2", "r", __word);
  }
  else if constexpr (__is_one_of_v<_Fmt, __binary16>)
  {
    _XFP_NARROW("rn.f16x2", "r", __word);
  }
  else if constexpr (__is_one_of_v<_Fmt, __bfloat16> && __saturates)
  {
    _XFP_NARROW("rn.satfinite.bf16x2", "r", __word);
  }
  else if constexpr (__is_one_of_v<_Fmt, __bfloat16>)
  {
    _XFP_NARROW("rn.bf16x2", "r", __word);
  }
  else if constexpr (__is_one_of_v<_Fmt, __e4m3>)
  {
    _XFP_NARROW("rn.satfinite.e4m3x2", "h", __bytes);
  }
  else if constexpr (__is_one_of_v<_Fmt, __e5m2>)
  {
    _XFP_NARROW("rn.satfinite.e5m2x2", "h", __bytes);
  }
  else if constexpr (__is_one_of_v<_Fmt, __e2m3>)
  {
    _XFP_NARROW("rn.satfinite.e2m3x2", "h", __bytes);
  }
  else if constexpr (__is_one_of_v<_Fmt, __e3m2>)
  {
    _XFP_NARROW("rn.satfinite.e3m2x2", "h", __bytes);
  }
  else if constexpr (__is_one_of_v<_Fmt, __e2m1>)
  {
    _XFP_PTX("{ .reg .b8 pair; cvt.rn.satfinite.e2m1x2.f32 pair, %2, %1; cvt.u16.u8 %0, pair; }" //
             : "=h"(__bytes) : "f"(__low),
             "f"(__high));
  }
  else
  {
    // The instruction only truncates, and ignores the sign.
    const auto __prepare = [](float& __x) {
      _XFP_PTX("{ .reg .pred negative; setp.lt.f32 negative, %0, 0f00000000; mul.rn.f32 %0, %0, %1;"
               "  selp.f32 %0, 0f7fffffff, %0, negative; }" : "+f"(__x) : "f"(__e8m0_rounding_factor));
      return __x;
    };
    __low  = __prepare(__low);
    __high = __prepare(__high);
    if constexpr (__saturates)
    {
      _XFP_NARROW("rz.satfinite.ue8m0x2", "h", __bytes);
    }
    else
    {
      _XFP_NARROW("rz.ue8m0x2", "h", __bytes);
    }
  }
  return __word | __bytes;
}
#undef _XFP_NARROW

// Rounds two halves to fp8, to nearest even, and saturates.
template <class _Fmt>
[[nodiscard]] _XFP_API unsigned __ptx_narrow_half_pair([[maybe_unused]] unsigned __halves) noexcept
{
  static_assert(__has_pair_cvt_v<_Fmt> && __is_one_of_v<_Fmt, __e4m3, __e5m2>);
  unsigned short __bytes{};
  if constexpr (__is_one_of_v<_Fmt, __e4m3>)
  {
    _XFP_PTX("cvt.rn.satfinite.e4m3x2.f16x2 %0, %1;" : "=h"(__bytes) : "r"(__halves));
  }
  else
  {
    _XFP_PTX("cvt.rn.satfinite.e5m2x2.f16x2 %0, %1;" : "=h"(__bytes) : "r"(__halves));
  }
  return __bytes;
}

// The 16-bit format that holds every value of a small format, and to which the GPU widens it.
template <class _Fmt>
using __widened_format_t = ::cuda::std::conditional_t<__contains_v<__binary16, _Fmt>, __binary16, __bfloat16>;

// e5m2 is left out: it is the upper byte of a half.
template <class _Fmt>
[[nodiscard]] _XFP_API unsigned __ptx_widen_pair([[maybe_unused]] unsigned short __pair) noexcept
{
  static_assert(__has_pair_cvt_v<_Fmt> && __is_one_of_v<_Fmt, __e4m3, __e2m3, __e3m2, __e2m1, __e8m0>);
  unsigned __word{};
  if constexpr (__is_one_of_v<_Fmt, __e4m3>)
  {
    _XFP_PTX("cvt.rn.f16x2.e4m3x2 %0, %1;" : "=r"(__word) : "h"(__pair));
  }
  else if constexpr (__is_one_of_v<_Fmt, __e2m3>)
  {
    _XFP_PTX("cvt.rn.f16x2.e2m3x2 %0, %1;" : "=r"(__word) : "h"(__pair));
  }
  else if constexpr (__is_one_of_v<_Fmt, __e3m2>)
  {
    _XFP_PTX("cvt.rn.f16x2.e3m2x2 %0, %1;" : "=r"(__word) : "h"(__pair));
  }
  else if constexpr (__is_one_of_v<_Fmt, __e2m1>)
  {
    _XFP_PTX("{ .reg .b8 pair; cvt.u8.u16 pair, %1; cvt.rn.f16x2.e2m1x2 %0, pair; }" : "=r"(__word) : "h"(__pair));
  }
  else
  {
    _XFP_PTX("cvt.rn.bf16x2.ue8m0x2 %0, %1;" : "=r"(__word) : "h"(__pair));
  }
  return __word;
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_CONVERT_PAIR_H
