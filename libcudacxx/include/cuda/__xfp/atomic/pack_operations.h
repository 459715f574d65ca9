// Defines the functions of pack_fwd.h. It needs nothing of <cuda/atomic>.

#ifndef _XFP_ATOMIC_PACK_OPERATIONS_H
#define _XFP_ATOMIC_PACK_OPERATIONS_H

#include <cuda/__xfp/atomic/pack_fwd.h>
#include <cuda/__xfp/pack/arithmetic.h>
#include <cuda/__xfp/pack/min_max.h>
#include <cuda/__xfp/pack/shift.h>
#include <cuda/__xfp/pack/sign.h>

namespace cuda::__xfp
{
template <class _Op, class _Pack>
[[nodiscard]] _XFP_INLINE_API _Pack __apply_to_lanes(const _Pack& __stored, const _Pack& __operands) noexcept
{
  if constexpr (_Op::__is_extremum)
  {
    constexpr auto __toward = _Op::__is_maximum ? __extreme::__maximum : __extreme::__minimum;
    constexpr auto __rule   = _Op::__prefers_number ? __nan_rule::__prefer_number : __nan_rule::__propagate;
    return __xfp::__extremum_pack<__toward, __rule>(__stored, __operands);
  }
  else
  {
    return __xfp::__calculate_pack<__operation::__add>(__stored, __operands);
  }
}

template <class _To, class _From, int _Np>
[[nodiscard]] _XFP_INLINE_API fp_pack<_To, _Np> __convert_lanes(const fp_pack<_From, _Np>& __pack) noexcept
{
  return __xfp::__convert_pack<_To>(__pack);
}

template <class _Pack>
[[nodiscard]] _XFP_INLINE_API _Pack __negate_lanes(const _Pack& __pack) noexcept
{
  return __xfp::__negate_pack(__pack);
}
} // namespace cuda::__xfp

#endif // _XFP_ATOMIC_PACK_OPERATIONS_H
