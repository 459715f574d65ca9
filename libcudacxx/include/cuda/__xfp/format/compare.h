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

#if _XFP_HAS_GPU()
template <__relation _Relation, __isa::__type _Type>
[[nodiscard]] _XFP_DEVICE_API bool __compare_registers(__isa::__register_t<_Type> __x,
                                                       __isa::__register_t<_Type> __y) noexcept
{
  return _Relation == __relation::__equal  ? __isa::__equal<_Type>(__x, __y)
         : _Relation == __relation::__less ? __isa::__less<_Type>(__x, __y)
                                           : __isa::__at_most<_Type>(__x, __y);
}

// By instruction, because -ftz would make subnormal floats, and so bf16's, equal to zero.
template <__relation _Relation, class _Tp>
[[nodiscard]] _XFP_DEVICE_API bool __gpu_compare(_Tp __x, _Tp __y) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if constexpr (_Fmt::__width == 8)
  {
    using _Half = __encoded<__binary16>;
    return __xfp::__gpu_compare<_Relation>(__xfp::__convert<_Half>(__x), __xfp::__convert<_Half>(__y));
  }
  else if constexpr (_Fmt::__width == 16 && __has_operators_v<_Fmt>)
  {
    return __xfp::__compare_registers<_Relation, __scalar_type_v<_Fmt>>(__xfp::__to_bits(__x), __xfp::__to_bits(__y));
  }
  else
  {
    return __xfp::__compare_registers<_Relation, __isa::__type::__f32>(__xfp::__convert<float>(__x),
                                                                       __xfp::__convert<float>(__y));
  }
}
#endif // _XFP_HAS_GPU()

template <__relation _Relation, class _Tp>
[[nodiscard]] _XFP_API constexpr bool __compare(_Tp __x, _Tp __y) noexcept
{
  static_assert(__has_arithmetic_v<_Tp> && sizeof(_Tp) <= sizeof(float));
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(_XFP_IS_GPU, (return __xfp::__gpu_compare<_Relation>(__x, __y);))
  }
  const auto __signed_size = [](_Tp __value) {
    const auto __size = static_cast<int>(__xfp::__magnitude(__value));
    return __xfp::__sign_bit(__value) ? -__size : __size;
  };
  const int __a = __signed_size(__x);
  const int __b = __signed_size(__y);
  return !__xfp::__is_nan(__x) && !__xfp::__is_nan(__y)
         && (_Relation == __relation::__equal  ? __a == __b
             : _Relation == __relation::__less ? __a < __b
                                               : __a <= __b);
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_COMPARE_H
