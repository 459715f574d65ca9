// A shortcut from float to a narrower format with a sign, in any rounding mode. It has no branch, so that the threads
// of a warp stay together and the lanes of a pack overlap.

#ifndef _XFP_FORMAT_ROUND_FLOAT_H
#define _XFP_FORMAT_ROUND_FLOAT_H

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/format/round.h>
#include <cuda/__xfp/isa/float.h>

namespace cuda::__xfp
{
template <class _To, class _From>
inline constexpr bool __rounds_as_float_v =
  __is_extended_v<_To> && !__has_format_v<_To, __e8m0> && __is_float_v<_From> && sizeof(_From) <= sizeof(float);

// A float's place among the magnitudes of a narrow format, in fixed point: the code below it, and then a fraction.
// For a normal value that is (bits - rebias * 2^23) / 2^shift, and for a subnormal one, |x| over the least subnormal.
template <class _Fmt>
struct __float_position
{
  static constexpr int __shift         = __binary32::__mantissa_bits - _Fmt::__mantissa_bits;
  static constexpr int __fraction_bits = __shift > 16 ? __shift : 16;

  // The difference of the two exponent fields, and the float that would have the code after the largest finite one.
  static constexpr unsigned __rebias = __binary32::__bias - _Fmt::__bias;
  static constexpr unsigned __beyond =
    ((_Fmt::__max_finite + 1U) << __shift) + (__rebias << __binary32::__mantissa_bits);

  template <bool _Sticky>
  [[nodiscard]] _XFP_PACK_API static constexpr unsigned __of(float __x) noexcept
  {
    const unsigned __size    = __xfp::__magnitude(__x);
    const unsigned __clamped = __size < __beyond ? __size : __beyond;
    if constexpr (__rebias == 0)
    {
      return __clamped;
    }
    else
    {
      if constexpr (__target_is_gpu && __shift == __fraction_bits)
      {
        if (!_XFP_IS_CONSTANT_EVALUATED())
        {
          return __by_multiplying<_Sticky>(__xfp::__from_bits<float>(__clamped));
        }
      }
      // Normal values only lose the difference of the biases. The others also shift right, as subnormals do.
      const unsigned __field   = __clamped >> __binary32::__mantissa_bits;
      const unsigned __above   = __field > 0 ? __field - 1 : 0;
      const unsigned __removed = __above < __rebias ? __above : __rebias;
      const unsigned __places  = __rebias - __removed < 31 ? __rebias - __removed : 31;
      const unsigned __aligned = (__clamped - (__removed << __binary32::__mantissa_bits))
                                 << (__fraction_bits - __shift);
      const unsigned __result = __aligned >> __places;
      return __result | (_Sticky && __result << __places != __aligned ? 1 : 0);
    }
  }

  // On the GPU, the position with the sign of __x and without a limit. The product is subnormal exactly where the
  // narrow format is, and the GPU computes it at full speed.
  [[nodiscard]] _XFP_API static unsigned __truncated(float __x) noexcept
  {
    return __xfp::__to_bits(__isa::__multiply_toward_zero(__x, __factor));
  }

private:
  // 2^(bias - 127), which turns the exponent field of a float into that of _Fmt.
  static constexpr auto __factor = __xfp::__from_bits<float>(unsigned{_Fmt::__bias} << __binary32::__mantissa_bits);

  template <bool _Sticky>
  [[nodiscard]] _XFP_API static unsigned __by_multiplying(float __size) noexcept
  {
    const unsigned __below = __truncated(__size);
    const unsigned __above = __xfp::__to_bits(__isa::__multiply_up(__size, __factor));
    // Rounded up, the product is one more exactly if bits were lost.
    return _Sticky ? __below | (__above - __below) : __below;
  }
};

template <class _Tp, fp_overflow _Policy, class _Rounding>
[[nodiscard]] _XFP_PACK_API constexpr _Tp __round_float(float __x, _Rounding __rounding) noexcept
{
  using _Fmt      = __format_of_t<_Tp>;
  using _Position = __float_position<_Fmt>;
  using _Result   = __encoded<_Fmt>;

  constexpr unsigned __nan        = _Fmt::__magnitude_mask; // in a format without NaN, the largest value
  constexpr unsigned __overflowed = __xfp::__overflow<_Result, _Policy>(false).__bits;

  const bool __negative     = __xfp::__sign_bit(__x);
  const unsigned __position = _Position::template __of<__needs_sticky_bit_v<_Rounding>>(__x);
  const unsigned __code = __xfp::__round_fixed_point<_Position::__fraction_bits>(__position, __rounding, __negative);

  const bool __stays     = __xfp::__stays_finite<_Fmt>(__rounding, __negative) && __xfp::__is_finite(__x);
  const unsigned __limit = __stays ? _Fmt::__max_finite : __overflowed;
  const unsigned __sign  = __xfp::__to_bits(__x) >> (__binary32::__width - _Fmt::__width) & _Fmt::__sign_mask;
  return __xfp::__from_bits<_Tp>(__xfp::__is_nan(__x) ? __nan : (__code < __limit ? __code : __limit) | __sign);
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_ROUND_FLOAT_H
