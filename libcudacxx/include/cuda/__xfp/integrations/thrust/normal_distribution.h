// thrust::normal_distribution for the types with arithmetic.

#ifndef _XFP_INTEGRATIONS_THRUST_NORMAL_DISTRIBUTION_H
#define _XFP_INTEGRATIONS_THRUST_NORMAL_DISTRIBUTION_H

#include <cuda/__xfp/integrations/thrust/distribution.h>

namespace cuda::__xfp
{
struct __round_to_nearest
{
  template <class _Tp, class _Parameters>
  [[nodiscard]] _XFP_API static _Tp __round(float __sample, const _Parameters&) noexcept
  {
    return __xfp::__convert<_Tp>(__sample);
  }
};

template <class _Tp, class _Wide>
struct __normal_distribution : __rounded_distribution<_Tp, _Wide, __round_to_nearest>
{
  using __rounded_distribution<_Tp, _Wide, __round_to_nearest>::__rounded_distribution;

  [[nodiscard]] _XFP_API _Tp mean() const
  {
    return this->param().first;
  }

  [[nodiscard]] _XFP_API _Tp stddev() const
  {
    return this->param().second;
  }

  [[nodiscard]] _XFP_API _Tp(min)() const
  {
    return __xfp::__negate((max) ());
  }

  [[nodiscard]] _XFP_API _Tp(max)() const
  {
    return __xfp::__from_bits<_Tp>(__format_of_t<_Tp>::__max_finite);
  }
};
} // namespace cuda::__xfp

THRUST_NAMESPACE_BEGIN
namespace random
{
#define _XFP_SPECIALIZE(_Tp, _Fmt) _XFP_SPECIALIZE_DISTRIBUTION(normal_distribution, _Tp)
_XFP_FOR_EACH_CORE_TYPE(_XFP_SPECIALIZE)
#undef _XFP_SPECIALIZE
} // namespace random
THRUST_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_THRUST_NORMAL_DISTRIBUTION_H
