// Conversion of a pack from one format to another.

#ifndef _XFP_PACK_CONVERT_H
#define _XFP_PACK_CONVERT_H

#include <cuda/__xfp/pack/lanes.h>

namespace cuda::__xfp
{
template <class _To, fp_overflow _Policy = fp_overflow::standard, class _From, int _Np>
[[nodiscard]] _XFP_INLINE_API constexpr fp_pack<_To, _Np> __convert_pack(const fp_pack<_From, _Np>& __x) noexcept
{
  return fp_pack<_To, _Np>{[&](int __i) { return __xfp::__convert<_To, _Policy>(__x[__i]); }};
}
} // namespace cuda::__xfp

#endif // _XFP_PACK_CONVERT_H
