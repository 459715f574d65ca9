// The types that xfp makes keys of CUB's and Thrust's radix sorts.

#ifndef _XFP_INTEGRATIONS_UTILITIES_RADIX_KEY_H
#define _XFP_INTEGRATIONS_UTILITIES_RADIX_KEY_H

#include <cuda/__xfp/format/type_list.h>

namespace cuda::__xfp
{
template <class _Tp, bool = __is_extended_v<_Tp>>
inline constexpr bool __is_radix_key_v = false;

// Stock decides for the toolkit's half, bf16 and fp8.
template <class _Tp>
inline constexpr bool __is_radix_key_v<_Tp, true> =
  __format_of_t<_Tp>::__has_sign && (__is_portable_v<_Tp> || __is_adopted_v<_Tp> || __format_of_t<_Tp>::__width < 8);
} // namespace cuda::__xfp

#endif // _XFP_INTEGRATIONS_UTILITIES_RADIX_KEY_H
