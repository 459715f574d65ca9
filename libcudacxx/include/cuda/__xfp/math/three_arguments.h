// fma and hypot of three.

#ifndef _XFP_MATH_THREE_ARGUMENTS_H
#define _XFP_MATH_THREE_ARGUMENTS_H

#include <cuda/__xfp/base/fp_categories.h>
#include <cuda/__xfp/math/pinned_float.h>
#include <cuda/__xfp/math/two_sum.h>

namespace cuda::__xfp::__math
{
// No product of two values overflows this type, is subnormal in it or loses a digit. So contraction and flushing
// change nothing below.
template <class _Tp>
using __working_t = ::cuda::std::conditional_t<__has_float_range_v<__format_of_t<_Tp>>, double, float>;

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __fma_in_software(_Tp __x, _Tp __y, _Tp __z) noexcept
{
  using _Real           = __working_t<_Tp>;
  const _Real __product = __xfp::__opaque(__xfp::__convert<_Real>(__x) * __xfp::__convert<_Real>(__y));
  return __xfp::__convert<_Tp>(__two_sum<_Real>(__product, __xfp::__convert<_Real>(__z)).__to_odd());
}

template <class _Tp>
[[nodiscard]] _XFP_API _Tp __fma_at_run_time(_Tp __x, _Tp __y, _Tp __z) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if constexpr (_Fmt::__width == 16 && __has_fma_v<_Fmt>)
  {
    return __xfp::__from_register<_Tp>(
      __isa::__fma<__scalar_type_v<_Fmt>>(__xfp::__to_bits(__x), __xfp::__to_bits(__y), __xfp::__to_bits(__z)));
  }
  else if constexpr (__target_is_gpu)
  {
    return __xfp::__convert<_Tp>(
      __math::__fused_to_odd(__xfp::__convert<float>(__x), __xfp::__convert<float>(__y), __xfp::__convert<float>(__z)));
  }
  else
  {
    return __math::__fma_in_software(__x, __y, __z);
  }
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp fma(_Tp __x, _Tp __y, _Tp __z) noexcept
{
  return _XFP_IS_CONSTANT_EVALUATED() ? __math::__fma_in_software(__x, __y, __z)
                                      : __math::__fma_at_run_time(__x, __y, __z);
}

template <int = 0>
[[nodiscard]] _XFP_API __pinned __length(__pinned __a, __pinned __b, __pinned __c) noexcept
{
  const float __x = __math::__fused(__c, __c, __math::__fused(__b, __b, __a * __a)).__value;
  // Not __square_root, whose last bit may depend on the GPU, and there are too many inputs to try.
  NV_IF_ELSE_TARGET(
    _XFP_IS_GPU, (return __isa::__sqrt(__x);), (return static_cast<float>(::sqrt(__xfp::__opaque<double>(__x)));))
}

// Within one unit in the last place.
template <class _Tp>
[[nodiscard]] _XFP_API _Tp __hypot_of_three(_Tp __x, _Tp __y, _Tp __z) noexcept
{
  const __pinned __a = __pinned::__widen(__x).__abs();
  const __pinned __b = __pinned::__widen(__y).__abs();
  const __pinned __c = __pinned::__widen(__z).__abs();
  __pinned __result  = 0;
  if constexpr (__has_float_range_v<__format_of_t<_Tp>>)
  {
    // The squares could overflow or underflow, so the largest operand is first scaled to about 1.
    const __pinned __size   = __a.__at_least(__b).__at_least(__c).__at_least(0x1p-126F).__at_most(0x1p126F);
    const unsigned __binade = __size.__bits() & __binary32::__exponent_mask;
    const __pinned __down   = __pinned::__with_bits(2 * __binary32::__one - __binade);
    __result = __math::__length(__a * __down, __b * __down, __c * __down) * __pinned::__with_bits(__binade);
  }
  else
  {
    __result = __math::__length(__a, __b, __c);
  }
  const bool __infinite = __xfp::__is_inf(__x) || __xfp::__is_inf(__y) || __xfp::__is_inf(__z);
  return __infinite ? __xfp::__overflow<_Tp>(false) : __result.__narrow<_Tp>();
}

// Mixed operands meet in a standard type, for which neither the C library nor every version of stock has a hypot of
// three.
template <class _Tp>
[[nodiscard]] _XFP_API _Tp hypot(_Tp __x, _Tp __y, _Tp __z) noexcept
{
  if constexpr (__is_extended_v<_Tp>)
  {
    return __math::__hypot_of_three(__x, __y, __z);
  }
  else
  {
    return ::hypot(::hypot(__x, __y), __z);
  }
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_THREE_ARGUMENTS_H
