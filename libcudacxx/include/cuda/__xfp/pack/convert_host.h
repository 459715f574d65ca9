// The host's shortcut between a pack of float and a narrower one: loops without branches, which compilers vectorize
// even for plain SSE2. No float in them is subnormal unless it may be flushed.

#ifndef _XFP_PACK_CONVERT_HOST_H
#define _XFP_PACK_CONVERT_HOST_H

#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/format/convert_pair.h>
#include <cuda/__xfp/pack/lanes.h>

namespace cuda::__xfp
{
// A pack with an integer for each lane, which is the form that vectorizers understand.
template <class _Tp, int _Np>
struct __lane_array
{
  static constexpr int __width = __format_of_t<_Tp>::__width;
  static constexpr int __group = __width == 6 ? 4 : 2; // of the lanes below a byte, so many fill whole bytes
  static constexpr int __bytes = __group * __width / 8;

  __bits_of_t<_Tp> __lanes[_Np];

  [[nodiscard]] _XFP_API static __lane_array __unpack(const fp_pack<_Tp, _Np>& __pack) noexcept
  {
    __lane_array __result;
    if constexpr (__width % 8 == 0)
    {
      ::memcpy(&__result, &__pack, sizeof(__result));
    }
    else
    {
      const auto* __dense = reinterpret_cast<const unsigned char*>(&__pack);
      for (int __i = 0; __i < _Np / __group; ++__i)
      {
        __uint_least_t<8 * __bytes> __word = 0;
        ::memcpy(&__word, __dense + __i * __bytes, __bytes);
        for (int __k = 0; __k < __group; ++__k)
        {
          __result.__lanes[__i * __group + __k] = __word >> (__k * __width) & __xfp::__low_bits(__width);
        }
      }
    }
    return __result;
  }

  [[nodiscard]] _XFP_API fp_pack<_Tp, _Np> __repack() const noexcept
  {
    fp_pack<_Tp, _Np> __result;
    auto* const __dense = reinterpret_cast<unsigned char*>(&__result);
    if constexpr (__width % 8 == 0)
    {
      ::memcpy(__dense, __lanes, sizeof(__lanes));
    }
    else
    {
      for (int __i = 0; __i < _Np / __group; ++__i)
      {
        __uint_least_t<8 * __bytes> __word = 0;
        for (int __k = 0; __k < __group; ++__k)
        {
          __word |= __lanes[__i * __group + __k] << (__k * __width);
        }
        ::memcpy(__dense + __i * __bytes, &__word, __bytes);
      }
    }
    return __result;
  }
};

// As ?:, which would let the compiler move a float operation behind a branch. -condition is all ones or zero.
[[nodiscard]] _XFP_API constexpr int __choose(bool __condition, int __if_true, int __if_false) noexcept
{
  return __if_false ^ ((__if_true ^ __if_false) & -static_cast<int>(__condition));
}

template <class _Fmt>
struct __branchless
{
  static constexpr int __shift      = __binary32::__mantissa_bits - _Fmt::__mantissa_bits;
  static constexpr int __sign_shift = __binary32::__width - _Fmt::__width;
  static constexpr int __rebias     = (__binary32::__bias - _Fmt::__bias) << __binary32::__mantissa_bits;

  // The float whose last bit is worth _Fmt's least subnormal. Adding it rounds, and leaves the code in the low bits:
  // bits(anchor + x) - bits(anchor) is x over that subnormal, to nearest even, for x from 0 to _Fmt's least normal.
  static constexpr int __anchor = __xfp::__power_of_two_bits<__binary32>(_Fmt::__min_exponent + __shift);

  [[nodiscard]] _XFP_API static unsigned __widen(unsigned __bits) noexcept
  {
    if constexpr (__rebias == 0)
    {
      return __bits << __shift;
    }
    else
    {
      const int __size        = __bits & _Fmt::__magnitude_mask;
      const float __subnormal = __xfp::__from_bits<float>(__anchor + __size) - __xfp::__from_bits<float>(__anchor);
      int __wide =
        __xfp::__choose(__size < _Fmt::__min_normal, __xfp::__to_bits(__subnormal), (__size << __shift) + __rebias);
      if constexpr (_Fmt::__has_infinity)
      {
        __wide = __xfp::__choose(__size == _Fmt::__infinity, __binary32::__infinity, __wide);
      }
      constexpr int __last_number = _Fmt::__has_infinity ? _Fmt::__infinity : _Fmt::__max_finite;
      return __xfp::__choose(
        __size > __last_number, __binary32::__magnitude_mask, __wide | (__bits & _Fmt::__sign_mask) << __sign_shift);
    }
  }

  template <fp_overflow _Policy>
  [[nodiscard]] _XFP_API static unsigned __narrow(unsigned __bits) noexcept
  {
    constexpr int __limit = __overflow_magnitude_v<_Fmt, _Policy>;
    const int __size      = __bits & __binary32::__magnitude_mask;
    int __code            = __xfp::__round_fixed_point<__shift>(static_cast<unsigned>(__size - __rebias));
    if constexpr (__rebias != 0)
    {
      const float __sum = __xfp::__from_bits<float>(__size) + __xfp::__from_bits<float>(__anchor);
      __code =
        __xfp::__choose(__size < __rebias + int{__binary32::__min_normal}, __xfp::__to_bits(__sum) - __anchor, __code);
    }
    __code = __xfp::__choose(__code < __limit, __code, __limit) | (__bits >> __sign_shift & _Fmt::__sign_mask);
    return __xfp::__choose(__size > int{__binary32::__infinity}, _Fmt::__magnitude_mask, __code);
  }
};

template <class _To, fp_overflow _Policy, class _From>
inline constexpr bool __converts_on_host_v =
  __has_format_v<_From, __binary32>
    ? __is_extended_v<_To> && __format_of_t<_To>::__has_sign
    : __has_format_v<_To, __binary32> && __format_of_t<_From>::__has_sign && _Policy != fp_overflow::saturate;

template <class _To, fp_overflow _Policy, class _From, int _Np>
[[nodiscard]] _XFP_API fp_pack<_To, _Np> __convert_on_host(const fp_pack<_From, _Np>& __x) noexcept
{
  const auto __source = __lane_array<_From, _Np>::__unpack(__x);
  __lane_array<_To, _Np> __target;
  for (int __i = 0; __i < _Np; ++__i)
  {
    if constexpr (__has_format_v<_To, __binary32>)
    {
      __target.__lanes[__i] = __branchless<__format_of_t<_From>>::__widen(__source.__lanes[__i]);
    }
    else
    {
      __target.__lanes[__i] = __branchless<__format_of_t<_To>>::template __narrow<_Policy>(__source.__lanes[__i]);
    }
  }
  return __target.__repack();
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_CONVERT_HOST_H
