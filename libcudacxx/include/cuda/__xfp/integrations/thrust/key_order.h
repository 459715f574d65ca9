// Thrust's sorts compile a comparison of the keys even where they sort by radix, and the toolkit gives fp6 and fp4
// none. These are templates, so that an operator of the program wins.

#ifndef _XFP_INTEGRATIONS_THRUST_KEY_ORDER_H
#define _XFP_INTEGRATIONS_THRUST_KEY_ORDER_H

#include <cuda/__xfp/math/comparison.h>

namespace cuda::__xfp
{
template <class _Tp>
using __if_lacks_order_t =
  ::cuda::std::enable_if_t<__is_one_of_v<_Tp, ::__nv_fp6_e2m3, ::__nv_fp6_e3m2, ::__nv_fp4_e2m1>, bool>;
} // namespace cuda::__xfp

template <class _Tp>
[[nodiscard]] _XFP_API constexpr ::cuda::__xfp::__if_lacks_order_t<_Tp> operator<(const _Tp& __x,
                                                                                  const _Tp& __y) noexcept
{
  return ::cuda::__xfp::__math::isless(__x, __y);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr ::cuda::__xfp::__if_lacks_order_t<_Tp> operator>(const _Tp& __x,
                                                                                  const _Tp& __y) noexcept
{
  return ::cuda::__xfp::__math::isless(__y, __x);
}

#endif // _XFP_INTEGRATIONS_THRUST_KEY_ORDER_H
