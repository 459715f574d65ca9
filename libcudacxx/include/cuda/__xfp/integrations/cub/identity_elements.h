// The constants behind cuda::identity_element and absorbing_element, which CUB pads with. Stock's know only its own
// types, and give 0 as the identity of the minimum in e4m3, which has no infinity. The hook renames them to these.

#ifndef _XFP_INTEGRATIONS_CUB_IDENTITY_ELEMENTS_H
#define _XFP_INTEGRATIONS_CUB_IDENTITY_ELEMENTS_H

#include <cuda/std/__floating_point/arithmetic.h>
#include <cuda/std/__floating_point/constants.h>
#include <cuda/std/limits>

#include <cuda/__xfp/format/limits.h>

_XFP_BEGIN_NAMESPACE_STD

template <class _Tp>
struct __xfp_bounds : numeric_limits<_Tp>
{
  // The value that no other exceeds.
  [[nodiscard]] _XFP_API static constexpr _Tp infinity() noexcept
  {
    if constexpr (__xfp::__is_extended_v<_Tp>)
    {
      using _Fmt = __xfp::__format_of_t<_Tp>;
      return __xfp::__from_bits<_Tp>(_Fmt::__has_infinity ? _Fmt::__infinity : _Fmt::__max_finite);
    }
    else
    {
      return numeric_limits<_Tp>::infinity();
    }
  }
};

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __xfp_highest() noexcept
{
  if constexpr (__xfp::__is_core_v<_Tp>)
  {
    return __xfp_bounds<_Tp>::infinity();
  }
  else
  {
    return ::cuda::std::__fp_inf<_Tp>();
  }
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __xfp_negated(const _Tp& __x) noexcept
{
  if constexpr (__xfp::__is_core_v<_Tp>)
  {
    return __xfp::__negate(__x);
  }
  else
  {
    return ::cuda::std::__fp_neg(__x);
  }
}

_XFP_END_NAMESPACE_STD

#endif // _XFP_INTEGRATIONS_CUB_IDENTITY_ELEMENTS_H
