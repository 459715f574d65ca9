// cuda::sigmoid, silu, gelu, gelu_tanh and softplus.

#ifndef _XFP_PACK_ACTIVATIONS_H
#define _XFP_PACK_ACTIVATIONS_H

#include <cuda/__xfp/math/activation_fits.h>
#include <cuda/__xfp/math/elementary.h>
#include <cuda/__xfp/math/float/activations.h>
#include <cuda/__xfp/pack/float_functions.h>
#include <cuda/__xfp/pack/kernels.h>
#include <cuda/__xfp/pack/lanewise.h>

namespace cuda::__xfp
{
// _Kernel serves the small types, and _OfFloat serves float.
template <class _Kernel, class _OfFloat, class _Arg>
[[nodiscard]] _XFP_PACK_API _Arg __activate(const _Arg& __x) noexcept
{
  using _Lane = typename __shape_of<_Arg>::__lane;
  if constexpr (!__has_format_v<_Lane, __binary32> && !__is_core_v<_Lane>)
  {
    static_assert(
      __always_false_v<_Arg>,
      "An activation takes float, half, bf16, e4m3 or e5m2, or a cuda::fp_pack of one of them. Convert with "
      "cuda::fp_cast first.");
    return __x;
  }
  else if constexpr (__is_pack_v<_Arg> && !__is_core_v<_Lane>)
  {
    return __xfp::__evaluate_float_pack<_OfFloat>(__x);
  }
  else if constexpr (!__is_core_v<_Lane>)
  {
    return __xfp::__convert<_Arg>(__math::__evaluate_float<_OfFloat>(__xfp::__convert<float>(__x)));
  }
  else if constexpr (!__is_pack_v<_Arg>)
  {
    return __math::__evaluate_kernel<_Kernel>(__x);
  }
  else if constexpr (__target_is_gpu)
  {
    return __xfp::__evaluate_kernel_pack<_Kernel>(__x);
  }
  else
  {
    return _Arg{[&](int __i) { return __math::__evaluate_kernel<_Kernel>(__x[__i]); }};
  }
}
} // namespace cuda::__xfp

// Being variadic, each loses a tie to a program's own function of that name.
namespace __xfp_cuda_math
{
#define _XFP_DEFINE_ACTIVATION(_Name, _Arity, _Needs, _Kind)                                      \
  template <class _Arg, class... _None, ::cuda::std::enable_if_t<sizeof...(_None) == 0, int> = 0> \
  [[nodiscard]] _XFP_PACK_API _Arg _Name(_Arg __x, _None...) noexcept                             \
  {                                                                                               \
    using namespace ::cuda::__xfp::__math;                                                        \
    return ::cuda::__xfp::__activate<__##_Name##_kernel, __float_##_Name>(__x);                   \
  }
_XFP_FOR_EACH_ACTIVATION(_XFP_DEFINE_ACTIVATION)
#undef _XFP_DEFINE_ACTIVATION
} // namespace __xfp_cuda_math

#endif // _XFP_PACK_ACTIVATIONS_H
