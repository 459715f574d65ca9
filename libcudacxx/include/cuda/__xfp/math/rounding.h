// Rounding to an integer. rint and nearbyint go to nearest even, whatever the host's rounding mode.

#ifndef _XFP_MATH_ROUNDING_H
#define _XFP_MATH_ROUNDING_H

#include <cuda/__xfp/format/convert_integer.h>
#include <cuda/__xfp/math/arithmetic.h>
#include <cuda/__xfp/math/pinned_float.h>
#include <cuda/__xfp/math/sign.h>

namespace cuda::__xfp::__math
{
#if _XFP_HAS_GPU()
// Truncating this rounds halves away from zero. With 11 digits, no sum rounds up to an integer.
template <int = 0>
[[nodiscard]] _XFP_DEVICE_API __pinned __half_away(__pinned __x) noexcept
{
  return __x + __pinned{0.5F}.__with_sign_of(__x);
}

template <__direction _Direction>
[[nodiscard]] _XFP_DEVICE_API __pinned __gpu_round_to_integer(__pinned __x) noexcept
{
  if constexpr (_Direction == __direction::__down)
  {
    return __isa::__floor(__x.__value);
  }
  else if constexpr (_Direction == __direction::__up)
  {
    return __isa::__ceil(__x.__value);
  }
  else if constexpr (_Direction == __direction::__nearest_even)
  {
    return __isa::__rint(__x.__value);
  }
  else
  {
    return __isa::__trunc((_Direction == __direction::__nearest_away ? __math::__half_away(__x) : __x).__value);
  }
}

// One conversion, where rounding and then converting would take two.
template <class _Integer, __direction _Direction>
[[nodiscard]] _XFP_DEVICE_API _Integer __gpu_round_to(__pinned __x) noexcept
{
  if constexpr (_Direction == __direction::__nearest_away)
  {
    return __xfp::__device_truncate<_Integer>(__math::__half_away(__x).__value);
  }
  else
  {
    return sizeof(_Integer) > sizeof(int) && __xfp::__is_nan(__x.__value) ? 0
                                                                          : __isa::__round_to<_Integer>(__x.__value);
  }
}
#endif // _XFP_HAS_GPU()

template <__direction _Direction, class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __round_to_integer(_Tp __x) noexcept
{
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(_XFP_IS_GPU,
                 (return __math::__gpu_round_to_integer<_Direction>(__pinned::__widen(__x)).template __narrow<_Tp>();))
  }
  const auto [__negative, __significand, __exponent] = __xfp::__decompose(__x);
  if (!__xfp::__is_finite(__x) || __exponent >= 0)
  {
    return __xfp::__canonicalize(__x);
  }
  const auto __whole =
    __xfp::__shift_right_rounded(__significand, -__exponent, __deterministic<_Direction>{}, __negative);
  return __xfp::__round<_Tp>(__exact<unsigned>{__negative, __whole, 0});
}

// Saturates, and NaN gives 0.
template <class _Integer, __direction _Direction, class _Tp>
[[nodiscard]] _XFP_API constexpr _Integer __round_to(_Tp __x) noexcept
{
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(_XFP_IS_GPU, (return __math::__gpu_round_to<_Integer, _Direction>(__pinned::__widen(__x));))
  }
  return __xfp::__to_integer<_Integer>(__math::__round_to_integer<_Direction>(__x));
}

#define _XFP_DEFINE_ROUNDING(_Result, _Name, ...)                  \
  template <class _Tp>                                             \
  [[nodiscard]] _XFP_API constexpr _Result _Name(_Tp __x) noexcept \
  {                                                                \
    return __math::__VA_ARGS__(__x);                               \
  }
_XFP_DEFINE_ROUNDING(_Tp, floor, __round_to_integer<__direction::__down>)
_XFP_DEFINE_ROUNDING(_Tp, ceil, __round_to_integer<__direction::__up>)
_XFP_DEFINE_ROUNDING(_Tp, trunc, __round_to_integer<__direction::__toward_zero>)
_XFP_DEFINE_ROUNDING(_Tp, round, __round_to_integer<__direction::__nearest_away>)
_XFP_DEFINE_ROUNDING(_Tp, rint, __round_to_integer<__direction::__nearest_even>)
_XFP_DEFINE_ROUNDING(_Tp, nearbyint, __round_to_integer<__direction::__nearest_even>)
_XFP_DEFINE_ROUNDING(long, lround, __round_to<long, __direction::__nearest_away>)
_XFP_DEFINE_ROUNDING(long, lrint, __round_to<long, __direction::__nearest_even>)
_XFP_DEFINE_ROUNDING(long long, llround, __round_to<long long, __direction::__nearest_away>)
_XFP_DEFINE_ROUNDING(long long, llrint, __round_to<long long, __direction::__nearest_even>)
#undef _XFP_DEFINE_ROUNDING

template <class _Tp>
_XFP_API constexpr _Tp modf(_Tp __x, _Tp* __whole) noexcept
{
  const _Tp __truncated = __math::trunc(__x);
  *__whole              = __truncated;
  const _Tp __fraction  = __xfp::__subtract(__x, __truncated);

  // The whole part has the sign of x, except that a NaN's is clear.
  return __math::copysign(__xfp::__is_inf(__x) ? __xfp::__from_bits<_Tp>(0) : __fraction, __truncated);
}
} // namespace cuda::__xfp::__math

#endif // _XFP_MATH_ROUNDING_H
