// Stream input and output for the portable types.

#ifndef _XFP_TYPES_STREAMS_H
#define _XFP_TYPES_STREAMS_H

#include <cuda/__xfp/types/basic_float.h>
#include <cuda/__xfp/types/numeral.h>

#if _XFP_HAS_HOST()

#  include <ios> // whoever has a stream has included the rest, which is slow to compile

namespace cuda::__xfp
{
// The characters of a stream, with the locale's decimal point as '.'.
template <class _CharT, class _Traits>
struct __stream_source
{
  ::std::basic_istream<_CharT, _Traits>& __stream;
  _CharT __decimal_point = ::std::use_facet<::std::numpunct<_CharT>>(__stream.getloc()).decimal_point();
  bool __at_end          = false;

  [[nodiscard]] _XFP_API char __peek()
  {
    NV_IF_ELSE_TARGET(
      NV_IS_HOST,
      ({
        const auto __next   = __at_end ? _Traits::eof() : __stream.rdbuf()->sgetc();
        __at_end            = _Traits::eq_int_type(__next, _Traits::eof());
        const char __narrow = __at_end ? '\0' : __stream.narrow(_Traits::to_char_type(__next), '\0');
        return !__at_end && _Traits::to_char_type(__next) == __decimal_point ? '.' : __narrow == '.' ? '\0' : __narrow;
      }),
      (return '\0';))
  }

  _XFP_API void __skip()
  {
    NV_IF_TARGET(NV_IS_HOST, (__stream.rdbuf()->sbumpc();))
  }

  // Skips as much of __word as comes next, and returns the number of characters.
  _XFP_HOST_API int __skip_word(const char* __word)
  {
    int __count = 0;
    while (__word[__count] != '\0' && __xfp::__skip_if(*this, __word[__count]))
    {
      ++__count;
    }
    return __count;
  }
};

// As for float, a failure stores zero, or the largest finite value if the number is out of range.
template <class _Tp, class _Source>
[[nodiscard]] _XFP_HOST_API bool __read_value(_Source& __source, _Tp& __x)
{
  using _Fmt            = __format_of_t<_Tp>;
  const bool __negative = __xfp::__read_sign(__source);
  __x                   = 0;

  if (const int __count = __source.__skip_word("nan"); __count != 0)
  {
    __x = __count == 3 ? __xfp::__from_magnitude<_Tp>(__negative, _Fmt::__quiet_nan) : __x;
    return __count == 3;
  }
  if (const int __count = __source.__skip_word("infinity"); __count != 0)
  {
    const bool __spelled = __count == 3 || __count == 8;
    __x                  = __spelled ? __xfp::__overflow<_Tp>(__negative) : __x;
    return __spelled && _Fmt::__has_infinity;
  }

  __exact<unsigned long long> __value{};
  if (!__xfp::__read_numeral(__source, __value))
  {
    return false;
  }
  __value.__negative = __negative;
  __x                = __xfp::__round<_Tp, fp_overflow::saturate>(__value);
  return __xfp::__is_finite(__xfp::__round<_Tp, fp_overflow::nonfinite>(__value));
}

// Reads whatever operator<< writes, infinities, NaNs and hexadecimal included.
template <class _CharT, class _Traits, class _Fmt>
_XFP_HOST_API ::std::basic_istream<_CharT, _Traits>& operator>>(::std::basic_istream<_CharT, _Traits>& __stream,
                                                                __basic_float<_Fmt>& __x)
{
  if (const typename ::std::basic_istream<_CharT, _Traits>::sentry __ready{__stream})
  {
    __stream_source<_CharT, _Traits> __source{__stream};
    const bool __is_valid = __xfp::__read_value(__source, __x);
    (void) __source.__peek(); // notices the end after a word too
    __stream.setstate((__is_valid ? ::std::ios_base::goodbit : ::std::ios_base::failbit)
                      | (__source.__at_end ? ::std::ios_base::eofbit : ::std::ios_base::goodbit));
  }
  return __stream;
}

template <class _CharT, class _Traits, class _Fmt>
_XFP_HOST_API ::std::basic_ostream<_CharT, _Traits>& operator<<(::std::basic_ostream<_CharT, _Traits>& __stream,
                                                                __basic_float<_Fmt> __x)
{
  return __stream << static_cast<double>(__x);
}
} // namespace cuda::__xfp

#endif // _XFP_HAS_HOST()

#endif // _XFP_TYPES_STREAMS_H
