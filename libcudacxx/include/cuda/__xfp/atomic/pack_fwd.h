// The arithmetic that the atomics do on packs. <cuda/atomic> only declares it, and so stays quick to compile.
// <cuda/fp_pack>, which a program needs to have a pack at all, defines it: see pack_operations.h.

#ifndef _XFP_ATOMIC_PACK_FWD_H
#define _XFP_ATOMIC_PACK_FWD_H

#include <cuda/__xfp/pack/fwd.h>

namespace cuda::__xfp
{
// _Op is one of operations.h.
template <class _Op, class _Pack>
[[nodiscard]] _XFP_INLINE_API _Pack __apply_to_lanes(const _Pack& __stored, const _Pack& __operands) noexcept;

template <class _To, class _From, int _Np>
[[nodiscard]] _XFP_INLINE_API fp_pack<_To, _Np> __convert_lanes(const fp_pack<_From, _Np>& __pack) noexcept;

template <class _Pack>
[[nodiscard]] _XFP_INLINE_API _Pack __negate_lanes(const _Pack& __pack) noexcept;
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_PACK_FWD_H
