// Operations on all the lanes of a 32-bit word: one float, or two of half or bf16.
//
// Each is one instruction where the target has it. Elsewhere it goes lane by lane, so that what is built on words also
// runs, and is tested, on the host.

#ifndef _XFP_PACK_WORD_H
#define _XFP_PACK_WORD_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/math/arithmetic.h>
#include <cuda/__xfp/math/min_max.h>
#include <cuda/__xfp/math/three_arguments.h>

namespace cuda::__xfp
{
// Whether the target has fma for words of _Fmt.
template <class _Fmt>
inline constexpr bool __has_word_fma_v = __is_one_of_v<_Fmt, __binary32> ? _XFP_SM() > 0
                                         : __is_one_of_v<_Fmt, __binary16>
                                           ? _XFP_SM() >= 53
                                           : __is_one_of_v<_Fmt, __bfloat16>&& _XFP_SM() >= 80;

// The bits of one lane, in every lane of a word. The lanes' width divides 32.
template <class _Fmt>
[[nodiscard]] _XFP_API constexpr unsigned __splat(unsigned long long __bits) noexcept
{
  return static_cast<unsigned>(__bits) * (~0U / (~0U >> (32 - _Fmt::__width)));
}

template <class _Fmt>
[[nodiscard]] _XFP_API constexpr unsigned __splat_power_of_two(int __exponent) noexcept
{
  return __xfp::__splat<_Fmt>(__xfp::__power_of_two_bits<_Fmt>(__exponent));
}

// The bits of __set where __mask has ones, and of __clear elsewhere.
[[nodiscard]] _XFP_API unsigned __blend(unsigned __mask, unsigned __set, unsigned __clear) noexcept
{
  // Written with operators, a constant mask would cost the GPU two instructions.
  NV_IF_ELSE_TARGET(NV_IS_DEVICE,
                    (asm("lop3.b32 %0, %1, %0, %2, 0xca;" : "+r"(__set) : "r"(__mask), "r"(__clear)); return __set;),
                    (return (__set & __mask) | (__clear & ~__mask);))
}

// PTX's prmt. Each hex digit of __selector picks a byte of the result: 0 to 3 from __low, 4 to 7 from __high. With 8
// added, it picks copies of that byte's top bit.
[[nodiscard]] _XFP_API unsigned __permute(unsigned __low, unsigned __high, unsigned __selector) noexcept
{
  unsigned __result = 0;
  if constexpr (_XFP_SM() > 0)
  {
    _XFP_PTX("prmt.b32 %0, %1, %2, %3;" : "=r"(__result) : "r"(__low), "r"(__high), "r"(__selector));
  }
  else
  {
    for (int __i = 0; __i < 4; ++__i, __selector >>= 4)
    {
      const unsigned __byte = ((__selector & 4) != 0 ? __high : __low) >> (8 * (__selector & 3)) & 0xff;
      __result |= ((__selector & 8) != 0 ? (__byte >> 7) * 0xff : __byte) << (8 * __i);
    }
  }
  return __result;
}

// __function takes and returns __encoded<_Fmt>.
template <class _Fmt, class _Function, class... _Words>
[[nodiscard]] _XFP_PACK_API unsigned __each_lane(_Function __function, _Words... __words) noexcept
{
  unsigned __result = 0;
  _XFP_UNROLL
  for (int __shift = 0; __shift < 32; __shift += _Fmt::__width)
  {
    __result |= unsigned{__function(__xfp::__from_bits<__encoded<_Fmt>>(__words >> __shift)...).__bits} << __shift;
  }
  return __result;
}

// One instruction, whose name ends in the type of a word of _Fmt. A float's move is there for __from_register's reason.
#define _XFP_WORD_PTX(_Name, _Operands, ...)                                                                    \
  unsigned __result{};                                                                                          \
  if constexpr (__is_one_of_v<_Fmt, __binary32>)                                                                \
  {                                                                                                             \
    _XFP_PTX("{ .reg .b32 t; " _Name ".f32 t, " _Operands "; mov.b32 %0, t; }" : "=r"(__result) : __VA_ARGS__); \
  }                                                                                                             \
  else if constexpr (__is_one_of_v<_Fmt, __binary16>)                                                           \
  {                                                                                                             \
    _XFP_PTX(_Name ".f16x2 %0, " _Operands ";" : "=r"(__result) : __VA_ARGS__);                                 \
  }                                                                                                             \
  else                                                                                                          \
  {                                                                                                             \
    _XFP_PTX(_Name ".bf16x2 %0, " _Operands ";" : "=r"(__result) : __VA_ARGS__);                                \
  }                                                                                                             \
  return __result
#define _XFP_BINARY_WORD_PTX(_Name) _XFP_WORD_PTX(_Name, "%1, %2", "r"(__x), "r"(__y))

template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned
__word_fma([[maybe_unused]] unsigned __x, [[maybe_unused]] unsigned __y, [[maybe_unused]] unsigned __z) noexcept
{
  if constexpr (__has_word_fma_v<_Fmt>)
  {
    _XFP_WORD_PTX("fma.rn", "%1, %2, %3", "r"(__x), "r"(__y), "r"(__z));
  }
  else if constexpr (__is_one_of_v<_Fmt, __binary32>)
  {
    using __math::__pinned;
    return __xfp::__to_bits(__xfp::__canonicalize(
      __math::__fused(__pinned::__with_bits(__x), __pinned::__with_bits(__y), __pinned::__with_bits(__z)).__value));
  }
  else
  {
    using _Lane = __encoded<_Fmt>;
    return __xfp::__each_lane<_Fmt>(
      [](_Lane __a, _Lane __b, _Lane __c) { return __math::fma(__a, __b, __c); }, __x, __y, __z);
  }
}

// A host's float instructions pass on a NaN's sign and payload, which the GPU's do not. Opaque operands keep the
// compiler from fusing the operation with its neighbours.
template <__operation _Op>
[[nodiscard]] _XFP_API constexpr float __calculate_float(float __x, float __y) noexcept
{
  return __xfp::__canonicalize(__xfp::__built_in_result<_Op>(__xfp::__opaque(__x), __xfp::__opaque(__y)));
}

// The explicit .rn keeps ptxas from fusing a product into a sum. Only float has an instruction that divides.
template <__operation _Op, class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_calculate([[maybe_unused]] unsigned __x,
                                                      [[maybe_unused]] unsigned __y) noexcept
{
  if constexpr (__is_one_of_v<_Fmt, __binary32> && !__has_word_fma_v<_Fmt>)
  {
    return __xfp::__to_bits(
      __xfp::__calculate_float<_Op>(__xfp::__from_bits<float>(__x), __xfp::__from_bits<float>(__y)));
  }
  else if constexpr (!__has_word_fma_v<_Fmt> || (_Op == __operation::__divide && _Fmt::__width == 16))
  {
    using _Lane = __encoded<_Fmt>;
    return __xfp::__each_lane<_Fmt>([](_Lane __a, _Lane __b) { return __xfp::__calculate<_Op>(__a, __b); }, __x, __y);
  }
  else if constexpr (__is_one_of_v<_Fmt, __bfloat16> && _XFP_SM() < 90)
  {
    constexpr unsigned __minus_zero = __xfp::__splat<_Fmt>(_Fmt::__sign_mask);
    constexpr unsigned __unit = __xfp::__splat<_Fmt>(_Fmt::__one) | (_Op == __operation::__subtract ? __minus_zero : 0);
    return _Op == __operation::__multiply ? __xfp::__word_fma<_Fmt>(__x, __y, __minus_zero)
                                          : __xfp::__word_fma<_Fmt>(__y, __unit, __x);
  }
  else if constexpr (_Op == __operation::__add)
  {
    _XFP_BINARY_WORD_PTX("add.rn");
  }
  else if constexpr (_Op == __operation::__subtract)
  {
    _XFP_BINARY_WORD_PTX("sub.rn");
  }
  else if constexpr (_Op == __operation::__multiply)
  {
    _XFP_BINARY_WORD_PTX("mul.rn");
  }
  else
  {
    _XFP_BINARY_WORD_PTX("div.rn");
  }
}

template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_multiply(unsigned __x, unsigned __y) noexcept
{
  return __xfp::__word_calculate<__operation::__multiply, _Fmt>(__x, __y);
}

// For an operand of another instruction, which then takes the absolute value for free. It may change a NaN's payload.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_abs([[maybe_unused]] unsigned __x) noexcept
{
  if constexpr (__has_word_fma_v<_Fmt>)
  {
    _XFP_WORD_PTX("abs", "%1", "r"(__x));
  }
  else
  {
    return __x & __xfp::__splat<_Fmt>(_Fmt::__magnitude_mask);
  }
}

template <class _Fmt>
inline constexpr bool __has_word_comparison_v =
  __has_word_fma_v<_Fmt> && (!__is_one_of_v<_Fmt, __bfloat16> || _XFP_SM() >= 90);

// All ones in the lanes where __x equals __y, and zeros in the others. __y is neither zero nor NaN.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_equal([[maybe_unused]] unsigned __x, [[maybe_unused]] unsigned __y) noexcept
{
  if constexpr (__has_word_comparison_v<_Fmt>)
  {
    _XFP_BINARY_WORD_PTX("set.eq.u32");
  }
  else
  {
    const auto __mask = [](__encoded<_Fmt> __a, __encoded<_Fmt> __b) {
      return __xfp::__from_bits<__encoded<_Fmt>>(__a.__bits == __b.__bits ? ~0U : 0);
    };
    return __xfp::__each_lane<_Fmt>(__mask, __x, __y);
  }
}

// All ones in the lanes where __x >= __y, and zeros in the others.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_at_least([[maybe_unused]] unsigned __x,
                                                     [[maybe_unused]] unsigned __y) noexcept
{
  if constexpr (__has_word_comparison_v<_Fmt>)
  {
    _XFP_BINARY_WORD_PTX("set.ge.u32");
  }
  else
  {
    const auto __mask = [](__encoded<_Fmt> __a, __encoded<_Fmt> __b) {
      const bool __holds = !__xfp::__is_nan(__a) && !__xfp::__is_nan(__b)
                           && ((__xfp::__is_zero(__a) && __xfp::__is_zero(__b))
                               || !__xfp::__displaces<__extreme::__maximum, __nan_rule::__propagate>(__b, __a));
      return __xfp::__from_bits<__encoded<_Fmt>>(__holds ? ~0U : 0);
    };
    return __xfp::__each_lane<_Fmt>(__mask, __x, __y);
  }
}

// Whether __word_extremum is one instruction.
template <class _Fmt>
inline constexpr bool __has_word_extremum_v = __has_word_fma_v<_Fmt> && _XFP_SM() >= 80;

template <__extreme _Extreme, __nan_rule _Rule, class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_extremum([[maybe_unused]] unsigned __x,
                                                     [[maybe_unused]] unsigned __y) noexcept
{
  static_assert(__has_word_extremum_v<_Fmt>);
  if constexpr (_Extreme == __extreme::__minimum && _Rule == __nan_rule::__propagate)
  {
    _XFP_BINARY_WORD_PTX("min.NaN");
  }
  else if constexpr (_Extreme == __extreme::__minimum)
  {
    _XFP_BINARY_WORD_PTX("min");
  }
  else if constexpr (_Rule == __nan_rule::__propagate)
  {
    _XFP_BINARY_WORD_PTX("max.NaN");
  }
  else
  {
    _XFP_BINARY_WORD_PTX("max");
  }
}
#undef _XFP_BINARY_WORD_PTX
#undef _XFP_WORD_PTX

// __word_extremum for every target, where __limit is a number other than zero.
template <__extreme _Extreme, __nan_rule _Rule, class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_clamp(unsigned __x, unsigned __limit) noexcept
{
  if constexpr (__has_word_extremum_v<_Fmt>)
  {
    return __xfp::__word_extremum<_Extreme, _Rule, _Fmt>(__x, __limit);
  }
  else
  {
    // A comparison with NaN fails, so the lane that it selects is the one that a NaN must not give.
    constexpr bool __keeps_nan = _Rule == __nan_rule::__propagate;
    const unsigned __winner    = __keeps_nan ? __limit : __x;
    const unsigned __fallback  = __keeps_nan ? __x : __limit;
    const unsigned __wins      = _Extreme == __extreme::__maximum ? __xfp::__word_at_least<_Fmt>(__winner, __fallback)
                                                                  : __xfp::__word_at_least<_Fmt>(__fallback, __winner);
    return __xfp::__blend(__wins, __winner, __fallback);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_WORD_H
