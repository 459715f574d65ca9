// Thrust's device sort picks radix sort for the keys that are is_arithmetic. Its hook renames that trait to this one,
// which also covers ours.

#ifndef _XFP_INTEGRATIONS_THRUST_RADIX_KEYS_H
#define _XFP_INTEGRATIONS_THRUST_RADIX_KEYS_H

#include <cuda/std/type_traits>

#include <cuda/__xfp/integrations/thrust/key_order.h>
#include <cuda/__xfp/integrations/utilities/radix_key.h>

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp>
inline constexpr bool __xfp_radix_key_v = is_arithmetic_v<_Tp> || ::cuda::__xfp::__is_radix_key_v<_Tp>;

template <class _Tp>
using __xfp_radix_key = bool_constant<__xfp_radix_key_v<_Tp>>;

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTEGRATIONS_THRUST_RADIX_KEYS_H
