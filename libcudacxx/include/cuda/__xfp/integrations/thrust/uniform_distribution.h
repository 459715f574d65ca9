// thrust::uniform_real_distribution for the types with arithmetic.

#ifndef _XFP_INTEGRATIONS_THRUST_UNIFORM_DISTRIBUTION_H
#define _XFP_INTEGRATIONS_THRUST_UNIFORM_DISTRIBUTION_H

#include <cuda/__xfp/integrations/thrust/distribution.h>
#include <cuda/__xfp/math/next.h>

namespace cuda::__xfp
{
// Rounding down keeps a sample below b, and makes each value as likely as the gap above it is wide.
struct __round_into_range
{
  template <class _Tp, class _Bounds>
  [[nodiscard]] _XFP_API static _Tp __round(float __sample, const _Bounds& __bounds) noexcept
  {
    // Float's own rounding can reach b.
    const bool __at_end      = __sample >= __bounds.second && __bounds.first < __bounds.second;
    const _Tp __nearest      = __xfp::__convert<_Tp>(__at_end ? __bounds.second : __sample);
    const bool __is_too_high = __at_end || __xfp::__convert<float>(__nearest) > __sample;
    return __is_too_high ? __math::nextdown(__nearest) : __nearest;
  }
};

template <class _Tp, class _Wide>
struct __uniform_real_distribution : __rounded_distribution<_Tp, _Wide, __round_into_range>
{
  using __rounded_distribution<_Tp, _Wide, __round_into_range>::__rounded_distribution;

  [[nodiscard]] _XFP_API _Tp a() const
  {
    return this->param().first;
  }

  [[nodiscard]] _XFP_API _Tp b() const
  {
    return this->param().second;
  }

  [[nodiscard]] _XFP_API _Tp(min)() const
  {
    return a();
  }

  [[nodiscard]] _XFP_API _Tp(max)() const
  {
    return b();
  }
};
} // namespace cuda::__xfp

THRUST_NAMESPACE_BEGIN
namespace random
{
#define _XFP_SPECIALIZE(_Tp, _Fmt) _XFP_SPECIALIZE_DISTRIBUTION(uniform_real_distribution, _Tp)
_XFP_FOR_EACH_CORE_TYPE(_XFP_SPECIALIZE)
#undef _XFP_SPECIALIZE
} // namespace random
THRUST_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_THRUST_UNIFORM_DISTRIBUTION_H
