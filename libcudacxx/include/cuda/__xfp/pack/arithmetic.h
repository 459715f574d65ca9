// + - * / and fma on packs of float and of the core formats.

#ifndef _XFP_PACK_ARITHMETIC_H
#define _XFP_PACK_ARITHMETIC_H

#include <cuda/__xfp/math/pinned_float.h>
#include <cuda/__xfp/pack/convert.h>
#include <cuda/__xfp/pack/divide.h>
#include <cuda/__xfp/pack/host_vectors.h>

namespace cuda::__xfp
{
template <__operation _Op, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Tp, _Np> __calculate_pack(const fp_pack<_Tp, _Np>& __x,
                                                                         const fp_pack<_Tp, _Np>& __y) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if constexpr (__target_is_gpu)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED())
    {
      if constexpr (_Op == __operation::__divide && _Fmt::__width == 32)
      {
        return __xfp::__divide_floats(__x, __y);
      }
      else if constexpr (__has_fast_words_v<_Fmt> && _Op != __operation::__divide)
      {
        return __xfp::__map_words(
          [](unsigned __a, unsigned __b) { return __xfp::__word_calculate<_Op, _Fmt>(__a, __b); }, __x, __y);
      }
      else if constexpr (_Op == __operation::__divide)
      {
        const auto __quotient = [](unsigned __a, unsigned __b) {
          return __xfp::__to_bits(
            __xfp::__gpu_quotient<_Fmt>(__xfp::__from_bits<float>(__a), __xfp::__from_bits<float>(__b)));
        };
        return __xfp::__map_as_floats(__quotient, __x, __y);
      }
      else
      {
        // Half has more than twice fp8's digits, so rounding to it first does not change the result.
        constexpr bool __in_half = _Fmt::__width == 8 && __has_fast_words_v<__binary16>;
        using _Wide              = ::cuda::std::conditional_t<__in_half, __binary16, __binary32>;
        using _Pack              = __wide_pack<_Wide, _Np>;
        return __xfp::__compute_in<_Wide>(
          [](const _Pack& __a, const _Pack& __b) { return __xfp::__calculate_pack<_Op>(__a, __b); }, __x, __y);
      }
    }
  }
#if _XFP_HAS_HOST_VECTORS()
  if constexpr (__avx::__fills_vectors_v<_Fmt, _Np>)
  {
    if (!_XFP_IS_CONSTANT_EVALUATED() && __avx::__is_ieee())
    {
      return __avx::__map(__avx::__calculate<_Op>{}, __x, __y);
    }
  }
#endif // _XFP_HAS_HOST_VECTORS()
  return fp_pack<_Tp, _Np>{[&](int __i) {
    if constexpr (_Fmt::__width == 32)
    {
      return __xfp::__calculate_float<_Op>(__xfp::__convert<float>(__x[__i]), __xfp::__convert<float>(__y[__i]));
    }
    else
    {
      return __xfp::__calculate<_Op>(__x[__i], __y[__i]);
    }
  }};
}

// On a GPU, or for float on a host with vectors.
template <class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<_Tp, _Np>
__fma_pack(const fp_pack<_Tp, _Np>& __x, const fp_pack<_Tp, _Np>& __y, const fp_pack<_Tp, _Np>& __z) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if constexpr (!__target_is_gpu)
  {
#if _XFP_HAS_HOST_VECTORS()
    if constexpr (__avx::__fills_vectors_v<_Fmt, _Np>)
    {
      if (__avx::__is_ieee())
      {
        return __avx::__map(__avx::__fused{}, __x, __y, __z);
      }
    }
#endif // _XFP_HAS_HOST_VECTORS()
    return __xfp::__map_words(
      [](unsigned __a, unsigned __b, unsigned __c) {
        const auto __float = [](unsigned __bits) { return __xfp::__from_bits<float>(__bits); };
        return __xfp::__to_bits(
          __xfp::__canonicalize(__math::__fused(__float(__a), __float(__b), __float(__c)).__value));
      },
      __x,
      __y,
      __z);
  }
  else if constexpr (__has_fast_words_v<_Fmt>)
  {
    return __xfp::__map_words(
      [](unsigned __a, unsigned __b, unsigned __c) { return __xfp::__word_fma<_Fmt>(__a, __b, __c); }, __x, __y, __z);
  }
  else
  {
    // For e4m3, float is inexact only where the product is too small to bring the addend near a tie.
    const auto __lane = [](unsigned __a, unsigned __b, unsigned __c) {
      const auto __float = [](unsigned __bits) { return __xfp::__from_bits<float>(__bits); };
      return __is_one_of_v<_Fmt, __e4m3>
               ? __xfp::__word_fma<__binary32>(__a, __b, __c)
               : __xfp::__to_bits(__math::__fused_to_odd(__float(__a), __float(__b), __float(__c)));
    };
    return __xfp::__map_as_floats(__lane, __x, __y, __z);
  }
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_ARITHMETIC_H
