// How the device algorithms count rows, columns and bytes.

#ifndef _XFP_DEVICE_INDEX_H
#define _XFP_DEVICE_INDEX_H

#include <cuda/__xfp/base/config.h>

namespace cuda::__xfp
{
// Not size_t, for which the toolkit has no atomics where it is unsigned long.
using __index_t = unsigned long long;

[[nodiscard]] _XFP_API constexpr __index_t __ceil_div(__index_t __count, __index_t __unit) noexcept
{
  return (__count + __unit - 1) / __unit;
}
} // namespace cuda::__xfp

#endif // _XFP_DEVICE_INDEX_H
