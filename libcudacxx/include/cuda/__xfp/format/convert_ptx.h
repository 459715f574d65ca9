// The GPU's conversion instructions, where they give the bits of __round. They are inline PTX, so that -ftz and
// --use_fast_math leave them alone.

#ifndef _XFP_FORMAT_CONVERT_PTX_H
#define _XFP_FORMAT_CONVERT_PTX_H

#include <cuda/__xfp/format/convert_pair.h>

#if _XFP_HAS_CUDA_COMPILER()

namespace cuda::__xfp
{
// Each function stores its result and returns true, or returns false if the target has no instruction for the job.
// Which of the two is known at compile time.

// __x has at most 8 bits.
template <class _From, class _Wide>
[[nodiscard]] _XFP_DEVICE_API bool __ptx_widen_to_16_bits([[maybe_unused]] _From __x,
                                                          [[maybe_unused]] __encoded<_Wide>& __result) noexcept
{
  using _Fmt = __format_of_t<_From>;
  if constexpr (__has_format_v<_From, __e5m2>)
  {
    __result.__bits = __xfp::__to_bits(__x) << 8;
  }
  else if constexpr (__has_pair_cvt_v<_Fmt>)
  {
    __result.__bits = __xfp::__ptx_widen_pair<_Fmt>(__xfp::__to_bits(__x));
  }
  return __has_format_v<_From, __e5m2> || __has_pair_cvt_v<_Fmt>;
}

template <class _From>
[[nodiscard]] _XFP_DEVICE_API bool __ptx_widen_to_float(_From __x, float& __result) noexcept
{
  if constexpr (sizeof(_From) == 1)
  {
    __encoded<__widened_format_t<__format_of_t<_From>>> __wider{};
    return __xfp::__ptx_widen_to_16_bits(__x, __wider) && __xfp::__ptx_widen_to_float(__wider, __result);
  }
  else if constexpr (__has_format_v<_From, __binary16>)
  {
    asm("cvt.f32.f16 %0, %1;" : "=f"(__result) : "h"(__xfp::__to_bits(__x)));
    return true;
  }
  else
  {
    __result = __xfp::__from_bits<float>(unsigned{__xfp::__to_bits(__x)} << (32 - __format_of_t<_From>::__width));
    return true;
  }
}

// The float next to __x whose last bit is set, unless __x is a float. It rounds to a narrow format as __x does.
[[nodiscard]] _XFP_DEVICE_API float __ptx_to_odd_float(double __x) noexcept
{
  unsigned __truncated{};
  double __restored{};
  asm("cvt.rz.f32.f64 %0, %1;" : "=r"(__truncated) : "d"(__x));
  asm("cvt.f64.f32 %0, %1;" : "=d"(__restored) : "r"(__truncated));
  return __xfp::__from_bits<float>(__truncated | (__restored != __x ? 1 : 0));
}

// To a format of at most 8 bits.
template <fp_overflow _Policy, class _To>
[[nodiscard]] _XFP_DEVICE_API bool __ptx_narrow_to_byte([[maybe_unused]] float __x,
                                                        [[maybe_unused]] _To& __result) noexcept
{
  using _Fmt = __format_of_t<_To>;
  if constexpr (__has_pair_cvt_v<_Fmt>)
  {
    unsigned __bits = __xfp::__ptx_narrow_pair<_Fmt, _Policy>(__x, 0);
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
[[nodiscard]] _XFP_DEVICE_API bool __ptx_narrow_to_16_bits([[maybe_unused]] _From __x,
                                                           [[maybe_unused]] unsigned short& __bits) noexcept
{
  constexpr bool __from_float = ::cuda::std::is_same_v<_From, float>;
  if constexpr (__has_format_v<_To, __binary16> && __from_float)
  {
    asm("cvt.rn.f16.f32 %0, %1;" : "=h"(__bits) : "f"(__x));
    return true;
  }
  else if constexpr (__has_format_v<_To, __binary16>)
  {
    asm("cvt.rn.f16.f64 %0, %1;" : "=h"(__bits) : "d"(__x));
    return true;
  }
  else if constexpr (__has_format_v<_To, __bfloat16> && __from_float)
  {
    NV_IF_TARGET(NV_PROVIDES_SM_80, (asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(__bits) : "f"(__x)); return true;))
  }
  else if constexpr (__has_format_v<_To, __bfloat16>)
  {
    NV_IF_ELSE_TARGET(NV_PROVIDES_SM_90,
                      (asm("cvt.rn.bf16.f64 %0, %1;" : "=h"(__bits) : "d"(__x)); return true;),
                      (return __xfp::__ptx_narrow_to_16_bits<_To>(__xfp::__ptx_to_odd_float(__x), __bits);))
  }
  return false;
}

template <class _To>
[[nodiscard]] _XFP_DEVICE_API bool __ptx_saturate_to_16_bits([[maybe_unused]] float __x,
                                                             [[maybe_unused]] _To& __result) noexcept
{
  NV_IF_TARGET(NV_PROVIDES_SM_80, ({
                 unsigned short __bits;
                 if constexpr (__has_format_v<_To, __binary16>)
                 {
                   asm("cvt.rn.satfinite.f16.f32 %0, %1;" : "=h"(__bits) : "f"(__x));
                 }
                 else
                 {
                   asm("cvt.rn.satfinite.bf16.f32 %0, %1;" : "=h"(__bits) : "f"(__x));
                 }
                 __result = __xfp::__from_register<_To>(__bits);
                 return true;
               }))
  return false;
}

// __x is a float or a double. A wide result has a register of its own type, for __from_register's reason.
template <fp_overflow _Policy, class _To, class _From>
[[nodiscard]] _XFP_DEVICE_API bool __ptx_convert_standard(_From __x, _To& __result) noexcept
{
  constexpr bool __from_float = ::cuda::std::is_same_v<_From, float>;
  if constexpr (sizeof(_To) == 1 && __from_float)
  {
    return __xfp::__ptx_narrow_to_byte<_Policy>(__x, __result);
  }
  else if constexpr (sizeof(_To) == 1)
  {
    return __xfp::__ptx_narrow_to_byte<_Policy>(__xfp::__ptx_to_odd_float(__x), __result);
  }
  else
  {
    if constexpr (__from_float && sizeof(_To) == 2 && _Policy == fp_overflow::saturate)
    {
      if (__xfp::__ptx_saturate_to_16_bits(__x, __result))
      {
        return true;
      }
    }
    __bits_of_t<_To> __bits{};
    if constexpr (__has_format_v<_To, __format_of_t<_From>>)
    {
      __bits = __xfp::__to_bits(__x);
    }
    else if constexpr (__has_format_v<_To, __binary64>)
    {
      double __widened{};
      // clang's registers have no types, so this needs the move itself.
      asm("{ .reg .f64 t; cvt.f64.f32 t, %1; mov.b64 %0, t; }" : "=d"(__widened) : "f"(__x));
      __bits = __xfp::__to_bits(__widened);
    }
    else if constexpr (__has_format_v<_To, __binary32>)
    {
      float __narrowed{};
      asm("cvt.rn.f32.f64 %0, %1;" : "=f"(__narrowed) : "d"(__x));
      __bits = __xfp::__to_bits(__narrowed);
    }
    else
    {
      if (!__xfp::__ptx_narrow_to_16_bits<_To>(__x, __bits))
      {
        return false;
      }
      __bits = __xfp::__from_register<__encoded<__format_of_t<_To>>>(__bits).__bits;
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
[[nodiscard]] _XFP_DEVICE_API bool __ptx_convert(_From __x, _To& __result) noexcept
{
  if constexpr (__has_format_v<_From, __binary64>)
  {
    return __xfp::__ptx_convert_standard<_Policy>(__xfp::__from_bits<double>(__xfp::__to_bits(__x)), __result);
  }
  else if constexpr (sizeof(_From) == 1 && __has_format_v<_To, __widened_format_t<__format_of_t<_From>>>)
  {
    return __xfp::__ptx_widen_to_16_bits(__x, __result);
  }
  else
  {
    float __widened{}; // exact, so the result is still rounded once
    return __xfp::__ptx_widen_to_float(__x, __widened) && __xfp::__ptx_convert_standard<_Policy>(__widened, __result);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_HAS_CUDA_COMPILER()

#endif // _XFP_FORMAT_CONVERT_PTX_H
