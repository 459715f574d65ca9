// thrust::sequence computes init + step * index with one rounding. Thrust would convert the index to the element's type
// first, and half holds no odd index above 2048 and none at all above 65504.

#ifndef _XFP_INTEGRATIONS_THRUST_SEQUENCE_H
#define _XFP_INTEGRATIONS_THRUST_SEQUENCE_H

#include <cuda/__xfp/base/complex.h>
#include <cuda/__xfp/format/convert.h>
#include <cuda/__xfp/math/two_sum.h>

namespace cuda::__xfp
{
// It stores bits, because _Tp may still be incomplete when the class is.
template <class _Tp>
class __sequence
{
  using __encoded_t = __encoded<__format_of_t<_Tp>>;

  __encoded_t __init_;
  __encoded_t __step_;

public:
  _XFP_API __sequence(const _Tp& __init, const _Tp& __step) noexcept
      : __init_(__xfp::__convert<__encoded_t>(__init))
      , __step_(__xfp::__convert<__encoded_t>(__step))
  {}

  // The product is exact for every index below 2^42.
  [[nodiscard]] _XFP_API _Tp operator()(unsigned long long __index) const noexcept
  {
    const double __offset = __xfp::__convert<double>(__step_) * static_cast<double>(__index);
    return __xfp::__convert<_Tp>(__math::__two_sum<double>(__offset, __xfp::__convert<double>(__init_)).__to_odd());
  }
};

template <class _Tp>
class __sequence<::cuda::std::complex<_Tp>>
{
  __sequence<_Tp> __real_;
  __sequence<_Tp> __imag_;

public:
  _XFP_API __sequence(const ::cuda::std::complex<_Tp>& __init, const ::cuda::std::complex<_Tp>& __step) noexcept
      : __real_(__init.real(), __step.real())
      , __imag_(__init.imag(), __step.imag())
  {}

  [[nodiscard]] _XFP_API ::cuda::std::complex<_Tp> operator()(unsigned long long __index) const noexcept
  {
    return {__real_(__index), __imag_(__index)};
  }
};
} // namespace cuda::__xfp

THRUST_NAMESPACE_BEGIN
namespace system::detail::generic::detail
{
#define _XFP_SPECIALIZE(_Tp)                                          \
  template <>                                                         \
  struct compute_sequence_value<_Tp> : ::cuda::__xfp::__sequence<_Tp> \
  {                                                                   \
    using __sequence::__sequence;                                     \
  };
#define _XFP_SPECIALIZE_REAL_AND_COMPLEX(_Tp, _Fmt) _XFP_SPECIALIZE(_Tp) _XFP_SPECIALIZE(::cuda::std::complex<_Tp>)
_XFP_FOR_EACH_CORE_TYPE(_XFP_SPECIALIZE_REAL_AND_COMPLEX)
#undef _XFP_SPECIALIZE_REAL_AND_COMPLEX
#undef _XFP_SPECIALIZE
} // namespace system::detail::generic::detail
THRUST_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_THRUST_SEQUENCE_H
