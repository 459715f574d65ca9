// is_floating_point as it would answer without xfp, for the few files of the base that a true answer would disturb.
// Their hooks, in stock_traits.toml, rename the trait to these.

#ifndef _XFP_INTERCEPT_STOCK_TRAITS_H
#define _XFP_INTERCEPT_STOCK_TRAITS_H

#include <cuda/std/type_traits>
#include <cuda/type_traits>

#include <cuda/__xfp/format/type_list.h>

_XFP_BEGIN_NAMESPACE_STD

// The class form only selects an algorithm, so the portable types, which stock does not know, keep the better one.
template <class _Tp>
using __xfp_stock_trait = bool_constant<is_floating_point_v<_Tp> && !::cuda::__xfp::__is_toolkit_v<_Tp>>;

// The variable forms lead to private functions of the base that know its own types only.
template <class _Tp>
inline constexpr bool __xfp_stock_trait_v = is_floating_point_v<_Tp> && !::cuda::__xfp::__is_extended_v<_Tp>;

_XFP_END_NAMESPACE_STD

_XFP_BEGIN_NAMESPACE_CUDA

template <class _Tp>
inline constexpr bool __xfp_stock_trait_v =
  is_floating_point_v<_Tp> && (!__xfp::__is_extended_v<_Tp> || __xfp::__is_toolkit_v<_Tp>);

_XFP_END_NAMESPACE_CUDA

#endif // _XFP_INTERCEPT_STOCK_TRAITS_H
