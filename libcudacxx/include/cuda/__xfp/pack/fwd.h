// Declares fp_pack, and the functions that rearrange one, for templates that are read before <cuda/fp_pack>.

#ifndef _XFP_PACK_FWD_H
#define _XFP_PACK_FWD_H

#include <cuda/__xfp/base/attributes.h>

_XFP_BEGIN_NAMESPACE_CUDA

template <class _Tp, int _Np>
class fp_pack;

_XFP_END_NAMESPACE_CUDA

namespace cuda::__xfp
{
// In lanes.h.

template <int _Count, class _Tp, int _Np>
[[nodiscard]] _XFP_PACK_API constexpr fp_pack<_Tp, _Count> __slice(const fp_pack<_Tp, _Np>& __pack,
                                                                   int __first) noexcept;

template <class _Tp, int _Np, int _Count>
_XFP_PACK_API constexpr void
__set_slice(fp_pack<_Tp, _Np>& __pack, int __first, const fp_pack<_Tp, _Count>& __part) noexcept;

// In shift.h.

template <class _Tp, int _Np>
[[nodiscard]] _XFP_INLINE_API constexpr _Tp __select_lane(const fp_pack<_Tp, _Np>& __pack, int __index) noexcept;

template <class _Tp, int _Np, int _Count>
[[nodiscard]] _XFP_INLINE_API fp_pack<_Tp, _Np> __shift_in(fp_pack<_Tp, _Np> __pack,
                                                           fp_pack<_Tp, _Count> __piece) noexcept;

template <class _Pack>
[[nodiscard]] _XFP_INLINE_API _Pack __funnel_shift(_Pack __low, _Pack __high, unsigned __bytes) noexcept;
} // namespace cuda::__xfp

#endif // _XFP_PACK_FWD_H
