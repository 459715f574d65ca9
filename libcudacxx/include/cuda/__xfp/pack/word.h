// Operations on all the lanes of a 32-bit word: one float, or two of half or bf16.
//
// Each is one instruction where the target has it. Elsewhere it goes lane by lane, so that what is built on words also
// runs, and is tested, on the host.

#ifndef _XFP_PACK_WORD_H
#define _XFP_PACK_WORD_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/isa/integer.h>
#include <cuda/__xfp/math/arithmetic.h>
#include <cuda/__xfp/math/min_max.h>
#include <cuda/__xfp/math/three_arguments.h>

namespace cuda::__xfp
{
// The bits of one lane, in every lane of a word. The lanes' width w divides 32, and the factor is
// (2^32 - 1) / (2^w - 1) = 1 + 2^w + 2^(2 w) + ...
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
  return __target_is_gpu ? __isa::__blend(__mask, __set, __clear) : (__set & __mask) | (__clear & ~__mask);
}

// __isa::__permute, for the host too.
[[nodiscard]] _XFP_API unsigned __permute(unsigned __low, unsigned __high, unsigned __selector) noexcept
{
  unsigned __result = 0;
  if constexpr (__target_is_gpu)
  {
    __result = __isa::__permute(__low, __high, __selector);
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

template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_fma(unsigned __x, unsigned __y, unsigned __z) noexcept
{
  if constexpr (__has_fma_v<_Fmt>)
  {
    return __isa::__fma<__packed_type_v<_Fmt>>(__x, __y, __z);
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
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(NV_IS_HOST, (if (__math::__host_flushes()) { return __math::__calculate_unflushed<_Op>(__x, __y); }))
  }
  return __xfp::__canonicalize(__xfp::__built_in_result<_Op>(__xfp::__opaque(__x), __xfp::__opaque(__y)));
}

// Only float has an instruction that divides.
template <__operation _Op, class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_calculate(unsigned __x, unsigned __y) noexcept
{
  if constexpr (__is_one_of_v<_Fmt, __binary32> && !__has_fma_v<_Fmt>)
  {
    return __xfp::__to_bits(
      __xfp::__calculate_float<_Op>(__xfp::__from_bits<float>(__x), __xfp::__from_bits<float>(__y)));
  }
  else if constexpr (!__has_fma_v<_Fmt> || (_Op == __operation::__divide && _Fmt::__width == 16))
  {
    using _Lane = __encoded<_Fmt>;
    return __xfp::__each_lane<_Fmt>([](_Lane __a, _Lane __b) { return __xfp::__calculate<_Op>(__a, __b); }, __x, __y);
  }
  else
  {
    return __xfp::__calculate_registers<_Op, _Fmt, __packed_type_v<_Fmt>>(__x, __y);
  }
}

template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_multiply(unsigned __x, unsigned __y) noexcept
{
  return __xfp::__word_calculate<__operation::__multiply, _Fmt>(__x, __y);
}

// For an operand of another instruction, which then takes the absolute value for free. It may change a NaN's payload.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_abs(unsigned __x) noexcept
{
  if constexpr (__has_fma_v<_Fmt>)
  {
    return __isa::__abs<__packed_type_v<_Fmt>>(__x);
  }
  else
  {
    return __x & __xfp::__splat<_Fmt>(_Fmt::__magnitude_mask);
  }
}

// All ones in the lanes where __x equals __y, and zeros in the others. __y is neither zero nor NaN.
template <class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_equal(unsigned __x, unsigned __y) noexcept
{
  if constexpr (__has_operators_v<_Fmt>)
  {
    return __isa::__equal_mask<__packed_type_v<_Fmt>>(__x, __y);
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
[[nodiscard]] _XFP_PACK_API unsigned __word_at_least(unsigned __x, unsigned __y) noexcept
{
  if constexpr (__has_operators_v<_Fmt>)
  {
    return __isa::__at_least_mask<__packed_type_v<_Fmt>>(__x, __y);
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

template <__extreme _Extreme, __nan_rule _Rule, class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_extremum(unsigned __x, unsigned __y) noexcept
{
  static_assert(__has_extrema_v<_Fmt>);
  return __math::__extremum_of_registers<_Extreme, _Rule, __packed_type_v<_Fmt>>(__x, __y);
}

// __word_extremum for every target, where __limit is a number other than zero.
template <__extreme _Extreme, __nan_rule _Rule, class _Fmt>
[[nodiscard]] _XFP_PACK_API unsigned __word_clamp(unsigned __x, unsigned __limit) noexcept
{
  if constexpr (__has_extrema_v<_Fmt>)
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
