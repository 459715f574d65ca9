// From 3.2 to 3.4 the base's ilogb is a template that takes every type, and would tie with ours. The hook renames it,
// and this one hands it all types but ours.

#ifndef _XFP_INTERCEPT_ILOGB_H
#define _XFP_INTERCEPT_ILOGB_H

#include <cuda/std/__cmath/logarithms.h>

#include <cuda/__xfp/std/cmath/operand.h>

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp, enable_if_t<!::cuda::__xfp::__math::__is_our_operand_v<_Tp>, int> = 0>
[[nodiscard]] _XFP_API constexpr int ilogb(_Tp __x) noexcept
{
  return __xfp_base_ilogb(__x);
}

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTERCEPT_ILOGB_H
