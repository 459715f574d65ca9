// is_floating_point as stock answers it for the toolkit's types, for the few files of the base that a true answer would
// disturb. Their hooks rename the trait to this.

#ifndef _XFP_INTERCEPT_STOCK_TRAITS_H
#define _XFP_INTERCEPT_STOCK_TRAITS_H

#include <cuda/std/type_traits>
#include <cuda/type_traits>

#include <cuda/__xfp/format/type_list.h>

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp>
inline constexpr bool __xfp_stock_trait_v = is_floating_point_v<_Tp> && !::cuda::__xfp::__is_toolkit_v<_Tp>;

template <class _Tp>
using __xfp_stock_trait = bool_constant<__xfp_stock_trait_v<_Tp>>;

_XFP_END_NAMESPACE_STD

_XFP_BEGIN_NAMESPACE_CUDA

// Stock's cuda::is_floating_point is already true for them.
template <class _Tp>
inline constexpr bool __xfp_stock_trait_v = is_floating_point_v<_Tp>;

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_INTERCEPT_STOCK_TRAITS_H
