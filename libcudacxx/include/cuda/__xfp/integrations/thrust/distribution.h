// What Thrust's two real distributions share for the types with arithmetic. Thrust would convert the engine's range to
// the result type, which overflows. So each draws from the same distribution of float, and rounds once.

#ifndef _XFP_INTEGRATIONS_THRUST_DISTRIBUTION_H
#define _XFP_INTEGRATIONS_THRUST_DISTRIBUTION_H

#include <thrust/random/detail/random_core_access.h>

#include <cuda/std/utility>

#include <cuda/__xfp/format/cast.h>

namespace cuda::__xfp
{
// _Wide is the distribution of float. _Rounding::__round(sample, parameters) makes a _Tp of one of its samples.
template <class _Tp, class _Wide, class _Rounding>
class __rounded_distribution
{
public:
  using result_type = _Tp;
  using param_type  = ::cuda::std::pair<_Tp, _Tp>;

  __rounded_distribution() = default;

  // The second parameter of both distributions is 1 by default.
  _XFP_API explicit __rounded_distribution(const _Tp& __first)
      : __wide_(__xfp::__convert<float>(__first))
  {}

  _XFP_API explicit __rounded_distribution(const _Tp& __first, const _Tp& __second)
      : __wide_(__xfp::__convert<float>(__first), __xfp::__convert<float>(__second))
  {}

  // A template, or copying the class would consider a pair as the argument, for which _Tp must be complete.
  template <class _Same = _Tp>
  _XFP_API explicit __rounded_distribution(const ::cuda::std::pair<_Same, _Same>& __parameters)
      : __wide_(__widen(__parameters))
  {}

  _XFP_API void reset()
  {
    __wide_.reset();
  }

  template <class _Engine>
  _XFP_API _Tp operator()(_Engine& __engine)
  {
    return _Rounding::template __round<_Tp>(__wide_(__engine), __wide_.param());
  }

  template <class _Engine>
  _XFP_API _Tp operator()(_Engine& __engine, const param_type& __parameters)
  {
    return _Rounding::template __round<_Tp>(__wide_(__engine, __widen(__parameters)), __widen(__parameters));
  }

  [[nodiscard]] _XFP_API param_type param() const
  {
    return {__xfp::__convert<_Tp>(__wide_.param().first), __xfp::__convert<_Tp>(__wide_.param().second)};
  }

  _XFP_API void param(const param_type& __parameters)
  {
    __wide_.param(__widen(__parameters));
  }

private:
  friend struct THRUST_NS_QUALIFIER::random::detail::random_core_access;

  _Wide __wide_;

  [[nodiscard]] _XFP_API static typename _Wide::param_type __widen(const param_type& __parameters)
  {
    return {__xfp::__convert<float>(__parameters.first), __xfp::__convert<float>(__parameters.second)};
  }

  [[nodiscard]] _XFP_API bool equal(const __rounded_distribution& __other) const
  {
    return __wide_ == __other.__wide_;
  }

  template <class _Stream>
  _Stream& stream_out(_Stream& __stream) const
  {
    return __stream << __wide_;
  }

  // Text need not spell values of _Tp, so the parameters are rounded to it.
  template <class _Stream>
  _Stream& stream_in(_Stream& __stream)
  {
    __stream >> __wide_;
    param(param());
    return __stream;
  }
};
} // namespace cuda::__xfp

#define _XFP_SPECIALIZE_DISTRIBUTION(_Name, _Tp)                        \
  template <>                                                           \
  class _Name<_Tp> : public ::cuda::__xfp::__##_Name<_Tp, _Name<float>> \
  {                                                                     \
  public:                                                               \
    using __##_Name::__##_Name;                                         \
  };

#endif // _XFP_INTEGRATIONS_THRUST_DISTRIBUTION_H
