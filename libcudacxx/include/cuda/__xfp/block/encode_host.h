// The host's shortcut from half or bf16 to MXFP8. Dividing by a power of two only lowers the exponent field, so it
// works on 16-bit integers, of which a vector holds twice as many as of floats.

#ifndef _XFP_BLOCK_ENCODE_HOST_H
#define _XFP_BLOCK_ENCODE_HOST_H

#include <cuda/__xfp/pack/convert_host.h>

namespace cuda::__xfp::__blocks
{
// Rounds to nearest even, under a scale that was computed from the values. Returns false if a value is subnormal or may
// give a subnormal element, which takes a shift of its own. Zeros, and values that become zero, are no obstacle.
template <class _Element, class _Tp, int _Np>
[[nodiscard]] _XFP_API bool
__encode_by_fields(const fp_pack<_Tp, _Np>& __values, int __scale_code, fp_pack<_Element, _Np>& __result) noexcept
{
  using _From = __format_of_t<_Tp>;
  using _To   = __format_of_t<_Element>;

  // A position is the quotient's magnitude with the element's exponent field and the value's mantissa:
  // position = magnitude - (scale's exponent + value's bias - element's bias) * binade.
  constexpr short __binade        = _From::__min_normal;
  constexpr short __half_of_least = -_To::__mantissa_bits * __binade;
  constexpr short __largest       = _To::__max_finite;
  constexpr int __dropped         = _From::__mantissa_bits - _To::__mantissa_bits;

  // Only a block without normal values has a difference below -30, which would overflow a short.
  const int __difference = __scale_code - __e8m0::__bias + _From::__bias - _To::__bias;
  const auto __offset    = static_cast<short>((__difference < -30 ? -30 : __difference) * __binade);

  const auto __source = __lane_array<_Tp, _Np>::__unpack(__values);
  __lane_array<_Element, _Np> __target;
  short __misses = 0;
  for (int __i = 0; __i < _Np; ++__i)
  {
    const auto __size     = static_cast<short>(__source.__lanes[__i] & _From::__magnitude_mask);
    const auto __position = static_cast<short>(__size - __offset);
    const auto __kept     = static_cast<short>(-((__size != 0) & (__position >= __half_of_least)));
    const auto __code =
      static_cast<short>(__xfp::__round_fixed_point<__dropped>(static_cast<unsigned short>(__position)));
    __misses |= __kept & static_cast<short>((__size < __position ? __size : __position) - __binade);
    __target.__lanes[__i] =
      ((__code < __largest ? __code : __largest) & __kept) | (__source.__lanes[__i] >> 8 & _To::__sign_mask);
  }
  __result = __target.__repack();
  return __misses >= 0 && __scale_code != __e8m0::__quiet_nan;
}
} // namespace cuda::__xfp::__blocks

#endif // _XFP_BLOCK_ENCODE_HOST_H
