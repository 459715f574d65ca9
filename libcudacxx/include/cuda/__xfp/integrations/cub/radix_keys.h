// Our keys take the radix sort with whichever comparators the built-in keys do.

#ifndef _XFP_INTEGRATIONS_CUB_RADIX_KEYS_H
#define _XFP_INTEGRATIONS_CUB_RADIX_KEYS_H

#include <cuda/std/functional>

#include <cuda/__xfp/integrations/thrust/key_order.h>
#include <cuda/__xfp/integrations/utilities/radix_key.h>

CUB_NAMESPACE_BEGIN

// With a const comparator, the primary template gives stock's answer.
#define _XFP_SPECIALIZE(...)                                                 \
  template <class _Iterator, class _Key>                                     \
  inline constexpr bool __can_use_radix_sort<_Iterator, __VA_ARGS__, _Key> = \
    ::cuda::__xfp::__is_radix_key_v<_Key> || __can_use_radix_sort<_Iterator, const __VA_ARGS__, _Key>;
_XFP_SPECIALIZE(::cuda::std::less<>)
_XFP_SPECIALIZE(::cuda::std::less<_Key>)
_XFP_SPECIALIZE(::cuda::std::greater<>)
_XFP_SPECIALIZE(::cuda::std::greater<_Key>)
#undef _XFP_SPECIALIZE

CUB_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_CUB_RADIX_KEYS_H
