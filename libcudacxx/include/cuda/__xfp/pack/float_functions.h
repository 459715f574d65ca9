// The functions of math/float/ on packs of float, and cuda::rsqrt of one float.

#ifndef _XFP_PACK_FLOAT_FUNCTIONS_H
#define _XFP_PACK_FLOAT_FUNCTIONS_H

#include <cuda/__xfp/math/float/exponential.h>
#include <cuda/__xfp/math/float/logarithm.h>
#include <cuda/__xfp/math/float/trigonometric.h>
#include <cuda/__xfp/pack/host_vectors.h>
#include <cuda/__xfp/pack/lanes.h>

namespace cuda::__xfp
{
template <class _Function>
[[nodiscard]] _XFP_COLD_API float __evaluate_out_of_line(float __x) noexcept
{
  return __math::__evaluate_float<_Function>(__x);
}

template <class _Function, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API fp_pack<_Tp, _Np> __evaluate_float_pack(const fp_pack<_Tp, _Np>& __x) noexcept
{
  using __math::__pinned;
#if _XFP_HAS_HOST_VECTORS()
  if constexpr (__avx::__fills_vectors_v<__binary32, _Np> && __is_one_of_v<_Function, __math::__float_exp>)
  {
    if (__avx::__is_ieee())
    {
      __avx::__vector __rare{};
      const auto __powers = __avx::__map(__avx::__exponential{__rare}, __x);
      if (__avx::__greatest(__rare) == 0)
      {
        return __powers;
      }
    }
  }
#endif // _XFP_HAS_HOST_VECTORS()
  if constexpr (__target_is_gpu && __math::__has_rare_arguments_v<_Function>)
  {
    // With no branch between them, the lanes fill each other's latencies. The test comes first, so that no argument
    // keeps its register beside its result.
    bool __all_common = true;
    _XFP_UNROLL
    for (int __i = 0; __i < _Np; ++__i)
    {
      __all_common &= _Function::__is_common(__pinned::__with_bits(__x.__bits.__word(__i)));
    }
    if (__all_common)
    {
      return __xfp::__map_words(
        [](unsigned __bits) { return _Function::__common(__pinned::__with_bits(__bits)).__bits(); }, __x);
    }
  }
  return __xfp::__map_words(
    [](unsigned __bits) {
      // Other functions meet zeros here, but an exponential comes only next to overflow. Calls halve its code.
      constexpr bool __is_cold = __target_is_gpu && __is_one_of_v<_Function, __math::__float_exp, __math::__float_exp2>;
      const auto __lane        = __xfp::__from_bits<float>(__bits);
      if constexpr (__is_cold)
      {
        return __xfp::__to_bits(__xfp::__evaluate_out_of_line<_Function>(__lane));
      }
      else
      {
        return __xfp::__to_bits(__math::__evaluate_float<_Function>(__lane));
      }
    },
    __x);
}
} // namespace cuda::__xfp

namespace __xfp_cuda_math
{
// For the one factor of a normalized row. Being variadic, it loses a tie to the toolkit's global rsqrt.
template <class... _Float, ::cuda::std::enable_if_t<::cuda::std::is_same_v<void(_Float...), void(float)>, int> = 0>
[[nodiscard]] _XFP_PACK_API float rsqrt(_Float... __x) noexcept
{
  return ::cuda::__xfp::__math::__evaluate_float<::cuda::__xfp::__math::__float_rsqrt>(__x...);
}
} // namespace __xfp_cuda_math

#endif // _XFP_PACK_FLOAT_FUNCTIONS_H
