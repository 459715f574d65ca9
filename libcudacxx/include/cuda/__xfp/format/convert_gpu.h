// The GPU's conversion instructions, where they give the bits of __round.

#ifndef _XFP_FORMAT_CONVERT_GPU_H
#define _XFP_FORMAT_CONVERT_GPU_H

#include <cuda/__xfp/format/convert_pair.h>

#if _XFP_HAS_GPU()

namespace cuda::__xfp
{
// Each function stores its result and returns true, or returns false if the target has no instruction for the job.
// Which of the two is known at compile time.

// __x has at most 8 bits.
template <class _From, class _Wide>
[[nodiscard]] _XFP_DEVICE_API bool __gpu_widen_to_16_bits([[maybe_unused]] _From __x,
                                                          [[maybe_unused]] __encoded<_Wide>& __result) noexcept
{
  using _Fmt = __format_of_t<_From>;
  if constexpr (__has_format_v<_From, __e5m2>)
  {
    __result.__bits = __xfp::__to_bits(__x) << 8;
  }
  else if constexpr (__has_pair_cvt_v<_Fmt>)
  {
    __result.__bits = __isa::__widen_pair<__packed_type_v<_Fmt>>(__xfp::__to_bits(__x));
  }
  return __has_format_v<_From, __e5m2> || __has_pair_cvt_v<_Fmt>;
}

template <class _From>
[[nodiscard]] _XFP_DEVICE_API bool __gpu_widen_to_float(_From __x, float& __result) noexcept
{
  if constexpr (sizeof(_From) == 1)
  {
    __encoded<__widened_format_t<__format_of_t<_From>>> __wider{};
    const bool __done = __xfp::__gpu_widen_to_16_bits(__x, __wider) && __xfp::__gpu_widen_to_float(__wider, __result);
    if constexpr (__has_format_v<_From, __e8m0>)
    {
      __result = __xfp::__is_nan(__x) ? __xfp::__canonical_nan<float>() : __result; // from bf16 it was only shifted
    }
    return __done;
  }
  else if constexpr (__has_format_v<_From, __binary16>)
  {
    __result = __isa::__widen_f16(__xfp::__to_bits(__x));
    return true;
  }
  else
  {
    __result = __xfp::__from_bits<float>(unsigned{__xfp::__to_bits(__x)} << (32 - __format_of_t<_From>::__width));
    return true;
  }
}

// The float next to __x whose last bit is set, unless __x is a float. It rounds to a narrow format as __x does.
[[nodiscard]] _XFP_DEVICE_API float __gpu_to_odd_float(double __x) noexcept
{
  const unsigned __truncated = __isa::__narrow_toward_zero(__x);
  const double __restored    = __isa::__widen_f32(__xfp::__from_bits<float>(__truncated));
  return __xfp::__from_bits<float>(__truncated | (__restored != __x ? 1 : 0));
}

// To a format of at most 8 bits.
template <fp_overflow _Policy, class _To>
[[nodiscard]] _XFP_DEVICE_API bool __gpu_narrow_to_byte([[maybe_unused]] float __x,
                                                        [[maybe_unused]] _To& __result) noexcept
{
  using _Fmt = __format_of_t<_To>;
  if constexpr (__has_pair_cvt_v<_Fmt>)
  {
    unsigned __bits = __xfp::__gpu_narrow_pair<_Fmt, _Policy>(__x, 0);
    if constexpr (_Fmt::__has_sign && !__saturates_v<_Fmt, _Policy>)
    {
      constexpr auto __threshold = __xfp::__from_bits<float>(__xfp::__overflow_threshold<_Fmt, __binary32>());
      __bits += ::fabsf(__x) >= __threshold ? 1 : 0;
    }
    __result = __xfp::__from_bits<_To>(__bits);
  }
  return __has_pair_cvt_v<_Fmt>;
}

// From float or double to half or bf16, with overflow to infinity.
template <class _To, class _From>
[[nodiscard]] _XFP_DEVICE_API bool __gpu_narrow_to_16_bits([[maybe_unused]] _From __x,
                                                           [[maybe_unused]] unsigned short& __bits) noexcept
{
  constexpr auto __type    = __scalar_type_v<__format_of_t<_To>>;
  constexpr bool __to_half = __has_format_v<_To, __binary16>;
  if constexpr (!__to_half && !__xfp::__target_has(__feature::__cvt_16x2))
  {
    return false;
  }
  else
  {
    if constexpr (::cuda::std::is_same_v<_From, float>)
    {
      __bits = __isa::__narrow_float<__type, false>(__x);
    }
    else if constexpr (__to_half || __xfp::__target_has(__feature::__bf16_arithmetic))
    {
      __bits = __isa::__narrow_double<__type>(__x);
    }
    else
    {
      __bits = __isa::__narrow_float<__type, false>(__xfp::__gpu_to_odd_float(__x));
    }
    return true;
  }
}

// __x is a float or a double. A wide result has a register of its own type, for __as_integer's reason.
template <fp_overflow _Policy, class _To, class _From>
[[nodiscard]] _XFP_DEVICE_API bool __gpu_convert_standard(_From __x, _To& __result) noexcept
{
  constexpr bool __from_float = ::cuda::std::is_same_v<_From, float>;
  if constexpr (sizeof(_To) == 1 && __from_float)
  {
    return __xfp::__gpu_narrow_to_byte<_Policy>(__x, __result);
  }
  else if constexpr (sizeof(_To) == 1)
  {
    return __xfp::__gpu_narrow_to_byte<_Policy>(__xfp::__gpu_to_odd_float(__x), __result);
  }
  else if constexpr (__from_float && sizeof(_To) == 2 && _Policy == fp_overflow::saturate
                     && __xfp::__target_has(__feature::__cvt_16x2))
  {
    __result = __xfp::__from_register<_To>(__isa::__narrow_float<__scalar_type_v<__format_of_t<_To>>, true>(__x));
    return true;
  }
  else
  {
    __bits_of_t<_To> __bits{};
    if constexpr (__has_format_v<_To, __format_of_t<_From>>)
    {
      __bits = __xfp::__to_bits(__x);
    }
    else if constexpr (__has_format_v<_To, __binary64>)
    {
      __bits = __xfp::__to_bits(__isa::__widen_f32(__x));
    }
    else if constexpr (__has_format_v<_To, __binary32>)
    {
      __bits = __xfp::__to_bits(__isa::__narrow_double<__isa::__type::__f32>(__x));
    }
    else
    {
      if (!__xfp::__gpu_narrow_to_16_bits<_To>(__x, __bits))
      {
        return false;
      }
      __bits = __isa::__as_integer(__bits);
    }
    if constexpr (!__from_float)
    {
      // Only the conversions from double keep a NaN's sign and payload.
      __bits = __xfp::__is_nan(__xfp::__from_bits<_To>(__bits)) ? __format_of_t<_To>::__magnitude_mask : __bits;
    }
    const bool __clamp = _Policy == fp_overflow::saturate && __xfp::__is_inf(__xfp::__from_bits<_To>(__bits));
    __result           = __xfp::__from_bits<_To>(__bits - (__clamp ? 1 : 0));
    return true;
  }
}

template <fp_overflow _Policy, class _To, class _From>
[[nodiscard]] _XFP_DEVICE_API bool __gpu_convert(_From __x, _To& __result) noexcept
{
  if constexpr (__has_format_v<_From, __binary64>)
  {
    return __xfp::__gpu_convert_standard<_Policy>(__xfp::__from_bits<double>(__xfp::__to_bits(__x)), __result);
  }
  else if constexpr (sizeof(_From) == 1 && __has_format_v<_To, __widened_format_t<__format_of_t<_From>>>)
  {
    return __xfp::__gpu_widen_to_16_bits(__x, __result);
  }
  else
  {
    float __widened{}; // exact, so the result is still rounded once
    return __xfp::__gpu_widen_to_float(__x, __widened) && __xfp::__gpu_convert_standard<_Policy>(__widened, __result);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_HAS_GPU()

#endif // _XFP_FORMAT_CONVERT_GPU_H
