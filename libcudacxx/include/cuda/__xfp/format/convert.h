// Conversion between any two formats.

#ifndef _XFP_FORMAT_CONVERT_H
#define _XFP_FORMAT_CONVERT_H

#include <cuda/__xfp/format/convert_host.h>
#include <cuda/__xfp/format/convert_ptx.h>
#include <cuda/__xfp/format/round.h>

namespace cuda::__xfp
{
// The bits of a power of two that is normal in _Fmt.
template <class _Fmt>
[[nodiscard]] _XFP_API constexpr unsigned long long __power_of_two_bits(int __exponent) noexcept
{
  return static_cast<unsigned long long>(__exponent + _Fmt::__bias) << _Fmt::__mantissa_bits;
}

// The usual case, without __round's search for the leading bit: __x is normal in both formats and below the last binade
// of either, so that its fields only shift. Returns false otherwise.
template <class _Fmt, class _From>
[[nodiscard]] _XFP_API constexpr bool __convert_normal(_From __x, __encoded<_Fmt>& __result) noexcept
{
  using _Src = __format_of_t<_From>;
  if constexpr (_Fmt::__has_sign && _Src::__has_sign)
  {
    using _Word           = __uint_least_t<(_Fmt::__width > 32 || _Src::__width > 32 ? 64 : 32)>;
    constexpr int __low   = _Fmt::__min_exponent > _Src::__min_exponent ? _Fmt::__min_exponent : _Src::__min_exponent;
    constexpr int __high  = _Fmt::__max_exponent < _Src::__max_exponent ? _Fmt::__max_exponent : _Src::__max_exponent;
    constexpr int __shift = _Src::__mantissa_bits - _Fmt::__mantissa_bits;
    constexpr _Word __source_start = __xfp::__power_of_two_bits<_Src>(__low);
    constexpr _Word __source_end   = __xfp::__power_of_two_bits<_Src>(__high);
    constexpr _Word __result_start = __xfp::__power_of_two_bits<_Fmt>(__low);

    if (_Word __offset = __xfp::__magnitude(__x) - __source_start; __offset < __source_end - __source_start)
    {
      if constexpr (__shift > 0)
      {
        __offset = (__offset + (_Word{1} << (__shift - 1)) - 1 + (__offset >> __shift & 1)) >> __shift;
      }
      else
      {
        __offset <<= -__shift;
      }
      __result = __xfp::__from_magnitude<__encoded<_Fmt>>(__xfp::__sign_bit(__x), __result_start + __offset);
      return true;
    }
  }
  return false;
}

template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From>
[[nodiscard]] _XFP_API constexpr _To __convert(_From __x) noexcept
{
  using _Fmt = __format_of_t<_To>;
  if constexpr (__has_format_v<_From, _Fmt> && _Policy != fp_overflow::saturate)
  {
    return __xfp::__from_bits<_To>(__xfp::__to_bits(__x));
  }
  else if constexpr (_Policy == fp_overflow::saturate && !__format_of_t<_From>::__has_infinity
                     && __contains_v<_Fmt, __format_of_t<_From>>)
  {
    return __xfp::__convert<_To>(__x); // nothing can overflow
  }
  else
  {
    __encoded<_Fmt> __result{};
    bool __done = false;
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      NV_IF_ELSE_TARGET(NV_IS_DEVICE,
                        (__done = __xfp::__ptx_convert<_Policy>(__x, __result);),
                        (__done = __xfp::__host_convert<_Policy>(__x, __result);))
    }
    if (__done || __xfp::__convert_normal(__x, __result))
    {
      return __xfp::__from_bits<_To>(__result.__bits);
    }
    if (__xfp::__is_finite(__x))
    {
      return __xfp::__round<_To, _Policy>(__xfp::__decompose(__x));
    }
    if (__xfp::__is_inf(__x))
    {
      return __xfp::__overflow<_To, _Policy>(__xfp::__sign_bit(__x));
    }
    return _Fmt::__has_nan ? __xfp::__from_magnitude<_To>(__xfp::__sign_bit(__x), _Fmt::__quiet_nan)
                           : __xfp::__from_bits<_To>(_Fmt::__max_finite);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_CONVERT_H
