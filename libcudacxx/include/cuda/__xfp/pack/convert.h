// Conversion of a pack from one format to another: chooses the route for the target.
//
// Every route widens exactly, perhaps in several steps, and then narrows at most once.

#ifndef _XFP_PACK_CONVERT_H
#define _XFP_PACK_CONVERT_H

#include <cuda/__xfp/pack/convert_hardware.h>
#include <cuda/__xfp/pack/convert_host.h>
#include <cuda/__xfp/pack/convert_software.h>

namespace cuda::__xfp
{
template <class _To, fp_overflow _Policy, class _From, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_To, _Np> __convert_lanes(const fp_pack<_From, _Np>& __x) noexcept
{
  return fp_pack<_To, _Np>{[&](int __i) { return __xfp::__convert<__encoded<__format_of_t<_To>>, _Policy>(__x[__i]); }};
}

// Whether software conversions should compute in _Fmt.
template <class _Fmt>
inline constexpr bool __has_fast_words_v = __has_fma_v<_Fmt> && (_Fmt::__width == 32 || !__target_is_slow_at_f16);

template <class _To, fp_overflow _Policy, class _From>
[[nodiscard]] _XFP_PACK_API __quad<_To> __convert_quad(const __quad<_From>& __x) noexcept;

// From a format of at most 8 bits to a wider one, which is _Wanted if that takes no extra step.
template <class _Wanted, class _Small>
[[nodiscard]] _XFP_PACK_API auto __widen_quad(const __quad<_Small>& __x) noexcept
{
  using _Natural = __widened_format_t<_Small>;
  using _Wide =
    ::cuda::std::conditional_t<__has_fast_words_v<_Wanted> && __contains_v<_Wanted, _Small>,
                               _Wanted,
                               ::cuda::std::conditional_t<__has_fast_words_v<_Natural>, _Natural, __binary32>>;
  if constexpr (__is_one_of_v<_Small, __e5m2>)
  {
    // half = e5m2 * 2^8: the selector puts bytes 2 i and 2 i + 1 each above a zero byte.
    return __xfp::__from_words<__quad<__binary16>>(
      [&](int __i) { return __xfp::__permute(__x.__bits.__word(0), 0, 0x1404 + 0x2020 * __i); });
  }
  else if constexpr (__has_pair_cvt_v<_Small> && !(__is_one_of_v<_Small, __e8m0> && _Wanted::__width == 32))
  {
    // Not from e8m0 to float: bf16's NaN would only be shifted, and lack the low bits of the canonical one.
    return __xfp::__widen_in_hardware<_Small>(__x);
  }
  else if constexpr (__is_one_of_v<_Small, __e2m1>)
  {
    return __xfp::__widen_fp4_by_table<
      ::cuda::std::conditional_t<_Wanted::__width <= 8 && _Wanted::__has_sign, _Wanted, __e5m2>>(__x);
  }
  else if constexpr (__is_one_of_v<_Small, __e8m0>)
  {
    return __xfp::__widen_e8m0_in_software<_Wide>(__x);
  }
  else
  {
    return __xfp::__widen_in_software<_Wide, _Small>(__x);
  }
}

template <class _To, fp_overflow _Policy, class _From>
[[nodiscard]] _XFP_PACK_API __quad<_To> __convert_quad(const __quad<_From>& __x) noexcept
{
  constexpr bool __is_exact = __contains_v<_To, _From>;
  constexpr bool __to_small = _To::__width <= 8 && _To::__has_sign;

  if constexpr (__is_exact
                && (_Policy == fp_overflow::saturate ? !_From::__has_infinity : _Policy != fp_overflow::standard))
  {
    return __xfp::__convert_quad<_To, fp_overflow::standard, _From>(__x); // nothing can overflow
  }
  else if constexpr (__is_one_of_v<_To, _From> && _Policy == fp_overflow::standard)
  {
    return __x;
  }
  else if constexpr (__is_exact && (_From::__width > 8 || __is_one_of_v<_To, _From>) )
  {
    return __xfp::__convert_lanes<__encoded<_To>, _Policy>(__x); // the GPU widens to float one value at a time
  }
  else if constexpr (_From::__width <= 8)
  {
    return __xfp::__convert_quad<_To, _Policy>(__xfp::__widen_quad<_To, _From>(__x));
  }
  else if constexpr (__has_pair_cvt_v<_To>
                     && (_From::__width == 32
                         || (__is_one_of_v<_From, __binary16> && __is_one_of_v<_To, __e4m3, __e5m2>) ))
  {
    return __xfp::__narrow_in_hardware<_To, _Policy, _From>(__x);
  }
  else if constexpr (__to_small && !__has_pair_cvt_v<_To> && _From::__width == 32
                     && __xfp::__target_has(__feature::__min_u16x2))
  {
    return __xfp::__narrow_in_software<_To, _Policy, __bfloat16>(__xfp::__narrow_to_odd_bfloat16<_From>(__x));
  }
  else if constexpr (__to_small && !__has_pair_cvt_v<_To> && __has_fast_words_v<_From> && __can_round_in_v<_From, _To>)
  {
    return __xfp::__narrow_in_software<_To, _Policy, _From>(__x);
  }
  else if constexpr (_From::__width == 16)
  {
    return __xfp::__convert_quad<_To, _Policy, __binary32>(
      __xfp::__convert_lanes<__encoded<__binary32>, fp_overflow::standard>(__x));
  }
  else if constexpr (__is_one_of_v<_To, __e8m0>)
  {
    return __xfp::__narrow_to_e8m0_in_software<_Policy>(__x);
  }
  else
  {
    return __xfp::__convert_lanes<__encoded<_To>, _Policy>(__x);
  }
}

template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_To, _Np> __convert_pack(const fp_pack<_From, _Np>& __x) noexcept
{
  if constexpr (__has_format_v<_To, __format_of_t<_From>> && _Policy != fp_overflow::saturate)
  {
    return __xfp::__rebind<_To>(__x);
  }
  else if constexpr (__target_is_gpu && _Np > 1)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      using _Target       = __encoded<__format_of_t<_To>>;
      const auto __source = __xfp::__rebind<__encoded<__format_of_t<_From>>>(__x);
      return __xfp::__rebind<_To>(__xfp::__map_quads<_Target>(
        [](const __quad<__format_of_t<_From>>& __lanes) {
          return __xfp::__convert_quad<__format_of_t<_To>, _Policy>(__lanes);
        },
        __source));
    }
  }
  else if constexpr (!__target_is_gpu && __converts_on_host_v<_To, _Policy, _From>)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      return __xfp::__convert_on_host<_To, _Policy>(__x);
    }
  }
  return __xfp::__convert_lanes<_To, _Policy>(__x);
}

template <class _Wide, int _Np>
using __wide_pack = fp_pack<__encoded<_Wide>, _Np>;

// Widens the operands exactly to _Wide, and rounds what __function makes of them back to their own type.
template <class _Wide, class _Function, class _Pack, class... _Packs>
[[nodiscard]] _XFP_PACK_API _Pack __compute_in(_Function __function,
                                               const _Pack& __first,
                                               const _Packs&... __rest) noexcept
{
  return __xfp::__convert_pack<typename _Pack::value_type>(
    __function(__xfp::__convert_pack<__encoded<_Wide>>(__first), __xfp::__convert_pack<__encoded<_Wide>>(__rest)...));
}

// The same for a __function of the bits of one float from each operand.
template <class _Function, class... _Packs>
[[nodiscard]] _XFP_PACK_API auto __map_as_floats(_Function __function, const _Packs&... __operands) noexcept
{
  return __xfp::__compute_in<__binary32>(
    [&](const __wide_pack<__binary32, _Packs::size()>&... __floats) {
      return __xfp::__map_words(__function, __floats...);
    },
    __operands...);
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_CONVERT_H
