// The order of values, with -0 below +0, and minimum and maximum under C23's two NaN rules.

#ifndef _XFP_FORMAT_ORDERING_H
#define _XFP_FORMAT_ORDERING_H

#include <cuda/__xfp/format/classify.h>

namespace cuda::__xfp
{
// A signed integer that rises with the value. Negative NaNs lie below every number, and positive ones above.
template <class _Tp>
[[nodiscard]] _XFP_API constexpr auto __order_key(_Tp __x) noexcept
{
  using _Key       = ::cuda::std::conditional_t<sizeof(_Tp) <= sizeof(int), int, long long>;
  const auto __key = static_cast<_Key>(__xfp::__magnitude(__x));
  return __xfp::__sign_bit(__x) ? ~__key : __key;
}

enum class __extreme
{
  __minimum,
  __maximum,
};

enum class __nan_rule
{
  __prefer_number, // fminimum_num, fmaximum_num
  __propagate, // fminimum, fmaximum
};

// Whether __challenger takes the place of __holder. Among equals, two NaNs included, the holder stays.
template <__extreme _Extreme, __nan_rule _Rule, class _Tp>
[[nodiscard]] _XFP_API constexpr bool __displaces(_Tp __challenger, _Tp __holder) noexcept
{
  const bool __challenger_is_nan = __xfp::__is_nan(__challenger);
  const bool __holder_is_nan     = __xfp::__is_nan(__holder);
  if (__challenger_is_nan || __holder_is_nan)
  {
    return _Rule == __nan_rule::__propagate ? !__holder_is_nan : !__challenger_is_nan;
  }
  return _Extreme == __extreme::__maximum ? __xfp::__order_key(__challenger) > __xfp::__order_key(__holder)
                                          : __xfp::__order_key(__challenger) < __xfp::__order_key(__holder);
}

template <__extreme _Extreme, __nan_rule _Rule, class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __extremum(_Tp __holder, _Tp __challenger) noexcept
{
  return __xfp::__displaces<_Extreme, _Rule>(__challenger, __holder) ? __challenger : __holder;
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_ORDERING_H
