// The class behind cuda::fixed_sum and cuda::exact_sum.

#ifndef _XFP_SUM_BASIC_SUM_H
#define _XFP_SUM_BASIC_SUM_H

#include <cuda/__xfp/sum/total.h>

namespace cuda::__xfp
{
template <class _Grid, class _Tp>
[[nodiscard]] _XFP_API constexpr bool __check_addend() noexcept
{
  if constexpr (__is_float_v<_Tp>)
  {
    static_assert(_Grid::template __takes<_Tp>,
                  "cuda::exact_sum<T> takes only types whose every value is a value of T. Round the addend with "
                  "cuda::fp_cast<T>, or use the exact_sum of a wider type, or cuda::fixed_sum<E>.");
    return _Grid::template __takes<_Tp>;
  }
  else
  {
    static_assert(__is_float_v<_Tp>,
                  "An addend of cuda::exact_sum or cuda::fixed_sum must have a floating-point type. Convert the "
                  "integer with cuda::fp_cast. The empty sum is written {}.");
    return false;
  }
}

// Whether _Proxy stands for a value or a pack, as thrust::device_reference does.
template <class _Proxy, class _Value = typename _Proxy::value_type>
using __if_addend_proxy_t =
  ::cuda::std::enable_if_t<!__is_lane_source_v<_Proxy> && (__is_lane_source_v<_Value> || __is_pack_v<_Value>)
                             && ::cuda::std::is_convertible_v<const _Proxy&, _Value>,
                           int>;

template <class _Grid>
class __basic_sum
{
public:
  __words_of_t<_Grid> __bits;

  // As for a float, only `{}` makes it zero. So an array of sums can be __shared__.
  __basic_sum() = default;

  // The sum of one value, or of a pack's lanes. Every operator and atomic takes its addends through these two, and
  // CUB and Thrust need them to be implicit.
  template <class _Tp, ::cuda::std::enable_if_t<__is_lane_source_v<_Tp>, int> = 0>
  _XFP_INLINE_API constexpr __basic_sum([[maybe_unused]] _Tp __value) noexcept
      : __bits{}
  {
    if constexpr (__xfp::__check_addend<_Grid, _Tp>())
    {
      __bits = __xfp::__addend<_Grid>(__value);
    }
  }

  template <class _Tp, int _Np>
  _XFP_INLINE_API constexpr __basic_sum([[maybe_unused]] const fp_pack<_Tp, _Np>& __pack) noexcept
      : __bits{}
  {
    if constexpr (__xfp::__check_addend<_Grid, _Tp>())
    {
      __bits = __xfp::__total<_Grid>(__pack);
    }
  }

  _XFP_EXEC_CHECK_DISABLE
  template <class _Proxy, __if_addend_proxy_t<_Proxy> = 0>
  _XFP_INLINE_API constexpr __basic_sum(const _Proxy& __proxy)
      : __bits{}
  {
    const typename _Proxy::value_type __addend = __proxy;
    __bits                                     = __basic_sum(__addend).__bits;
  }

  template <class _Other>
  _XFP_API constexpr __basic_sum(const __basic_sum<_Other>&) noexcept
      : __bits{}
  {
    static_assert(__always_false_v<_Other>,
                  "Only sums of the same type can be merged. Use one type for both, or add the other's value<To>().");
  }

  // Rounds once, to nearest even.
  template <class _To, fp_overflow _Policy = fp_overflow::standard>
  [[nodiscard]] _XFP_API constexpr _To value() const noexcept
  {
    static_assert(__is_float_v<_To>,
                  "value<To>() of a sum needs float, double or one of xfp's 16-, 8-, 6- and 4-bit types. For an "
                  "integer, apply cuda::fp_cast to value<double>().");
    if constexpr (__is_float_v<_To>)
    {
      static_assert(_Policy != fp_overflow::nonfinite || __format_of_t<_To>::__has_nan,
                    "fp_overflow::nonfinite needs an infinity or a NaN, and the fp6 and fp4 formats have neither. Use "
                    "fp_overflow::saturate.");
      return __xfp::__round_sum<_To, _Policy>(__bits, _Grid::__unit_exponent);
    }
    else
    {
      return _To{};
    }
  }

  _XFP_INLINE_API constexpr __basic_sum& operator+=(__basic_sum __other) noexcept
  {
    __bits = __xfp::__merge(__bits, __other.__bits);
    return *this;
  }

  _XFP_INLINE_API constexpr __basic_sum& operator-=(__basic_sum __other) noexcept
  {
    return *this += -__other;
  }

  [[nodiscard]] _XFP_INLINE_API friend constexpr __basic_sum operator-(__basic_sum __x) noexcept
  {
    __x.__bits = __xfp::__opposite(__x.__bits);
    return __x;
  }

  [[nodiscard]] _XFP_INLINE_API friend constexpr __basic_sum operator+(__basic_sum __x, __basic_sum __y) noexcept
  {
    return __x += __y;
  }

  [[nodiscard]] _XFP_INLINE_API friend constexpr __basic_sum operator-(__basic_sum __x, __basic_sum __y) noexcept
  {
    return __x -= __y;
  }
};
} // namespace cuda::__xfp

#endif // _XFP_SUM_BASIC_SUM_H
