// The order of values, with -0 below +0, and minimum and maximum under C23's two NaN rules.

#ifndef _XFP_FORMAT_ORDERING_H
#define _XFP_FORMAT_ORDERING_H

#include <cuda/__xfp/format/classify.h>

namespace cuda::__xfp
{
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

// An unsigned integer that rises toward _Extreme and fills its whole range, with the NaNs at both ends. With m as
// the magnitude's bits, moved up under the top bit t, the key toward the maximum is t + m, or t - 1 - m if __x is
// negative.
template <__extreme _Extreme, class _Tp>
[[nodiscard]] _XFP_API constexpr auto __key_toward(_Tp __x) noexcept
{
  using _Fmt           = __format_of_t<_Tp>;
  using _Key           = __uint_least_t<(_Fmt::__width <= 32 ? 32 : 64)>;
  using _Signed        = ::cuda::std::conditional_t<sizeof(_Key) == 4, int, long long>;
  constexpr int __top  = 8 * sizeof(_Key) - 1;
  const _Key __aligned = _Key{__xfp::__to_bits(__x)} << (__top + 1 - _Fmt::__width);
  const _Key __reversal =
    _Fmt::__has_sign ? static_cast<_Key>(static_cast<_Signed>(__aligned) >> __top) | _Key{1} << __top : 0;
  return _Extreme == __extreme::__maximum ? __aligned ^ __reversal : ~(__aligned ^ __reversal);
}

// Whether __challenger takes the place of __holder. Two NaNs compare by their payloads.
template <__extreme _Extreme, __nan_rule _Rule, class _Tp>
[[nodiscard]] _XFP_API constexpr bool __displaces(_Tp __challenger, _Tp __holder) noexcept
{
  using _Fmt               = __format_of_t<_Tp>;
  constexpr auto __largest = _Fmt::__has_infinity ? _Fmt::__infinity : _Fmt::__max_finite;
  constexpr auto __at_top  = __xfp::__key_toward<_Extreme>(__encoded<_Fmt>{__largest});
  constexpr auto __at_bottom =
    __xfp::__key_toward<_Extreme>(__encoded<_Fmt>{_Fmt::__has_sign ? __largest | _Fmt::__sign_mask : 0});
  constexpr auto __strongest = _Extreme == __extreme::__maximum ? __at_top : __at_bottom;
  constexpr auto __weakest   = _Extreme == __extreme::__maximum ? __at_bottom : __at_top;

  // Subtracting an origin wraps the NaNs of both signs around to one end, which saves testing for them.
  constexpr auto __origin = _Rule == __nan_rule::__propagate ? __weakest : __strongest + 1;
  return __xfp::__key_toward<_Extreme>(__challenger) - __origin > __xfp::__key_toward<_Extreme>(__holder) - __origin;
}

template <__extreme _Extreme, __nan_rule _Rule, class _Tp>
[[nodiscard]] _XFP_API constexpr _Tp __extremum(_Tp __holder, _Tp __challenger) noexcept
{
  return __xfp::__displaces<_Extreme, _Rule>(__challenger, __holder) ? __challenger : __holder;
}
} // namespace cuda::__xfp

#endif // _XFP_FORMAT_ORDERING_H
