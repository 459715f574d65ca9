// __ldg, the warp shuffles, min and max for the portable types. Like CUDA's own, they are in the global namespace.

#ifndef _XFP_TYPES_INTRINSICS_H
#define _XFP_TYPES_INTRINSICS_H

#include <cuda/__xfp/math/min_max.h>
#include <cuda/__xfp/types/mixed_operators.h>

#if _XFP_HAS_CUDA_COMPILER()

template <class _Fmt>
_XFP_DEVICE_API ::cuda::__xfp::__basic_float<_Fmt> __ldg(const ::cuda::__xfp::__basic_float<_Fmt>* __address)
{
  const auto* __bits = reinterpret_cast<const typename _Fmt::__bits_t*>(__address);
  return ::cuda::__xfp::__basic_float<_Fmt>::from_bits(::__ldg(__bits));
}

#  define _XFP_DEFINE_SHUFFLE(_Name, _Source)                                                      \
    template <class _Fmt>                                                                          \
    _XFP_DEVICE_API ::cuda::__xfp::__basic_float<_Fmt> _Name(                                      \
      unsigned __mask, ::cuda::__xfp::__basic_float<_Fmt> __x, _Source __source, int __width = 32) \
    {                                                                                              \
      return ::cuda::__xfp::__from_bits<::cuda::__xfp::__basic_float<_Fmt>>(                       \
        ::_Name(__mask, unsigned{__x.bits()}, __source, __width));                                 \
    }
_XFP_DEFINE_SHUFFLE(__shfl_sync, int)
_XFP_DEFINE_SHUFFLE(__shfl_up_sync, unsigned)
_XFP_DEFINE_SHUFFLE(__shfl_down_sync, unsigned)
_XFP_DEFINE_SHUFFLE(__shfl_xor_sync, int)
#  undef _XFP_DEFINE_SHUFFLE

namespace cuda::__xfp
{
// The portable type in which two numbers meet. A substitution failure if they meet in another.
template <class _Lhs, class _Rhs>
_XFP_API ::cuda::std::enable_if_t<(__is_portable_v<_Lhs> || __is_portable_v<_Rhs>) && __is_number_v<_Lhs>
                                    && __is_number_v<_Rhs> && __is_portable_v<__usual_type_t<_Lhs, _Rhs>>,
                                  __usual_type_t<_Lhs, _Rhs>>
  __portable_result(_Lhs, _Rhs);
} // namespace cuda::__xfp

// Like CUDA's min and max of floats, these are fmin and fmax. They are variadic so that std::max, or any other template
// of two parameters, is more specialized and keeps its calls.
#  define _XFP_DEFINE_EXTREMUM(_Name)                                                                   \
    template <class... _Args,                                                                           \
              class _Tp = decltype(::cuda::__xfp::__portable_result(::cuda::std::declval<_Args>()...))> \
    [[nodiscard]] _XFP_API constexpr _Tp(_Name)(_Args... __args) noexcept                               \
    {                                                                                                   \
      return ::cuda::__xfp::__math::f##_Name(static_cast<_Tp>(__args)...);                              \
    }
_XFP_DEFINE_EXTREMUM(min)
_XFP_DEFINE_EXTREMUM(max)
#  undef _XFP_DEFINE_EXTREMUM

#endif // _XFP_HAS_CUDA_COMPILER()

#endif // _XFP_TYPES_INTRINSICS_H
