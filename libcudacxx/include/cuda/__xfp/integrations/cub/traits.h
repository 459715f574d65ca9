// Tells CUB that the portable types are floating-point keys, which its radix sort needs.

#ifndef _XFP_INTEGRATIONS_CUB_TRAITS_H
#define _XFP_INTEGRATIONS_CUB_TRAITS_H

#include <cuda/std/limits>

#include <cuda/__xfp/base/attributes.h>
#include <cuda/__xfp/format/type_list.h>
#include <cuda/__xfp/integrations/cub/key_traits.h>

CUB_NAMESPACE_BEGIN

#if _XFP_BASE_AT_LEAST(3, 0)
template <class _Fmt>
struct NumericTraits<::cuda::__xfp::__basic_float<_Fmt>>
    : BaseTraits<FLOATING_POINT, true, typename _Fmt::__bits_t, ::cuda::__xfp::__basic_float<_Fmt>>
{};
#else // ^^^ 3.0 and newer ^^^ / vvv 2.8 vvv
_XFP_SUPPRESS_DEPRECATED_PUSH
template <class _Fmt>
struct FpLimits<::cuda::__xfp::__basic_float<_Fmt>>
{
  using __limits = ::cuda::std::numeric_limits<::cuda::__xfp::__basic_float<_Fmt>>;

  _XFP_API static constexpr auto Max() noexcept
  {
    return (__limits::max) ();
  }

  _XFP_API static constexpr auto Lowest() noexcept
  {
    return __limits::lowest();
  }
};

template <class _Fmt>
struct NumericTraits<::cuda::__xfp::__basic_float<_Fmt>>
    : BaseTraits<FLOATING_POINT, true, false, typename _Fmt::__bits_t, ::cuda::__xfp::__basic_float<_Fmt>>
{};
_XFP_SUPPRESS_DEPRECATED_POP
#endif // base version

CUB_NAMESPACE_END

#endif // _XFP_INTEGRATIONS_CUB_TRAITS_H
