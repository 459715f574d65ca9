// The instructions' names for our formats, and which formats the target computes in and converts.

#ifndef _XFP_FORMAT_REGISTERS_H
#define _XFP_FORMAT_REGISTERS_H

#include <cuda/__xfp/format/bits.h>
#include <cuda/__xfp/isa/moves.h>

namespace cuda::__xfp
{
template <class _Fmt, class... _Candidates>
inline constexpr bool __is_one_of_v = (::cuda::std::is_same_v<_Fmt, _Candidates> || ...);

// The type of one value of half, bf16 or float.
template <class _Fmt>
inline constexpr __isa::__type __scalar_type_v = __is_one_of_v<_Fmt, __binary16>   ? __isa::__type::__f16
                                                 : __is_one_of_v<_Fmt, __bfloat16> ? __isa::__type::__bfloat
                                                                                   : __isa::__type::__f32;

// The type of two values of a small format, or of a word that holds one float.
// clang-format off
template <class _Fmt>
inline constexpr __isa::__type __packed_type_v =
    __is_one_of_v<_Fmt, __binary16> ? __isa::__type::__f16x2
  : __is_one_of_v<_Fmt, __bfloat16> ? __isa::__type::__bf16x2
  : __is_one_of_v<_Fmt, __e4m3>     ? __isa::__type::__e4m3x2
  : __is_one_of_v<_Fmt, __e5m2>     ? __isa::__type::__e5m2x2
  : __is_one_of_v<_Fmt, __e2m3>     ? __isa::__type::__e2m3x2
  : __is_one_of_v<_Fmt, __e3m2>     ? __isa::__type::__e3m2x2
  : __is_one_of_v<_Fmt, __e2m1>     ? __isa::__type::__e2m1x2
  : __is_one_of_v<_Fmt, __e8m0>     ? __isa::__type::__e8m0x2
                                    : __isa::__type::__f32x1;

// Whether the target has fma and abs for _Fmt.
template <class _Fmt>
inline constexpr bool __has_fma_v =
    __is_one_of_v<_Fmt, __binary16> ? __xfp::__target_has(__feature::__f16_arithmetic)
  : __is_one_of_v<_Fmt, __bfloat16> ? __xfp::__target_has(__feature::__bf16_fma)
                                    : __is_one_of_v<_Fmt, __binary32> && __target_is_gpu;

// Whether it converts two values at once, from float and, if they have at most 8 bits, to 16 bits.
template <class _Fmt>
inline constexpr bool __has_pair_cvt_v =
    __is_one_of_v<_Fmt, __binary16, __bfloat16>         ? __xfp::__target_has(__feature::__cvt_16x2)
  : __is_one_of_v<_Fmt, __e4m3, __e5m2>                 ? __xfp::__target_has(__feature::__cvt_fp8)
  : __is_one_of_v<_Fmt, __e2m3, __e3m2, __e2m1, __e8m0> && __xfp::__target_has(__feature::__cvt_microscaling);
// clang-format on

// Whether it also adds, multiplies and compares. bf16 had fma first.
template <class _Fmt>
inline constexpr bool __has_operators_v =
  __has_fma_v<_Fmt> && (!__is_one_of_v<_Fmt, __bfloat16> || __xfp::__target_has(__feature::__bf16_arithmetic));

// Whether it has min and max under both rules for NaN.
template <class _Fmt>
inline constexpr bool __has_extrema_v = __has_fma_v<_Fmt> && __xfp::__target_has(__feature::__extrema);

// The result of a 16-bit floating-point instruction.
template <class _Tp>
[[nodiscard]] _XFP_API _Tp __from_register(unsigned short __result) noexcept
{
  return __xfp::__from_bits<_Tp>(__isa::__as_integer(__result));
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_REGISTERS_H
