// cuda::std::simd takes cuda::float16 and its family as elements, and converts them as it does the toolkit's types.

#ifndef _XFP_INTEGRATIONS_SIMD_ELEMENTS_H
#define _XFP_INTEGRATIONS_SIMD_ELEMENTS_H

#include <cuda/std/__floating_point/conversion_rank_order.h>

#include <cuda/__xfp/types/toolkit_type.h>

_XFP_BEGIN_NAMESPACE_STD

template <class _Fmt, class _Rhs>
inline constexpr __fp_conv_rank_order __fp_conv_rank_order_v<__xfp::__basic_float<_Fmt>, _Rhs> =
  __fp_conv_rank_order_v<__xfp::__toolkit_type_t<_Fmt>, _Rhs>;

template <class _Lhs, class _Fmt>
inline constexpr __fp_conv_rank_order __fp_conv_rank_order_v<_Lhs, __xfp::__basic_float<_Fmt>> =
  __fp_conv_rank_order_v<_Lhs, __xfp::__toolkit_type_t<_Fmt>>;

template <class _Lhs, class _Rhs>
inline constexpr __fp_conv_rank_order __fp_conv_rank_order_v<__xfp::__basic_float<_Lhs>, __xfp::__basic_float<_Rhs>> =
  __fp_conv_rank_order_v<__xfp::__toolkit_type_t<_Lhs>, __xfp::__toolkit_type_t<_Rhs>>;

_XFP_END_NAMESPACE_STD

_CCCL_BEGIN_NAMESPACE_CUDA_STD_SIMD

template <class _Fmt>
inline constexpr bool __is_vectorizable_v<__xfp::__basic_float<_Fmt>> = true;

_CCCL_END_NAMESPACE_CUDA_STD_SIMD

#endif // _XFP_INTEGRATIONS_SIMD_ELEMENTS_H
