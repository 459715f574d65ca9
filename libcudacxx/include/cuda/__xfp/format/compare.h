// IEEE 754's comparisons: the zeros are equal, and a NaN is unordered.

#ifndef _XFP_FORMAT_COMPARE_H
#define _XFP_FORMAT_COMPARE_H

#include <cuda/__xfp/format/convert.h>

namespace cuda::__xfp
{
enum class __relation
{
  __equal,
  __less,
  __less_equal,
};

#if _XFP_HAS_CUDA_COMPILER()
#  define _XFP_PTX_COMPARE(_Type, _Register, _Lhs, _Rhs)                         \
    if constexpr (_Relation == __relation::__equal)                              \
    {                                                                            \
      asm("{ .reg .pred p; setp.eq." _Type " p, %1, %2; selp.u16 %0, 1, 0, p; }" \
          : "=h"(__holds)                                                        \
          : _Register(_Lhs), _Register(_Rhs));                                   \
    }                                                                            \
    else if constexpr (_Relation == __relation::__less)                          \
    {                                                                            \
      asm("{ .reg .pred p; setp.lt." _Type " p, %1, %2; selp.u16 %0, 1, 0, p; }" \
          : "=h"(__holds)                                                        \
          : _Register(_Lhs), _Register(_Rhs));                                   \
    }                                                                            \
    else                                                                         \
    {                                                                            \
      asm("{ .reg .pred p; setp.le." _Type " p, %1, %2; selp.u16 %0, 1, 0, p; }" \
          : "=h"(__holds)                                                        \
          : _Register(_Lhs), _Register(_Rhs));                                   \
    }                                                                            \
    return __holds != 0

// Inline PTX, because -ftz would make bf16's subnormals equal to zero.
template <__relation _Relation, class _Tp>
[[nodiscard]] _XFP_DEVICE_API bool __ptx_compare(_Tp __x, _Tp __y) noexcept
{
  unsigned short __holds{};
  if constexpr (__has_format_v<_Tp, __binary16>)
  {
    NV_IF_ELSE_TARGET(NV_PROVIDES_SM_53,
                      (_XFP_PTX_COMPARE("f16", "h", __xfp::__to_bits(__x), __xfp::__to_bits(__y));),
                      (_XFP_PTX_COMPARE("f32", "f", __xfp::__convert<float>(__x), __xfp::__convert<float>(__y));))
  }
  else if constexpr (__has_format_v<_Tp, __bfloat16>)
  {
    NV_IF_ELSE_TARGET(NV_PROVIDES_SM_90,
                      (_XFP_PTX_COMPARE("bf16", "h", __xfp::__to_bits(__x), __xfp::__to_bits(__y));),
                      (_XFP_PTX_COMPARE("f32", "f", __xfp::__convert<float>(__x), __xfp::__convert<float>(__y));))
  }
  else
  {
    using _Half = __encoded<__binary16>;
    return __xfp::__ptx_compare<_Relation>(__xfp::__convert<_Half>(__x), __xfp::__convert<_Half>(__y));
  }
}
#  undef _XFP_PTX_COMPARE
#endif // _XFP_HAS_CUDA_COMPILER()

template <__relation _Relation, class _Tp>
[[nodiscard]] _XFP_API constexpr bool __compare(_Tp __x, _Tp __y) noexcept
{
  static_assert(__is_core_v<_Tp>);
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(NV_IS_DEVICE, (return __xfp::__ptx_compare<_Relation>(__x, __y);))
  }
  const int __a = __xfp::__sign_bit(__x) ? -__xfp::__magnitude(__x) : __xfp::__magnitude(__x);
  const int __b = __xfp::__sign_bit(__y) ? -__xfp::__magnitude(__y) : __xfp::__magnitude(__y);
  return !__xfp::__is_nan(__x) && !__xfp::__is_nan(__y)
         && (_Relation == __relation::__equal  ? __a == __b
             : _Relation == __relation::__less ? __a < __b
                                               : __a <= __b);
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_COMPARE_H
