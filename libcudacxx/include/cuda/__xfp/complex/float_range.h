// When float is wide enough for a kernel. Double always is, but most GPUs run it at 1/64 of the speed, so it is kept
// out of line for the rest: infinities, NaN, overflow, and the ends of bf16's range.

#ifndef _XFP_COMPLEX_FLOAT_RANGE_H
#define _XFP_COMPLEX_FLOAT_RANGE_H

#include <cuda/__xfp/complex/parts.h>
#include <cuda/__xfp/math/opaque.h>

namespace cuda::__xfp::__cplx
{
// Whether each part is zero or between 2^-_Limit and 2^_Limit in size. Only bf16 has finite values that are not.
template <int _Limit, class _Tp>
[[nodiscard]] _XFP_API constexpr bool __is_moderate(__parts<_Tp> __z) noexcept
{
  using _Fmt                = __format_of_t<_Tp>;
  constexpr unsigned __both = 1 + (1U << _Fmt::__width);
  const unsigned __sizes    = __cplx::__to_word(__z) & (__both * _Fmt::__magnitude_mask);

  // Tests both parts at once: the sum carries into the sign bit of each whose magnitude is at least __least.
  const auto __reaching = [__sizes](unsigned __least) { return __sizes + __both * (_Fmt::__sign_mask - __least); };
  if constexpr (_Fmt::__max_exponent < _Limit && _Fmt::__min_exponent - _Fmt::__mantissa_bits >= -_Limit)
  {
    return (__reaching(_Fmt::__max_finite + 1) & (__both * _Fmt::__sign_mask)) == 0;
  }
  else
  {
    constexpr unsigned __span = _Limit << _Fmt::__mantissa_bits;
    const unsigned __outside  = __reaching(_Fmt::__one + __span) | (__reaching(1) & ~__reaching(_Fmt::__one - __span));
    return (__outside & (__both * _Fmt::__sign_mask)) == 0;
  }
}

// Limits for __is_moderate that keep intermediate results normal floats, so that flushing to zero changes nothing.
inline constexpr int __for_products  = 56; // the last bit of a product of two parts is at least 2^-126
inline constexpr int __for_functions = 37; // a part over a sum of squares is at least 2^-112

// Whether a result in float is a number that does not overflow _Tp. Only double decides that something overflows.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __is_in_range(float __x) noexcept
{
  using _Fmt = ::cuda::std::conditional_t<__format_of_t<_Tp>::__has_infinity, __format_of_t<_Tp>, __binary32>;
  constexpr auto __largest = __xfp::__convert<float>(__encoded<_Fmt>{_Fmt::__max_finite});
  if (!_XFP_IS_CONSTANT_EVALUATED())
  {
    NV_IF_TARGET(_XFP_IS_GPU, (return ::fabsf(__x) <= __largest;))
  }
  // By opaque bits, because -ffinite-math-only would assume that there is no NaN.
  return __xfp::__opaque(__xfp::__magnitude(__x)) <= __xfp::__magnitude(__largest);
}

template <class _Tp>
[[nodiscard]] _XFP_API constexpr bool __is_in_range(__parts<float> __z) noexcept
{
  return __cplx::__is_in_range<_Tp>(__z.__re) && __cplx::__is_in_range<_Tp>(__z.__im);
}

// Computing in float first and asking afterwards takes one branch, and as a word the answer stays in one register.
template <class _Result, class _Redo>
[[nodiscard]] _XFP_API constexpr _Result __keep_or_redo(bool __keep, _Result __result, _Redo __redo) noexcept
{
  using _Word  = __uint_least_t<8 * sizeof(_Result)>;
  _Word __word = ::cuda::std::bit_cast<_Word>(__result);
  if (!__keep)
  {
    __word = ::cuda::std::bit_cast<_Word>(__redo());
  }
  return ::cuda::std::bit_cast<_Result>(__word);
}
} // namespace cuda::__xfp::__cplx

#endif // _XFP_COMPLEX_FLOAT_RANGE_H
