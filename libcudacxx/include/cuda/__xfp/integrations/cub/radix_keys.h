// The portable types take the radix sort with whichever comparators the built-in keys do.

#ifndef _XFP_INTEGRATIONS_CUB_RADIX_KEYS_H
#define _XFP_INTEGRATIONS_CUB_RADIX_KEYS_H

#include <cuda/std/functional>
#include <cuda/std/type_traits>

#include <cuda/__xfp/format/type_list.h>

namespace cuda::__xfp
{
template <class _Compare, class... _Orders>
inline constexpr bool __is_among_v = (::cuda::std::is_same_v<::cuda::std::remove_cvref_t<_Compare>, _Orders> || ...);
} // namespace cuda::__xfp

CUB_NAMESPACE_BEGIN

template <class _Iterator, class _Compare, class _Fmt>
inline constexpr bool __can_use_radix_sort<_Iterator, _Compare, ::cuda::__xfp::__basic_float<_Fmt>> =
  ::cuda::__xfp::__is_among_v<_Compare,
                              ::cuda::std::less<>,
                              ::cuda::std::less<::cuda::__xfp::__basic_float<_Fmt>>,
                              ::cuda::std::greater<>,
                              ::cuda::std::greater<::cuda::__xfp::__basic_float<_Fmt>>>;

CUB_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_CUB_RADIX_KEYS_H
