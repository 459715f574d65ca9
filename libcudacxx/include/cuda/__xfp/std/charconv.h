// to_chars and from_chars for the small types, on the host.

#ifndef _XFP_STD_CHARCONV_H
#define _XFP_STD_CHARCONV_H

#include <cuda/__xfp/std/host.h>
#include <cuda/__xfp/types/numeral.h>
#include <cuda/__xfp/types/shortest.h>

#if _XFP_HAS_HOST()

namespace cuda::__xfp
{
template <class _Tp>
using __if_small_t = ::cuda::std::enable_if_t<__is_extended_v<_Tp>, int>;

template <class _Tp, __if_small_t<_Tp> = 0>
_XFP_HOST_API ::std::to_chars_result to_chars(char* __first, char* __last, _Tp __x) noexcept
{
  return ::std::to_chars(__first, __last, __xfp::__shortest(__x));
}

template <class _Tp, __if_small_t<_Tp> = 0>
_XFP_HOST_API ::std::to_chars_result
to_chars(char* __first, char* __last, _Tp __x, ::std::chars_format __notation) noexcept
{
  const double __decimal = __xfp::__shortest_decimal(__x);
  return ::std::to_chars(__first,
                         __last,
                         __notation == ::std::chars_format::hex     ? __xfp::__convert<double>(__x)
                         : __notation == ::std::chars_format::fixed ? __xfp::__shortest_fixed(__x, __decimal)
                                                                    : __decimal,
                         __notation);
}

template <class _Tp, __if_small_t<_Tp> = 0>
_XFP_HOST_API ::std::to_chars_result
to_chars(char* __first, char* __last, _Tp __x, ::std::chars_format __notation, int __precision) noexcept
{
  return ::std::to_chars(__first, __last, __xfp::__convert<double>(__x), __notation, __precision);
}

// A source for __read_numeral: a prefix, and then a range.
struct __range_source
{
  const char* __prefix;
  const char* __next;
  const char* __end;

  [[nodiscard]] _XFP_API char __peek() const noexcept
  {
    return *__prefix != '\0' ? *__prefix : __next != __end ? *__next : '\0';
  }

  _XFP_API void __skip() noexcept
  {
    ++(*__prefix != '\0' ? __prefix : __next);
  }
};

// The function for double judges the syntax and finds the end. The digits are then read again, to be rounded only once.
template <class _Tp, __if_small_t<_Tp> = 0>
_XFP_HOST_API ::std::from_chars_result
from_chars(const char* __first,
           const char* __last,
           _Tp& __x,
           ::std::chars_format __notation = ::std::chars_format::general) noexcept
{
  using _Fmt          = __format_of_t<_Tp>;
  double __wide       = 0;
  const auto __result = ::std::from_chars(__first, __last, __wide, __notation);
  if (__result.ec != ::std::errc{})
  {
    return __result;
  }
  const bool __negative = *__first == '-';
  if (__xfp::__is_nan(__wide) ? _Fmt::__has_nan : __xfp::__is_inf(__wide) && _Fmt::__has_infinity)
  {
    __x = __xfp::__from_magnitude<_Tp>(__negative, __xfp::__is_nan(__wide) ? _Fmt::__quiet_nan : _Fmt::__infinity);
    return __result;
  }
  __range_source __digits{
    __notation == ::std::chars_format::hex ? "0x" : "", __first + (__negative ? 1 : 0), __result.ptr};
  __exact<unsigned long long> __value{};
  const bool __is_number = __xfp::__read_numeral(__digits, __value);
  __value.__negative     = __negative;
  if (!__is_number || !__xfp::__is_in_range_of<_Tp>(__value))
  {
    return {__result.ptr, ::std::errc::result_out_of_range};
  }
  __x = __xfp::__round<_Tp>(__value);
  return __result;
}
} // namespace cuda::__xfp

// Where std::float16_t has them. Without these, std::to_chars would take a portable type and print it as a float.
namespace std
{
using ::cuda::__xfp::from_chars; // NOLINT(bugprone-std-namespace-modification)
using ::cuda::__xfp::to_chars; // NOLINT(bugprone-std-namespace-modification)

#  if defined(__cpp_lib_format) && !defined(XFP_NO_HOST_STD)
_XFP_FOR_EACH_TOOLKIT_TYPE(_XFP_DEFINE_STD_FORMATTER)
#  endif // std::format
} // namespace std

_XFP_BEGIN_NAMESPACE_STD
using ::cuda::__xfp::from_chars;
using ::cuda::__xfp::to_chars;
_XFP_END_NAMESPACE_STD

#endif // _XFP_HAS_HOST()

#endif // _XFP_STD_CHARCONV_H
