// The shortest decimal text of a value, and a formatter that prints it. Both leave the printing to the code for double.

#ifndef _XFP_TYPES_SHORTEST_H
#define _XFP_TYPES_SHORTEST_H

#include <cuda/__xfp/format/convert.h>

#if _XFP_HAS_HOST()

#  include <charconv>
#  include <cmath>

namespace cuda::__xfp
{
// Whether a number rounds to a value of _Tp with no overflow, no underflow to zero and no loss of its sign.
template <class _Tp, class _Uint>
[[nodiscard]] _XFP_HOST_API bool __is_in_range_of(__exact<_Uint> __x) noexcept
{
  using _Fmt = __format_of_t<_Tp>;
  if (__x.__significand == 0)
  {
    return _Fmt::__has_zero;
  }
  if constexpr (_Fmt::__has_nan)
  {
    const auto __rounded = __xfp::__round<__encoded<_Fmt>, fp_overflow::nonfinite>(__x);
    return __xfp::__is_finite(__rounded) && !__xfp::__is_zero(__rounded)
           && __xfp::__leading_exponent(__x) >= _Fmt::__tiniest_exponent - 1;
  }
  else
  {
    const auto __size = __xfp::__magnitude(__xfp::__round<float>(__x, __deterministic<__direction::__odd>{}));
    return __size < __xfp::__overflow_threshold<_Fmt, __binary32>()
           && !__xfp::__is_zero(__xfp::__round<__encoded<_Fmt>>(__x));
  }
}

// Enough for any value of a small format in any notation, unless a precision is given.
struct __decimal_text
{
  char __characters[64];
  char* __end;

  template <class... _Options>
  _XFP_HOST_API explicit __decimal_text(double __x, _Options... __options) noexcept
      : __end(::std::to_chars(__characters, __characters + sizeof(__characters), __x, __options...).ptr)
  {}

  [[nodiscard]] _XFP_HOST_API auto __length() const noexcept
  {
    return __end - __characters;
  }

  [[nodiscard]] _XFP_HOST_API double __value() const noexcept
  {
    double __x = 0;
    ::std::from_chars(__characters, __end, __x);
    return __x;
  }
};

// Of the decimals with the fewest digits that read back as __x, the nearest. A double has so many more digits that its
// own shortest text is that decimal.
template <class _Tp>
[[nodiscard]] _XFP_HOST_API double __shortest_decimal(_Tp __x) noexcept
{
  using _Fmt           = __format_of_t<_Tp>;
  const double __exact = __xfp::__convert<double>(__x);
  if (!__xfp::__is_finite(__x) || __xfp::__is_zero(__x))
  {
    return __exact;
  }
  // The numbers that round to a power of two reach from 1/4 ulp below it to 1/2 ulp above. If a decimal is among them,
  // so is the one nearest to their middle, which lies 1/8 ulp above.
  const double __middle = __exact + __exact / (8 << _Fmt::__mantissa_bits);
  for (int __precision = 0;; ++__precision)
  {
    for (const double __target : {__exact, __middle})
    {
      const double __decimal = __decimal_text(__target, ::std::chars_format::scientific, __precision).__value();
      if (__xfp::__to_bits(__xfp::__convert<__encoded<_Fmt>>(__decimal)) == __xfp::__to_bits(__x)
          && __xfp::__is_in_range_of<_Tp>(__xfp::__decompose(__decimal)))
      {
        return __decimal;
      }
    }
  }
}

// The same for fixed notation, where a whole number has no digits to save: 65504 is as short as 65500.
template <class _Tp>
[[nodiscard]] _XFP_HOST_API double __shortest_fixed(_Tp __x, double __decimal) noexcept
{
  return ::std::nearbyint(__decimal) == __decimal ? ::std::nearbyint(__xfp::__convert<double>(__x)) : __decimal;
}

// The same for whichever notation is shorter, and for fixed on a tie.
template <class _Tp>
[[nodiscard]] _XFP_HOST_API double __shortest(_Tp __x) noexcept
{
  const double __decimal = __xfp::__shortest_decimal(__x);
  const double __fixed   = __xfp::__shortest_fixed(__x, __decimal);
  return __decimal_text(__decimal, ::std::chars_format::scientific).__length()
             < __decimal_text(__fixed, ::std::chars_format::fixed).__length()
           ? __decimal
           : __fixed;
}

// For std::format and {fmt} alike. With a precision or a type, such as .3 or e, it prints the exact value.
template <class _Tp, class _OfDouble>
class __formatter
{
  _OfDouble __of_double_;
  bool __is_shortest_ = true;

public:
  template <class _Context>
  _XFP_HOST_API constexpr auto parse(_Context& __context)
  {
    auto __next      = __context.begin();
    const auto __end = __of_double_.parse(__context);
    for (; __next != __end; ++__next)
    {
      const auto __c = *__next;
      if (__c == '<' || __c == '>' || __c == '^')
      {
        __is_shortest_ = true; // all before was the fill
      }
      // A type is the last character, and L is the only other letter that can be.
      const bool __is_type = __next + 1 == __end && __c != 'L' && __c >= 'A' && __c <= 'g' && __c != '^';
      __is_shortest_       = __is_shortest_ && __c != '.' && !__is_type;
    }
    return __end;
  }

  template <class _Context>
  _XFP_HOST_API auto format(const _Tp& __x, _Context& __context) const
  {
    return __of_double_.format(__is_shortest_ ? __xfp::__shortest(__x) : __xfp::__convert<double>(__x), __context);
  }
};
} // namespace cuda::__xfp

#endif // _XFP_HAS_HOST()

#endif // _XFP_TYPES_SHORTEST_H
